"""One step of a lesson, and the ways on from it."""

from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.lessons.lesson import Lesson
from euchre_tutor.engine.course.progress.progress import MOST_STARS
from euchre_tutor.engine.text.prose import spelled
from euchre_tutor.ui.learn.autoplay import Autoplay, reading_time
from euchre_tutor.ui.learn.moments import step_moments
from euchre_tutor.ui.learn.onward import way_back, ways_on
from euchre_tutor.ui.learn.place import Place, step_address
from euchre_tutor.ui.learn.shared import step_heading
from euchre_tutor.ui.parts import play_links
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Slider, Text
from euchre_tutor.ui.parts.journey_blocks import Stars
from euchre_tutor.ui.parts.lesson_question import LessonQuestion
from euchre_tutor.ui.parts.safekeeping import reminder
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.exchange import Then
from euchre_tutor.ui.runtime.visit import Visit


def step_screen(visit: Visit, lesson: Lesson, index: int) -> Screen:
    place, last = Place(visit, lesson), len(lesson.steps) - 1
    question = LessonQuestion(visit, lesson, index, partial(place.note_answer, index))
    attempt, autoplay = question.attempt, visit.fleeting(Autoplay)
    at_the_end = index == last and attempt.done

    table = question.table()
    blocks = [step_heading(lesson, index), *question.blocks()]
    extras: list[Button] = []
    if at_the_end:
        unfinished = _unfinished(place)
        blocks = [*blocks, *unfinished] if unfinished else _finished(blocks, place)
        extras += _ways_on(place)[1:]
    if table.hand and not table.hand.over:
        play_on = play_links.practice(visit, table.hand, attempt.step.you, visit.address)
        extras.append(Button("Play it from here", play_on, tone="quiet"))
    blocks.append(
        Slider("Step", index + 1, last + 1, lambda to: _jump(place, to - 1), place.marks())
    )
    extras.append(Button("Print", visit.address.changed(print=1), tone="quiet"))
    extras.append(way_back(visit, lesson))

    back = step_address(lesson, index - 1) if index else None
    footer = [
        Button(
            "‹", back, also=partial(_jump, place, index - 1), name="Back a step", key="ArrowLeft"
        )
    ]
    then = None
    if at_the_end:
        footer.append(replace(_ways_on(place)[0], action="next", primary=True))
    elif attempt.done:
        onward = step_address(lesson, index + 1)
        passed = partial(place.note, now_at=index + 1, passed=index)
        footer.append(autoplay.button())
        footer.append(
            Button("Next", onward, also=passed, action="next", primary=True, key="ArrowRight")
        )
        words = attempt.response.text if attempt.response else attempt.step.text
        if autoplay.on:
            then = Then(partial(_play_on, place, index), reading_time(words))
    else:
        footer += [autoplay.button()] if autoplay.on else []
        footer += question.help_buttons()
    view = f"{lesson.id} {index}"
    screen = Screen([*blocks, Buttons(extras)], table=table, footer=footer, then=then, view=view)
    return replace(screen, moments=step_moments(visit, lesson, index, table), narrated=True)


def _play_on(place: Place, index: int) -> None:
    """Nobody pressed anything, so Back gains no step."""
    place.note(now_at=index + 1, passed=index)
    place.visit.go(step_address(place.lesson, index + 1), in_place=True)


def _jump(place: Place, index: int) -> None:
    place.visit.fleeting(Autoplay).on = False
    place.note(now_at=index)
    place.visit.go(step_address(place.lesson, index))


def _unfinished(place: Place) -> list[Block]:
    skipped = place.skipped()
    if not skipped:
        return []
    noun = "question" if place.lesson.steps[skipped[0]].question else "step"
    left = spelled(len(skipped), noun)
    first = Button(
        f"Go to step {skipped[0] + 1}",
        step_address(place.lesson, skipped[0]),
        also=partial(_jump, place, skipped[0]),
    )
    return [Text(f"You skipped {left}, so this lesson is not done yet.", "hint"), Buttons([first])]


def _finished(blocks: list[Block], place: Place) -> list[Block]:
    """The stars take the room of the spent answers, or a small phone would not show them."""
    words = "You have found every answer yourself."
    if place.stars < MOST_STARS:
        words = "Well done! Find every answer yourself for three stars."
    spent = isinstance(blocks[-1], Buttons)
    heading, *kept = blocks[: len(blocks) - spent]
    return [heading, Stars(place.stars, words), *kept, *reminder(place.visit.progress)]


def _leave(place: Place) -> None:
    last = len(place.lesson.steps) - 1
    if not place.is_done:
        place.note(now_at=last, passed=last)


def _ways_on(place: Place) -> list[Button]:
    return [replace(way, also=partial(_leave, place)) for way in ways_on(place.visit, place.lesson)]
