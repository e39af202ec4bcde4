import pytest

from euchre_tutor.engine.course.lessons.reader import read_lesson
from euchre_tutor.engine.seats import SEATS, Seat, Tally
from tests.course.scripts import BIDDING, DEAL, HANDS, PLAY, after, lesson, refusal, script
from tests.support import ROOT

SKETCH = f"""
id: bowers
title: The bowers
rules: tutorial
steps:
  - deal: {{dealer: N, upcard: TH, hands: {HANDS}, you: W, show: all}}
  - do: pass order discard-9C
    say: C makes hearts trump. Watch your J♦ move over to the hearts.
    highlight: JD
  - do: AS 9S QS TS  KC 9H QC 9D  JH
  - ask: C has led a trump. Play a card.
    answer: JD
    wrong: {{AD: That is a diamond. Your jack stopped being one when hearts became trump.}}
    hint: Which of your cards changed suit?
  - do: TH JC  AH AC JS TC  TD AD QD KD
  - expect: {{tricks: {{NS: 3, EW: 2}}, points: {{NS: 1, EW: 0}}}}
"""


def test_steps_without_words_fold_into_the_next():
    told, asked, _ = lesson(SKETCH).steps
    assert (told.start, len(told.hand.actions), told.highlight) == (None, 3, ("JD",))
    assert (told.you, told.face_up) == (Seat.W, set(SEATS))
    assert (asked.start, len(asked.hand.actions)) == (3, 12)


def test_the_script_goes_on_with_the_answer_and_the_engine_tells_the_end():
    read = lesson(SKETCH)
    assert read.steps[-1].start == 13
    assert read.steps[-1].text.endswith("1 point to the other side.")
    assert [" ".join(deal.actions) for deal in read.deals] == [f"{BIDDING} {PLAY}"]


def test_a_lesson_needs_only_an_id_a_title_and_a_step():
    read = lesson(script("- say: Hello"))
    assert (read.course, read.summary, read.steps[0].hand, read.deals) == ("more", "", None, ())


def test_a_deals_own_actions_are_on_the_table_from_the_start():
    text = script("- {deal: {dealer: N, upcard: TH, actions: pass order}, do: discard, say: Hi}")
    assert lesson(text).steps[0].start == 2


def test_a_spread_puts_the_deal_aside_for_one_step():
    first, aside, back = lesson(
        script(f"""
        - {{deal: {DEAL}, do: pass, say: One}}
        - {{spread: [JH JD, AS], trump: hearts, score: {{NS: 3}}, say: Two}}
        - {{do: order, say: Three}}
        """)
    ).steps
    assert (aside.hand, aside.spread) == (None, (("JH", "JD"), ("AS",)))
    assert (aside.trump, aside.score) == ("H", Tally(3, 0))
    assert (back.start, back.hand.prefix(1)) == (1, first.hand)


def test_seating_holds_until_the_next_deal():
    steps = lesson(
        script(f"""
        - {{deal: {DEAL}, you: E, show: partner left, letters: yes, say: One}}
        - say: Two
        - {{deal: {DEAL}, say: Three}}
        """)
    ).steps
    seating = [(step.you, step.face_up, step.letters) for step in steps]
    assert seating == [("E", {"W", "S"}, True), ("E", {"W", "S"}, True), ("S", set(), False)]


@pytest.mark.parametrize("style", [">-", "|", ""])
def test_a_blank_line_starts_a_paragraph_in_every_style_of_text(style):
    text = script(f"- say: {style}\n    One\n    two.\n\n    Three.")
    assert lesson(text).steps[0].text == "One two.\n\nThree."


def test_text_that_yaml_would_take_for_a_number_or_a_truth_stays_text():
    assert [step.text for step in lesson(script("- say: 9:7\n- say: no")).steps] == ["9:7", "no"]


@pytest.mark.parametrize(
    ("cards", "highlight"), [(0, "JH"), (0, "TH"), (2, "AS"), (4, "QS"), (5, "KC")]
)
def test_a_highlight_may_be_a_card_held_turned_up_or_on_the_felt(cards, highlight):
    step = lesson(after(cards, f"say: Look\nhighlight: {highlight}")).steps[0]
    assert step.highlight == (highlight,)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (after(0, "say: Look\nhighlight: JD"), 7, "cannot see the J♦"),
        (after(5, "say: Look\nhighlight: AS"), 7, "cannot see the A♠"),
        (after(0, "sya: Hello"), 6, "Did you mean 'say'?"),
        (after(0, "say: One\nsay: Two"), 7, "given twice"),
        (after(0, "say: # lost"), 6, "has no text"),
        (after(0, "say: Hi\nhint: Think"), 7, "no 'ask'"),
        (after(0, "say: Hi\ntrump: S"), 4, "puts the deal aside"),
        (after(0, "highlight: JH"), 6, "needs 'say' or 'ask'"),
        (script(f"- deal: {DEAL}\n- do: {BIDDING} AS JH"), 5, "you must follow suit"),
        (script("- do: pass"), 4, "Put a 'deal' first"),
        (script("- {}"), 4, "empty"),
        (script("- {spread: B, say: Hi}"), 4, "these rules leave out"),
        (script("- {spread: [9S, TS, JS, QS, KS], say: Hi}"), 4, "room for 4 rows"),
        (script("- {score: {NS: 11}, say: Hi}"), 4, "10 at most"),
        (script("- {deal: {dealer: N, upcard: TH, show: E}, say: Hi}"), 4, "East's cards"),
        (script("- say: &a Hi\n- say: *a"), 4, "aliases"),
        (script("- say: Hi", name="my lesson"), 1, "letters, digits and hyphens"),
        ("id: a\ntitle: A\nsteps: []", 3, "something to say"),
        ("id: a\nsteps: []", 1, "needs 'title'"),
        ("id: a\nversion: 2\nnovelty: yes", 2, "version 1 only"),
        ("", 1, "this has 0"),
        (script("- say: Hi") + "---\nid: b", 6, "this has 2"),
        (script("- say: Hi\n" * 301), 4, "300 steps at most"),
        (script("- deal: {dealer: N, upcard: TH}\n" * 41), 44, "40 deals at most"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_broken_lesson_gets_its_file_line_and_cause(text, line, cause):
    message = refusal(text)
    assert message.startswith(f"my.yaml, line {line}: ")
    assert cause in message


def test_a_dealer_who_names_trump_for_the_benny_sees_no_cards_yet():
    deal = "{rules: british, dealer: S, upcard: B, hands: {S: JH AH 9H 9S TD}}"
    assert "cannot see" in refusal(script(f"- {{deal: {deal}, say: Hi, highlight: JH}}"))


def test_a_lesson_over_the_size_limit_is_refused():
    assert "256 KB" in refusal(script("- say: " + "a" * (256 << 10)))


def test_a_lesson_of_version_1_still_opens():
    read = read_lesson((ROOT / "tests/formats/samples/lesson-1.yaml").read_text(encoding="utf-8"))
    assert [
        (step.question.form, step.question.answers) for step in read.steps if step.question
    ] == [
        ("pick", ("JS", "AS", "9S")),
        ("move", ("order",)),
        ("seat", ("E",)),
        ("move", ("9S",)),
        ("choice", ("Four",)),
        ("order", ("JS", "JC", "AS", "9S")),
    ]
