"""Whether other rules, or another score, could change the right move in a position."""

from ....cards import ranking
from ....rules import OPTIONS, Rules
from ....seats import Side, Tally
from ....view import View

FAR = 6
"""While each side needs so many points, a hand is played for points alone."""
_NEVER = frozenset({"target", "deals", "farmers_hand", "ace_no_face"})
"""A redeal is settled before the bidding, and the length of a game shows in its score."""
_WITH_A_LONER = frozenset({"alone", "lone_lead", "loner_euchre", "partners_best", "canadian_loner"})


def rules_differ(view: View, rules: Rules) -> bool:
    """Do these differ from the view's own rules in a way that bears on its move?"""
    return any(getattr(rules, name) != getattr(view.rules, name) for name in _bearing(view))


def score_differs(view: View, needs: Tally) -> bool:
    """`needs` has the seat's own side first."""
    now = [view.needs(seat.side) or FAR for seat in (view.seat, view.seat.left)]
    return min(*now, *needs) < FAR and now != [*needs]


def _bearing(view: View) -> set[str]:
    names = set(OPTIONS) - _NEVER
    if view.maker is None:  # in a game of so many deals, a hand thrown in keeps its dealer
        return names if view.rules.stick_the_dealer else names | {"deals"}
    names.remove("natural_trump")
    if not view.loners:
        names -= _WITH_A_LONER
    if not (view.turned_down and view.maker is view.dealer):
        names.remove("stick_the_dealer")
    if _makers_take_a_trick(view, view.maker.side):
        names.remove("super_euchre")
    return names


def _makers_take_a_trick(view: View, makers: Side) -> bool:
    """Have they one already, or does the seat hold the top trump for them?"""
    assert view.trump is not None
    top = ranking(view.trump, view.trump, view.rules.benny)[0]
    return view.tricks_won.of(makers) > 0 or (view.seat.side is makers and top in view.cards)
