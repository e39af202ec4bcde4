"""How a round went. All of it is in the address, so that it outlives the rounds after it."""

from functools import partial

from euchre_tutor.engine.course.drills.placement import starting_course
from euchre_tutor.engine.course.drills.rounds import ROUND
from euchre_tutor.engine.course.skills import COURSES, Skill
from euchre_tutor.ui.drills.menu import other_drills
from euchre_tutor.ui.drills.round import MIXED, PLACEMENT, REVIEWS, round_of
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Heading,
    Meter,
    Section,
    Text,
    Tiles,
)
from euchre_tutor.ui.parts.progress import next_game, skill_bars
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.rounds import Round
from euchre_tutor.ui.runtime.visit import Visit


def result_address(round: Round) -> Address:
    return address(
        "drills",
        kind=round.kind,
        result="".join(str(int(right)) for right in round.results),
        skills=".".join(skill for skill in Skill if skill in round.items) or None,
        missed=".".join(dict.fromkeys(round.lessons)) or None,
    )


def result_screen(visit: Visit, kind: str) -> Screen:
    results = [mark == "1" for mark in visit.param("result")[:ROUND]]
    score = f"{sum(results)} of {len(results)} right"
    blocks = [Heading(score), Meter("", sum(results), len(results))]
    blocks += _placed(visit, results) if kind == PLACEMENT else _onward(visit, kind, results)
    blocks += reminder(visit.progress)
    missed = dict.fromkeys(visit.param("missed").split("."))
    lessons = filter(None, map(visit.catalogue.lessons.get, missed))
    tiles = [Button(it.title, address("learn", lesson=it.id), detail=it.summary) for it in lessons]
    if tiles and kind != PLACEMENT:
        blocks.append(Section("Lessons on what you missed", [Tiles(tiles)]))
    if practised := [skill for skill in Skill if skill in visit.param("skills").split(".")]:
        blocks.append(Section("Where you stand", [skill_bars(visit.progress, practised)]))
    return Screen(blocks, view="result")


def _onward(visit: Visit, kind: str, results: list[bool]) -> list[Block]:
    words = "What you missed will come back for review, in other suits."
    onward = partial(Button, action="next", primary=True)
    again = onward("Do a mixed round", address("drills"))
    if round_of(visit, kind).items:
        to = address("drills", kind=None if kind == MIXED else kind)
        again = onward("Review more" if kind == REVIEWS else "Another round", to)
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
