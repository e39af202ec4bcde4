"""The words that set the scene for a move."""

from ...position import Phase
from ...text.prose import capital, sentences
from ...text.seats import who, who_and_where
from ...view import View
from ..left_bower import in_this_trick, in_your_hand
from .theming import exchange_on_offer

_BID = "What do you bid?"


def prompt_for(view: View) -> str:
    upcard, under = view.upcard.label, _who_went_under(view)
    dealer = capital(who_and_where(view.dealer, view.seat))
    match view.phase:
        case Phase.FARMER:
            is_farmer = view.seat is view.farmer
            held = "only nines and tens" if is_farmer else "one ace and four nines or tens"
            return f"You hold {held}. Do you ask for a redeal?"
        case Phase.BLIND_CALL:
            return "You turned up the Benny, so you name trump before you look. Which suit?"
        case Phase.ROUND_ONE:
            may_swap = exchange_on_offer(view)
            asked = "You may go under before you bid. What do you do?" if may_swap else _BID
            return sentences(f"{dealer} dealt, and turned up the {upcard}.", under, asked)
        case Phase.ROUND_TWO if view.stuck:
            return f"You turned down the {upcard}, and now you must name trump. What do you call?"
        case Phase.ROUND_TWO:
            return sentences(f"{dealer} dealt, and turned down the {upcard}.", under, _BID)
        case Phase.ALONE:
            return f"{contract(view)} Do you go alone?"
        case Phase.GIVE:
            return f"{contract(view)} Which card do you give them?"
        case Phase.DISCARD if view.was_given:
            gift = f"the {view.gift.label}" if view.gift else "a card"
            return f"{contract(view)} Your partner has given you {gift}. What do you discard?"
        case Phase.DISCARD:
            return f"{contract(view)} You have picked up the {upcard}. What do you discard?"
        case _:
            bower = in_your_hand(view, view.seat) or in_this_trick(view, view.seat)
            asked = f"What do you {'play' if view.trick else 'lead'}?"
            return sentences(contract(view), bower, asked)


def _who_went_under(view: View) -> str:
    return f"{capital(who(view.went_under, view.seat))} went under." if view.went_under else ""


def contract(view: View) -> str:
    """Who made trump, and who went alone."""
    assert view.maker and view.trump
    alone = " and went alone" if view.maker in view.loners else ""
    made = f"{capital(who(view.maker, view.seat))} made {view.trump.word} trump{alone}."
    others = (seat for seat in view.loners if seat is not view.maker)
    return " ".join([made, *(f"{capital(who(seat, view.seat))} went alone." for seat in others)])
