"""Short ways to write a lesson in a test."""

import re
from textwrap import dedent, indent

import pytest

from euchre_tutor.engine.course.lessons.reader import read_lesson
from euchre_tutor.engine.errors import EuchreError
from tests.support import ROOT

HANDS = "{N: TS JS QD 9D 9C, E: AS KC JC TC KD, S: JH AH 9H 9S TD, W: JD AD QS AC QC}"
DEAL = f"{{dealer: N, upcard: TH, hands: {HANDS}}}"
BIDDING = "pass order discard-9C"
PLAY = "AS 9S QS TS KC 9H QC 9D JH JD TH JC AH AC JS TC TD AD QD KD"
MANUAL = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def script(steps, name="a-lesson"):
    """A lesson's text. Its first step is on line 4."""
    return f"id: {name}\ntitle: A lesson\nsteps:\n" + indent(dedent(steps).strip(), "  ") + "\n"


def after(cards, keys):
    """The first example hand after some cards, with more keys in its one step, from line 6."""
    moves = " ".join([BIDDING, *PLAY.split()[:cards]])
    return script(f"- deal: {DEAL}\n  do: {moves}\n" + indent(dedent(keys).strip(), "  "))


def lesson(text):
    return read_lesson(text, "my.yaml")


def refusal(text):
    with pytest.raises(EuchreError) as raised:
        lesson(text)
    return str(raised.value)
