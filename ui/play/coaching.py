"""What the coach says beside a game: hints, warnings, why a bot moved, and what is known."""

from dataclasses import dataclass
from functools import partial

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.coach.hint import Hint, hint
from euchre_tutor.engine.coach.knowledge import what_we_know
from euchre_tutor.engine.coach.review import Grade, grade_move
from euchre_tutor.engine.coach.why import why_moved
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.engine.view import View, view_to_act
from euchre_tutor.ui.hosts.processes import think
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Text
from euchre_tutor.ui.parts.figures import option_bars, worth_of
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.table.table import Table, Worth
from euchre_tutor.ui.play.game import Sitting

_HINT_LABELS = ("Hint", "Show the move", "All options", "Hide hint")
_NOTHING_TO_ASK = "Once a bot has made a move here, this tells you why."
_NUDGE, _MOVE, _OPTIONS = 1, 2, 3


@dataclass
class Coaching:
    """All that has been said about one position. The next position starts afresh."""

    sitting: Sitting
    advice: Hint | None = None
    depth: int = 0
    remarks: tuple[Block, ...] = ()
    doubted: str = ""
    """A move that was refused, or warned of."""

    def tap(self, word: str) -> None:
        hand, action = self.sitting.hand, Action(word)
        if refusal := hand.why_illegal(action):
            self._remark(Text(refusal, "wrong"), doubted=action)
        elif action != self.doubted and (warning := self._warning(action)):
            anyway = Button("Do it anyway", partial(self.sitting.move, action), action=action)
            choices = Buttons([Button("Take it back", self._remark, primary=True), anyway])
            self._remark(Text(warning, "wrong"), choices, doubted=action)
        else:
            self.sitting.move(action)

    def _warning(self, action: Action) -> str:
        hand = self.sitting.hand
        if not self.sitting.visit.settings.warn_of_blunders or hand.legal == (action,):
            return ""
        decision = think(grade_move, view_to_act(hand), action)
        is_blunder = decision.grade is Grade.BLUNDER
        return f"**Wait: that looks like a blunder.** {decision.reason}" if is_blunder else ""

    def _remark(self, *blocks: Block, doubted: str = "") -> None:
        self.remarks, self.doubted, self.depth = blocks, doubted, 0

    def hint_button(self) -> Button:
        return Button(_HINT_LABELS[self.depth], self._deepen, key="h", primary=True)

    def _deepen(self) -> None:
        self.advice = self.advice or think(hint, view_to_act(self.sitting.hand))
        self.remarks, self.doubted, self.depth = (), "", (self.depth + 1) % len(_HINT_LABELS)

    def ask_why(self) -> None:
        sitting = self.sitting
        answers = [
            think(why_moved, sitting.hand, at, sitting.you, sitting.visit.settings.level)
            for at in reversed(sitting.latest_bot_moves())
        ]
        self._remark(Text("\n\n".join(answers) or _NOTHING_TO_ASK, "hint"))

    def blocks(self) -> list[Block]:
        advice, hand = self.advice, self.sitting.hand
        if advice is None or not self.depth:
            return list(self.remarks)
        if self.depth == _NUDGE:
            return [Text(advice.nudge, "hint")]
        reason = Text(f"**{move_label(hand, advice.best)}:** {advice.reason}", "hint")
        bars = [option_bars(hand, advice.evaluation)] if self.depth == _OPTIONS else []
        return [reason, *bars, Buttons(lesson_button(advice.topic))]

    def marked(self) -> tuple[str, ...]:
        return (self.advice.best,) if self.advice and self.depth >= _MOVE else ()

    def worth(self) -> dict[str, Worth]:
        return worth_of(self.advice.evaluation) if self.advice and self.depth == _OPTIONS else {}


def knowledge(table: Table, view: View) -> Fold:
    known, lines = what_we_know(view), ["Once trump is made, this keeps count for you."]
    if view.trump:
        trumps = " ".join(card.label for card in known.trumps_out)
        voids = "; ".join(
            f"{table.name(seat)} has no {' or '.join(suit.word for suit in suits)}"
            for seat, suits in known.voids.items()
        )
        highest = ", ".join(
            f"{card.label}{' (trump)' * (suit is view.trump)}"
            for suit, card in known.highest.items()
        )
        lines = [
            f"**Trumps still out:** {f'{trumps}. Some may be out of play' if trumps else 'none'}.",
            f"**Shown to be out of a suit:** {voids or 'nobody yet'}.",
            f"**Highest card left in each suit:** {highest or 'none'}.",
        ]
    return Fold("What we know", [Text("\n\n".join(lines))])
