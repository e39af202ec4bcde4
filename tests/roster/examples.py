"""Small hand-ins whose every answer is known, and a teacher's tab to put them in."""

import base64

from euchre_tutor.engine.course.homework.assignment import Assignment
from euchre_tutor.engine.course.homework.hand_in import HandIn, Pupil, TaskWork, read_answers
from euchre_tutor.engine.course.homework.tasks import DealsTask

QUIZ = ["lesson", "quiz", "A quiz", 4]
WEEK = Assignment("week1", 1000, "Week 1").with_tasks([QUIZ, ["deals", 2]])


def hand_in(name, *answers, id=None, at=2000, points=(), assignment=WEEK):
    """Answers are to its first task, and as a link has them: `+JH`, `-pass`, `?` or nothing."""

    def work(task):
        if isinstance(task, DealsTask):
            return TaskWork({}, "-".join("1abcd" for _ in points), points, len(points) == task.size)
        given = read_answers(list(answers)) if task is assignment.tasks[0] else {}
        return TaskWork(given, finished=len(given) == task.size)

    pupil = Pupil(id or name.lower(), name)
    return HandIn(assignment.outline, pupil, at, tuple(map(work, assignment.tasks)))


def link(hand_in):
    return f"teach?roster=new#{hand_in.packed()}"


def paste(tab, *things):
    texts = (it if isinstance(it, str) else f"https://example.org/{link(it)}" for it in things)
    return tab.use(_inbox(tab), "\n\n".join(texts))


def drop(tab, *files):
    """Each is a name, and its text or bytes."""
    raw = ((name, it.encode() if isinstance(it, str) else it) for name, it in files)
    sent = [{"name": name, "data": base64.b64encode(data).decode()} for name, data in raw]
    return tab.use(_inbox(tab), sent)


def _inbox(tab):
    [inbox] = tab.blocks("Inbox")
    return {**inbox, "on": True}


def receipt(tab, tone):
    return [line for it in tab.blocks("Receipt") if it["tone"] == tone for line in it["lines"]]


def grid(tab):
    """By name: the words of each cell."""
    [block] = tab.blocks("MarksGrid")
    return {
        name: [": ".join(filter(None, cell[:2])).replace("\xa0", " ") for cell in cells]
        for (name, *_), cells in zip(block["rows"], block["cells"], strict=True)
    }


def open_pupil(tab, name):
    [to] = [to for title, _, to in tab.blocks("MarksGrid")[0]["rows"] if title == name]
    return tab.send(go=to)
