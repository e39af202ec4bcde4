"""How a round went. All of it is in the address, so that it outlives the rounds after it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.drills.placement import starting_course
from euchre_tutor.engine.course.drills.rounds import MIXED, ROUND
from euchre_tutor.engine.course.drills.themes import Theme
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.course.skills import COURSES, Skill
from euchre_tutor.ui.drills.menu import other_drills
from euchre_tutor.ui.drills.round import PLACEMENT, REVIEWS, round_of
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Heading,
    Section,
    Text,
    Tiles,
)
from euchre_tutor.ui.parts.progress import next_game, skill_bars
from euchre_tutor.ui.parts.rating import rating_figure, rating_in_words
from euchre_tutor.ui.parts.rating_blocks import BigFigure, RoundMarks
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.rounds import Round
from euchre_tutor.ui.runtime.visit import Visit

_RATING, _GAIN = re.compile(r"-?[0-9]{1,5}\??"), re.compile(r"-?[0-9]{1,5}")


def result_address(round: Round, progress: Progress) -> Address:
    gains = [gain for gain in round.gains if gain is not None]
    return address(
        "drills",
        kind=round.kind,
        theme=round.theme,
        result="".join(str(int(right)) for right in round.results),
        skills=".".join(skill for skill in Skill if skill in round.items) or None,
        missed=".".join(dict.fromkeys(round.lessons)) or None,
        rating=rating_in_words(progress) if gains else None,
        gain=sum(gains) if gains else None,
    )


def result_screen(visit: Visit, kind: str, theme: Theme | None) -> Screen:
    results = [mark == "1" for mark in visit.param("result")[:ROUND]]
    blocks = [*score_of(results, theme.about.title if theme else ""), *_rating(visit)]
    if kind == PLACEMENT:
        blocks += [*_placed(visit, results), *reminder(visit.progress)]
    else:
        taught = [*([theme.about.lesson] if theme else []), *visit.param("missed").split(".")]
        blocks += [*_onward(visit, kind, theme, results), *reminder(visit.progress)]
        blocks += [] if all(results) else lessons_on(visit, taught)
    if practised := [skill for skill in Skill if skill in visit.param("skills").split(".")]:
        blocks.append(Section("Where you stand", [skill_bars(visit.progress, practised)]))
    return Screen(blocks, view="result")


def score_of(results: Sequence[bool], title: str) -> list[Block]:
    score = f"{sum(results)} of {len(results)} right"
    return [Heading(score, title), RoundMarks("".join("-+"[right] for right in results))]


def lessons_on(visit: Visit, missed: Iterable[str]) -> list[Block]:
    lessons = filter(None, map(visit.catalogue.lessons.get, dict.fromkeys(missed)))
    tiles = [Button(it.title, address("learn", lesson=it.id), detail=it.summary) for it in lessons]
    return [Section("Lessons on what you missed", [Tiles(tiles)])] if tiles else []


def _rating(visit: Visit) -> list[Block]:
    """The line is drawn only while it still ends where the round did."""
    rating, gain = visit.param("rating"), visit.param("gain")
    if not (_RATING.fullmatch(rating) and _GAIN.fullmatch(gain)):
        return []
    figure = rating_figure(visit.progress)
    if figure.figure != rating:
        figure = BigFigure("Your rating after this round", rating)
    return [Section("", [replace(figure, gain=int(gain))])]


def _onward(visit: Visit, kind: str, theme: Theme | None, results: list[bool]) -> list[Block]:
    words = "What you missed will come back for review, in other suits."
    onward = partial(Button, action="next", primary=True)
    to = address("drills", kind=None if kind == MIXED else kind, theme=theme)
    again = onward("Review more" if kind == REVIEWS else "Another round", to)
    if kind == REVIEWS and not round_of(visit, kind).items:
        again = onward("Do a mixed round", address("drills"))
    ways_on = [again, other_drills(), Button("Your progress", address("progress"))]
    return [Text("A perfect round." if all(results) else words), Buttons(ways_on)]


def _placed(visit: Visit, results: list[bool]) -> list[Block]:
    start = starting_course(results)
    course = next((course for course in visit.catalogue.courses if course.id == start), None)
    words = "The lessons start from the first card, and are the quickest way in."
    if start != COURSES[0]:
        words = "You can skip the courses before it. They stay open, should you want them."
    to = address("learn", lesson=course.lessons[0].id if course else None)
    buttons = [Button("Start there", to, action="next", primary=True)]
    buttons.append(Button("Play a game", next_game(visit)))
    title = course.title if course else start.replace("-", " ").capitalize()
    return [Text(f"**Your course is “{title}”.** {words}"), Buttons(buttons)]
