"""Why a text is not YAML, in words that say what to do about it."""

import re
from itertools import chain, takewhile

import yaml

from ..errors import UnreadableError

LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_KEYED = re.compile(r"(?P<lead>[ -]*+(?:(?P<key>\w[\w -]{0,40}): ++)?)(?P<text>.*)")
_NO_SPACE = re.compile(
    r"(?:^[ -]*+|[{,] *+)(?P<key>[A-Za-z_][\w-]{0,30}+):(?P<value>[^\s/,}]{1,20})"
)
_NO_SPACE_AFTER_A_DASH = re.compile(r" *+-(\w{1,30}):")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""")
_ALIAS = re.compile(r"(?:^|[ \[,])(?:\*\w++ *+(?:$|[],}])|&\w++(?: |$))")
_LINED_UP = (
    "this line does not line up with those above it. Start the keys that belong together in the "
    "same column, and indent any text that runs on from the line above."
)


class LayoutError(UnreadableError):
    """Text that is not laid out as YAML must be."""


def diagnosis(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line at fault, counted from 0, and the cause. The parser often stops on a later one."""
    lines = LINE_BREAK.split(text.rstrip())
    stopped = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line if error.context_mark else stopped, stopped)
    context, problem = error.context or "", error.problem or ""
    line = lines[stopped][:1000]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return stopped, "this line starts with a tab. Indent with spaces, not tabs."
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            return stopped, "a backslash inside double quotes must be written twice: \\\\."
        return began, "a quotation mark that opens here is never closed. Close it, or take it out."
    if "simple key" in context:
        return began, no_space(lines[began][:1000]) or (
            "this line needs a name and a colon at its start. "
            "If it is text that runs on from the line above, indent it further."
        )
    if "document start" in problem:
        return stopped, "this comes after the end of a record. Put a line of --- between the two."
    written = (at for at in range(stopped - 1, -1, -1) if lines[at].strip()[:1] not in ("", "#"))
    above = next(written, stopped)
    if "flow" in context:
        return _in_brackets(lines, began, stopped)
    if cause := needs_quotes(line):
        return stopped, cause
    unspaced = list(takewhile(lambda at: no_space(lines[at][:1000]), chain([above], written)))
    for at in (*unspaced[-1:], stopped):
        if cause := no_space(lines[at][:1000]):
            return at, cause
    if cause := _runs_over(lines[above][:1000]):
        return above, cause
    if "mapping values" in problem and (keyed := _KEYED.match(lines[above])) and keyed["text"]:
        return stopped, (
            "this line has a colon, and is indented under text. If it is a key, line it up with "
            "the others. If it is more of the text, put the whole text in quotes."
        )
    return stopped, _LINED_UP


def needs_quotes(line: str) -> str | None:
    """Advice for a line whose text YAML takes for something else."""
    keyed = _KEYED.match(line[:1000].rstrip())
    if not keyed or not (text := keyed["text"]):
        return None
    if _ALIAS.search(text) and (text[0] in "*&[{"):
        return "YAML anchors and aliases (& and *) are not allowed. Put the text in quotes."
    if text.startswith("!!"):
        return "YAML tags (!) are not allowed. Put the text in quotes."
    if text[0] in "\"'":
        whole = _QUOTED.match(text)
        if not whole or text[whole.end() :].lstrip()[:1] in ("", "#", ":"):
            return None
        why = "has quotation marks inside it"
        text = text[1:-1] if text[-1] == text[0] and text.count(text[0]) % 2 else text
    elif text[0] in "[{":
        if text.partition(" #")[0].rstrip()[-1] in "]}":
            return None
        why = f"starts with {text[0]}"
    elif text[0] in "*&!@`%,]}" or re.match(r"[-?] |[>|][+-]? *+[^\s#+-]", text):
        why = f"starts with {text[0]}"
    elif keyed["key"] and re.search(r":(?: |$)", text.partition(" #")[0]):
        why = "has a colon in it"
    else:
        return None
    key = f"{keyed['key']}: " if keyed["key"] else ""
    return f"text that {why} must be in quotes. Write: {key}{in_quotes(text)}"


def in_quotes(text: str) -> str:
    """A user's text as YAML will read it whole, cut short enough for a message."""
    text = text if len(text) <= 80 else f"{text[:60]}…"
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def no_space(line: str) -> str | None:
    if match := _NO_SPACE.search(line):
        return f"put a space after the colon. Write: {match['key']}: {match['value']}"
    if match := _NO_SPACE_AFTER_A_DASH.match(line):
        return f"put a space after the dash. Write: - {match[1]}:"
    return None


def _runs_over(line: str) -> str | None:
    """For the line before the one at which the parser stopped."""
    keyed = _KEYED.match(line)
    text = keyed["text"] if keyed else ""
    if text[:1] in ("'", '"') and not _QUOTED.match(text):
        return "a quotation mark that opens here is not closed. Close it, or take it out."
    return None


def _in_brackets(lines: list[str], began: int, stopped: int) -> tuple[int, str]:
    inside = " ".join(line[:1000] for line in lines[began : stopped + 1][:50])
    bare = _QUOTED.sub("", inside)
    for opening, closing in ("{}", "[]"):
        if bare.count(opening) > bare.count(closing) and opening in lines[began]:
            return (
                began,
                f"the {opening} that opens here is never closed. Add a {closing} at its end.",
            )
    at = next((at for at in range(began, stopped) if " #" in lines[at]), stopped)
    return at, no_space(lines[at][:1000]) or (
        "inside { } and [ ], put a comma between the items, and put quotes round any text that "
        "has one of : , ? # * [ ] { } in it."
    )
