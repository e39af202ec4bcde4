"""From a lesson file to a draft's script, and back."""

import re
from collections.abc import Callable, Collection
from typing import Any

import yaml

from ..asking import prose
from ..hashes import PROSE_KEYS
from ..plain import Plain, as_node, plain_in_file
from ..reader import STEP_KEYS, VERSION, replayed
from .keys import mapping_of, only, text_of, without
from .questions import as_choices

UNTITLED = "My lesson"
_HEADER = "# A lesson for Euchre Tutor ♠♥♦♣ Open it under Learn to do it, or Teach to change it.\n"
"""Its suits tell the reader that saving has damaged none, so that `the A?` is taken as written."""
_HEAD_KEYS = ("summary", "course", "rules", "leads_to_game")
_KEY_ORDER = ("deal", "you", "do", "spread", "trump", "say", "highlight", "ask", *STEP_KEYS)


def script_in(data: bytes, name: str) -> Plain:
    """In a draft, as in a text box, every line of the words is a paragraph.

    A faulty step can be mended in the editor. A fault in the rest of the file cannot.
    """

    def paragraphs(text: str) -> str:
        return prose(as_node(text, name), "text") if text.strip() else ""

    script = plain_in_file(data, name)
    replayed(as_node({**script, "steps": [{"say": UNTITLED}]}, name))
    steps = [_reworded(step, paragraphs) for step in script["steps"]]
    return {**_reworded(script, paragraphs), "steps": steps}


def title_of(script: Plain) -> str:
    return " ".join(text_of(script, "title").split()) or UNTITLED


def finished(script: Plain, built_in: Collection[str] = ()) -> Plain:
    """As a lesson file has it, under an id that is none of the `built_in` ones."""
    title = title_of(script)
    name = text_of(script, "id") or "-".join(re.findall(r"\w+", title.lower()))[:50] or "lesson"
    return {
        "version": str(VERSION),
        "id": f"my-{name}"[:60] if name in built_in or name == "courses" else name,
        "title": title,
        **finished_step(only(script, _HEAD_KEYS)),
        "steps": list(filter(None, map(finished_step, script["steps"]))),
    }


def finished_step(step: Plain) -> Plain:
    """Without whatever was left blank."""

    def paragraphs(text: str) -> str:
        return "\n\n".join(" ".join(words) for line in text.split("\n") if (words := line.split()))

    step = _reworded(as_choices(step), paragraphs)
    for under in ("also", "wrong"):
        if isinstance(said := step.get(under), dict):
            step[under] = {key: text for key, text in said.items() if text} or ""
    keys = [*(key for key in _KEY_ORDER if key in step), *without(step, *_KEY_ORDER)]
    return {key: step[key] for key in keys if step[key] != ""}


def _reworded(step: Plain, reword: Callable[[str], str]) -> Plain:
    def each(texts: Plain, keys: Collection[str]) -> Plain:
        return texts | {key: reword(text) for key in keys if (text := text_of(texts, key))}

    replies = {under: said for under in ("also", "wrong") if (said := mapping_of(step, under))}
    return each(step, PROSE_KEYS) | {under: each(said, said) for under, said in replies.items()}


class _Dumper(yaml.SafeDumper):
    """Our reader takes every value for text, so `yes` and `3` need no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def ignore_aliases(self, data: object) -> bool:
        return True


def lesson_file(script: Plain) -> str:
    """Of a `finished` script."""
    text = yaml.dump(script, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)
    return _HEADER + text
