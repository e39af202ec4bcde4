"""Spaced repetition: when a missed question should come back. FSRS does the arithmetic."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta

from .progress import LAST_MOMENT, Memory, Moment

FIRST_WAIT = timedelta(minutes=10)
LONGEST_WAIT_DAYS = 3650


def remembered(memory: Memory | None, right: bool, at: Moment) -> Memory:
    """A question's memory after one more answer. A miss comes back in ten minutes."""
    import fsrs  # here, so that only a scheduled answer pays for the import

    scheduler = fsrs.Scheduler(
        learning_steps=[FIRST_WAIT],
        relearning_steps=[FIRST_WAIT],
        maximum_interval=LONGEST_WAIT_DAYS,
        enable_fuzzing=False,
    )
    card = fsrs.Card(card_id=0)
    if memory:
        at = min(max(at, memory.at + 1), LAST_MOMENT)  # the later answer must win the merge
        card = fsrs.Card(
            card_id=0,
            state=fsrs.State.Review,
            stability=memory.stability,
            difficulty=memory.difficulty,
            last_review=_date(memory.at),
        )
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    card, _ = scheduler.review_card(card, rating, _date(at))
    assert card.stability is not None and card.difficulty is not None
    wait = (card.due - _date(at)) // timedelta(minutes=1)
    stability = min(max(round(card.stability, 2), 0.01), 10.0 * LONGEST_WAIT_DAYS)
    return Memory(at, wait, stability, round(card.difficulty, 1))


def _date(at: Moment) -> datetime:
    return datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=at)
