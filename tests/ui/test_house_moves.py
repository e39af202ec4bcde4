"""Going under, partner's best, ace-no-face and the rest, as the table shows and offers them."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from euchre_tutor.engine.cards import pack
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.records.record import read_record
from euchre_tutor.engine.rules import OPTIONS, Rules
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.engine.view import view_of
from euchre_tutor.ui.parts.hand_so_far import hand_so_far
from euchre_tutor.ui.parts.moments import hand_moments
from euchre_tutor.ui.parts.table.data import table_data
from euchre_tutor.ui.parts.table.frames import frames
from euchre_tutor.ui.parts.table.table import DEAL, Table
from tests.support import position, random_hand
from tests.ui.tab import Tab, saved_game

HOUSE = {"going_under": True, "partners_best": True, "ace_no_face": True, "loner_euchre": 4}
THREE_LOW = {"N": "TS JS QD KD JC", "E": "AS KC QH TC KS", "S": "JH AH 9C 9S TD"}
THREE_LOW |= {"W": "9D AD QS AC QC"}
FOUR_LOW = THREE_LOW | {"S": "JH 9D 9C 9S TD", "W": "AH AD QS AC QC"}
TRADED = {"E": "AS KC 9C TC 9S", "S": "JH AH QH KS TD"}
TWO_CLAIMS = {"N": "KS QS JS KH QH", "E": "JH KD QD JD KC", "S": "AS 9S TS 9D TD"}
TWO_CLAIMS |= {"W": "AD 9C TC 9H TH"}


def house(dealer, actions, cards=THREE_LOW, upcard="TH", **options):
    """With `THREE_LOW` or `FOUR_LOW`, the kitty is the K♥, 9♥ and J♦."""
    return position(dealer, upcard, actions, rules=HOUSE | options, **cards)


def played_out(hand, since, you=Seat.S, **options):
    return frames(Table(hand, you, since=since, **options), hand, None)


def sitting_at(hand):
    return Tab("play", {"game": json.dumps(saved_game(hand))})


def cards_in(data):
    """Every card that is named, as a word, a label or aloud."""
    text = json.dumps(data, ensure_ascii=False)
    words = set(re.findall(r'(?<=["-])(?:[9TJQKA][SHDC]|B)(?=["-])', text))
    return words | {card for card in pack(benny=True) if card.label in text or card.name in text}


def test_three_cards_go_under_and_then_three_come_from_the_kitty():
    gone, come = played_out(house("E", "under-9C-9S-TD"), 0)
    assert (gone["passing"], gone["seats"][0]["cards"]) == ((0, None), ["AH", "JH"])
    assert (come["passing"], set(come["new"])) == ((None, 0), {"KH", "9H", "JD"})
    assert [gone["say"], come["say"]] == [
        "You went under.",
        "You took the king of hearts, the nine of hearts and the jack of diamonds.",
    ]


def test_another_seat_goes_under_face_down_and_the_table_remembers_it():
    hand = house("E", "under-9C-9S-TD pass")
    gone, come, passed = played_out(hand, 0, you=Seat.W)
    assert [picture["seats"][3]["cards"] for picture in (gone, come)] == [2, 5]
    said = [picture["seats"][3]["says"] for picture in (gone, come, passed)]
    assert said == ["Going under", "Going under", "Under, pass"]
    assert "Rivet went under." in table_data(Table(hand, Seat.W), None)["said"]


def test_cards_taken_from_an_unknown_kitty_lie_face_down_beside_the_rest():
    hand = house("E", "", {"S": THREE_LOW["S"]}).apply("under-9C-9S-TD")
    own = played_out(hand, None)[0]["seats"][0]
    assert (own["cards"], own["backs"]) == (("AH", "JH"), 3)


@pytest.mark.parametrize(("cards", "ways"), [(THREE_LOW, 1), (FOUR_LOW, 4)])
def test_each_way_to_go_under_is_offered_with_its_cards_under_one_label(cards, ways):
    tab = sitting_at(house("E", "", cards))
    offered = {word: tap for word, tap in tab.table["taps"].items() if "cards" in tap}
    assert len(offered) == ways
    assert {tap["bid"]["label"] for tap in offered.values()} == {"Go under"}
    assert all(sorted(tap["cards"]) == word.split("-")[1:] for word, tap in offered.items())
    assert tab.tap("under-9C-9S-TD").legal == ["pass", "order", "order-alone"]
    assert "under-9C-9S-TD" in tab.reload().press("Undo").legal


def test_the_ways_under_of_a_hand_that_lies_face_down_are_not_offered():
    table = Table(house("E", ""), Seat.N, on_tap=print)
    assert list(table_data(table, None)["taps"]) == ["pass", "order", "order-alone"]


@pytest.mark.parametrize(
    ("you", "passing", "said"),
    [
        (Seat.S, (2, 0), "Pixel gave you the jack of clubs."),
        (Seat.N, (0, 2), "You gave Pixel the jack of clubs."),
        (Seat.E, (3, 1), "Rivet gave Lumen a card."),
    ],
)
def test_a_gift_slides_to_the_loner_and_only_their_side_sees_it(you, passing, said):
    hand = house("E", "order-alone discard-TC give-JC")
    [picture] = played_out(hand, 2, you)
    held = [picture["seats"][seat]["cards"] for seat in passing]
    assert [cards if isinstance(cards, int) else len(cards) for cards in held] == [4, 6]
    assert (picture["passing"], picture["say"]) == (passing, said)
    assert picture.get("new") == (["JC"] if you is Seat.S else None)
    assert said in table_data(Table(hand, you), None)["said"]


def test_the_hand_so_far_tells_each_exchange_as_far_as_the_seat_saw_it():
    hand = house("E", "under-9C-9S-TD order-alone discard-TC give-JC discard-9H")
    own, other = (hand_so_far(view_of(hand, seat)).bidding for seat in (Seat.S, Seat.W))
    assert "You went under with the 9♣, 9♠ and 10♦." in own
    assert own.endswith("Pixel gave you the J♣. You discarded the 9♥.")
    late = hand_so_far(view_of(house("W", "pass pass under-9C-9S-TD pass"), Seat.W)).bidding
    assert late.endswith("Lumen and Pixel passed. Rivet went under. Rivet passed.")
    assert "Rivet went under. " in other and other.endswith("Lumen gave Rivet a card.")


@pytest.mark.parametrize(("dealer", "actions"), [("S", "redeal"), ("E", "keep redeal")])
def test_an_ace_no_face_hand_that_claims_a_redeal_is_laid_down(dealer, actions):
    *_, picture = played_out(house(dealer, actions, TWO_CLAIMS, "QC"), DEAL, you=Seat.N)
    laid_down = [seat for seat in picture["seats"][1:] if not isinstance(seat["cards"], int)]
    assert [(set(seat["cards"]), seat["says"]) for seat in laid_down] == [
        (set(TWO_CLAIMS["W"].split()), "Redeal, please")
    ]
    assert picture["say"] == "Ace-no-face: the cards will be dealt again."


@pytest.mark.parametrize(
    ("dealer", "you", "with_keep", "without"),
    [
        ("S", "S", "keep", ""),
        ("E", "S", "keep keep", "keep"),
        ("W", "N", "keep keep", "keep"),
        ("W", "N", "keep keep pass", "keep pass"),
    ],
)
def test_another_seats_keep_leaves_no_trace(dealer, you, with_keep, without):
    one_claim = TWO_CLAIMS | {"W": "AD 9C TC 9H AC"}
    seen = [
        table_data(Table(house(dealer, actions, cards, "QC"), Seat(you), since=DEAL), None)
        for actions, cards in ((with_keep, TWO_CLAIMS), (without, one_claim))
    ]
    assert seen[0] == seen[1]


def test_a_practice_hand_begins_after_the_keeps_that_dealing_the_rest_has_added():
    known = {seat: TWO_CLAIMS[seat] for seat in "NES"}
    link = to_link(house("E", "keep pass pass pass pass", known, "QC"))
    for attempt in range(1, 9):
        assert not Tab("play", hand=link, attempt=attempt).control("Undo")["on"]


def test_a_call_with_no_real_trump_is_refused_with_the_judges_reason():
    hand = house("E", "", THREE_LOW | {"S": "JD AS 9C 9S TD", "E": "JH KC QH TC KS"})
    hand = replace(hand, rules=replace(hand.rules, natural_trump=True))
    tab = sitting_at(hand).tap("order")
    assert hand.why_illegal("order") in tab.text and "left bower" in tab.text
    assert (tab.table["wrong"], tab.frame["trump"]) == ("order", None)
    assert tab.legal == ["pass", "under-9C-9S-TD"]


def test_why_tells_of_a_bots_going_under_as_well_as_of_its_bid_and_names_no_card():
    tab = sitting_at(house("N", "under-9C-9S-TC pass", THREE_LOW | TRADED)).press("Why?")
    answer = tab.screen["blocks"][1]["text"]
    assert "went under" in answer and "passed" in answer
    assert cards_in(answer) <= {"TH"}


def test_a_euchred_loners_four_points_are_explained():
    hands = (random_hand(Rules(loner_euchre=4, target=21), seed) for seed in range(99))
    hand = next(it for it in hands if it.outcome == "loner-euchred" and not it.game_winner)
    [theirs], [ours] = (hand_moments(Table(hand, seat)) for seat in (hand.maker, hand.maker.left))
    assert (theirs["tally"], ours["tally"]) == ("4 points to them", "4 points to us")
    assert "double" in theirs["line"] and "double" in ours["line"]
    assert "euchring a loner scores double: 4 points" in sitting_at(hand).text


def may_see(hand, you):
    claims = hand.actions[-1:] == ("redeal",)
    laid_down = hand.dealt[hand.prefix(len(hand.actions) - 1).to_act] if claims else ()
    taken = hand.kitty if hand.went_under is you else ()
    gift = [hand.gift] if hand.was_given and hand.maker.side is you.side else []
    played = (card for _, card in hand.plays)
    return {hand.upcard, *hand.dealt[you], *taken, *gift, *played, *laid_down}


def test_no_hidden_card_is_sent_or_spoken_under_the_house_rules():
    kinds = set()
    for seed in range(40):
        hand = random_hand(Rules(**HOUSE, benny=seed % 2 == 0, alone="anyone"), seed, seed % 14)
        kinds |= {action.kind for action in hand.actions}
        for you in SEATS:
            sent = table_data(Table(hand, you, since=DEAL, on_tap=print), None)
            told = hand_so_far(view_of(hand, you)).bidding
            assert cards_in([sent, told]) <= may_see(hand, you)
    assert {"under", "give", "discard"} <= kinds


def any_mix(rng):
    options = {name: rng.choice(option.values) for name, option in OPTIONS.items()}
    often = {name: value for name, value in HOUSE.items() if rng.random() < 0.7}
    return options | often | {"target": rng.randint(3, 6), "deals": rng.choice((0, 2, 3))}


@pytest.mark.parametrize("seed", range(8))
def test_a_game_under_any_mix_of_rules_is_played_to_its_end_by_the_moves_on_offer(seed):
    rng = Random(seed)
    tab = Tab("play", rules=json.dumps(any_mix(rng)), level=rng.choice(("beginner", "club")))
    while tab.frame["phase"] != "game-over":
        tab.tap(rng.choice(tab.legal)) if tab.legal else tab.press("Next hand")
        hand = read_record(tab.stored("game")["hands"][-1])
        assert not tab.reply["notice"]
        assert cards_in(tab.table) <= may_see(hand, Seat.S)
        if rng.random() < 0.1:
            assert tab.picture() == Tab("play", dict(tab.storage)).picture()
    (game,) = tab.progress.games.values()
    assert [game.ours, game.theirs] == tab.frame["score"]
    assert game.opened().over
