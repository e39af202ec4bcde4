import json
from random import Random

import pytest

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.bots.styles import PEOPLE, Players, Style
from euchre_tutor.engine.coach.faults import OTHER, kind_of_fault
from euchre_tutor.engine.coach.helped import Help, own_move, read_help, with_help
from euchre_tutor.engine.coach.review import review
from euchre_tutor.engine.coach.scorecards import game_scorecard, is_real
from euchre_tutor.engine.coach.split import PlayedHand, split_of
from euchre_tutor.engine.coach.standard import Standard, band_of
from euchre_tutor.engine.coach.values import evaluate
from euchre_tutor.engine.course.progress.leak_kinds import LEAK_KINDS
from euchre_tutor.engine.hand import deal
from euchre_tutor.engine.records.record import to_record
from euchre_tutor.engine.rules import PRESETS, Rules
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_to_act
from tests.review.hands import rash_call
from tests.support import position


def test_a_pass_with_nothing_to_call_is_obvious_unless_it_is_got_wrong():
    rubbish = evaluate(view_to_act(position(dealer="E", upcard="JH", S="9C QC 9S TS 9D")))
    assert not is_real(rubbish, Action("pass")) and is_real(rubbish, Action("order"))
    good_cards = evaluate(view_to_act(position(dealer="E", upcard="9H", S="JH JD AH 9C TS")))
    assert is_real(good_cards, good_cards.best)


def test_a_choice_between_equal_cards_is_no_real_decision():
    hand = position(dealer="N", upcard="9H", S="9C TC AS KS QD", actions="order discard AC")
    assert not is_real(evaluate(view_to_act(hand)), Action("TC"))


def test_the_likely_range_holds_the_figure_and_narrows_with_more_decisions():
    (low, high), (lower, higher) = Standard(400, 4000).likely, Standard(20, 200).likely
    assert 0 < lower < low < 1 < high < higher
    assert Standard(20, 0).likely[1] > 0.5
    assert (band_of(0.194).name, band_of(0.196).name) == ("Expert", "Club")


@pytest.mark.parametrize(
    ("actions", "made", "best", "kind"),
    [
        ("pass", "pass", "order", "pass-1-2"),
        ("pass", "order-alone", "pass", "call-1-2"),
        ("pass", "order", "order-alone", "missed-loner"),
        ("pass pass pass pass pass", "call-C", "call-S", "suit"),
        ("order discard AD", "JH", "9C", "too-soon"),
        ("order discard AD", "9C", "TH", "duck-second"),
        ("order discard AD", "JH", "TH", "too-high"),
        ("order discard AD", "AS", "9C", "throw"),
    ],
)
def test_a_fault_is_named_by_how_it_differs_from_the_better_move(actions, made, best, kind):
    view = view_to_act(position(dealer="N", upcard="9H", S="JH TH AS 9C KC", actions=actions))
    assert kind_of_fault(view, Action(made), Action(best), [Action(best)]) == kind


def test_every_kind_of_fault_has_its_words_and_all_words_have_a_fault():
    rng, kinds = Random(0), set()
    for rules in [*PRESETS.values(), Rules(stick_the_dealer=True)] * 40:
        hand = deal(rules, Seat.N, rng)
        while hand.to_act:
            view = view_to_act(hand)
            kinds |= {
                kind_of_fault(view, made, best, [best])
                for made, best in [rng.sample(view.moves, 2) for _ in view.moves[1:]]
            }
            hand = hand.after(view.moves[0] if rng.random() < 0.7 else rng.choice(view.moves))
    assert kinds - {OTHER} == LEAK_KINDS.keys()


def test_a_choice_that_follows_help_is_never_a_first_choice():
    hinted = with_help(with_help("", Help(2, 7)), Help(2, 7, "AS", lasts=True))
    undone_twice = with_help(with_help("1.3", Help(2, 9, "KS", True)), Help(2, 5, "AS", True))
    assert (hinted, undone_twice) == ("2.7+", "1.3 2.5.AS+")
    assert with_help(undone_twice, Help(2, 9, "QS")) == undone_twice
    places = [(1, 3), (1, 4), (2, 1), (2, 5), (2, 9), (3, 9)]
    own = [own_move(read_help(undone_twice), *place, "9C") for place in places]
    assert own == ["", "9C", "9C", "AS", "", "9C"]
    assert read_help("x 1. 1.2.<b> 99999.1 -1.2 3.4") == (Help(3, 4),)


def test_a_wrong_call_that_scores_is_poor_skill_and_good_luck_and_they_add_up():
    hand, clubs = rash_call(), Players.all(Style.CLUB)
    decisions = list(review(hand, [Seat.S]))
    split = split_of([PlayedHand(hand, clubs, decisions)] * 3, Seat.S)
    assert split.skill < 0 < split.luck and split.cards < 0
    assert sum(split.parts.values()) == split.skill + split.luck == 30 * hand.points.NS
    assert split.choices == -round(game_scorecard([decisions] * 3).standard.lost / 10)
    tables = (clubs.but(Seat.N, Style.BEGINNER), clubs, clubs.but(Seat.E, Style.BEGINNER), PEOPLE)
    *known, unknown = (split_of([PlayedHand(hand, it, decisions)], Seat.S).others for it in tables)
    assert known == sorted(set(known)) and unknown is None


def test_the_command_gives_the_figure_and_the_split(command, tmp_path):
    file = tmp_path / "two.jsonl"
    file.write_text(f"{json.dumps(to_record(rash_call()))}\n" * 2)
    lines = command("review", file, "--seat", "S", "--json").out.splitlines()
    first, second = map(json.loads, lines)
    so_far = second["so_far"]
    assert so_far["real"] == 2 * sum(decision["real"] for decision in first["decisions"])
    assert so_far["skill"] + so_far["luck"] == pytest.approx(2 * rash_call().points.NS)
    words = f"{so_far['per_ten']:.2f} points given away for each ten real decisions: Newcomer."
    assert words in command("review", file, "--seat", "S").out
