import json
from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from euchre_tutor.cli import chart
from euchre_tutor.cli.main import main
from euchre_tutor.engine.actions import ORDER, ORDER_ALONE, PASS, call
from euchre_tutor.engine.cards import BENNY, Card, Suit, pack, suit_of
from euchre_tutor.engine.coach.charts.advice import ChartBid, first_look
from euchre_tutor.engine.coach.charts.hands import hands_of
from euchre_tutor.engine.coach.charts.remarks import remarks
from euchre_tutor.engine.coach.charts.spot import BidSpot, spot_of
from euchre_tutor.engine.coach.charts.weakest import weakest_call, weakest_loner
from euchre_tutor.engine.coach.values import Chances
from euchre_tutor.engine.rules import OPTIONS, PRESETS, Rules
from euchre_tutor.engine.seats import SEATS, Seat, Tally
from euchre_tutor.engine.view import view_to_act
from tests.support import position

FIRST_SEAT = BidSpot(Rules(), Card("QH"), 1)


def random_spots():
    """Every upcard in every kind of round, each under its own mix of house rules."""
    rng = Random(0)
    for upcard, (round, across) in product(pack(benny=True), [(1, False), (2, False), (2, True)]):
        chosen = {name: rng.choice(list(option.values)) for name, option in OPTIONS.items()}
        rules = Rules(**chosen | {"benny": chosen["benny"] or upcard == BENNY, "deals": 0})
        score = Tally(rng.randrange(rules.target), rng.randrange(rules.target))
        yield BidSpot(rules, upcard, rng.randint(1, 4), round, across, score)
    for place, alone in product((1, 2, 3, 4), ("maker", "defender", "anyone")):
        yield BidSpot(Rules(benny=True, alone=alone), BENNY, place)


def test_every_chart_has_sixty_distinct_hands_that_are_what_they_are_called_and_legal_bids():
    for spot in (spot for spot in random_spots() if not spot.why_no_bid()):
        hands = hands_of(spot)
        assert len({frozenset(hand.cards) for hand in hands}) == len(hands) >= 60, spot
        assert len({hand.name for hand in hands}) == len(hands), spot
        for hand, bid in zip(hands, first_look(spot), strict=True):
            record = spot.holding(hand.cards)
            assert (record.to_act, record.why_illegal(bid.best)) == (Seat.S, None), (spot, hand)
            trumps = [card for card in hand.cards if suit_of(card, spot.trump) is spot.trump]
            aces = sum(card.rank == "A" for card in hand.sides)
            assert (tuple(trumps), aces) == (hand.trumps, hand.column.aces), (spot, hand)
        suits = {hand.name: len({card.suit for card in hand.sides}) for hand in hands}
        assert all(suits[name[:-7]] == suits[name] + 1 for name in suits if "void" in name), spot


def test_next_is_the_upcards_colour_and_crossing_is_not():
    next_suit = BidSpot(Rules(), Card("JH"), 1, 2)
    assert next_suit.trump is Suit.D
    assert replace(next_suit, across=True).trump in (Suit.S, Suit.C)
    assert not any("left" in hand.name.lower() for hand in hands_of(next_suit))  # it is buried


@pytest.mark.parametrize("you", SEATS)
def test_a_bid_in_any_seat_is_found_to_be_its_spot(you):
    cards = hands_of(FIRST_SEAT)[40].cards
    for place, round in product((1, 2, 3, 4), (1, 2)):
        spot = replace(FIRST_SEAT, place=place, round=round, score=Tally(3, 8), you=you)
        assert spot_of(view_to_act(spot.holding(cards))) == spot


def test_a_discard_or_a_lead_is_no_spot():
    for dealer, actions in (("S", "order"), ("E", "order discard")):
        assert spot_of(view_to_act(position(dealer, "QH", actions, S="JH JD AH 9C TS"))) is None


def played(bid, *rivals, points=0.0, euchre=0.2):
    figures = SimpleNamespace(action=bid, points=points, chances=Chances(euchre, 1 - euchre, 0))
    return ChartBid(bid, rivals, 0 if rivals else 1, figures)


def chart_with(spot, **bids):
    """Each hand passes, but for those named after a bid's keyword."""
    meanings = {
        "calls": played(ORDER),
        "fails": played(ORDER, euchre=0.9),
        "waits": played(PASS, points=2.0),
        "barely": played(ORDER, PASS),
        "alone": played(ORDER_ALONE),
        "spades": played(call(Suit.S)),
    }
    named = {name: meanings[word] for word, names in bids.items() for name in names}
    assert named.keys() <= {hand.name for hand in hands_of(spot)}
    return {hand: named.get(hand.name, played(PASS)) for hand in hands_of(spot)}


