"""/learn: the courses, and a lesson step by step."""

from euchre_tutor.ui.learn.autoplay import Autoplay
from euchre_tutor.ui.learn.courses import courses_screen
from euchre_tutor.ui.learn.handout import handout_screen
from euchre_tutor.ui.learn.shared import invitation_screen
from euchre_tutor.ui.learn.step import step_screen
from euchre_tutor.ui.parts.lesson_links import find_lesson
from euchre_tutor.ui.parts.paper import wants_paper
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    visit.fleeting(Autoplay).now_at(visit.param("lesson"))
    lesson = find_lesson(visit, visit.param("lesson"))
    if lesson is None and visit.address.fragment:
        return invitation_screen(visit)
    if lesson is None:
        return courses_screen(visit)
    if wants_paper(visit):
        return handout_screen(visit, lesson)
    return step_screen(visit, lesson, visit.number("step", 1, len(lesson.steps)) - 1)
