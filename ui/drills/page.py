"""/drills: a round of questions, and how it went."""

from functools import partial

from euchre_tutor.engine.course.drills.placement import starting_course
from euchre_tutor.engine.course.progress.missed import Missed
from euchre_tutor.engine.course.skills import COURSES, Skill
from euchre_tutor.engine.records.nodes import quoted
from euchre_tutor.ui.drills.menu import menu
from euchre_tutor.ui.drills.question import Asking
from euchre_tutor.ui.drills.round import Session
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
from euchre_tutor.ui.parts.lesson_links import catalogue
from euchre_tutor.ui.parts.progress import reviews_in_words, skill_bars
from euchre_tutor.ui.parts.screen import Screen, Then
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.rounds import KINDS, MIXED, PLACEMENT, REVIEWS
from euchre_tutor.ui.runtime.visit import Visit

_MENU = "all"
_SLOT = "drilling"
"""Not the name of the saved round, so that a round in another tab never disturbs this one."""


def screen(visit: Visit) -> Screen:
    kind = visit.param("kind").lower() or MIXED
    if kind not in KINDS:
        unknown = Text(f"There is no drill called {quoted(kind)}. Pick one below.", "wrong")
        return Screen([Heading("Drills"), *([] if kind == _MENU else [unknown]), *menu(visit)])
    session = _session(visit, kind)
    if not session.round.items:
        nothing = Heading("Nothing to review", reviews_in_words(visit.progress))
        return Screen([nothing, *menu(visit)])
    if session.over:
        return _summary(session)
    asking = session.asking()
    return _question(session, asking) if asking else _looking(session)


def _session(visit: Visit, kind: str) -> Session:
    """A finished round lasts until the learner leaves its summary."""
    key = (kind, visit.settings.rules)
    session = visit.kept(_SLOT, key, partial(Session.resume, visit, kind))
    if session.over and session.arrival != visit.arrivals:
        session = _take_up(Session.start(visit, kind))
    session.arrival = visit.arrivals
    return session


def _take_up(session: Session) -> Session:
    session.visit.forget(_SLOT)
    return session.visit.kept(_SLOT, (session.round.kind, session.round.rules), lambda: session)


def _heading(session: Session, skill: Skill | None, detail: str = "") -> Heading:
    title = skill.about.title if skill else "From a lesson"
    if session.round.kind == PLACEMENT:
        title, detail = "Placement quiz", ""
    elif isinstance(session.item, Missed):
        detail = "Review"
    place = f"{session.index + 1} of {len(session.round.items)}"
    return Heading(title, f"{detail} · {place}" if detail else place)


def _other_drills() -> Button:
    return Button("Other drills", address("drills", kind=_MENU))


def _looking(session: Session) -> Screen:
    item = session.item
    heading = _heading(session, Skill(item.kind) if isinstance(item, Missed) else item)
    blocks = [heading, Text("The coach is looking for a good question…", "quiet")]
    return Screen(blocks, table=Table(None), footer=[_other_drills()], then=Then(lambda: None))


def _question(session: Session, asking: Asking) -> Screen:
    drill, unseen = asking.drill, session.visit.settings.pace == "instant"
    heading = _heading(session, drill.skill, drill.difficulty.word)
    footer = [_other_drills(), Button("Show me", asking.give_up, key="s")]
    if asking.done:
        lesson = catalogue().lessons.get(drill.lesson)
        to = address("learn", lesson=drill.lesson)
        onward = "See how you did" if session.round.answered else "Next"
        footer = [Button(f"Lesson: {lesson.title}", to)] if lesson else []
        footer.append(Button(onward, session.advance, action="next", primary=True))
    return Screen(
        [heading, *asking.blocks(), *asking.tricks_so_far(unseen)],
        table=asking.table(),
        footer=footer,
        waits=drill.skill is Skill.COUNT_TRUMPS,
        view=f"{session.round.seed} {session.index}",
    )


def _summary(session: Session) -> Screen:
    results = session.round.results
    score = f"{sum(results)} of {len(results)} right"
    quiz = session.round.kind == PLACEMENT
    blocks = [Heading(score), Meter("", sum(results), len(results))]
    blocks += _placed(session) if quiz else _onward(session)
    lessons = filter(None, map(catalogue().lessons.get, dict.fromkeys(session.missed_lessons)))
    tiles = [Button(it.title, address("learn", lesson=it.id), detail=it.summary) for it in lessons]
    if tiles and not quiz:
        blocks.append(Section("Lessons on what you missed", [Tiles(tiles)]))
    if practised := [skill for skill in Skill if skill in session.round.items]:
        blocks.append(Section("Where you stand", [skill_bars(session.visit.progress, practised)]))
    return Screen(blocks, view="summary")


def _onward(session: Session) -> list[Block]:
    visit, kind = session.visit, session.round.kind
    following = visit.kept("next round", session, partial(Session.start, visit, kind))
    words = "What you missed will come back for review, in other suits."
    if all(session.round.results):
        words = "A perfect round."
    onward = partial(Button, action="next", primary=True)
    if following.round.items:
        label = "Review more" if kind == REVIEWS else "Another round"
        again = onward(label, partial(_take_up, following))
    else:
        again = onward("Do a mixed round", address("drills"))
    ways_on = [again, _other_drills(), Button("Your progress", address("progress"))]
    return [Text(words), Buttons(ways_on)]


def _placed(session: Session) -> list[Block]:
    start = starting_course(session.round.results)
    course = next((course for course in catalogue().courses if course.id == start), None)
    words = "The lessons start from the first card, and are the quickest way in."
    if start != COURSES[0]:
        words = "You can skip the courses before it. They stay open, should you want them."
    to = address("learn", lesson=course.lessons[0].id if course else None)
    buttons = [Button("Start there", to, action="next", primary=True)]
    buttons.append(Button("Play a game", address("play")))
    title = course.title if course else start.replace("-", " ").capitalize()
    return [Text(f"**Your course is “{title}”.** {words}"), Buttons(buttons)]