def test_the_weakest_call_is_named_with_what_keeps_it_from_being_a_border():
    bids = chart_with(
        FIRST_SEAT,
        spades=["One small, no ace"],
        barely=["Two small, one ace"],
        calls=["Right + two small, one ace"],
        alone=["Both bowers + ace + small, one ace"],
    )
    found, loner = weakest_call(FIRST_SEAT, bids), weakest_loner(FIRST_SEAT, bids)
    assert found.words == "Two small, one ace"
    assert "clear call is “Right + two small, one ace”" in found.caveat
    assert (found.has_exceptions, loner.has_exceptions) == (True, False)
    assert (loner.words, loner.caveat) == ("Both bowers + ace + small, one ace", "")
    assert remarks(FIRST_SEAT, bids) == [
        found.caveat,
        "A stronger hand does not always bid as much.",
        "Where a cell names a suit, its side cards favour that suit over hearts.",
    ]


def test_only_a_pass_that_is_worth_much_is_said_to_be_waiting():
    bids = chart_with(FIRST_SEAT, calls=["Two small, one ace"], waits=["Both bowers, two aces"])
    [said] = remarks(FIRST_SEAT, bids)
    assert "“Both bowers, two aces” does better to wait: its pass is worth +2.00" in said


@pytest.mark.parametrize(
    ("rules", "score", "fails", "words"),
    [
        ("north-american", (9, 6), ["No trumps, no ace"], "is donating"),
        ("north-american", (9, 6), [], None),
        ("north-american", (9, 8), ["No trumps, no ace"], "a pass does no better"),
        ("tutorial", (9, 7), [], "all five tricks score four"),
        ("tutorial", (0, 0), [], None),
    ],
)
def test_a_call_that_expects_a_euchre_is_explained_and_so_is_its_lack(rules, score, fails, words):
    spot = replace(FIRST_SEAT, rules=PRESETS[rules], score=Tally(*score))
    said = remarks(spot, chart_with(spot, fails=fails))
    assert words in said[0] if words else said == []


@pytest.mark.parametrize(
    ("spot", "weakest", "words"),
    [
        (FIRST_SEAT, weakest_call, "None on this chart"),
        (FIRST_SEAT, weakest_loner, "None on this chart"),
        (replace(FIRST_SEAT, score=Tally(8, 0)), weakest_loner, "two points are enough"),
        (replace(FIRST_SEAT, score=Tally(0, 8)), weakest_loner, "None on this chart"),
        (replace(FIRST_SEAT, place=4, round=2), weakest_call, "stuck"),
        (BidSpot(PRESETS["british"], BENNY, 4), weakest_call, "named trump unseen"),
    ],
)
def test_where_there_is_no_weakest_hand_it_says_why(spot, weakest, words):
    found = weakest(spot, chart_with(spot))
    assert (found.hand, words in found.words) == (None, True)


def test_the_command_gives_what_advise_gives_for_each_record(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(chart, "hands_of", lambda spot: hands_of(spot)[45:46])
    flags = ["--players", "N=timid", "--seed", "3", "--json"]
    main(["chart", "--seat", "3", "--upcard", "JH", "--round", "2", "--score", "9-6", *flags])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["trump"] for line in lines] == [
        "D",
        BidSpot(Rules(), Card("JH"), 1, 2, True).trump,
    ]
    file = tmp_path / "hands.jsonl"
    file.write_text("".join(json.dumps(line["record"]) + "\n" for line in lines))
    main(["advise", str(file), *flags])
    advice = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(it["best"], it["options"]) for it in advice] == [
        (it["best"], it["options"]) for it in lines
    ]


def test_the_command_prints_a_grid_and_the_weakest_hands(monkeypatch, capsys):
    looks = iter(first_look(FIRST_SEAT))
    monkeypatch.setattr(chart, "evaluate", lambda *args, **keywords: None)
    monkeypatch.setattr(chart, "bid_from", lambda view, evaluation: next(looks))
    main(["chart", "--seat", "1", "--upcard", "qh"])
    lines = capsys.readouterr().out.splitlines()
    assert next(line for line in lines if line.startswith("No trumps")).count("Pass") == 5
    assert sum(line.startswith("Weakest hand worth a") and "♥" in line for line in lines) == 2


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--upcard ZZ", "--upcard"),
        ("--upcard B", "--upcard"),
        ("--upcard JH --score 10-0", "--score"),
        ("--upcard JH --score lots", "as in 9-6"),
        ("--upcard B --rules british --round 2", "no round two"),
    ],
)
def test_the_command_refuses_a_chart_that_cannot_be(flags, words, capsys):
    assert main(["chart", "--seat", "1", *flags.split()]) == 2
    said = capsys.readouterr()
    assert (said.out, words in said.err) == ("", True)
