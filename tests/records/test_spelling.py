import pytest

from euchre_tutor.engine.cards import pack
from euchre_tutor.engine.errors import IllegalError, UnreadableError
from euchre_tutor.engine.records.spelling import read_actions, read_card, read_cards, read_seat
from tests.support import position

FOUR = "pass " * 4


@pytest.mark.parametrize("card", pack(benny=False))
def test_every_card_in_every_spelling(card):
    suit, rank = card.suit, card.rank.replace("T", "10")
    spellings = [
        card.lower(),
        card[::-1],
        card.label,
        card.label + "\ufe0f",
        card.name,
        card.name.title(),
        card.name.replace(" ", "-"),
        card.name.replace(" ", "_").upper(),
        f"the {card.name}",
        f"{rank}{suit.lower()}",
        f"{suit}{rank}",
        f"{suit.symbol}{rank}",
        f"{suit.symbol}\ufe0f {rank}",
        f"{rank} {suit.symbol}",
        f"{rank}\u00a0{suit.word}",
        f"{rank} of {suit.word}",
        f"{rank} of {suit.symbol}",
        f" “{card}” ",
    ]
    assert {read_card(text) for text in spellings} == {card}
    assert set(read_cards(" ".join(spellings))) == set(read_actions(", ".join(spellings))) == {card}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Nc", "9C"),
        ("J♡", "JH"),
        ("b, Joker, the Benny, 🃏", "B B B B"),
        ("JHAH9H", "JH AH 9H"),
        ("10h10sb", "TH TS B"),
        ("J♦A♦10♣", "JD AD TC"),
        ("♦J♦A♣10", "JD AD TC"),
        ("JH,AH; 9H / 9S | TD.", "JH AH 9H 9S TD"),
        ("JH-AH - 9H", "JH AH 9H"),
        ("jack of hearts ace of spades", "JH AS"),
        ("", ""),
    ],
)
def test_several_cards_as_people_type_them(text, cards):
    assert read_cards(text) == tuple(cards.split())


@pytest.mark.parametrize("word", ["8H", "1S", "JX", "J", "hearts", "AHH", "♠AK"])
def test_what_is_not_a_card_is_quoted_as_it_was_typed(word):
    with pytest.raises(UnreadableError, match=f"'{word}' is not a card"):
        read_cards(f"AS, {word}, KD")


def test_seats_by_letter_or_name():
    assert [read_seat(text) for text in ("n", "EAST", " South ", "“W”")] == ["N", "E", "S", "W"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("PASS, Pass, Order", "pass pass order"),
        ("order it up, pick it up, pickup, order-up", "order order order order"),
        ("order_alone order–alone", "order-alone order-alone"),
        ("call-spades call-♠ call s Call-Spade spades", "call-S " * 5),
        ("call-♥\ufe0f-alone, call hearts alone, hearts go alone", "call-H-alone " * 3),
        ("call hearts, alone", "call-H alone"),
        ("call-H alone", "call-H alone"),
        ("call clubs A ♣", "call-C AC"),
        ("discard-10♦ discard-nine-of-clubs discard-joker", "discard-TD discard-9C discard-B"),
        ("discard 9C", "discard 9C"),
    ],
)
def test_actions_as_people_type_them(text, words):
    assert list(read_actions(text)) == words.split()


@pytest.mark.parametrize(
    ("rules", "typed", "words"),
    [
        ("tutorial", "order alone", "order-alone"),
        ("tutorial", FOUR + "call-S alone", FOUR + "call-S-alone"),
        ("british", "pass order alone", "pass order-alone"),  # the partner has no other order
        ("british", "order alone", "order alone"),
        ("british", FOUR + "call-S alone", FOUR + "call-S alone"),
    ],
)
def test_alone_joins_the_bid_only_where_nobody_else_could_have_said_it(rules, typed, words):
    assert position(rules=rules, actions=typed).actions == tuple(words.split())


def test_a_missing_hyphen_that_is_not_guessed_is_pointed_out():
    with pytest.raises(IllegalError, match="write order-alone"):
        position(rules={"alone": "defender"}, actions="order alone")
    with pytest.raises(IllegalError, match="write discard-9C"):
        position(E="TC AS KS QS JS", actions="order discard 9C")
