"""Ways to answer without thought. None of them should solve a theme."""

from collections import Counter
from collections.abc import Iterable

from euchre_tutor.engine.actions import ORDER, ORDER_ALONE, PASS, Action, call
from euchre_tutor.engine.bots.sight import Sight
from euchre_tutor.engine.cards import SUITS
from euchre_tutor.engine.course.drills.theming import trumps_in
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.view import View


def best_habit(questions: Iterable[tuple[View, tuple[Action, ...]]]) -> tuple[str, int]:
    """The habit that answers most of these positions rightly, and how many."""
    solved = Counter(
        habit
        for view, answers in questions
        for habit, move in habits(view).items()
        if move in answers
    )
    return solved.most_common(1)[0]


def habits(view: View) -> dict[str, Action]:
    return _of_a_bid(view) if view.maker is None else _of_a_card(view)


def _of_a_bid(view: View) -> dict[str, Action]:
    up = view.upcard.suit
    assert up is not None
    if view.phase is Phase.ROUND_ONE:
        return {"pass": PASS, "call the longest suit": ORDER, "go alone": ORDER_ALONE}
    suits = sorted((it for it in SUITS if it is not up), key=lambda it: -len(trumps_in(view, it)))
    return {
        "pass": PASS,
        "call the longest suit": call(suits[0]),
        "go alone": call(suits[0], alone=True),
        "call next": call(up.next),
        "cross": call(next(suit for suit in suits if suit is not up.next)),
    }


def _of_a_card(view: View) -> dict[str, Action]:
    sight, moves = Sight(view), {move.card: move for move in view.moves}
    cards = [card for card in sight.cards if card in moves]
    side_cards = [card for card in cards if card not in sight.trumps]
    chosen = {
        "lowest card": cards[0],
        "highest card": cards[-1],
        "highest side card": (side_cards or cards)[-1],
        "win cheaply": next(filter(sight.heads, cards), cards[0]),
    }
    return {habit: moves[card] for habit, card in chosen.items()}
