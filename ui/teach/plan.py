"""The teacher's guide: how a week goes, and eight weeks that are ready to set."""

from functools import partial

from euchre_tutor.engine.course.roster.plan import WEEKS, Week
from euchre_tutor.ui.parts.blocks import Button, Buttons, Heading, Section, Terms, Text
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.assignments import saved_assignments
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.assignments.keeping import address_of, begin_with

PLAN_TILE = Button(
    "An eight-week plan",
    address("teach", plan=1),
    detail="How a week goes, and homework that is ready to set",
)
_EACH_WEEK = (
    "**1. Set the homework.** Send its link, or print its code.\n\n"
    "**2. Collect it.** Each pupil sends you a link. Open it, and it joins your roster.\n\n"
    "**3. Go over it.** Start the next class with the most missed questions, on a projector.\n\n"
    "**4. Save the class to a file.** Your roster is kept only in this browser."
)
_ON_TRUST = "It runs on trust: a pupil can look answers up. Use it to plan, and not to grade."


def plan_screen(visit: Visit) -> Screen | None:
    if not visit.param("plan"):
        return None
    sheet = Button("Print the cheat sheet", address("rules", print=1))
    blocks = [
        Heading("An eight-week plan", "For a class that has never played. Change it as you like."),
        Section("Each week", [Text(_EACH_WEEK), Text(_ON_TRUST, "quiet")]),
        *(_week(visit, f"Week {number}: {it.title}", it) for number, it in enumerate(WEEKS, 1)),
        Buttons([sheet, Button("Back to Teach", address("teach"))]),
    ]
    return Screen(blocks, view="plan")


def _week(visit: Visit, title: str, week: Week) -> Section:
    lessons = visit.catalogue.lessons
    practice = [*week.set_titles, *[f"{week.deals} deals to play"] * (week.deals > 0)]
    homework = {
        "In class": week.in_class,
        "Lessons at home": " · ".join(lessons[id].title for id in week.lessons),
        "Practice at home": " · ".join(practice),
    }
    made = next((it for it in saved_assignments(visit.browser) if it.title == title), None)
    begin = partial(begin_with, visit, title, "", week.rows(lessons))
    ways = [Button("Set this homework", begin, name=f"Set this homework: {title}")]
    if made:
        ways = [Button("Open your assignment", address_of(made)), Button("Set it afresh", begin)]
    return Section(title, [Terms(homework), Buttons(ways)])
