"""One drill at the table. Unlike a lesson's question it has one try, and then shows the answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from euchre_tutor.engine.course.drills.drill import Drill
from euchre_tutor.engine.course.drills.rule_drills import RULE_DRILLS
from euchre_tutor.engine.course.question import Form
from euchre_tutor.engine.course.skills import Difficulty, Skill
from euchre_tutor.engine.text.seats import seat_name
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Grid, Text, Tone
from euchre_tutor.ui.parts.question import Attempt
from euchre_tutor.ui.parts.table.table import Table


class Asking:
    def __init__(self, drill: Drill, on_answer: Callable[[bool], object]) -> None:
        self.drill = drill
        self._attempt = Attempt(drill.step, on_answer)
        self._missed = False
        self._wrong_tap = ""
        self._fault = ""

    @property
    def done(self) -> bool:
        return self._attempt.done

    def answer(self, word: str) -> None:
        hand, question = self.drill.step.hand, self.drill.question
        slip = hand.why_illegal(word) if hand and question.form is Form.MOVE else None
        self._wrong_tap = self._fault = ""
        if slip and self.drill.skill not in (Skill.FOLLOW_SUIT, None):
            self._wrong_tap, self._fault = word, slip  # not what is being asked, so not a miss
            return
        self._attempt.answer(word)
        if self._attempt.misses:
            self.give_up()
            self._wrong_tap, self._fault = word, question.wrong.get(word) or slip or ""

    def give_up(self) -> None:
        self._missed, self._wrong_tap, self._fault = True, "", ""
        self._attempt.show_me()

    def table(self) -> Table:
        drill, moving = self.drill, self.drill.question.form is Form.MOVE
        table = replace(self._attempt.table(), wrong=self._wrong_tap)
        if drill.skill not in (Skill.TRICK_WINNER, None):
            table = replace(table, linger=self.done and moving and not self._missed)
        if not self.done:
            past_easy = drill.skill in RULE_DRILLS and drill.difficulty > Difficulty.EASY
            unaided = past_easy or (drill.skill is None and not moving)
            return replace(table, on_tap=self.answer, bands=not unaided)
        if self._missed and moving:
            return replace(table, hand=drill.step.hand, highlight=drill.question.answers)
        return table

    def blocks(self) -> list[Block]:
        """The verdict on a miss takes the place of the question, to fit a phone."""
        step, question = self.drill.step, self.drill.question
        blocks: list[Block] = [Text(step.text)] if step.text and not self.done else []
        blocks += [] if self._missed else [Text(question.prompt, "ask")]
        blocks += self._verdict()
        if question.choices:
            blocks.append(Buttons([self._choice(choice) for choice in question.choices]))
        return blocks

    def _verdict(self) -> list[Text]:
        response, drill = self._attempt.response, self.drill
        if response is None or not self.done:
            to_go = len(drill.question.answers) - len(self._attempt.found)
            so_far = [Text(f"Yes. {to_go} more to go.", "right")] if response else []
            return [Text(self._fault, "wrong")] if self._fault else so_far
        if not self._missed:
            return [Text(f"**Correct.** {response.text}", "right")]
        answer = f"The answer is {drill.solution}."
        if not self._wrong_tap:
            return [Text(f"**{answer}** {drill.reason}", "hint")]
        fault = [Text(self._fault)] if self._fault not in drill.reason else []
        return [Text(f"**Not quite. {answer}** {drill.reason}", "wrong"), *fault]

    def _choice(self, choice: str) -> Button:
        tone: Tone = "wrong" if choice == self._wrong_tap else "plain"
        tone = "right" if choice in self._attempt.found else tone
        answer = None if self.done else partial(self.answer, choice)
        return Button(choice, answer, action=choice, tone=tone)

    def tricks_so_far(self, unseen: bool) -> list[Block]:
        """What a player at the table would have watched. At an instant pace, it went `unseen`."""
        step = self.drill.step
        by_the_rules = self.drill.skill in (Skill.FOLLOW_SUIT, Skill.TRICK_WINNER, Skill.SCORE)
        if step.hand is None or not step.hand.tricks or by_the_rules or step.letters:
            return []
        rows = [
            (
                f"Trick {number}",
                ", ".join(f"{seat_name(s, step.you)} {card.label}" for s, card in trick),
            )
            for number, trick in enumerate(step.hand.tricks, 1)
        ]
        grid = Grid((), rows)
        from_memory = self.drill.skill is Skill.COUNT_TRUMPS and not unseen and not self.done
        return [Fold("Look at the tricks again", [grid]) if from_memory else grid]
