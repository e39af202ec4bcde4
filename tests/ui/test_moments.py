"""Which moment a hand or a lesson earns, and that it is shown once and gives nothing away."""

import json
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.scoring import Outcome
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.ui.parts.moments import hand_moments
from euchre_tutor.ui.parts.table.table import Table
from tests.support import position, random_hand
from tests.ui.actions import walk_through
from tests.ui.tab import Tab, built_in_lessons, saved_game

DEAL = {"N": "TS JS QD 9D 9C", "E": "AS KC JC TC KD", "S": "JH AH 9H KH JD", "W": "TD AD QS AC QC"}
FOUR_TRICKS = "order discard-KD JH QC 9C TH JD AC 9D TC AH TD QD JC 9H AD TS KC"
LOOKS = {
    Outcome.MARCH: "march",
    Outcome.LONE_MARCH: "lone-march",
    Outcome.EUCHRE: "euchre",
    Outcome.SUPER_EUCHRE: "euchre",
    Outcome.LONE_EUCHRE: "euchre",
}


def one_card_from_a_march(score=None):
    return position("E", "TH", FOUR_TRICKS, score=score, **DEAL)


def at_the_table(hand):
    return Tab("play", {"game": json.dumps(saved_game(hand))})


def moments(tab):
    return [(it["word"], it["tally"]) for it in tab.screen.get("moments", ())]


@cache
def hands_by_outcome():
    found = defaultdict(list)
    for preset in ("tutorial", "british"):
        for seed in range(250):
            hand = random_hand(PRESETS[preset], seed)
            found[hand.outcome].append(hand)
    return found


@pytest.mark.parametrize("outcome", LOOKS)
def test_a_moment_tells_the_truth_from_every_seat(outcome):
    assert hands_by_outcome()[outcome]
    for hand in hands_by_outcome()[outcome]:
        for you in SEATS:
            table = Table(hand, you)
            (moment,) = hand_moments(table)
            net = hand.points.net(you.side)
            assert (moment["look"], moment["glad"]) == (LOOKS[outcome], net > 0)
            assert moment["tally"] == f"{abs(net)} points to {'us' if net > 0 else 'them'}"
            assert moment["word"].endswith("!") == (net > 0)
            assert (set(moment["faces"]) <= {"you", "pixel"}) == (net > 0)
            alone = [seat for seat in hand.loners if hand.points.of(seat.side)]
            assert len(moment["faces"]) == 2 - len(alone)
            assert all(moment["line"].startswith(table.name(seat)) for seat in alone)
            if outcome is Outcome.EUCHRE:
                count = re.search(r"took (?:only )?(no|one|two)", moment["line"])[1]
                assert count == ("no", "one", "two")[hand.tricks_won.of(hand.maker.side)]


def test_a_single_point_a_passed_hand_and_an_unfinished_one_have_no_moment():
    passed = position("E", "TH", "pass " * 8, "north-american", **DEAL)
    for hand in (*hands_by_outcome()[Outcome.MADE], passed, one_card_from_a_march()):
        assert hand_moments(Table(hand)) == []


@pytest.mark.parametrize("secret", ["conceal", "unscored"])
def test_a_result_that_is_kept_back_has_no_moment(secret):
    table = Table(hands_by_outcome()[Outcome.EUCHRE][0])
    assert hand_moments(table)
    assert hand_moments(replace(table, **{secret: True}), in_a_game=True) == []


def test_a_game_ends_at_its_own_target_and_gently_for_the_losers():
    british = replace(PRESETS["british"], benny=False, canadian_loner=False, alone="maker")
    ended = one_card_from_a_march({"NS": 8, "EW": 7})
    assert moments(at_the_table(ended).tap("KH")) == [("You win!", "10 to 7")]
    while not ended.over:
        ended = ended.apply(ended.legal[0])
    (lost,) = hand_moments(Table(ended, Seat.E), in_a_game=True)
    assert (lost["word"], lost["glad"], lost["faces"]) == ("Good game", False, ["lumen", "rivet"])
    (short,) = hand_moments(Table(replace(ended, rules=british)), in_a_game=True)
    assert short["look"] == "march"


def test_a_practice_hand_wins_no_game():
    link = to_link(one_card_from_a_march({"NS": 8, "EW": 7}))
    assert moments(Tab("play", hand=link, seat="S").tap("KH")) == [("March!", "2 points to us")]


