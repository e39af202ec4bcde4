import pytest

from tests.rules.table import every_table

FOUR = "pass " * 4


def asked(hand):
    """Who is asked about going alone, when all say no."""
    seats = []
    while hand.phase == "alone":
        seats.append(hand.to_act)
        hand = hand.apply("together")
    return seats


@every_table
@pytest.mark.parametrize(
    ("alone", "actions", "seats"),
    [
        ("maker", "order", ""),
        ("maker", "order-alone", ""),
        ("defender", "order", ""),
        ("defender", "order-alone", "SN"),
        ("defender", "order-alone alone", ""),
        ("anyone", "order", "SWN"),
        ("anyone", "order-alone", "SN"),
        ("anyone", "order alone", "W"),
        ("anyone", "order together alone", "N"),
        ("anyone", FOUR + "pass pass call-S", "NES"),
    ],
)
def test_seats_are_asked_clockwise_from_the_maker(t, alone, actions, seats):
    assert asked(t.hand(rules={"alone": alone}, actions=actions)) == list(map(t.seat, seats))


@every_table
@pytest.mark.parametrize(
    ("alone", "answer", "seats"),
    [
        ("maker", "", "N"),
        ("defender", "", "N"),
        ("defender", "alone", "EW"),
        ("anyone", "", "NESW"),
    ],
)
def test_with_the_benny_turned_up_the_dealer_is_asked_first(t, alone, answer, seats):
    hand = t.hand(rules={"benny": True, "alone": alone}, upcard="B", actions=f"call-S {answer}")
    assert asked(hand) == list(map(t.seat, seats))


@every_table
@pytest.mark.parametrize(
    ("bids", "left_of_dealer", "left_of_loner"),
    [
        ("call-S together together together", "E", "E"),
        ("call-S-alone together together", "E", "S"),
        ("pass call-S-alone together together", "E", "W"),
        ("pass pass call-S-alone together together", "S", "N"),  # East sits out
        ("pass pass pass call-S-alone together together", "E", "E"),
        ("call-S together alone together", "S", "N"),  # the maker's partner is the loner
        ("call-S alone together", "E", "W"),  # a defender is the only loner
        ("call-S-alone together alone", "E", "N"),  # one against one
        ("pass pass call-S-alone alone", "W", "N"),
    ],
)
def test_the_first_lead(t, bids, left_of_dealer, left_of_loner):
    for lead, seat in {"left-of-dealer": left_of_dealer, "left-of-loner": left_of_loner}.items():
        hand = t.hand(rules={"alone": "anyone", "lone_lead": lead}, actions=FOUR + bids)
        assert (hand.phase, hand.to_act) == ("play", t.seat(seat))


@every_table
@pytest.mark.parametrize("bids", ["pass order-alone together together", "order alone together"])
def test_a_dealer_who_sits_out_does_not_pick_up(t, bids):
    hand = t.hand(rules={"alone": "anyone"}, E="AS KS QD 9D QH", actions=bids)
    assert t.allows(hand, "E", "AS KS QD 9D QH")


@every_table
def test_a_trick_has_three_cards_with_one_loner_and_two_with_two(t):
    three = t.hand(actions="order-alone discard AS KS QS")
    assert [seat for seat, _ in three.tricks[0]] == list(map(t.seat, "ESN"))
    two = t.hand(rules={"alone": "defender"}, actions="order-alone alone AS KS")
    assert [seat for seat, _ in two.tricks[0]] == list(map(t.seat, "ES"))
