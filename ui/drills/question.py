"""One drill at the table. Unlike a lesson's question it has one try, and then shows the answer."""

from dataclasses import replace

from euchre_tutor.engine.actions import ACTIONS
from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.ui.drills.playing import Playing
from euchre_tutor.ui.parts.blocks import Block, Button, Fold, Text
from euchre_tutor.ui.parts.question import Attempt, Taps, tricks_grid, with_moves_lit
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.table.table import Table
from euchre_tutor.ui.runtime.addresses import address


def question_screen(playing: Playing) -> Screen:
    visit, round, drill = playing.visit, playing.round, playing.drill
    top = [playing.heading(), playing.marks()]
    if drill is None:
        looking = Text("The coach is looking for a good question…", "quiet")
        return Screen([*top, looking], table=Table(None), footer=[playing.way_out()])
    question = DrillQuestion(playing, drill)
    footer = [playing.way_out(), Button("Show me", question.give_up, key="s")]
    if question.done:
        lesson = visit.catalogue.lessons.get(drill.lesson)
        to = address("learn", lesson=drill.lesson)
        footer = [*([Button(f"Lesson: {lesson.title}", to)] if lesson else []), playing.onward()]
    tricks = question.tricks_so_far(unseen=visit.settings.pace == "instant")
    return Screen(
        [*top, *question.blocks(), *tricks, *playing.notes()],
        table=question.table(),
        footer=footer,
        narrated=True,
        waits=drill.skill is Skill.COUNT_TRUMPS,
        view=f"{round.seed} {round.index} {round.items[round.index]} {round.rules}",
    )


class DrillQuestion:
    def __init__(self, playing: Playing, drill: Drill) -> None:
        round, self._playing, self.drill = playing.round, playing, drill
        self.done, self._missed = playing.result is not None, playing.result is False
        self._wrong = round.wrong
        taps = Taps(round.found, (round.wrong,) if self._missed else ())
        attempt = Attempt(drill.step, taps)
        self._attempt = attempt.solved() if self.done else attempt

    def _refusal(self, word: str) -> str:
        hand, is_move = self.drill.step.hand, self.drill.question.form is Form.MOVE
        return (hand.why_illegal(word) if hand and is_move and word in ACTIONS else None) or ""

    def answer(self, word: str) -> None:
        if self._refusal(word) and self.drill.skill not in (Skill.FOLLOW_SUIT, None):
            self._playing.keep(Taps(wrong=word), None)  # not what is being asked, so not a miss
            return
        after = self._attempt.after(word)
        self._playing.keep(after.taps, False if after.taps.wrong else after.done or None)

    def give_up(self) -> None:
        self._playing.keep(Taps(self._attempt.taps.found), False)

    def table(self) -> Table:
        drill, moving = self.drill, self.drill.question.form is Form.MOVE
        table = replace(self._attempt.table(self._playing.target, self.answer), wrong=self._wrong)
        if drill.skill not in (Skill.TRICK_WINNER, None):
            table = replace(table, linger=self.done and moving and not self._missed)
        if not self.done:
            past_easy = drill.skill in RULE_DRILLS and drill.difficulty > Difficulty.EASY
            return replace(table, bands=not (past_easy or (drill.skill is None and not moving)))
        if self._missed and moving:
            return with_moves_lit(table, drill.step, drill.question.answers)
        return table

    def blocks(self) -> list[Block]:
        """To fit a phone, a miss takes the question's room, and a right answer the text's."""
        step, question = self.drill.step, self.drill.question
        blocks: list[Block] = [Text(step.text)] if step.text and not self._playing.result else []
        blocks += [] if self._missed else [Text(question.prompt, "ask")]
        return [*blocks, *self._verdict(), *self._attempt.choices(self.answer)]

    def _verdict(self) -> list[Text]:
        response, drill = self._attempt.response, self.drill
        fault = self._refusal(self._wrong)
        if response is None or not self.done:
            so_far = [Text(self._attempt.so_far, "right")] if response else []
            return [Text(fault, "wrong")] if fault else so_far
        if not self._missed:
            return [Text(f"**Correct.** {response.text}", "right")]
        answer = f"The answer is {drill.solution}."
        if not self._wrong:
            return [Text(f"**{answer}** {drill.reason}", "hint")]
        fault = drill.question.wrong.get(self._wrong) or fault
        more = [Text(fault)] if fault not in drill.reason else []
        return [Text(f"**Not quite. {answer}** {drill.reason}", "wrong"), *more]

    def tricks_so_far(self, unseen: bool) -> list[Block]:
        """What a player at the table would have watched. At an instant pace, it went `unseen`."""
        step = self.drill.step
        by_the_rules = self.drill.skill in (Skill.FOLLOW_SUIT, Skill.TRICK_WINNER, Skill.SCORE)
        if step.hand is None or not step.hand.tricks or by_the_rules or step.letters:
            return []
        grid = tricks_grid(step)
        from_memory = self.drill.skill is Skill.COUNT_TRUMPS and not unseen and not self.done
        return [Fold("Look at the tricks again", [grid]) if from_memory else grid]
