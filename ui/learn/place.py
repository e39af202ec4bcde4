"""How far a learner has come in a lesson, and when it counts as done. A step is an index."""

from dataclasses import dataclass

from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.lessons import STEPS_PASSED
from euchre_tutor.ui.runtime.visit import Visit


def step_address(lesson: Lesson, step: int) -> Address:
    return address("learn", lesson=lesson.id, step=step + 1)


@dataclass(frozen=True)
class Place:
    visit: Visit
    lesson: Lesson

    @property
    def is_done(self) -> bool:
        return self.lesson.id in self.visit.progress.done

    def skipped(self) -> list[int]:
        """The questions not yet answered or shown. With no questions, the steps not yet read."""
        steps, passed = self.lesson.steps, self._passed()
        needed = [at for at, step in enumerate(steps) if step.question] or range(len(steps) - 1)
        return [] if self.is_done else [at for at in needed if at not in passed]

    def note(self, *, now_at: int, passed: int | None = None) -> None:
        """Keep the learner's place."""
        visit, lesson = self.visit, self.lesson
        if not self.is_done:
            steps = self._passed() | ({passed} if passed is not None else set())
            visit.browser.save(STEPS_PASSED, steps, lesson.id)
        visit.record(changes.step_seen(lesson.id, now_at, changes.now()))
        at_the_end = passed is not None and now_at == len(lesson.steps) - 1
        if at_the_end and not self.is_done and not self.skipped():
            visit.record(changes.lesson_finished(lesson.id))
            visit.browser.remove(STEPS_PASSED, lesson.id)

    def _passed(self) -> frozenset[int]:
        """A bookmark that came by itself, as in a progress file, vouches for the steps before."""
        saved = self.visit.browser.open(STEPS_PASSED, self.lesson.id)
        bookmark = self.visit.progress.bookmarks.get(self.lesson.id)
        return frozenset(range(bookmark.step if bookmark else 0)) if saved is None else saved
