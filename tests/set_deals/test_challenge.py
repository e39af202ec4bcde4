from datetime import date
from random import Random

import pytest

from euchre_tutor.engine.bots.replies import LevelChange
from euchre_tutor.engine.course.set_deals.challenge import (
    PACKING,
    Challenge,
    read_challenge,
    write_challenge,
)
from euchre_tutor.engine.course.set_deals.daily import daily_deals
from euchre_tutor.engine.course.set_deals.deals import CLUB_BOTS, MOST_DEALS
from euchre_tutor.engine.course.set_deals.seeded import seeded_deals
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat
from tests.progress.examples import whole_game
from tests.set_deals.playing import played_at_random
from tests.support import ROOT

SAMPLES = (ROOT / "tests/formats/samples/challenge-link-1.txt").read_text("utf-8").split()
SENT, BACK, DAILY = SAMPLES


def test_the_links_of_version_1_open():
    sent, back, daily = map(read_challenge, SAMPLES)
    assert (sent.sender.name, sent.sender.hands, sent.friend) == ("Ann", whole_game().hands, None)
    assert (back.sender, back.friend.name) == (sent.sender, "Zoë 🂡")
    assert back.deals.were_played_as(back.friend.hands)
    assert (daily.day, daily.deals) == (date(2027, 1, 31), daily_deals(date(2027, 1, 31)))
    assert [read_challenge(write_challenge(it)) for it in (sent, back)] == [sent, back]


def test_the_longest_game_fits_with_both_plays_and_a_longer_one_is_refused():
    rules = Rules.preset("british", stick_the_dealer=True, going_under=True, partners_best=True)
    parts = (played_at_random(seeded_deals(seed, rules, 25), Random(0)) for seed in "abcd")
    hands = [hand for part in parts for hand in part]
    challenge = Challenge.of_game(hands, Seat.S, CLUB_BOTS).signed("é" * 20)
    assert len(write_challenge(challenge.answered("è" * 20, hands))) < PACKING.longest
    with pytest.raises(UnreadableError, match=f"at most {MOST_DEALS} hands"):
        Challenge.of_game([*hands, hands[0]], Seat.S, CLUB_BOTS)


def test_a_change_of_bots_keeps_its_place_when_a_hand_is_left_out():
    deals = seeded_deals("a", Rules(stick_the_dealer=False, farmers_hand=False, deals=2), 2)
    hands, thrown_in = played_at_random(deals, Random(0)), deals.deals[0]
    for _ in range(8):
        thrown_in = thrown_in.apply("pass")
    bots = (*CLUB_BOTS, LevelChange(0, 3, "bold", "bold"), LevelChange(2, 5, "timid", "club"))
    sent = Challenge.of_game((thrown_in, *hands), Seat.S, bots)
    assert sent.sender.hands == hands
    assert sent.deals.bots == ((0, 0, "bold", "bold"), (1, 5, "timid", "club"))


def test_a_name_loses_what_cannot_be_shown_and_a_long_one_is_refused():
    sent = read_challenge(SENT)
    assert sent.signed("a\u202eb\0") == sent.signed("ab")
    with pytest.raises(UnreadableError, match="name"):
        sent.signed("x" * 21)


def test_a_link_that_is_cut_short_says_so():
    for length in range(1, len(BACK), 7):
        with pytest.raises(UnreadableError, match="cut short"):
            read_challenge(BACK[:length])


def test_whatever_a_link_holds_it_is_refused_or_fit_to_play():
    rng, opened = Random(0), 0
    sources = [PACKING.unpack(text).data for text in SAMPLES]
    junk = [None, "", "N", 7, [], [[]], ["", ""], [[-1, 99, "bold", "club"]], "2027-02-01", {}]
    for _ in range(120):
        data = dict(rng.choice(sources))
        for key in rng.sample(sorted(data), rng.randint(1, 2)):
            data[key] = rng.choice([rng.choice(junk), rng.choice(sources)[key]])
        try:
            challenge = read_challenge(PACKING.pack(data))
        except UnreadableError as error:
            assert "Ask for it again" in str(error)
            continue
        opened += 1
        assert challenge.deals.were_played_as(challenge.sender.hands)
        assert not challenge.day or challenge.deals == daily_deals(challenge.day)
    assert 10 < opened < 110
