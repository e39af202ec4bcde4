import pytest

from euchre_tutor.engine.actions import ACTIONS, Action
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.text.actions import (
    bid_label,
    bid_said,
    did,
    did_aloud,
    do,
    doing,
    move_label,
)
from euchre_tutor.engine.text.prose import counted, spelled
from euchre_tutor.engine.text.seats import seat_name, who, who_and_where, with_cast, without_cast
from tests.support import position

FORMS = (move_label, do, doing, did, did_aloud)


@pytest.mark.parametrize(
    ("before", "action", "forms"),
    [
        (
            "",
            "order-alone",
            "Order it up alone|order it up alone|ordering it up alone|"
            "ordered up the 9♥ and went alone|made hearts trump, alone",
        ),
        (
            "pass pass pass",
            "order",
            "Pick it up|pick it up|picking it up|picked up the 9♥|made hearts trump",
        ),
        (
            "pass pass pass pass",
            "call-C",
            "♣ Clubs|call clubs|calling clubs|called clubs|made clubs trump",
        ),
        (
            "order",
            "discard-TC",
            "10♣|discard the 10♣|discarding the 10♣|discarded the 10♣|"
            "picked up the nine of hearts and discarded",
        ),
        (
            "order discard",
            "JD",
            "J♦|play the J♦|the J♦|led the J♦ (the left bower)|"
            "played the jack of diamonds, left bower",
        ),
    ],
)
def test_an_action_in_each_of_its_forms(before, action, forms):
    hand = position(actions=before)
    assert [form(hand, Action(action)) for form in FORMS] == forms.split("|")


def test_every_action_has_every_form():
    hand = position()
    for action in ACTIONS:
        assert all(form(hand, action) for form in FORMS) and bid_label(hand, Seat.N, action)
        assert "{" not in bid_said(hand, Seat.N, action)


def test_seats_are_named_from_the_learners_chair():
    seats = Seat.E.clockwise()
    assert [seat_name(seat, Seat.E) for seat in seats] == ["You", "Lumen", "Pixel", "Rivet"]
    lettered = [seat_name(seat, Seat.E, letters=True) for seat in seats]
    assert lettered == ["You (B)", "Lumen (C)", "Pixel (D)", "Rivet (A)"]
    assert [who(seat, Seat.E) for seat in seats] == ["you", "Lumen", "your partner", "Rivet"]
    assert who(Seat.S, Seat.E, letters=True) == "Lumen (C)"


def test_a_sentence_can_be_told_with_the_cast_or_without():
    placed = "The player on your left led. The player on your right beat the player on your left."
    assert with_cast(placed) == "Lumen led. Rivet beat Lumen."
    assert without_cast(with_cast(placed)) == placed
    dealt = f"{who_and_where(Seat.E, Seat.S)} dealt."
    assert dealt == "Rivet, on your right, dealt."
    assert without_cast(dealt) == "The player on your right dealt."


def test_a_count_agrees_with_its_noun():
    assert [counted(n, "game") for n in (0, 1, 1200)] == ["0 games", "1 game", "1,200 games"]
    assert [spelled(n, "trump") for n in (0, 1, 9)] == ["no trumps", "one trump", "9 trumps"]
