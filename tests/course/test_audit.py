import pytest

from euchre_tutor.engine.course.lessons.audit import objections
from tests.course.scripts import EXAMPLE, lesson, refusal, script

STRONG = "{dealer: N, upcard: TH, hands: {S: JH AH 9H 9S TD}}"
LAST_TWO = """
    - deal:
        dealer: N
        upcard: TH
        hands: {S: JH JD 9H 9C TC}
        actions: order discard  AS 9H KS QS  JH QH TH KH  JD 9S 9D AH
      ask: Lead.
"""


@pytest.fixture(autouse=True)
def brief_look(monkeypatch):
    """These cases are clear enough for a small effort."""
    monkeypatch.setattr("euchre_tutor.engine.course.lessons.audit.LONG_LOOK", 4.0)


def bidding(*keys):
    """South, with three good hearts, is asked for a bid on line 6."""
    return script("\n  ".join([f"- deal: {STRONG}", "do: pass", "ask: Well?", *keys]))


def said(text, seed=0):
    return "\n".join(objections(lesson(text), seed))


def test_the_manuals_example_passes(command, tmp_path):
    (tmp_path / "example.yaml").write_text(EXAMPLE, encoding="utf-8")
    result = command("check", "--coach", "--figures", tmp_path)
    assert (result.code, result.err) == (0, "")
    assert "order-alone   lost" in result.out


@pytest.mark.parametrize("seed", range(3))
def test_sound_advice_passes_with_any_seed(seed):
    assert said(bidding("answer: order", "wrong: {pass: Too shy}"), seed) == ""


def test_a_taught_move_that_loses_fails_the_check_with_the_coachs_figures(command, tmp_path):
    (tmp_path / "a.yaml").write_text(bidding("answer: pass", "wrong: {order: Rash}"))
    assert command("check", tmp_path).code == 0
    result = command("check", "--coach", tmp_path)
    assert (result.code, result.out) == (2, "")
    assert "a.yaml, line 7: order is called wrong" in result.err
    assert "pass is taught, but it gives away" in result.err
    assert "order         lost 0.00" in result.err


def test_an_equally_good_move_must_be_accepted():
    assert "TC is as good as any move" in said(script(LAST_TWO + "      answer: 9C"))
    assert said(script(LAST_TWO + "      answer: 9C TC")) == ""


def test_a_question_about_the_rules_is_left_alone():
    assert said(bidding("answer: pass", "about: rules")) == ""
    assert said("course: basics\n" + bidding("answer: pass")) == ""


def test_a_scripted_move_is_judged_for_the_seats_in_coach():
    step = f"- {{deal: {STRONG}, do: pass pass, say: Wise, coach: SEATS}}"
    assert "line 4: pass is taught" in said(script(step.replace("SEATS", "you")))
    assert said(script(step.replace("SEATS", "none"))) == ""


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ("figures: {order: {euchre: 60%}}", "the lesson says 60%, but the coach says"),
        ("figures: {order: {points: −1.5}}", "the lesson says -1.5, but the coach says"),
        ("figures: {pass: {march: 10%}}", "pass makes no trump"),
        ("whereabouts: {JD: {left: 90%}}", "the lesson says 90%"),
        ("whereabouts: {JH: {left: 0%}}", "has seen where the J♥ is"),
        ("right: It wins 97.5 % of the time.", "quotes 97.5%"),
        ("right: It gains 0.4 points.", "quotes 0.4"),
    ],
)
def test_a_figure_that_is_wrong_or_unbacked_is_refused(claim, cause):
    message = said(bidding("answer: order", claim))
    assert message.startswith("my.yaml, line 8: ")
    assert cause in message


def test_a_later_step_can_quote_the_learners_last_decision():
    later = "  - {do: discard, say: It loses 0.0., figures: {order: {lost: 0.0}}}\n"
    assert said(bidding("answer: order") + later) == ""


def test_a_figure_must_be_a_number_about_a_legal_move():
    assert "a percentage such as" in refusal(bidding("answer: order", "figures: {order: {win: 1}}"))
    assert "no turn" in refusal(bidding("answer: order", "figures: {call-S: {win: 50%}}"))
