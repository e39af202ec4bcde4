from itertools import permutations

import pytest

from euchre_tutor.engine.cards import SUITS, Card, arranged, beats, pack, ranking
from tests.rules.table import every_table

NOBODY_ALONE = "order together together together discard"


@every_table
def test_a_led_left_bower_asks_for_trump(t):
    hand = t.hand(S="QH KH AD 9D TS", actions="order discard JD")
    assert t.allows(hand, "S", "QH KH")


@every_table
def test_the_left_bower_must_follow_a_trump_lead(t):
    assert t.allows(t.hand(S="JD AD KS 9C TS", actions="order discard QH"), "S", "JD")


@every_table
def test_the_left_bower_does_not_follow_its_printed_suit(t):
    void = t.hand(S="JD QH KS 9C TS", actions="order discard KD")
    assert t.allows(void, "S", "JD QH KS 9C TS")
    assert t.allows(t.hand(S="JD 9D KS 9C TS", actions="order discard KD"), "S", "9D")


@every_table
def test_a_jack_of_the_other_colour_is_an_ordinary_card(t):
    assert t.allows(t.hand(S="JS JC JD JH AD", actions="order discard KS"), "S", "JS")


@every_table
def test_the_benny_is_a_trump_led_or_following(t):
    led = t.hand(rules="british", S="TH AC KD 9C QS", actions=f"{NOBODY_ALONE} B")
    assert t.allows(led, "S", "TH")
    following = t.hand(rules="british", S="B AC KD 9C QS", actions=f"{NOBODY_ALONE} JD")
    assert t.allows(following, "S", "B")
    off_suit = t.hand(rules="british", S="B AC KD 9C QS", actions=f"{NOBODY_ALONE} AS")
    assert t.allows(off_suit, "S", "QS")


@every_table
@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("AC AS KC 9H", "N"),  # the lowest trump beats the suit led and an off-suit ace
        ("9C AS AD KD", "E"),  # a card that does not follow cannot win
        ("TC JC QC 9C", "W"),
        ("AH JD KH QH", "S"),
        ("JD AH JH TH", "W"),
        ("AD JD KD QD", "S"),  # the left bower trumps its own printed suit
        ("AS TH QH 9H", "W"),
    ],
)
def test_the_winner_of_a_trick_leads_the_next(t, trick, winner):
    hand = t.hand(actions=f"order discard {trick}")
    assert hand.winners == (t.seat(winner),)
    assert hand.to_act == t.seat(winner)


@every_table
def test_the_order_of_the_cards(t):
    trump = next(suit for suit in SUITS if suit == t.suit("H"))
    orders = {" ".join(ranking(suit, trump, benny=True)) for suit in SUITS}
    expected = (
        "B JH JD AH KH QH TH 9H",
        "AD KD QD TD 9D",
        "AS KS QS JS TS 9S",
        "AC KC QC JC TC 9C",
    )
    assert orders == set(map(t.words, expected))


@pytest.mark.parametrize("trump", SUITS)
def test_a_card_beats_only_lower_cards_of_its_suit_unless_it_is_a_trump(trump):
    suits = {card: ranking(s, trump, True) for s in SUITS for card in ranking(s, trump, True)}
    for card, winning in permutations(pack(benny=True), 2):
        if suits[card] == suits[winning]:
            expected = suits[card].index(card) < suits[card].index(winning)
        else:
            expected = card in ranking(trump, trump, True)
        assert beats(card, winning, trump) == expected


def test_the_left_bower_is_held_with_the_trumps():
    cards = map(Card, ["AD", "9H", "JD", "AS", "JH"])
    assert arranged(cards, SUITS[1]) == ("JH", "JD", "9H", "AD", "AS")
