import pytest

from euchre_tutor.engine.course.drills.prompts import prompt_for
from euchre_tutor.engine.course.drills.rule_drills import follow_suit
from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.seats import Seat
from euchre_tutor.engine.view import view_of
from euchre_tutor.ui.parts.prompts import prompt
from tests.support import position

YOURS = "Your J♦ is the left bower, so it counts as a heart"
ITS = "the J♦: it is the left bower, so it counts as a heart."


def south(cards, plays, dealer="N"):
    hand = position(dealer=dealer, upcard="9H", S=cards, actions=f"order discard {plays}")
    return view_of(hand, Seat.S)


@pytest.mark.parametrize(
    ("cards", "plays", "told"),
    [
        ("JD AS KS QS 9C", "AD", f"so you may play any card. {YOURS}, not a diamond."),
        ("JD 9D KS QS 9C", "AD", f"Diamonds were led: follow suit. {YOURS}, not a diamond."),
        ("JD 9D KS QS 9C", "AH", f"Hearts were led: follow suit. {YOURS}: your only one."),
        ("JD TH KS QS 9C", "AH", f"Hearts were led: follow suit. {YOURS}."),
        ("JD TH KS QS 9C", "AC", "Clubs were led: follow suit."),
        (
            "TD TH KS QS 9C",
            "AH TH JD JH AC QC",
            f"last trick, Lumen followed suit with {ITS}",
        ),
    ],
)
def test_the_prompt_explains_the_left_bower(cards, plays, told):
    assert prompt(south(cards, plays), Seat.S).endswith(told)


def test_a_bot_that_trumps_with_it_is_explained_once():
    before_you = south("TD TH KS QS 9C", "AD JD", dealer="W")
    assert prompt(before_you, Seat.S).endswith(f"follow suit. Rivet trumped with {ITS}")
    assert "bower" not in prompt(south("TD TH KS QS 9C", "AD JD TD 9D AC", dealer="W"), Seat.S)


def test_a_drill_says_so_unless_following_suit_is_its_question():
    view = south("JD 9D KD QS 9C", "AD")
    assert YOURS in prompt_for(view)
    assert "bower" not in follow_suit(view).question.prompt


def test_a_lesson_says_so_unless_that_is_its_answer():
    lessons = load_catalogue().lessons
    told = {
        id
        for id, lesson in lessons.items()
        for step in lesson.steps
        if "is the left bower, so it counts as" in step.text
    }
    assert "playing-alone" in told and not told & {"bowers", "real-table"}
