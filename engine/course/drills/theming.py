"""Which theme a position has, as a club player would name it."""

from ...actions import PASS, Action, Kind
from ...bots.club_bidding import TO_GO_ALONE, count, lone_odds, place
from ...bots.sight import Sight
from ...bots.worth import cards_to_play
from ...cards import ACES, BENNY, SUITS, Card, Suit, ranking, suit_of
from ...position import Phase
from ...view import View
from .themes import Theme

_NEARLY_A_LONER = TO_GO_ALONE - 5
_BY_SEAT = (Theme.FIRST_SEAT, Theme.SECOND_SEAT, Theme.THIRD_SEAT, Theme.VALUING)


def exchange_on_offer(view: View) -> Kind | None:
    """Going under and giving a card are new to any learner, so they are always worth asking."""
    return next((move.kind for move in view.moves if move.kind in (Kind.UNDER, Kind.GIVE)), None)


def theme_of(view: View, move: Action) -> Theme | None:
    """Given the right move. Only the coach can tell that a bid hangs on the score."""
    if view.phase is Phase.GIVE or (view.phase is Phase.DISCARD and view.was_given):
        return Theme.PARTNERS_BEST
    match view.phase:
        case Phase.ROUND_ONE | Phase.ROUND_TWO:
            return _of_a_bid(view, move)
        case Phase.ALONE:
            return Theme.GOING_ALONE
        case Phase.DISCARD:
            return Theme.DISCARDING
        case Phase.PLAY:
            assert move.card is not None
            return _of_a_card(Sight(view), move.card)
        case _:
            return None


def has_theme(view: View, move: Action, theme: Theme) -> bool:
    """As far as can be told without the coach.

    With partner's best card most good calls are loners, so a loner has its seat's theme too.
    """
    found, is_bid = theme_of(view, move), view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO)
    if theme is Theme.THE_SCORE:
        return is_bid and found is not Theme.GOING_UNDER and not view.rules.deals
    if is_bid and found is Theme.GOING_ALONE and view.rules.partners_best:
        return theme in (found, _of_the_seat(view, move))
    return found is theme


def trumps_in(view: View, suit: Suit) -> list[Card]:
    return [card for card in view.cards if suit_of(card, suit) is suit]


def _of_a_bid(view: View, move: Action) -> Theme:
    if exchange_on_offer(view):
        return Theme.GOING_UNDER
    if view.phase is Phase.ROUND_ONE and view.dealer.side is not view.seat.side:
        return _of_the_seat(view, move)
    trump = move.suit or view.upcard.suit
    assert trump is not None
    tempts = move != PASS and not view.stuck and _tempts_a_loner(view, trump)
    return Theme.GOING_ALONE if move.alone or tempts else _of_the_seat(view, move)


def _of_the_seat(view: View, move: Action) -> Theme:
    if view.stuck:
        return Theme.STUCK_DEALER
    if view.phase is Phase.ROUND_ONE:
        return _BY_SEAT[place(view)]
    up = view.upcard.suit
    assert up is not None
    if place(view) > 1:
        return Theme.VALUING
    crossings = [suit for suit in SUITS if suit not in (up, up.next)]
    theme, suits = (Theme.CROSSING, crossings) if place(view) else (Theme.CALLING_NEXT, [up.next])
    tempts = any(len(trumps_in(view, suit)) >= 2 for suit in suits)
    return theme if move.suit in suits or tempts else Theme.VALUING


def _tempts_a_loner(view: View, trump: Suit) -> bool:
    """Three trumps with a bower, or two with two aces, in a hand that is nearly worth one."""
    cards = cards_to_play(view, trump)
    trumps = [card for card in cards if suit_of(card, trump) is trump]
    aces = sum(card in ACES for card in cards if card not in trumps)
    has_top = any(card.rank == "J" or card == BENNY for card in trumps)
    has_shape = has_top and len(trumps) + aces // 2 >= 3
    return has_shape and count(view, trump) >= _NEARLY_A_LONER + lone_odds(view)


def _of_a_card(sight: Sight, card: Card) -> Theme | None:
    if sight.against_loner:
        return None if sight.won else Theme.STOPPING_A_LONER
    if sight.alone:
        return Theme.PLAYING_ALONE if sight.making else None
    return _of_a_follow(sight) if sight.view.trick else _of_a_lead(sight, card)


def _of_a_lead(sight: Sight, card: Card) -> Theme | None:
    if not sight.making and not sight.view.tricks:
        return Theme.OPENING_LEADS
    may_draw = sight.trumps and sight.side_cards and sight.opponents_may_trump
    if may_draw and _invites_an_end_play(sight):
        return Theme.END_PLAY
    if may_draw and sight.seat is sight.maker and len(sight.cards) >= 3:
        return Theme.DRAWING_TRUMP
    if may_draw and sight.making and len(sight.cards) >= 3 and not sight.led_before(sight.trump):
        return Theme.PARTNERS_CALL
    if sight.view.tricks and (not sight.opponents_may_trump or _is_promoted(sight, card)):
        return Theme.COUNTING
    return None if sight.making else Theme.DEFENDING


def _invites_an_end_play(sight: Sight) -> bool:
    """Two trumps, of which one at least can be beaten, and a side card that should lose."""
    shape = (len(sight.trumps), len(sight.side_cards))
    return shape == (2, 1) and not any(map(sight.is_boss, (sight.trumps[0], sight.side_cards[0])))


def _is_promoted(sight: Sight, card: Card) -> bool:
    """Is it the best of its suit only because a higher card has been played?"""
    order = ranking(sight.suit(card), sight.trump, sight.view.rules.benny)
    played = {play.card for play in sight.view.plays}
    return sight.is_boss(card) and not played.isdisjoint(order[: order.index(card)])


def _of_a_follow(sight: Sight) -> Theme | None:
    if not any(map(sight.heads, sight.playable)):
        return None if sight.suit(sight.playable[0]) is sight.view.led else Theme.THROWING_OFF
    if sight.partner_winning:
        return Theme.PARTNERS_TRICK
    return Theme.WINNING_A_TRICK if sight.making else Theme.DEFENDING
