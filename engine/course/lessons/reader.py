"""A lesson's YAML script, replayed through the engine. A lesson that reads is a true one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ...errors import UnreadableError
from ...hand import Hand
from ...records.fields import DEAL_KEYS, deal_from, play_from, rules_from
from ...records.nodes import Node, quoted
from ...rules import Rules
from .. import left_bower
from ..commentary import why_it_scored
from ..question import Form
from .advice import Advice, Verdict, card_figures, move_figures, quoted_figures
from .asking import QUESTION_KEYS, prose, question_from
from .claims import verify
from .lesson import Lesson, Step
from .scene import Fields, Scene
from .slips import read_script
from .staging import ASIDE_KEYS, SEATING_KEYS, earlier_deals, highlighted, seated, staged, total_of

VERSION = 1
"""A lesson may say `version: 1`. One that says nothing is version 1."""
LESSON_LIMIT = 256 << 10
MOST_STEPS, MOST_DEALS = 300, 40
OTHER_COURSE = "more"
"""The course of a lesson that names none."""

_LESSON_KEYS = ("id", "title", "summary", "course", "version", "rules", "leads_to_game", "steps")
_DEAL_KEYS = (*DEAL_KEYS, "actions", "tally", *SEATING_KEYS)
_TEXT_KEYS = ("say", "ask", "choices", "hint", "right", "also", "wrong", "otherwise")
STEP_KEYS = (
    *("deal", "do", "expect", "say", "highlight", "figures", "whereabouts"),
    *(*SEATING_KEYS, *ASIDE_KEYS, *QUESTION_KEYS),
)


def read_lesson(text: str, source: str = "lesson", course: str = OTHER_COURSE) -> Lesson:
    """The lesson that a text scripts. `course` is for a lesson that names none."""
    node, doubts = lesson_node(text, source)
    return replace(replayed(node, course), doubts=doubts)


def lesson_node(text: str, source: str) -> tuple[Node, tuple[str, ...]]:
    """A file's one document, and the doubts about how it was read."""
    if len(text) > LESSON_LIMIT:
        raise UnreadableError(
            f"{source}: this is larger than the limit of {LESSON_LIMIT >> 10} KB."
        )
    documents, doubts = read_script(text, source)
    found = [node for node in documents if node.value != ""]
    if len(found) != 1:
        place = found[1].place if found else f"{source}, line 1"
        raise UnreadableError(f"{place}: a file holds one lesson, and this has {len(found)}.")
    return found[0], doubts


def lesson_fields(node: Node) -> Fields:
    version = node.mapping("a lesson").get("version")
    if version and version.number("version") != VERSION:
        raise version.error(f"this release reads lessons of version {VERSION} only.")
    return node.fields("a lesson", _LESSON_KEYS, ("id", "title", "steps"))


def replayed(node: Node, course: str = OTHER_COURSE) -> Lesson:
    fields = lesson_fields(node)
    name, title = id_from(fields["id"], "id"), prose(fields["title"], "title")
    rules = rules_from(fields["rules"]) if "rules" in fields else Rules()
    script = LessonReplay(rules, Scene(rules=rules))
    script.run(fields["steps"])
    return Lesson(
        id=name,
        title=title,
        summary=prose(fields["summary"], "summary") if "summary" in fields else "",
        course=id_from(fields["course"], "course") if "course" in fields else course,
        rules=rules,
        steps=tuple(script.steps),
        deals=tuple(script.deals),
        leads_to_game="leads_to_game" in fields and fields["leads_to_game"].truth("leads_to_game"),
        advice=tuple(script.advice),
        place=fields["id"].place,
    )


def id_from(node: Node, what: str) -> str:
    """A name that can stand in an address."""
    text = node.text(what)
    if not re.fullmatch(r"\w[\w-]{0,59}", text):
        raise node.error(
            f"{what} must be up to 60 letters, digits and hyphens, as in my-lesson, "
            f"not {quoted(text)}."
        )
    return text


