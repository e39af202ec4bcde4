from euchre_tutor.engine.cards import suit_of
from euchre_tutor.engine.coach.knowledge import Knowledge, what_we_know
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_of, view_to_act
from tests.coach.positions import decisions
from tests.support import position


def test_nothing_is_known_before_trump_is_made():
    assert what_we_know(view_to_act(position(E="JH KH TH AS AD"))) == Knowledge((), {}, {})


def test_it_counts_trumps_voids_and_the_highest_cards():
    hand = position(E="JH KH TH AS KD", actions="order discard AS 9S QH TS")
    known = what_we_know(view_of(hand, Seat.E))
    assert known.trumps_out == ("JD", "AH", "9H")
    assert known.voids == {"W": ("S",)}
    assert known.highest == {"S": "KS", "H": "JH", "D": "AD", "C": "AC"}


def test_a_turned_down_bower_and_your_own_discard_are_not_out():
    turned_down = position(E="9S TS QS KS AS", upcard="JH", actions="pass pass pass pass call-D")
    assert "JH" not in what_we_know(view_of(turned_down, Seat.E)).trumps_out
    discarded = position(N="JH KH TH AS KS", actions="order discard-AS")
    assert what_we_know(view_of(discarded, Seat.N)).highest["S"] == "KS"


def test_every_trump_that_another_player_holds_is_listed_as_out():
    for hand in decisions():
        if hand.trump:
            held = [card for seat in hand.in_play(hand.to_act)[1:] for card in hand.held(seat)]
            trumps = {card for card in held if suit_of(card, hand.trump) is hand.trump}
            out = set(what_we_know(view_to_act(hand)).trumps_out)
            assert trumps <= out and not out & set(hand.held(hand.to_act))
