"""What every host and every later release must deal. These also run under Pyodide."""

from datetime import date, timedelta
from hashlib import sha256

from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.plays import read_plays, write_plays
from euchre_tutor.engine.course.set_deals.seeded import seeded_deals
from euchre_tutor.engine.rules import Rules
from tests.set_deals.playing import played_by

DAY = date(2027, 1, 31)
PLAYS = "1M2ZGyZDO3-1OLTPJeEE-11t2VA4cn-116dIJOaM-1BWY2awsa-15N6Ilsw4-13BbEBIci-11cdZNmhS"


def cards_of(hand):
    dealt = (card for cards in hand.dealt.values() for card in cards)
    return " ".join([hand.dealer, hand.upcard, *dealt, *hand.kitty])


def test_a_date_has_these_deals_for_good():
    assert [cards_of(hand) for hand in daily_deals(DAY).deals] == [
        "E AH 9S 9H KC AC TH QD TS QS JC AS JH TC JD 9C KH 9D KS KD JS AD",
        "S QC TH 9C JC QH JD AC AH JH 9H 9D 9S KH JS TD AS TC KC KS TS QS",
        "W 9D QH AS KH QD JH AH KC TD JS TC KD JC AC 9H AD TS QC KS 9C JD",
        "N QS AS 9S KS AD 9D JS QC TS JD QD 9H 9C QH TH TC AC KH AH KC JH",
        "E 9H QS JS 9C TC JC TD QH TS 9D 9S AD QD AC AS KD TH JD KC QC KH",
        "S 9D 9C TC AC TS KS QH JD KH 9H JC QS TH AD TD AH KC QD QC JS 9S",
        "W 9C AC TC KS 9D AD AS JS TH AH JH JC TS JD QS QC 9H TD KC 9S QH",
        "N QH 9S KC TD AS AC JS JD TH AD QD AH TS KH JH JC QC QS 9C KD 9H",
    ]


def test_so_have_dates_over_ten_years():
    days = (date(2027, 1, 1) + timedelta(61 * step) for step in range(60))
    text = "\n".join(cards_of(hand) for day in days for hand in daily_deals(day).deals)
    assert sha256(text.encode()).hexdigest().startswith("02f6b79013e85ea8")


def test_the_rules_of_the_daily_deals_are_the_progressive_ones():
    assert daily_deals(DAY).rules == Rules(farmers_hand=False, super_euchre=False, deals=8)


def test_a_seed_deals_the_benny_and_the_kitty_alike_everywhere():
    deals = seeded_deals("week 1", Rules.preset("british", going_under=True), 2)
    assert cards_of(deals.deals[1]) == (
        "S KC QC QD TS B JS 9H AC KD KS QH KH TD 9D JD JC 9C TC JH AD AS QS TH AH"
    )


def test_the_bots_give_the_same_replies():
    """If the club bot changes, the daily deals need the old one, or scores no longer compare."""
    hands = played_by(daily_deals(DAY), max)
    assert write_plays(hands) == PLAYS
    assert read_plays(daily_deals(DAY), PLAYS) == hands