def test_a_moment_is_sent_once_and_only_to_the_tab_that_earned_it():
    tab = at_the_table(one_card_from_a_march())
    other = Tab("play", tab.storage)
    assert moments(tab.tap("KH")) == [("March!", "2 points to us")]
    assert other.hear().frame["phase"] == "hand-over"
    assert moments(other) == moments(other.press("Why?")) == []
    for again in (
        lambda: tab.press("Why?"),
        lambda: tab.reload(),
        lambda: tab.press("Why?"),
        lambda: tab.go("rules").back(),
        lambda: tab.go("rules").go("play"),
        lambda: tab.press("Replay this deal").go("play"),
    ):
        assert moments(again()) == []
    assert moments(tab.press("Undo").tap("KH")) == [("March!", "2 points to us")]


def test_a_lessons_hand_has_its_moment_only_when_nothing_is_left_to_ask_of_it():
    shown = 0
    for lesson in built_in_lessons().lessons.values():
        ends = [at for at, step in enumerate(lesson.steps) if step.hand and step.hand.over]
        if not ends:
            continue
        tab, seen = Tab("learn", lesson=lesson.id, step=max(ends[0], 1)), []
        while onward := {"Show me", "Next"} & {button["label"] for button in tab.screen["footer"]}:
            if any(it["trump"] for it in tab.press(onward.pop()).screen.get("moments", ())):
                step, *later = lesson.steps[int(tab.here.params["step"]) - 1 :]
                assert not tab.table["testing"]
                assert not any(it.question and it.hand == step.hand for it in later)
                assert step.hand not in seen
                seen.append(step.hand)
        shown += len(seen)
    assert shown


def test_each_lesson_is_marked_when_it_is_first_finished_and_the_last_marks_the_course():
    course = min(built_in_lessons().courses, key=lambda it: sum(len(x.steps) for x in it.lessons))
    tab, total = Tab("learn"), len(course.lessons)
    for done, lesson in enumerate(reversed(course.lessons), 1):
        assert moments(walk_through(tab.go("learn", lesson=lesson.id)))[-1] == (
            ("Lesson done!", f"{done} of {total} lessons")
            if done < total
            else ("Course complete!", f"All {total} lessons")
        )
    assert moments(tab.send()) == moments(tab.reload()) == []
    again = walk_through(tab.go("learn", lesson=lesson.id, step=1))
    assert not any(it["faces"] == ["cog"] for it in again.screen.get("moments", ()))


def test_a_lesson_whose_questions_were_skipped_is_not_marked():
    last = len(built_in_lessons().lessons["bowers"].steps)
    assert moments(walk_through(Tab("learn", lesson="bowers", step=last - 1))) == []


def test_a_lesson_that_ends_on_an_open_question_is_marked_once_that_is_answered():
    lesson = next(it for it in built_in_lessons().lessons.values() if it.steps[-1].question)
    tab = Tab("learn", lesson=lesson.id, step=len(lesson.steps)).press("Show me")
    tab.go("learn", lesson=lesson.id, step=1)
    while lesson.id not in tab.progress.done:
        tab.press("Show me" if tab.table["testing"] else "Next")
    assert (tab.table["testing"], moments(tab)) == (True, [])
    assert moments(tab.press("Show me"))[-1][0] == "Lesson done!"


def test_the_mute_keeps_an_unsaved_deal_and_a_hint_and_makes_no_tap_late():
    tab = Tab("play", pace="fast").press("Hint")
    before = tab.picture()
    tab.send(listen={"sound": False, "readAloud": True}, turn=-1)
    assert (tab.reply["sound"], tab.reply["readAloud"]) == (False, True)
    assert tab.picture() == before == tab.reload().picture()
    assert tab.reply["sound"] is False
    tap = tab.message(tap=tab.legal[0])
    tab.send(listen={"sound": True, "readAloud": True})
    assert tab.deliver(tap).picture() != before


@pytest.mark.parametrize("listen", [None, {}, {"sound": 0, "readAloud": "yes"}, {"sound": False}])
def test_a_malformed_mute_changes_nothing(listen):
    assert "settings" not in Tab("play").send(listen=listen).storage
