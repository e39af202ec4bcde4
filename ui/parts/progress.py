"""Lessons, skills, reviews and games, each as a section of a page."""

from collections.abc import Iterable

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import waiting
from euchre_tutor.engine.course.progress.next_step import Activity, NextStep, next_step
from euchre_tutor.engine.course.progress.progress import RECORDS_KEPT, Moment, PastGame, Progress
from euchre_tutor.engine.course.progress.strength import Strength, skipped_courses, strength_of
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import (
    Bar,
    Bars,
    Block,
    Button,
    Buttons,
    Chart,
    Meter,
    Section,
    Text,
    Tiles,
    Tone,
)
from euchre_tutor.ui.parts.lesson_links import catalogue
from euchre_tutor.ui.runtime.addresses import Address, address

GAMES_CHARTED = 20
GAMES_A_PAGE = 6
REVIEWS = address("drills", kind="reviews")
_MINUTES_IN = {"month": 30 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}


def span(milliseconds: int) -> str:
    """`3 hours`. Spans of time need no time zone, which the server does not know."""
    minutes = max(round(milliseconds / 60_000), 1)
    unit = next(unit for unit, length in _MINUTES_IN.items() if minutes >= length)
    return counted(round(minutes / _MINUTES_IN[unit]), unit)


def what_next(progress: Progress) -> tuple[Button, str]:
    """The next step as a button, and the reason for it."""
    step = next_step(progress, list(catalogue().lessons.values()), changes.now())
    return Button(step.title, _address_of(step), primary=True), step.why


def _address_of(step: NextStep) -> Address:
    return {
        Activity.LESSON: address("learn", lesson=step.target, step=step.step + 1),
        Activity.REVIEWS: REVIEWS,
        Activity.GAME: address("play"),
        Activity.GAME_REVIEW: address("review", game=step.target),
        Activity.DRILLS: address("drills", kind=step.target or None),
    }[step.activity]


def lessons(progress: Progress) -> Section:
    meters = []
    for course in catalogue().courses:
        done, total = sum(one.id in progress.done for one in course.lessons), len(course.lessons)
        skipped = " (skipped by the quiz)" * (course.id in skipped_courses(progress))
        meters.append(Meter(f"{course.title}: {done} of {total}{skipped}", done, total))
    quiz = "Take the quiz again" if progress.placement else "Already play? Take the quiz"
    buttons = [Button("All lessons", address("learn"))]
    buttons.append(Button(quiz, address("drills", kind="placement")))
    return Section("Lessons", [*meters, Buttons(buttons)], lessons_in_words(progress))


def lessons_in_words(progress: Progress) -> str:
    offered = catalogue().lessons
    return f"{len(progress.done & offered.keys())} of {counted(len(offered), 'lesson')} done."


def skills(progress: Progress) -> Section:
    choose = Button("Choose a drill", address("drills", kind="all"))
    return Section("Strength by skill", [skill_bars(progress, Skill), Buttons([choose])])


def skill_bars(progress: Progress, shown: Iterable[Skill]) -> Bars:
    bars = [_bar(strength_of(progress, skill)) for skill in shown]
    return Bars("Your level, and how many of your latest answers were right", bars, high=1)


def _bar(strength: Strength) -> Bar:
    recent = f", {strength.right} of {strength.asked}" if strength.asked else ""
    tone: Tone = "right" if strength.share else "plain"
    return Bar(strength.skill.about.title, strength.share, strength.word + recent, tone)


def _review_times(progress: Progress) -> list[Moment]:
    return [when for when, _ in waiting(progress, catalogue().lessons.values())]


def reviews_in_words(progress: Progress) -> str:
    times, now = _review_times(progress), changes.now()
    if not times:
        return "A question that you miss in a lesson, a drill or a game comes back for review."
    if due := sum(when <= now for when in times):
        return f"{counted(due, 'question')} due for review."
    return f"Nothing is due. Your next review is in {span(times[0] - now)}."


def reviews(progress: Progress) -> Section:
    times = _review_times(progress)
    blocks: list[Block] = [Text(reviews_in_words(progress))]
    if times and times[0] <= changes.now():
        blocks.append(Buttons([Button("Review now", REVIEWS)]))
    return Section("Reviews", blocks)


def accuracy(progress: Progress) -> Section:
    newest_first = progress.recent_games(len(progress.games))
    reviewed = [progress.accuracy[id] for id, _ in newest_first if id in progress.accuracy]
    games = reviewed[:GAMES_CHARTED][::-1]
    if not games:
        return Section("Accuracy", [Text("Finish a game and review it to start this chart.")])
    lines = {
        "Overall": [_share(game.overall) for game in games],
        "Bidding": [_share(game.bidding) for game in games],
        "Play": [_share(game.play) for game in games],
    }
    ticks = [str(len(reviewed) - back) for back in reversed(range(len(games)))]
    average = sum(game.overall for game in games) / len(games)
    last = "game" if len(games) == 1 else f"{len(games)} games"
    detail = f"{average:.0f}% of your choices were good in the last {last} that you reviewed."
    return Section("Accuracy", [Chart("Game by game", ticks, lines)], detail)


def _share(per_cent: int | None) -> float | None:
    return None if per_cent is None else per_cent / 100


def past_games(progress: Progress, page: int) -> Section:
    """`page` counts from 1, newest first."""
    total, won = len(progress.games), sum(game.won for game in progress.games.values())
    if not total:
        first = [Text("Each game that you finish is kept here, to review.")]
        return Section("Past games", [*first, Buttons([Button("Play a game", address("play"))])])
    shown = progress.recent_games(page * GAMES_A_PAGE)[(page - 1) * GAMES_A_PAGE :]
    blocks: list[Block] = [Tiles([_game_tile(progress, id, game) for id, game in shown])]
    if not all(game.link for _, game in shown):
        blocks.append(Text(f"Only your last {RECORDS_KEPT} games are kept card by card.", "quiet"))
    figure = " The figure is your accuracy." if progress.accuracy else ""
    turns = {"Newer games": page - 1, "Older games": page + 1}
    pages = range(1, last_page(progress) + 1)
    buttons = [Button(it, address("progress", games=to)) for it, to in turns.items() if to in pages]
    blocks += [Buttons(buttons)] if buttons else []
    return Section("Past games", blocks, f"You won {won:,} of {counted(total, 'game')}.{figure}")


def last_page(progress: Progress) -> int:
    return max(-(-len(progress.games) // GAMES_A_PAGE), 1)


def _game_tile(progress: Progress, game_id: str, game: PastGame) -> Button:
    reviewed = progress.accuracy.get(game_id)
    facts = [f"{span(changes.now() - game.at)} ago", f"{game.level} bots"]
    return Button(
        f"{'Won' if game.won else 'Lost'} {game.ours} to {game.theirs}",
        address("review", game=game_id) if game.link else None,
        detail=" · ".join([*facts, *([] if reviewed else ["not reviewed"])]),
        badge=f"{reviewed.overall}%" if reviewed else "",
        tone="right" if game.won else "plain",
    )
