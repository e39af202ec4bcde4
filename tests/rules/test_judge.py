"""The judge's words, which a learner reads whenever a move is refused."""

import pytest

from euchre_tutor.engine.errors import IllegalError
from tests.support import position

FOUR = "pass " * 4
BRITISH = "order together together together discard"


@pytest.mark.parametrize(
    ("south", "lead", "tried", "words"),
    [
        (
            "JD AD KS 9C TS",
            "QH",
            "AD",
            "Hearts were led, and your J♦ is a heart now: it is the left bower. "
            "You must follow suit with it.",
        ),
        (
            "JD 9D KS 9C TS",
            "KD",
            "JD",
            "Diamonds were led, but your J♦ is a heart now: it is the left bower. "
            "You must follow suit with the 9♦.",
        ),
        (
            "TH AD KS 9C TS",
            "JD",
            "AD",
            "The J♦ is the left bower, so hearts were led, and you must follow suit when you can. "
            "Play the 10♥.",
        ),
        (
            "JD TH KS 9C TS",
            "QH",
            "KS",
            "Hearts were led, and you must follow suit when you can. "
            "Play the J♦ or the 10♥ (the J♦ is a heart now: it is the left bower).",
        ),
        (
            "B AD KS 9C TS",
            "QH",
            "AD",
            "Hearts were led, and your Benny is a trump. You must follow suit with it.",
        ),
        (
            "TH AD KS 9C TS",
            "B",
            "AD",
            "The Benny is a trump, so hearts were led, and you must follow suit when you can. "
            "Play the 10♥.",
        ),
        ("TH AD KS 9C TS", "AS", "QS", "The Q♠ is not in your hand."),
        ("TH AD KS 9C TS", "AS", "AS", "The A♠ has already been played."),
    ],
)
def test_a_card_that_may_not_be_played(south, lead, tried, words):
    hand = position(rules="british", S=south, actions=f"{BRITISH} {lead}")
    assert hand.why_illegal(tried) == words
    with pytest.raises(IllegalError) as refusal:
        hand.apply(tried)
    assert str(refusal.value) == words


@pytest.mark.parametrize(
    ("record", "tried", "words"),
    [
        ({}, "call-S", "In round one you can only order up hearts"),
        ({}, "AS", "the bidding comes first"),
        ({"actions": FOUR}, "order", "Hearts were turned down"),
        ({"actions": FOUR}, "call-H-alone", "Hearts were turned down"),
        ({"actions": "pass " * 7}, "pass", "you are stuck, so name a suit"),
        ({"rules": "british", "actions": "pass"}, "order", "only by going alone"),
        ({"rules": "british", "upcard": "B"}, "pass", "the dealer must name trump"),
        ({"rules": "british", "upcard": "B"}, "call-S-alone", "once you have seen your cards"),
        ({"rules": "british", "actions": "order"}, "discard", "whether you go alone"),
        ({"W": "9S TS 9D TC 9C"}, "pass", "only nines and tens"),
        ({"rules": "british"}, "redeal", "no farmer's hand"),
        ({"actions": "order"}, "AS", "must discard before anyone leads"),
        ({"actions": FOUR + "call-S"}, "discard", "nothing to discard"),
        ({"actions": FOUR + "call-S"}, "9H", "was the upcard, and nobody picked it up"),
        ({"actions": "order discard"}, "9H", "was the upcard, and the dealer picked it up"),
        ({"actions": "order discard"}, "pass", "play a card"),
        ({"actions": "order discard"}, "B", "no Benny in the pack"),
        ({"actions": "order discard-AS"}, "AS", "was discarded"),
        ({"actions": "order discard", "W": "AS KS QS JS TS"}, "AS", "was dealt to West"),
        ({"actions": "order discard AS 9C 9S TS AD"}, "KS", "did not follow when spades were led"),
        ({"rules": "north-american", "actions": "pass " * 8}, "pass", "The hand is over"),
    ],
)
def test_each_refusal_names_its_own_cause(record, tried, words):
    assert words in position(**record).why_illegal(tried)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"S": "AS KS QS JS"}, "South must be dealt five cards, not 4"),
        ({"S": "AS KS QS JS AS"}, "A♠ is in South's hand twice"),
        ({"S": "AS KS QS JS 9H"}, "9♥ is the upcard and in South's hand"),
        ({"S": "AS KS QS JS TS", "W": "AS KD QD JD TD"}, "in South's hand and in West's hand"),
        ({"upcard": "B"}, "no Benny"),
        ({"score": {"NS": 10}}, "already over"),
    ],
)
def test_a_deal_that_cannot_have_been_dealt(record, words):
    with pytest.raises(IllegalError, match=words):
        position(**record)
