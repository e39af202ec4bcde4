"""What the coach says beside a game: hints, warnings, why a bot moved, and what is known."""

from dataclasses import dataclass
from functools import cached_property, partial

from euchre_tutor.engine.actions import KEEP, Action
from euchre_tutor.engine.coach.hint import Hint, hint
from euchre_tutor.engine.coach.knowledge import what_we_know
from euchre_tutor.engine.coach.review import Grade, grade_move
from euchre_tutor.engine.coach.why import why_moved
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.text.actions import move_label
from euchre_tutor.engine.text.seats import with_cast
from euchre_tutor.engine.tricks import TRICKS
from euchre_tutor.engine.view import View, view_to_act
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Text
from euchre_tutor.ui.parts.figures import option_bars, worth_of
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.table.table import Table, Worth
from euchre_tutor.ui.play.game import BotGame

_HINT_LABELS = ("Hint", "Show the move", "All options", "Hide hint")
_NOTHING_TO_ASK = "Once a bot has made a choice here, this tells you why."
_NUDGE, _MOVE, _OPTIONS = 1, 2, 3


@dataclass(frozen=True)
class Said:
    """What the coach has been asked about one position. The next position starts afresh."""

    position: str = ""
    depth: int = 0
    """Of the hint."""
    why: bool = False
    doubted: str = ""
    """A move that was refused, or warned of."""


class Coaching:
    def __init__(self, game: BotGame) -> None:
        self._game, self._visit, self._hand = game, game.visit, game.hand
        said = game.visit.state(Said)
        self.said = said if said.position == game.position else Said()

    def _say(self, depth: int = 0, why: bool = False, doubted: str = "") -> None:
        self._visit.set_state(Said(self._game.position, depth, why, doubted))

    def tap(self, word: str) -> None:
        action = Action(word)
        if self._hand.why_illegal(action) or (word != self.said.doubted and self._warning(action)):
            self._say(doubted=action)
        else:
            self._move(action)

    def _move(self, action: Action) -> None:
        self._game.move(action)
        if self.said != Said():
            self._visit.set_state(Said())

    def _warning(self, action: Action) -> str:
        if not self._visit.settings.warn_of_blunders or self._hand.legal == (action,):
            return ""
        decision = self._visit.work.now(grade_move, view_to_act(self._hand), action)
        is_blunder = decision.grade is Grade.BLUNDER
        return (
            f"**Wait: that looks like a blunder.** {with_cast(decision.reason)}"
            if is_blunder
            else ""
        )

    def hint_button(self) -> Button:
        depth, steps = self.said.depth, len(_HINT_LABELS)
        deepen = partial(self._say, (depth + 1) % steps)
        return Button(_HINT_LABELS[depth % steps], deepen, key="h", primary=True)

    @cached_property
    def _advice(self) -> Hint | None:
        return self._visit.work.now(hint, view_to_act(self._hand)) if self.said.depth else None

    def ask_why(self) -> None:
        self._say(why=True)

    def blocks(self) -> list[Block]:
        if self.said.why:
            return [Text(self._why(), "hint")]
        if self.said.doubted:
            return self._doubt(Action(self.said.doubted))
        advice, hand = self._advice, self._hand
        if advice is None:
            return []
        if self.said.depth == _NUDGE:
            return [Text(advice.nudge, "hint")]
        reason = Text(f"**{move_label(hand, advice.best)}:** {with_cast(advice.reason)}", "hint")
        bars = [option_bars(hand, advice.evaluation)] if self.said.depth == _OPTIONS else []
        return [reason, *bars, Buttons(lesson_button(self._visit, advice.topic))]

    def _doubt(self, action: Action) -> list[Block]:
        if refusal := self._hand.why_illegal(action):
            return [Text(refusal, "wrong")]
        anyway = Button("Do it anyway", partial(self._move, action), action=action)
        choices = Buttons([Button("Take it back", self._say, primary=True), anyway])
        return [Text(warning, "wrong"), choices] if (warning := self._warning(action)) else []

    def _why(self) -> str:
        game = self._game
        answers = [
            self._visit.work.now(why_moved, game.hand, at, game.you, game.level_at(at))
            for at in reversed(_worth_explaining(game))
        ]
        return "\n\n".join(answers) or _NOTHING_TO_ASK

    def marked(self) -> tuple[str, ...]:
        return (self._advice.best,) if self._advice and self.said.depth >= _MOVE else ()

    def worth(self) -> dict[str, Worth]:
        all_options = self.said.depth == _OPTIONS
        return worth_of(self._advice.evaluation) if self._advice and all_options else {}


def _worth_explaining(game: BotGame) -> list[int]:
    """Each bot's last choice. A `keep` is a secret, and until the end so is a forced move."""

    def was_a_choice(before: Hand) -> bool:
        if game.hand.over:
            return len(before.legal or ()) > 1
        return len(before.tricks) < TRICKS - 1

    latest = {
        before.to_act: at
        for at, before in game.moves()
        if before.to_act is not game.you and game.hand.actions[at] != KEEP and was_a_choice(before)
    }
    return sorted(latest.values())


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
