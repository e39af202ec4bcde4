"""The words that set the scene for a move."""

from ...position import Phase
from ...text.prose import capital, sentences
from ...text.seats import who, who_and_where
from ...view import View
from ..left_bower import in_this_trick, in_your_hand


def prompt_for(view: View) -> str:
    upcard = view.upcard.label
    dealer = who_and_where(view.dealer, view.seat)
    match view.phase:
        case Phase.FARMER:
            return "You hold only nines and tens. Do you ask for a redeal?"
        case Phase.BLIND_CALL:
            return "You turned up the Benny, so you name trump before you look. Which suit?"
        case Phase.ROUND_ONE:
            return f"{capital(dealer)} dealt, and turned up the {upcard}. What do you bid?"
        case Phase.ROUND_TWO if view.stuck:
            return f"You turned down the {upcard}, and now you must name trump. What do you call?"
        case Phase.ROUND_TWO:
            return f"{capital(dealer)} dealt, and turned down the {upcard}. What do you bid?"
        case Phase.ALONE:
            return f"{contract(view)} Do you go alone?"
        case Phase.DISCARD:
            return f"{contract(view)} You have picked up the {upcard}. What do you discard?"
        case _:
            bower = in_your_hand(view, view.seat) or in_this_trick(view, view.seat)
            asked = f"What do you {'play' if view.trick else 'lead'}?"
            return sentences(contract(view), bower, asked)


def contract(view: View) -> str:
    """Who made trump, and who went alone."""
    assert view.maker and view.trump
    alone = " and went alone" if view.maker in view.loners else ""
    made = f"{capital(who(view.maker, view.seat))} made {view.trump.word} trump{alone}."
    others = (seat for seat in view.loners if seat is not view.maker)
    return " ".join([made, *(f"{capital(who(seat, view.seat))} went alone." for seat in others)])
