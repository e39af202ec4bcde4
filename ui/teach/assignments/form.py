"""Making an assignment. Each change is saved as it is made."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from euchre_tutor.engine.course.drills.rounds import MIXED
from euchre_tutor.engine.course.drills.sets import DrillSet
from euchre_tutor.engine.course.drills.themes import themes_under
from euchre_tutor.engine.course.homework.assignment import (
    FIRST_DAY,
    LAST_DAY,
    LONGEST_NOTE,
    LONGEST_TITLE,
    Assignment,
)
from euchre_tutor.engine.course.homework.tasks import (
    DealsTask,
    DrillTask,
    LessonTask,
    Task,
    task_row,
)
from euchre_tutor.engine.course.lessons.minutes import minutes_of
from euchre_tutor.engine.course.lessons.shared import SharedLesson
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.errors import UnreadableError, blame
from euchre_tutor.engine.records.record import rules_record
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.text.prose import counted, listed
from euchre_tutor.ui.parts.blocks import (
    Block,
    Button,
    Buttons,
    Choice,
    Fold,
    Heading,
    Row,
    Section,
    Switch,
    Text,
)
from euchre_tutor.ui.parts.homework.words import dotted, minutes_for, tasks_in_words
from euchre_tutor.ui.parts.opened_hands import opened_in
from euchre_tutor.ui.parts.options import rules_choice
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.teaching_blocks import TextBox
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.assignments import save_assignment
from euchre_tutor.ui.runtime.storage.tables import named_tables
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.assignments import keeping
from euchre_tutor.ui.teach.assignments.giving_out import removing, task_list
from euchre_tutor.ui.teach.assignments.own_deal import link_box, own_deal_screen
from euchre_tutor.ui.teach.editor.routes import finished_lessons

_DEAL_COUNTS = (0, 2, 4, 6, 8)
_HOUSE_RULES = Button("Add your own house rules", address("tables"), tone="quiet")
_NO_LESSONS = "A lesson that you write under Teach is here once it is finished."
_A_NOTE = "Take your time. We will go over the hard ones in class."


def form_screen(visit: Visit, assignment: Assignment) -> Screen:
    form, due = AssignmentForm(visit, assignment), assignment.due
    if opened := opened_in(visit):
        return own_deal_screen(opened, partial(form.pick, on=True))
    days = (FIRST_DAY.isoformat(), LAST_DAY.isoformat())
    practice = [
        *form.drills(),
        form.deals(),
        form.own_deals(),
        form.rules(),
        Buttons([_HOUSE_RULES]),
    ]
    blocks = [
        Heading("Set homework", "It is saved as you go."),
        TextBox("Title", assignment.title, lambda text: form.change(title=text), LONGEST_TITLE),
        TextBox(
            "A note to the class (optional)",
            assignment.note,
            lambda text: form.change(note=text),
            LONGEST_NOTE,
            lines=2,
            placeholder=_A_NOTE,
        ),
        TextBox(
            "Due on (optional)",
            due.isoformat() if due else "",
            lambda day: form.change(due=day or None),
            len(days[0]),
            days=days,
        ),
        Row(
            [
                Section("Lessons", form.lessons()),
                Section("Practice", practice, "Every pupil gets the same questions and cards."),
            ]
        ),
        form.summary(),
        removing(visit, assignment),
    ]
    to = keeping.address_of(assignment) if assignment.tasks else None
    label = "Get the link" if to else "Pick something to do"
    onward = Button(label, to, action="next", primary=True)
    footer = [Button("Finish later", address("teach")), onward]
    return Screen(blocks, footer=footer, view=f"form {assignment.id}")


@dataclass(frozen=True)
class AssignmentForm:
    visit: Visit
    assignment: Assignment

    def change(self, **fields: object) -> None:
        with blame("That was not changed"):
            changed = self.assignment.changed(changes.now(), **fields)
            save_assignment(self.visit.browser, changed)
        dropped = _set_titles(self.assignment) - _set_titles(changed)
        if "rules" in fields and dropped:
            self.visit.notice = f"Under these rules there is no set on {listed(sorted(dropped))}."

    def _set(self, tasks: list[Task]) -> None:
        """Lessons come first, in teaching order, then questions, and then deals."""
        place = {id: at for at, id in enumerate(self.visit.catalogue.lessons)}

        def order(task: Task) -> int:
            if isinstance(task, LessonTask):
                return place.get(task.id, len(place))
            return len(place) + (1 if isinstance(task, DrillTask) else 2)

        self.change(tasks=[task_row(task) for task in sorted(tasks, key=order)])

    def pick(self, task: Task, on: bool) -> None:
        self._set([it for it in self.assignment.tasks if it != task] + [task] * on)

    def _switch(self, task: Task, detail: str) -> Switch:
        return Switch(task.title, task in self.assignment.tasks, partial(self.pick, task), detail)

    def lessons(self) -> list[Block]:
        folds: list[Block] = [
            Fold(
                course.title,
                [
                    self._switch(LessonTask.of(it), dotted(f"{minutes_of(it)} min", it.summary))
                    for it in course.lessons
                ],
            )
            for course in self.visit.catalogue.courses
        ]
        own = self._own_lessons() or [Text(_NO_LESSONS, "quiet")]
        return [*folds, Fold("Your own lessons", own)]

    def _own_lessons(self) -> list[Block]:
        """An assignment keeps a lesson as it was when it was picked."""
        written = {it.id: it for it in finished_lessons(self.visit)}
        picked = {it.id: it for it in self.assignment.tasks if isinstance(it, LessonTask)}
        known = {*written, *self.visit.catalogue.lessons}
        return [
            *(
                Switch(it.title, id in picked, partial(self._pick_own, it), it.summary)
                for id, it in written.items()
            ),
            *(
                self._switch(it, "As it was when it was picked.")
                for id, it in picked.items()
                if id not in known
            ),
        ]

    def _pick_own(self, shared: SharedLesson, on: bool) -> None:
        self.pick(LessonTask.of(shared.lesson, shared), on)

    def drills(self) -> list[Block]:
        skills = [
            (MIXED, "", "A little of everything."),
            *((it, "", it.about.summary) for it in Skill),
        ]
        themes = [(MIXED, it, it.about.summary) for it in themes_under(self.assignment.rules)]
        return [
            Fold("Ten questions on a skill", self._sets(skills)),
            Fold("Ten questions on a theme", self._sets(themes)),
        ]

    def _sets(self, offered: Iterable[tuple[str, str, str]]) -> list[Block]:
        switches: list[Block] = []
        for kind, theme, summary in offered:
            with suppress(UnreadableError):
                drill_set = DrillSet.named(self.assignment.id, kind, theme, self.assignment.rules)
                switches.append(self._switch(DrillTask(drill_set), summary))
        return switches

    def deals(self) -> Choice:
        assignment = self.assignment
        shuffled = [it for it in assignment.tasks if isinstance(it, DealsTask) and not it.chosen]
        others = [it for it in assignment.tasks if it not in shuffled]
        count = sum(it.size for it in shuffled)

        def pick(size: str) -> None:
            self._set(
                others + [DealsTask(assignment.id, int(size), assignment.rules)] * (size != "0")
            )

        options = {str(it): str(it or "None") for it in _DEAL_COUNTS}
        about = "Against the bots, with no hints. You can look at each hand afterwards."
        return Choice("Deals to play", options, str(count), pick, about)

    def own_deals(self) -> Fold:
        chosen = [it for it in self.assignment.tasks if isinstance(it, DealsTask) and it.chosen]
        switches = [self._switch(it, f"Your pupils sit {it.deals.seat.word}.") for it in chosen]
        return Fold("A deal of your own", [*switches, *link_box(self.visit)], open=bool(chosen))

    def rules(self) -> Choice:
        tables, assignment = named_tables(self.visit.browser), self.assignment

        def choose(rules: Rules | None = None, table: str = "") -> None:
            name = tables[table].name if table else ""
            self.change(rules=rules_record(rules or tables[table].rules), table=name)

        same = (assignment.table, assignment.rules)
        table = next((id for id, it in tables.items() if (it.name, it.rules) == same), "")
        choice = rules_choice(self.visit, assignment.rules, table, choose)
        about = "A lesson, or a deal of your own, keeps the rules that it has."
        return replace(choice, label="The class's rules", detail=f"{choice.detail} {about}")

    def summary(self) -> Section:
        tasks = self.assignment.tasks
        if not tasks:
            return Section("What your pupils will do", [Text("Nothing is picked yet.", "quiet")])
        minutes = counted(sum(minutes_for(self.visit, it) for it in tasks), "minute")
        detail = f"{tasks_in_words(self.assignment)}: about {minutes}."
        return Section("What your pupils will do", [task_list(self.visit, self.assignment)], detail)


def _set_titles(assignment: Assignment) -> set[str]:
    return {f"“{it.title}”" for it in assignment.tasks if isinstance(it, DrillTask)}
