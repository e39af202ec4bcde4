"""The guided first game: who plays in it, its first deal, and what Cog says of its own part."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from euchre_tutor.engine.actions import ORDER, ORDER_ALONE, Action
from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.bots.replies import Levels, bots_play
from euchre_tutor.engine.cards import right_bower, suit_of
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.seats import COACH
from euchre_tutor.engine.view import view_to_act

LEVELS = Levels(opponents="beginner", partner="club")
GREETING = f"I'm {COACH}, your coach for this hand."
FAREWELL = "That is the first hand done! Now I'll step back, and you choose the moves."
STANDING_BY = "You choose from here on. I'll still warn you of a blunder, and Hint brings me back."
_LEAST_TRUMPS = 3
_LEAST_CHOICES = 3
_MOST_DEALS = 2000
"""About one in fifty will do. Under rules where none does, the game starts with any."""


@lru_cache(maxsize=100)
def first_deal(rules: Rules, name: str, you: Seat) -> Game:
    """The first fair deal that gives the learner a sound call to make, and cards to choose."""
    deals = (Game.start(rules, Random(f"{name} {attempt}")) for attempt in range(_MOST_DEALS))
    found = next((game for game in deals if _teaches(game.hand, you)), None)
    return found or Game.start(rules, Random(name))


def _teaches(dealt: Hand, you: Seat) -> bool:
    trump = dealt.upcard.suit
    if trump is None or dealt.phase is not Phase.ROUND_ONE:
        return False
    trumps = [card for card in dealt.dealt[you] if suit_of(card, trump) is trump]
    trumps += [dealt.upcard] * (you is dealt.dealer)
    if len(trumps) < _LEAST_TRUMPS or right_bower(trump) not in trumps:
        return False
    hand = bots_play(dealt, you, LEVELS)
    calls = (ORDER, ORDER_ALONE) if hand.rules.partners_best else (ORDER,)
    if hand.phase is not Phase.ROUND_ONE or _sound_move(hand) not in calls:
        return False
    takes_part = all(end.trump and not end.sits_out(you) for end in _biddings(hand, you))
    return takes_part and _choices_of_card(hand, you) >= _LEAST_CHOICES


def _sound_move(hand: Hand) -> Action:
    return choose("club", view_to_act(hand), Random(0))


def _biddings(hand: Hand, you: Seat) -> Iterator[Hand]:
    """Every way in which the bidding can end, whatever the learner says."""
    if hand.over or hand.phase in (Phase.DISCARD, Phase.GIVE, Phase.PLAY):
        yield hand
        return
    for bid in hand.legal or ():
        yield from _biddings(bots_play(hand.apply(bid), you, LEVELS), you)


def _choices_of_card(hand: Hand, you: Seat) -> int:
    choices = 0
    while not hand.over:
        choices += hand.phase is Phase.PLAY and len(hand.legal or ()) > 1
        hand = bots_play(hand.apply(_sound_move(hand)), you, LEVELS)
    return choices
