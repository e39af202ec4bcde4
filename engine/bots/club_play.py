"""How a club player chooses a card."""

from ..cards import Card
from .sight import Sight


def choose_card(sight: Sight) -> Card:
    if len(sight.playable) == 1:
        return sight.playable[0]
    if sight.top is None:
        return _lead_as_maker(sight) if sight.making else _lead_on_defence(sight)
    if sight.partner_winning:
        return _back_up_partner(sight, sight.top.card)
    return _try_to_win(sight)


def _lead_as_maker(sight: Sight) -> Card:
    """Draw trump, and then take the side winners."""
    trumps = sight.trumps
    if not sight.side_cards or (trumps and _should_draw_trump(sight)):
        high = sight.alone or sight.seat is not sight.maker or sight.is_boss(trumps[-1])
        return trumps[-1] if high else trumps[0]
    return _side_winner(sight) or sight.side_cards[-1]


def _should_draw_trump(sight: Sight) -> bool:
    trumps = sight.trumps
    if not sight.opponents_may_trump:
        return sight.alone  # a loner runs the trumps, to make the defenders throw their winners
    first_round = not sight.led_before(sight.trump)
    if sight.seat is not sight.maker and not sight.alone:
        return first_round
    if sight.is_boss(trumps[-1]):
        return sight.alone or len(trumps) >= 2 or _time_to_cash_top_trump(sight)
    with_two = sight.alone or (first_round and _side_winner(sight) is not None)
    return len(trumps) >= (2 if with_two else 3)


def _time_to_cash_top_trump(sight: Sight) -> bool:
    """Lead it to clear the way for a side winner, or rather than keep it for the last trick."""
    return _side_winner(sight) is not None or len(sight.cards) == 2


def _lead_on_defence(sight: Sight) -> Card:
    """A side ace, or else a short suit; a trump only when it is the highest."""
    trumps, side = sight.trumps, sight.side_cards
    if not side:
        return trumps[-1] if sight.is_boss(trumps[-1]) else trumps[0]
    if trumps and sight.is_boss(trumps[-1]) and _time_to_cash_top_trump(sight):
        return trumps[-1]
    winners = [card for card in side if sight.is_boss(card)]
    others = [card for card in side if card not in winners]
    if sight.against_loner and not sight.view.tricks and len(winners) == 1 and others:
        return others[-1]  # a lone ace will stop the loner at the end just as well
    return _side_winner(sight) or min(side, key=lambda card: _length(sight, card) if trumps else 0)


def _side_winner(sight: Sight) -> Card | None:
    """The highest card left in a side suit, from the suit least likely to be trumped."""
    winners = [card for card in sight.side_cards if sight.is_boss(card)]
    return max(winners, key=lambda card: len(sight.out(sight.suit(card))), default=None)


def _back_up_partner(sight: Sight, partners: Card) -> Card:
    """Leave partner's winner alone, but help a card that the last player will probably beat."""
    threats = [
        card
        for card in sight.threats(partners, sight.opponents_to_come)
        if sight.suit(card) is sight.suit(partners)
    ]
    for card in sight.playable if threats else ():
        shuts_out = sight.heads(card) and not set(threats) & set(sight.higher_out(card))
        trumping = sight.suit(card) is not sight.view.led
        spoils_trumps = trumping and len(sight.trumps) > 1 and not sight.against_loner
        if shuts_out and not spoils_trumps and not _is_last_sure_trick(sight, card):
            return card
    return _throw(sight, [card for card in sight.playable if not sight.heads(card)])


def _try_to_win(sight: Sight) -> Card:
    """An opponent is winning: beat that card as cheaply as is likely to hold."""
    winners = [card for card in sight.playable if sight.heads(card)]
    if not winners:
        return _throw(sight, sight.playable)
    cheapest, partner_to_come = winners[0], sight.seat.partner in sight.to_come
    if not sight.opponents_to_come:
        return cheapest
    if sight.suit(cheapest) is sight.view.led:
        otherwise = sight.playable[0] if partner_to_come else cheapest  # second hand low
        return next(filter(sight.is_boss, winners), otherwise)
    if partner_to_come and _is_last_sure_trick(sight, cheapest):
        return _throw(sight, sight.side_cards)
    return cheapest


def _is_last_sure_trick(sight: Sight, card: Card) -> bool:
    """A lone top trump wins whenever it is played, so partner may as well try for this trick."""
    can_wait = bool(sight.side_cards) and sight.suit(card) is not sight.view.led
    has_loser = not all(map(sight.is_boss, sight.side_cards))
    return can_wait and has_loser and sight.trumps == [card] and sight.is_boss(card)


def _throw(sight: Sight, cards: list[Card]) -> Card:
    """The card least likely to be missed; the lowest, if every card would take the trick."""

    def value(card: Card) -> tuple[bool, bool, bool, bool]:
        suit = sight.suit(card)
        useless = sight.against_loner and not sight.may_follow(sight.opponents[0], suit)
        winner = sight.is_boss(card) and not useless
        empties = bool(sight.trumps) and _length(sight, card) == 1
        return suit is sight.trump, winner, not useless, not empties

    return min(cards, key=value, default=sight.playable[0])


def _length(sight: Sight, card: Card) -> int:
    return len(sight.in_suit(sight.suit(card)))
