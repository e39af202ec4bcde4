"""One assignment's roster: what the class missed, and then pupils against tasks."""

from functools import partial

from euchre_tutor.engine.course.roster.gradebook import Gradebook
from euchre_tutor.engine.course.roster.missed import most_missed
from euchre_tutor.engine.course.roster.roster import Roster
from euchre_tutor.engine.course.roster.spreadsheet import roster_csv
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Section, Text
from euchre_tutor.ui.parts.homework.words import dotted, due_in_words
from euchre_tutor.ui.parts.paper import wants_paper
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.roster import remove_hand_ins
from euchre_tutor.ui.runtime.visit import Visit
from euchre_tutor.ui.teach.roster.grid import EXPLAINED, roster_grids
from euchre_tutor.ui.teach.roster.intake import inbox, receipts
from euchre_tutor.ui.teach.roster.keeping import on_paper, ways_to_keep
from euchre_tutor.ui.teach.roster.places import WHOLE_CLASS, roster_address
from euchre_tutor.ui.teach.roster.questions import missed_line, question_address

HOW_TO_ADD = "Open each link that your pupils send you, or add many at once here."
_ON_SCREEN, _ON_PAPER, _IN_THE_LIST = 3, 10, 100


def one_roster_screen(visit: Visit, gradebook: Gradebook, roster: Roster) -> Screen:
    assignment, count = roster.assignment, len(roster.hand_ins)
    so_far = f"{count:,} handed in" if count else "Nobody has handed in yet"
    heading = Heading(assignment.title, dotted(so_far, due_in_words(assignment.due, visit.today)))
    top, view = [heading, *receipts(visit)], f"roster {assignment.id}"
    if not count:
        adding = Section("Add hand-ins", [inbox(visit)], HOW_TO_ADD)
        return Screen([*top, adding, _ways_out(gradebook, roster)], view=view)
    grids: list[Block] = [*roster_grids(visit, gradebook, roster)]
    if wants_paper(visit):
        lines = [missed_line(visit, roster, it, True) for it in most_missed(roster)[:_ON_PAPER]]
        missed = [Section("Most missed", lines)] if lines else []
        return on_paper(visit, Heading(assignment.title, so_far), grids, *missed)
    keep = ways_to_keep(visit, assignment.title, partial(roster_csv, gradebook, roster, visit.zone))
    about = f"Open a name for that pupil's answers and hands. {EXPLAINED}"
    blocks = [
        *top,
        Fold("Add hand-ins", [inbox(visit)]),
        *_most_missed(visit, roster),
        Section("Pupils", [*grids, keep], about),
        _removal(visit, roster),
        _ways_out(gradebook, roster),
    ]
    return Screen(blocks, view=view)


def _most_missed(visit: Visit, roster: Roster) -> list[Block]:
    if not (questions := most_missed(roster)):
        answered = any(marks.right for row in roster.marks.values() for marks in row.values())
        return [Text("Nobody missed a question.", "right")] if answered else []
    ways = [Button("Go over them in class", question_address(roster, questions[0]), primary=True)]
    if len(questions) > _ON_SCREEN:
        the_list = roster_address(roster.assignment.id, missed=1)
        ways.append(Button(f"See all {len(questions):,}", the_list))
    lines = [missed_line(visit, roster, it) for it in questions[:_ON_SCREEN]]
    return [Section("Most missed", [*lines, Buttons(ways)])]


def missed_screen(visit: Visit, roster: Roster) -> Screen:
    """It names nobody, so it can stay on the projector."""
    questions = most_missed(roster)
    lines = [missed_line(visit, roster, it) for it in questions[:_IN_THE_LIST]]
    rest = len(questions) - len(lines)
    more = [Text(f"{rest:,} more follow the last of these, at the table.", "quiet")] * (rest > 0)
    about = dotted(roster.assignment.title, counted(len(questions), "question"))
    back = Button("Back to the roster", roster_address(roster.assignment.id))
    return Screen([Heading("Most missed", about), *lines, *more], footer=[back], view="missed")


def _removal(visit: Visit, roster: Roster) -> Fold:
    def remove() -> None:
        remove_hand_ins(visit.browser, roster.hand_ins.values())
        visit.notice = f"The hand-ins for “{roster.assignment.title}” are removed."
        visit.go(roster_address(WHOLE_CLASS), in_place=True)

    warning = Text("Only their links, or a file that you have saved, can bring them back.")
    button = Button(f"Remove {counted(len(roster.hand_ins), 'hand-in')}", remove, tone="wrong")
    return Fold("Remove all these hand-ins", [warning, Buttons([button])])


def _ways_out(gradebook: Gradebook, roster: Roster) -> Buttons:
    id = roster.assignment.id
    ways = [Button("All rosters", roster_address(WHOLE_CLASS))]
    if any(it.id == id for it in gradebook.assignments):
        ways.insert(0, Button("The assignment", address("teach", assignment=id)))
    return Buttons([*ways, Button("Back to Teach", address("teach"))])