@dataclass
class LessonReplay:
    """A lesson part way through its replay."""

    rules: Rules
    table: Scene
    """The deal under way, and who sees what."""
    steps: list[Step] = field(default_factory=list)
    deals: list[Hand] = field(default_factory=list)
    advice: list[Advice] = field(default_factory=list)
    shown: int | None = None
    """How many of the deal's actions the learner has seen; None before seeing the deal."""

    def run(self, node: Node) -> None:
        items = node.items("steps")
        if len(items) > MOST_STEPS:
            raise node.error(f"a lesson can have {MOST_STEPS} steps at most.")
        for item in items:
            self.step(item)
        self.close_deal()
        if not self.steps:
            raise node.error("a lesson needs a step with something to say or to ask.")

    def step(self, node: Node) -> None:
        fields = node.fields("a step", STEP_KEYS)
        _refuse_strays(node, fields)
        if "deal" in fields:
            self._deal(fields["deal"])
        self.table = seated(fields, self.table)
        if "do" in fields:
            self._do(fields["do"])
        scene, spread = staged(fields, self.table)
        if "expect" in fields:
            verify(fields["expect"], scene)
        self.advice += _figures(fields, scene)
        if "say" not in fields and "ask" not in fields:
            return
        question = question_from(fields, scene) if "ask" in fields else None
        text = prose(fields["say"], "say") if "say" in fields else ""
        if question and question.form is Form.MOVE:
            text = f"{text} {left_bower.aside(scene.deal, scene.you, question, text)}".strip()
        self._show(
            scene,
            Step(
                text=text,
                question=question,
                highlight=highlighted(fields["highlight"], scene) if "highlight" in fields else (),
                spread=() if question and question.cards else spread,
            ),
        )
        strategy = _is_about_strategy(fields)
        if question and question.form is Form.MOVE:
            if strategy:
                moves = question.answers, tuple(question.wrong)
                self.advice.append(Verdict(fields["answer"].place, scene.deal, *moves, asked=True))
            self.shown = len(self._put(scene.deal.apply(question.answers[0])).actions)

    def _deal(self, node: Node) -> None:
        self.close_deal()
        if len(self.deals) == MOST_DEALS:
            raise node.error(f"a lesson can have {MOST_DEALS} deals at most.")
        fields = node.fields("a deal", _DEAL_KEYS, ("dealer", "upcard"))
        hand = deal_from(node, fields, self.rules)
        tally = earlier_deals(fields, hand.rules, dealing=True)
        hand = replace(hand, score=total_of(tally)) if tally else hand
        table = Scene(rules=hand.rules, hand=hand, tally=tally)
        self.table, self.shown = seated(fields, table), None
        if "actions" in fields:
            self.shown = len(self._play(fields["actions"]).actions) or None

    def _do(self, node: Node) -> None:
        before, hand = self.table.hand, self._play(node)
        if before and self.table.coached:
            for action in hand.actions[len(before.actions) :]:
                if before.to_act in self.table.coached and len(before.legal or ()) > 1:
                    self.advice.append(Verdict(node.place, before, (action,)))
                before = before.after(action)

    def _play(self, node: Node) -> Hand:
        if self.table.hand is None:
            raise node.error("there are no cards to play yet. Put a 'deal' first.")
        return self._put(play_from(node, self.table.hand))

    def _put(self, hand: Hand) -> Hand:
        self.table = replace(self.table, hand=hand, trump=hand.trump)
        return hand

    def _show(self, scene: Scene, step: Step) -> None:
        step = replace(step, you=scene.you, tally=scene.tally)
        if scene.hand is None:
            deals = scene.rules.deals if scene.score else 0
            self.steps.append(replace(step, trump=scene.trump, score=scene.score, deals=deals))
            return
        step = replace(step, face_up=scene.face_up, letters=scene.letters)
        self.steps.append(replace(step, hand=scene.hand, start=self.shown))
        self.shown = len(scene.hand.actions)

    def close_deal(self) -> None:
        """Moves that no later step speaks of get a step of their own, in the engine's words."""
        hand = self.table.hand
        if hand is None:
            return
        if self.shown != len(hand.actions):
            text = why_it_scored(hand, self.table.you) if hand.over else "This is how things stand."
            self._show(self.table, Step(text=text))
        self.deals.append(hand)


def _refuse_strays(node: Node, fields: Fields) -> None:
    """Keys that would have no effect in this step are mistakes."""
    if not fields:
        raise node.error("this step is empty.")
    speaks = "say" in fields or "ask" in fields
    aside = next((key for key in ASIDE_KEYS if key in fields), None)
    for key, value in fields.items():
        if key in QUESTION_KEYS and "ask" not in fields:
            raise value.error(f"{key!r} belongs to a question, and this step has no 'ask'.")
        if key in ("highlight", *ASIDE_KEYS) and not speaks:
            raise value.error(f"{key!r} needs 'say' or 'ask' in the same step.")
        if key in ("deal", "do") and aside:
            raise value.error(f"{aside!r} puts the deal aside, so this step cannot have {key!r}.")
        if key == "cards" and "spread" in fields:
            raise value.error("a step can lay out 'cards' or a 'spread', but not both.")


def _is_about_strategy(fields: Fields) -> bool:
    about = fields["about"].text("about").lower() if "about" in fields else "strategy"
    if about not in ("rules", "strategy"):
        raise fields["about"].error(f"about must be rules or strategy, not {quoted(about)}.")
    return about == "strategy"


def _figures(fields: Fields, scene: Scene) -> Iterator[Advice]:
    if "figures" in fields:
        yield from move_figures(fields["figures"], scene)
    if "whereabouts" in fields:
        yield from card_figures(fields["whereabouts"], scene)
    for key in _TEXT_KEYS:
        if key in fields:
            yield from quoted_figures(fields[key])
