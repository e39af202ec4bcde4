"""Lessons, skills, reviews and games, each as a section of a page."""

from collections.abc import Iterable

from euchre_tutor.engine.course.drills.themes import Theme, why_not
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.leak_kinds import LEAK_KINDS, LeakKind
from euchre_tutor.engine.course.progress.missed import due, room_today, waiting
from euchre_tutor.engine.course.progress.next_step import Activity, NextStep, suggestions
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.progress.strength import Strength, skipped_courses, strength_of
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import (
    Bar,
    Bars,
    Block,
    Button,
    Buttons,
    Meter,
    Section,
    Text,
    Tone,
)
from euchre_tutor.ui.parts.journey import path_under_way
from euchre_tutor.ui.parts.play_links import a_game
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.visit import Visit

REVIEWS = address("drills", kind="reviews")
GUIDED_GAME = address("play", guided=1)
_MINUTES_IN = {"month": 30 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}


def span(milliseconds: int) -> str:
    """`3 hours`."""
    minutes = max(round(milliseconds / 60_000), 1)
    unit = next(unit for unit, length in _MINUTES_IN.items() if minutes >= length)
    return counted(round(minutes / _MINUTES_IN[unit]), unit)


def things_to_do(visit: Visit) -> list[NextStep]:
    """The next step comes first."""
    lessons = list(visit.catalogue.lessons.values())
    path = path_under_way(visit)
    return list(suggestions(visit.progress, lessons, changes.now(), path, visit.today))


def button_for(visit: Visit, step: NextStep, *, primary: bool = False) -> Button:
    return Button(step.title, _address_of(visit, step), primary=primary)


def next_game(visit: Visit, rules: Rules | None = None) -> Address:
    """The guided one, for a learner who has never finished a game."""
    game = a_game(visit, rules)
    return game if visit.progress.games else game.changed(**GUIDED_GAME.params)


def _address_of(visit: Visit, step: NextStep) -> Address:
    if step.activity is Activity.LEAK:
        return drill_for(visit, LEAK_KINDS[step.target])
    return {
        Activity.LESSON: address("learn", lesson=step.target, step=step.step + 1),
        Activity.REVIEWS: REVIEWS,
        Activity.GAME: GUIDED_GAME,
        Activity.GAME_REVIEW: address("review", game=step.target),
        Activity.DAILY: address("daily"),
        Activity.TABLE: address("tables"),
        Activity.DRILLS: address("drills", kind=step.target or None),
    }[step.activity]


def drill_for(visit: Visit, leak: LeakKind) -> Address:
    """Its theme, unless the learner's rules have since left no room for that."""
    has_room = not why_not(Theme(leak.theme), leak.skill, visit.settings.rules)
    return address("drills", kind=leak.skill, theme=leak.theme if has_room else None)


def lessons(visit: Visit) -> Section:
    progress, meters = visit.progress, []
    for course in visit.catalogue.courses:
        done, total = sum(one.id in progress.done for one in course.lessons), len(course.lessons)
        skipped = " (skipped by the quiz)" * (course.id in skipped_courses(progress))
        meters.append(Meter(f"{course.title}: {done} of {total}{skipped}", done, total))
    quiz = "Take the quiz again" if progress.placement else "Already play? Take the quiz"
    buttons = [Button("All lessons", address("learn"))]
    buttons.append(Button(quiz, address("drills", kind="placement")))
    return Section("Lessons", [*meters, Buttons(buttons)], lessons_in_words(visit))


def lessons_in_words(visit: Visit) -> str:
    offered = visit.catalogue.lessons
    return f"{len(visit.progress.done & offered.keys())} of {counted(len(offered), 'lesson')} done."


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


def reviews_today(visit: Visit) -> int:
    return len(due(visit.progress, visit.catalogue.lessons.values(), changes.now()))


def reviews_in_words(visit: Visit) -> str:
    schedule, now = waiting(visit.progress, visit.catalogue.lessons.values()), changes.now()
    if not schedule:
        return "A question that you miss in a lesson, a drill or a game comes back for review."
    if count := reviews_today(visit):
        return f"{counted(count, 'question')} to review today, if you like."
    if not room_today(visit.progress, now):
        return "You have done today's reviews. Well done!"
    return f"Nothing is due. Your next review is in {span(schedule[0][0] - now)}."


def reviews(visit: Visit) -> Section:
    blocks: list[Block] = [Text(reviews_in_words(visit))]
    if reviews_today(visit):
        blocks.append(Buttons([Button("Review now", REVIEWS)]))
    return Section("Reviews", blocks)
