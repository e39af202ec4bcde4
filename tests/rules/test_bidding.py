import pytest

from tests.rules.table import every_table

FOUR = "pass " * 4
CALLS = "call-S call-S-alone call-D call-D-alone call-C call-C-alone"
FARM = "9S TS 9D TC 9C"


@every_table
@pytest.mark.parametrize(("passes", "seat"), list(enumerate("ESWN")))
def test_round_one_starts_left_of_the_dealer_and_orders_the_upcards_suit(t, passes, seat):
    assert t.allows(t.hand(actions="pass " * passes), seat, "pass order order-alone")
    made = t.hand(actions="pass " * passes + "order")
    assert (made.trump, made.maker) == (t.suit("H"), t.seat(seat))


@every_table
def test_round_two_bars_the_suit_turned_down(t):
    assert t.allows(t.hand(actions=FOUR), "E", f"pass {CALLS}")
    assert t.allows(t.hand(upcard="JH", actions=FOUR + "pass"), "S", f"pass {CALLS}")


@every_table
def test_a_stuck_dealer_must_name_another_suit(t):
    assert t.allows(t.hand(actions="pass " * 7), "N", CALLS)


@every_table
def test_without_stick_the_dealer_eight_passes_throw_the_hand_in(t):
    hand = t.hand(rules="north-american", actions="pass " * 8)
    assert (hand.to_act, hand.legal, hand.trump, hand.points) == (None, (), None, (0, 0))


@every_table
@pytest.mark.parametrize("bids", ["order", "pass order", "order-alone", "pass pass pass order"])
def test_the_dealer_discards_any_of_six_cards_before_the_lead(t, bids):
    hand = t.hand(N="AH KS QS 9D TC", actions=bids)
    assert t.allows(
        hand, "N", " ".join(f"discard-{c}" for c in ["AH", "KS", "QS", "9D", "TC", "9H"])
    )


@every_table
def test_a_discard_cannot_be_played_and_leaves_a_void(t):
    hand = t.hand(N="AH KS QS 9D TC", actions="order discard-9D AD KD QD")
    assert t.allows(hand, "N", "AH KS QS TC 9H")


@every_table
def test_nobody_picks_up_in_round_two(t):
    hand = t.hand(N="AH KS QS 9D TC", actions=FOUR + "call-S KH QH TH")
    assert t.allows(hand, "N", "AH")


@every_table
@pytest.mark.parametrize("seat", "NESW")
def test_a_farmers_hand_is_settled_before_the_bidding(t, seat):
    hand = t.hand(**{seat: FARM})
    assert t.allows(hand, seat, "redeal keep")
    assert hand.apply("redeal").points == (0, 0)
    assert t.allows(hand.apply("keep"), "E", "pass order order-alone")


@every_table
def test_in_a_record_a_first_bid_implies_keep(t):
    assert t.hand(W=FARM, actions="pass").actions == ("keep", "pass")


@every_table
def test_a_redeal_needs_the_rule_five_low_cards_and_the_first_word(t):
    assert t.refuses(rules="north-american", W=FARM, actions="redeal")
    assert t.refuses(W=FARM, actions="keep redeal")
    assert t.refuses(actions="pass redeal")
    assert t.refuses(S="9S TS 9D AC KC", actions="redeal")  # only four low cards are left
    assert not t.refuses(S="9S TS AD AC KC", actions="redeal")


@every_table
def test_the_dealers_partner_may_take_a_british_upcard_only_alone(t):
    assert t.allows(t.hand(rules="british", actions="pass"), "S", "pass order-alone")
    assert t.allows(t.hand(rules="british", actions="pass pass"), "W", "pass order order-alone")
    assert t.allows(t.hand(rules="british", actions=FOUR + "pass"), "S", f"pass {CALLS}")


@every_table
def test_a_turned_up_benny_is_named_blind_and_then_picked_up(t):
    def benny(actions):
        return t.hand(rules={"benny": True}, upcard="B", N="AH KS QS 9D TC", actions=actions)

    assert t.allows(benny(""), "N", "call-S call-H call-D call-C")
    assert t.allows(benny("call-D"), "N", "alone together")
    assert "discard-B" in benny("call-D together").legal
    assert benny("call-D alone").loners == (t.seat("N"),)


@every_table
def test_a_farmer_speaks_before_a_turned_up_benny(t):
    hand = t.hand(rules={"benny": True}, upcard="B", W=FARM)
    assert t.allows(hand, "W", "redeal keep")
    assert t.allows(hand.apply("keep"), "N", "call-S call-H call-D call-C")
