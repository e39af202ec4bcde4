"""How far a learner has come in a lesson, and when it counts as done. A step is an index."""

from dataclasses import dataclass

from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.lessons.shared import is_shared
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import Missed
from euchre_tutor.engine.course.progress.next_step import place_in
from euchre_tutor.engine.course.progress.stars import stars_for, stars_of
from euchre_tutor.ui.parts.homework.lessons import note_first_answer
from euchre_tutor.ui.parts.question import Attempt
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.lessons import STEPS_PASSED, Run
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

    @property
    def stars(self) -> int:
        """The most that the lesson has earned, or is about to."""
        return stars_of(self.visit.progress).get(self.lesson.id) or self._earned(self._run())

    def skipped(self) -> list[int]:
        """What keeps the lesson from being done."""
        return [] if self.is_done else self._left(self._run())

    def marks(self) -> str:
        """A letter a step: `s` if its answer was shown, `p` if it is passed, or `-`."""
        if self.is_done and self.visit.browser.open(STEPS_PASSED, self.lesson.id) is None:
            return "p" * len(self.lesson.steps)
        passed, shown = self._run()
        steps = range(len(self.lesson.steps))
        return "".join("s" if at in (shown or ()) else "p" if at in passed else "-" for at in steps)

    def note(self, *, now_at: int, passed: int | None = None, shown: bool = False) -> None:
        """Keep the learner's place. `shown` is about the step that was `passed`."""
        visit, lesson, run = self.visit, self.lesson, self._run()
        last = len(lesson.steps) - 1
        if passed == 0 and self.is_done and run.passed - {0}:
            run = Run()  # begun again, so what was shown last time is forgotten
        if passed is not None:
            run = run.after(passed, shown=shown)
        going_again = passed is not None and run.passed != {last}
        if going_again or not self.is_done:
            visit.browser.save(STEPS_PASSED, run, lesson.id)
        visit.record(changes.step_seen(lesson.id, now_at, changes.now()))
        if passed is not None and now_at == last and not self._left(run):
            visit.record(changes.stars_earned(visit.progress, lesson.id, self._earned(run)))
            visit.browser.remove(STEPS_PASSED, lesson.id)

    def note_answer(self, step: int, before: Attempt, after: Attempt, shown: bool) -> None:
        """A first miss comes back as a review, unless the lesson is someone else's."""
        visit, name = self.visit, self.lesson.id
        if (shown or after.taps.wrong) and not before.taps.misses and not is_shared(name):
            visit.record(changes.lesson_question_missed(visit.progress, name, step, changes.now()))
        note_first_answer(visit, self.lesson, step, after, shown)
        self.note(now_at=step, passed=step if after.done else None, shown=shown)

    def _left(self, run: Run) -> list[int]:
        """The questions not yet answered or shown. With no questions, the steps not yet read."""
        needed = self._questions() or range(len(self.lesson.steps) - 1)
        return [at for at in needed if at not in run.passed]

    def _questions(self) -> list[int]:
        return [at for at, step in enumerate(self.lesson.steps) if step.question]

    def _earned(self, run: Run) -> int:
        questions = self._questions()
        return stars_for(sum(at in (run.shown or ()) for at in questions), len(questions))

    def _run(self) -> Run:
        """A bookmark that came by itself, as in a progress file, vouches for the steps before.

        Where nothing says what was shown, any question that was missed may have been.
        """
        progress, lesson = self.visit.progress, self.lesson
        run = self.visit.browser.open(STEPS_PASSED, lesson.id)
        if run is None:
            run = Run(frozenset(range(place_in(progress, lesson))), None)
        if run.shown is not None:
            return run
        missed = (
            at for at in run.passed if Missed.in_lesson(lesson.id, at).key in progress.reviews
        )
        return Run(run.passed, frozenset(missed))
