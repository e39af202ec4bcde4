"""What the coach says beside a game: hints, guidance, warnings, and why a bot moved."""

from dataclasses import dataclass
from functools import cached_property, partial

from euchre_tutor.engine.actions import KEEP, Action, Kind
from euchre_tutor.engine.bots.replies import Levels
from euchre_tutor.engine.bots.styles import Players
from euchre_tutor.engine.coach.hint import Hint
from euchre_tutor.engine.coach.reasons import fault_of, reason_for
from euchre_tutor.engine.coach.review import Decision, Grade
from euchre_tutor.engine.coach.turns import Turn
from euchre_tutor.engine.coach.why import why_moved
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.actions import do, move_label
from euchre_tutor.engine.text.seats import with_cast
from euchre_tutor.engine.tricks import TRICKS
from euchre_tutor.engine.view import view_to_act
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Text
from euchre_tutor.ui.parts.coach_jobs import grade_among, hint_among
from euchre_tutor.ui.parts.figures import bid_endings, option_bars, worth_of
from euchre_tutor.ui.parts.lesson_links import lesson_button
from euchre_tutor.ui.parts.table.table import Worth
from euchre_tutor.ui.play import guided
from euchre_tutor.ui.play.game import BotGame

_HINT_LABELS = ("Hint", "Show the move", "The figures", "Hide hint")
_HIDE_FIGURES = "Hide figures"
_NOTHING_TO_ASK = "Once a bot has made a choice here, this tells you why."
_KNOWS_THE_BOTS = "These figures count on how the bots at this table play."
_NUDGE, _MOVE, _FIGURES = 1, 2, 3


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
        self._unasked = game.is_explained and not self._hand.over
        self._depth = max(self.said.depth, _MOVE if self._unasked else 0)

    @property
    def has_the_floor(self) -> bool:
        """Has the learner asked for something, whose answer takes the prompt's place?"""
        said = self.said
        return said.why or said.depth > 0 or bool(said.doubted and self._doubt)

    @property
    def _players(self) -> Players:
        return self._game.levels.around(self._game.you)

    def _say(self, depth: int = 0, why: bool = False, doubted: str = "") -> None:
        if depth and not doubted:
            self._game.note_help()
        self._visit.set_state(Said(self._game.position, depth, why, doubted))

    def tap(self, word: str) -> None:
        action = Action(word)
        if self._hand.why_illegal(action):
            self._say(doubted=action)
        elif word != self.said.doubted and self._blunder(action):
            self._game.note_help(first=action)
            self._say(doubted=action)
        else:
            self._move(action)

    def _move(self, action: Action) -> None:
        self._game.move(action)
        if self.said != Said():
            self._visit.set_state(Said())

    def _blunder(self, action: Action) -> Decision | None:
        warns = self._game.saved.guided or self._visit.settings.warn_of_blunders
        if not warns or self._hand.legal == (action,):
            return None
        turn = Turn(len(self._hand.actions), view_to_act(self._hand), action)
        decision = self._visit.work.now(grade_among, self._players, turn)
        return decision if decision.grade is Grade.BLUNDER else None

    def hint_button(self) -> Button:
        doubted = self.said.doubted
        if doubted and self._warned:
            depth = 0 if self.said.depth else _FIGURES
            label = _HIDE_FIGURES if self.said.depth else _HINT_LABELS[_MOVE]
            return Button(label, partial(self._say, depth, doubted=doubted), key="h")
        if self._unasked and (doubted or self.said.why):
            return Button(_HINT_LABELS[0], self._say, key="h")
        depth, steps = self._depth % len(_HINT_LABELS), len(_HINT_LABELS)
        label = _HIDE_FIGURES if self._unasked and depth == _FIGURES else _HINT_LABELS[depth]
        return Button(label, partial(self._say, (depth + 1) % steps), key="h")

    @cached_property
    def _advice(self) -> Hint | None:
        if not self._depth or self._hand.over:
            return None
        return self._visit.work.now(hint_among, self._players, view_to_act(self._hand))

    @cached_property
    def _warned(self) -> Decision | None:
        action = Action(self.said.doubted)
        return None if self._hand.why_illegal(action) else self._blunder(action)

    def ask_why(self) -> None:
        self._say(why=True)

    def blocks(self) -> list[Block]:
        if self.said.why:
            return [_cog(self._why())]
        if self.said.doubted and self._doubt:
            return self._doubt
        if self._advice is None:
            return [_cog(words)] if (words := self._stepping_back()) else []
        return self._hint(self._advice)

    def _hint(self, advice: Hint) -> list[Block]:
        hand = self._hand
        if self._depth == _NUDGE:
            return [_cog(advice.nudge)]
        move = f"**{move_label(hand, advice.best)}:**"
        lesson = Buttons(lesson_button(self._visit, advice.topic))
        if self._depth == _FIGURES:
            reason = _cog(f"{move} {with_cast(advice.reason)}")
            figures = [option_bars(hand, advice.evaluation), *bid_endings(hand, advice.evaluation)]
            return [reason, *figures, Text(_KNOWS_THE_BOTS, "quiet"), lesson]
        view = view_to_act(hand)
        plain = with_cast(reason_for(view, advice.best, advice.evaluation, plain=True))
        if not self._unasked:
            return [_cog(f"{move} {plain}"), lesson]
        greeting = "" if self._game.has_moved else f"{guided.GREETING} "
        if len(view.moves) > 1:
            deed = do(hand, advice.best)
            plain = f"**I would {deed}.** {plain.replace(f', so {deed}.', '.')}"
        return [_cog(greeting + plain)]

    def _stepping_back(self) -> str:
        game = self._game
        if game.is_explained:
            return "" if game.is_over else guided.FAREWELL
        second_hand = game.saved.guided and len(game.saved.game.hands) == 2
        return guided.STANDING_BY if second_hand and not game.has_moved else ""

    @cached_property
    def _doubt(self) -> list[Block]:
        action = Action(self.said.doubted)
        if refusal := self._hand.why_illegal(action):
            return [Text(refusal, "wrong")]
        if (blunder := self._warned) is None:
            return []
        figures = self._depth == _FIGURES
        fault = fault_of(blunder.view, action, blunder.evaluation, plain=not figures)
        anyway = Button("Do it anyway", partial(self._move, action), action=action)
        return [
            Text(f"**Wait: that looks like a blunder.** {with_cast(fault)}", "wrong"),
            Buttons([Button("Take it back", self._say, primary=True), anyway]),
            *([option_bars(self._hand, blunder.evaluation)] if figures else []),
        ]

    def _why(self) -> str:
        game, answers = self._game, []
        for at, seat in reversed(_worth_explaining(game)):
            levels = Levels(game.level_at(at, game.you.left), game.level_at(at, game.you.partner))
            bots = levels.of(seat, game.you), levels.around(game.you)
            answers.append(self._visit.work.now(why_moved, game.hand, at, game.you, *bots))
        return "\n\n".join(answers) or _NOTHING_TO_ASK

    def marked(self) -> tuple[str, ...]:
        return (self._advice.best,) if self._depth >= _MOVE and self._advice else ()

    def worth(self) -> dict[str, Worth]:
        figures = self._depth == _FIGURES
        return worth_of(self._advice.evaluation) if figures and self._advice else {}


def _cog(words: str) -> Text:
    return Text(words, "hint")


def _worth_explaining(game: BotGame) -> list[tuple[int, Seat]]:
    """Each bot's last choice, with any going under that came just before it.

    A `keep` is a secret, and until the end so is a forced move.
    """

    def was_a_choice(before: Hand) -> bool:
        if game.hand.over:
            return len(before.legal or ()) > 1
        return len(before.tricks) < TRICKS - 1

    latest = {
        before.to_act: at
        for at, before in game.moves()
        if before.to_act is not game.you and game.hand.actions[at] != KEEP and was_a_choice(before)
    }
    choices = {(at, seat) for seat, at in latest.items() if seat}
    under = (at for at, _ in game.moves() if game.hand.actions[at].kind is Kind.UNDER)
    seat = game.hand.went_under
    choices |= {(at, seat) for at in under if seat and (at + 1, seat) in choices}
    return sorted(choices)
