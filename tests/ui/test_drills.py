"""The drills, progress and home pages, with no browser."""

import json

import pytest

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import Missed
from euchre_tutor.engine.course.progress.progress import Memory, PastGame, Progress
from euchre_tutor.engine.course.progress.saving import to_json
from euchre_tutor.engine.course.skills import Skill
from euchre_tutor.engine.seats import Seat
from tests.progress.examples import answering
from tests.support import position
from tests.ui.tab import Tab

LEFT_BOWER_MUST_FOLLOW = position(S="JD AD KS 9C QS", actions="order discard AH")


def stored(progress):
    return {"progress.a": to_json(progress)}


def overdue(missed):
    return stored(Progress(reviews={missed.key: Memory(0, 10, 0.2, 6.4)}))


def saved_round(kind, items, results=(), **changed):
    fields = {"version": 1, "kind": kind, "rules": "tutorial", "seed": 1, "items": items}
    return {
        "round": json.dumps(fields | {"levels": [1] * len(items), "results": results} | changed)
    }


def test_a_miss_shows_the_answer_and_its_lesson_and_is_scheduled():
    tab = Tab("drills", kind="follow-suit")
    tab.tap(next(card for card in tab.table["taps"] if card not in tab.legal))
    assert all(words in tab.text for words in ("Not quite", "must follow suit", "Lesson: "))
    assert [answer.right for answer in tab.progress.answers["follow-suit"]] == [False]
    assert [Missed.named(key).kind for key in tab.progress.reviews] == ["follow-suit"]


def test_questions_get_harder_within_a_round_and_the_bowers_lose_their_labels():
    tab, levels = (
        Tab(
            "drills",
            saved_round("follow-suit", ["follow-suit"] * 10, levels=[]),
            kind="follow-suit",
        ),
        [],
    )
    for _ in range(9):
        levels.append((tab.screen["blocks"][0]["detail"].split()[0], tab.table["bands"]))
        tab.tap(tab.legal[0])
        tab.press("Next")
    assert levels[:3] == [("Easy", True)] * 3
    assert ("Medium", False) in levels[5:]
    assert tab.progress.reviews == {}


def test_a_review_that_is_answered_is_no_longer_due():
    missed = Missed.at_table(Skill.FOLLOW_SUIT, LEFT_BOWER_MUST_FOLLOW, Seat.S)
    tab = Tab("drills", overdue(missed), kind="reviews")
    [jack] = tab.legal
    assert jack in ("JS", "JH", "JC")
    tab.tap(jack).press("See how you did")
    assert "Nothing to review" in Tab("drills", tab.storage, kind="reviews").text


def test_an_illegal_card_in_a_strategy_drill_is_explained_and_is_not_a_miss():
    hand = position(S="JD 9D KH 9C QS", actions="order discard AH")
    tab = Tab("drills", overdue(Missed.at_table(Skill.PLAY, hand, Seat.S)), kind="reviews").settle()
    tab.tap(next(card for card in tab.table["taps"] if card not in tab.legal))
    assert "must follow suit" in tab.text
    assert len(tab.legal) == 2
    assert tab.progress.answers == {}


def test_a_damaged_review_is_put_off_and_another_question_stands_in():
    missed = Missed("score", "1damaged")
    tab = Tab("drills", overdue(missed), kind="reviews")
    assert "Who wins this trick?" in tab.text
    tab.press("Show me")
    assert tab.progress.reviews[missed.key].due > changes.now()


def test_the_quiz_lets_a_player_skip_ahead():
    tab = Tab("drills", saved_round("placement", ["score"] * 10, [True] * 9), kind="placement")
    tab.press("Show me")
    tab.press("See how you did")
    assert "9 of 10 right" in tab.text
    assert tab.progress.placement.course == "club-play"
    assert tab.progress.reviews == {}


@pytest.mark.parametrize(
    "damage", [{"items": [[]]}, {"levels": [9]}, {"results": [True] * 5}, {"rules": 7}]
)
def test_a_damaged_round_is_kept_aside_and_a_new_one_starts(damage):
    saved = json.loads(saved_round("score", ["score"] * 2)["round"]) | damage
    tab = Tab("drills", {"round": json.dumps(saved)}, kind="score")
    assert "Who scores" in tab.text
    assert list(tab.exchange.visit.kept_aside().values()) == [json.dumps(saved)]


def test_an_unknown_kind_offers_the_drills_that_there_are():
    assert "no drill called 'poker'" in Tab("drills", kind="poker").text


def test_the_home_page_gives_a_returning_learner_the_next_step():
    assert "Start the first lesson" in Tab("home").text
    tab = Tab("home", stored(changes.step_seen("bowers", 2, changes.now())))
    assert "Continue: The bowers" in tab.text
    assert "learn?lesson=bowers&step=3" in [block.get("on") for block in tab.blocks()]


def test_the_progress_page_charts_reviewed_games_oldest_first_and_pages_through_them():
    games = {f"g{n}": PastGame(n, "club", Seat.S, 10, n % 10, "link") for n in range(13)}
    progress = Progress(games=games).merge(answering(Skill.BID, "+++"))
    for name, per_cent in (("g9", 90), ("g2", 50)):
        progress = progress.merge(changes.game_reviewed(name, per_cent, None, 70, at=0))
    blocks = {block["type"]: block for block in Tab("progress", stored(progress)).blocks()}
    assert dict(blocks["Chart"]["lines"])["Overall"] == [0.5, 0.9]
    assert "Steady, 3 of 3" in [bar["text"] for bar in blocks["Bars"]["bars"]]
    older = Tab("progress", stored(progress), games=3).blocks()
    assert [b["on"] for b in older if b["type"] == "Button"] == [
        "review?game=g0",
        "progress?games=2",
    ]
