"""A lesson's stars: how much of it the learner answered without being shown."""

from __future__ import annotations

from dataclasses import replace

from .missed import LESSON, Missed
from .progress import MOST_STARS, Progress


def stars_for(shown: int, questions: int) -> int:
    """Hints and second tries cost nothing."""
    if not shown:
        return MOST_STARS
    return 2 if 2 * shown <= questions else 1


def stars_of(progress: Progress) -> dict[str, int]:
    """For each lesson that is done.

    Version 1 kept no stars, but a review for every question that was missed or shown. A lesson with
    no review was answered unaided. With one, nobody can tell, so it gets all but one star.
    """
    stars = {id: count for id, count in progress.stars.items() if id in progress.done}
    if older := progress.done - stars.keys():
        reviews = map(Missed.named, progress.reviews)
        missed = {review.lesson_id for review in reviews if review.kind == LESSON}
        stars |= {id: MOST_STARS - (id in missed) for id in older}
    return stars


def keeping_stars(known: Progress, change: Progress) -> Progress:
    """The change, with any stars of version 1 written down that merging it would take away."""
    ours, theirs = stars_of(known), stars_of(change)
    kept = {
        id: best
        for id, count in stars_of(known.merge(change)).items()
        if (best := max(ours.get(id, 0), theirs.get(id, 0))) > count
    }
    return replace(change, stars={**change.stars, **kept})
