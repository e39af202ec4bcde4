"""A step's question, as a teacher changes it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .... import judge
from ....errors import EuchreError
from ...question import Form
from ..asking import QUESTION_KEYS, question_from
from ..claims import actions_from
from ..plain import Plain, as_node
from ..scene import Scene
from .keys import is_aside, mapping_of, only, parts_of, text_of, without

OPTIONS = "options"
"""Only a draft has this key. It holds choices that are being typed, which may be blank or alike."""
_FORMS = {
    OPTIONS: Form.CHOICE,
    "choices": Form.CHOICE,
    "pick": Form.PICK,
    "order": Form.ORDER,
    "seat": Form.SEAT,
}
_ANSWER_KEYS = {Form.MOVE: "answer", Form.PICK: "pick", Form.SEAT: "seat"}


def form_of(step: Plain) -> Form | None:
    asks = any(key in step for key in QUESTION_KEYS)
    return next((_FORMS[key] for key in _FORMS if key in step), Form.MOVE if asks else None)


def with_question(step: Plain, form: Form, prompt: str = "") -> Plain:
    if form is Form.CHOICE:
        return with_alternatives({**step, "ask": prompt}, [Alternative(), Alternative()])
    if form is Form.ORDER:
        return {**step, "ask": prompt, "order": "highest-first"}
    return {**step, "ask": prompt, _ANSWER_KEYS[form]: ""}


def without_question(step: Plain) -> Plain:
    """Cards that it laid out stay on the felt."""
    laid_out = {"spread": step["cards"]} if "cards" in step and is_aside(step) else {}
    return without(step, *QUESTION_KEYS, OPTIONS) | laid_out


class Alternative(NamedTuple):
    """One of a question's choices."""

    text: str = ""
    right: bool = False
    reply: str = ""


def alternatives(step: Plain) -> list[Alternative]:
    if isinstance(typed := step.get(OPTIONS), list):
        return [
            Alternative(text_of(it, "text"), bool(it.get("right")), text_of(it, "reply"))
            for it in typed
            if isinstance(it, dict)
        ]
    right = {_line(text) for text in parts_of(step, "answer")}
    said = {**mapping_of(step, "wrong"), **mapping_of(step, "also")}
    replies = {_line(text): text_of(said, text) for text in said}
    texts = map(_line, parts_of(step, "choices"))
    return [Alternative(text, text in right, replies.get(text, "")) for text in texts]


def with_alternatives(step: Plain, all_of_them: list[Alternative]) -> Plain:
    typed = [{"text": it.text, "right": "yes" * it.right, "reply": it.reply} for it in all_of_them]
    return {**without(step, "choices", "answer", "wrong", "also"), OPTIONS: typed}


def as_choices(step: Plain) -> Plain:
    """The step with the keys of a lesson file. A choice that is blank is left out."""
    if OPTIONS not in step:
        return step
    typed = [it._replace(text=_line(it.text)) for it in alternatives(step) if it.text.strip()]
    right = [it.text for it in typed if it.right]
    return {
        **without(step, OPTIONS),
        "choices": [it.text for it in typed],
        "answer": right if len(right) > 1 else "".join(right),
        "also": {it.text: it.reply for it in typed if it.right},
        "wrong": {it.text: it.reply for it in typed if not it.right},
    }


def _line(text: str) -> str:
    return " ".join(text.split())


class Rejoinder(NamedTuple):
    """What is said to some answers."""

    under: str
    """`wrong` or `also`."""
    key: str
    taps: tuple[str, ...]
    """None of them, if the key no longer names any that it may."""
    text: str

    def reworded(self, step: Plain, text: str) -> Plain:
        return {**step, self.under: {**mapping_of(step, self.under), self.key: text}}


@dataclass(frozen=True)
class TableQuestion:
    """One that is answered with a move, cards or a seat."""

    step: Plain
    scene: Scene
    form: Form

    @cached_property
    def taps(self) -> tuple[str, ...]:
        """All that could be made an answer."""
        scene, hand = self.scene, self.scene.hand
        if self.form is Form.SEAT:
            return scene.you.clockwise() if hand else ()
        if self.form is Form.MOVE:
            return hand.legal or () if hand and hand.to_act is scene.you else ()
        with suppress(EuchreError):
            return scene.cards
        return ()

    @cached_property
    def right(self) -> tuple[str, ...]:
        """As far as they are still possible."""
        if self.form is Form.MOVE:
            named = self._named(" ".join(parts_of(self.step, "answer")))
            return tuple(tap for tap in named if tap in self.taps)
        bare = {"ask": "?", **only(self.step, ("pick", "order", "seat", "cards", "suppose"))}
        with suppress(EuchreError):
            return question_from(as_node(bare, "").mapping("a step"), self.scene).answers
        return ()

    def toggled(self, tap: str) -> Plain:
        """With an answer that was wrong made right, or the other way round."""
        right = [it for it in self.right if it != tap] if tap in self.right else [*self.right, tap]
        right = [tap] if self.form is Form.SEAT else right
        step = {**without(self.step, "answer"), _ANSWER_KEYS[self.form]: " ".join(right)}
        replies: dict[str, Plain] = {"wrong": {}, "also": {}}
        for under, key, taps, text in self._written():
            kept = [it for it in taps if (it in right) == (under == "also")]
            if kept or not taps:
                replies[under][key if len(kept) == len(taps) else " ".join(kept)] = text
        return without(step, *replies) | {under: said for under, said in replies.items() if said}

    def replies(self) -> list[Rejoinder]:
        """Those that are written, and a blank one for each answer that may want one."""
        found = self._written()
        said = {tap for reply in found for tap in reply.taps}
        for tap in (tap for tap in self.taps if tap not in said):
            if tap not in self.right and self.right:
                found.append(Rejoinder("wrong", tap, (tap,), ""))
            elif tap in self.right[1:] and self.form is Form.MOVE:
                found.append(Rejoinder("also", tap, (tap,), ""))
        places = {tap: at for at, tap in enumerate(self.taps)}
        return sorted(found, key=lambda it: places.get(it.taps[0], len(places)) if it.taps else -1)

    def _written(self) -> list[Rejoinder]:
        found = []
        for under in ("also", "wrong"):
            said = mapping_of(self.step, under)
            for key in (key for key in said if text_of(said, key)):
                found.append(Rejoinder(under, key, self._still_named(under, key), said[key]))
        return found

    def _still_named(self, under: str, key: str) -> tuple[str, ...]:
        """A reply may be to a move that is offered, and is not legal."""
        taps, hand = self._named(key), self.scene.hand
        offered = judge.offered(hand) or () if hand and self.form is Form.MOVE else self.taps
        wanted = self.right[:1] if self.form is Form.ORDER and under == "wrong" else self.right
        fits = all((tap in wanted) == (under == "also") for tap in taps)
        return taps if fits and {*taps} <= {*offered} else ()

    def _named(self, text: str) -> tuple[str, ...]:
        with suppress(EuchreError):
            if self.form is Form.MOVE:
                return actions_from(as_node(text, ""), "", self.scene)
            if self.form is not Form.SEAT:
                return self.scene.cards_from(as_node(text, ""), "")
            words = text.replace(",", " ").split()
            return tuple(self.scene.seat_from(as_node(word, ""), "") for word in words)
        return ()
