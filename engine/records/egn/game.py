"""Reading an EGN file: its deals in turn, with the score carried from one to the next."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from ...errors import IllegalError, UnreadableError
from ...rules import MAX_TARGET
from ...seats import NIL, SEATS, Seat, Tally
from ..entry import Entry
from ..events import Mark, is_json, unwrapped
from ..nodes import Node, Stream, quoted
from .deal import play_deal
from .ruleset import has_target, rules_of
from .terms import FILE_TYPE, Fields, folded, prose
from .transcript import Transcript, transcript_from

_EGN_KEY = re.compile(r'["“](?:file_?type|deals)["”]\s*+:', re.IGNORECASE)
_HEAD_KEYS = {"filetype", "version", "metadata"}
_MAX_KEYS = 20


def is_egn(text: str) -> bool:
    return is_json(unwrapped(text)) and bool(_EGN_KEY.search(text))


def read_egn(text: str, source: str) -> Iterator[Entry]:
    """Each deal as soon as it has been read. Deals are numbered from 1 in messages."""
    metadata = _metadata(text, source)
    rules, to_a_target = rules_of(metadata.get("ruleset")), has_target(metadata.get("ruleset"))
    title, players = prose(metadata.get("title")), _players(metadata)
    score = _initial_score(metadata)
    variations_noted, last = False, None
    for number, (node, told) in enumerate(_deals(text, source), 1):
        notes = []
        if last and not last.over:
            notes.append("the deal before it is unfinished, and the score counts nothing for that.")
        if max(score) >= rules.target and not to_a_target:
            score = NIL
            notes.append(f"the score starts again from 0, as we count only up to {MAX_TARGET}.")
        if told.has_variations and not variations_noted:
            variations_noted = True
            notes.append("the commentator's other lines of play, here and later, are left out.")
        with node.blamed():
            if max(score) >= rules.target:
                raise IllegalError(
                    f"the game is to {rules.target}, so at {score.NS} to {score.EW} it is already "
                    "over. If it went on, give its winning_score or num_deals in the ruleset."
                )
            entry = play_deal(told, rules, score)
        said = tuple(f"Deal {number}: {note}" for note in (*notes, *entry.notes))
        yield replace(entry, title=title, players=players, notes=said)
        last, score = entry.hand, entry.hand.score_after


def _metadata(text: str, source: str) -> Fields:
    """The file's `metadata`, which some tools write after the deals."""
    stream, head = Stream(text, source), {}
    for key in _keys(stream):
        if key == "deals":
            deque(_transcripts(stream), maxlen=0)
        else:
            head[key] = stream.node()
        if head.keys() >= _HEAD_KEYS:
            break
    if "filetype" in head:
        _check_type(head["filetype"])
    if "version" in head:
        _check_version(head["version"])
    return Fields(head.get("metadata"), "metadata")


def _deals(text: str, source: str) -> Iterator[tuple[Node, Transcript]]:
    stream = Stream(text, source)
    for key in _keys(stream):
        if key == "deals":
            yield from _transcripts(stream)
        else:
            stream.node()


def _keys(stream: Stream) -> Iterator[str]:
    """Each key at the top of the file, folded. Its value must be read before the next key."""
    one_game = UnreadableError(f"{stream.source}: an EGN file holds one game, and nothing else.")
    if stream.ahead() is not Mark.MAPPING:
        raise one_game
    seen = set()
    for count in stream.members():
        key = stream.node()
        name = key.text("a key")
        if folded(name) in seen:
            raise key.error(f"{quoted(name)} is given twice.")
        if count > _MAX_KEYS:
            raise key.error(f"an EGN file may have at most {_MAX_KEYS} keys at its top.")
        seen.add(folded(name))
        yield folded(name)
    if stream.ahead():
        raise one_game


def _transcripts(stream: Stream) -> Iterator[tuple[Node, Transcript]]:
    if stream.ahead() is not Mark.LIST:
        raise stream.node().error("deals must be a list.")
    file = stream.source
    for number in stream.members():
        stream.source = f"{file}, deal {number}"  # so that every message names its deal
        node = stream.node()
        yield node, transcript_from(node)
    stream.source = file


def _check_type(node: Node) -> None:
    kind = node.word("fileType")
    if folded(kind) != folded(FILE_TYPE):
        raise node.error(f"fileType is {quoted(kind)}, and we read only {FILE_TYPE!r}.")


def _check_version(node: Node) -> None:
    version = node.word("version")
    if version.lstrip("vV").partition(".")[0] not in ("0", "1"):
        raise node.error(f"this is EGN version {quoted(version)}, and we read version 1.")


def _players(metadata: Fields) -> dict[Seat, str]:
    """A player is a name, or a mapping that has one."""
    players = metadata.get("players")
    listed = players.value if players and isinstance(players.value, list) else []
    names = (
        Fields(one, "a player").get("name") if isinstance(one.value, dict) else one
        for one in listed
    )
    return {seat: prose(name) for seat, name in zip(SEATS, names, strict=False) if prose(name)}


def _initial_score(metadata: Fields) -> Tally:
    key = "initialScore"
    numbers = [node.number(key) for node in metadata.items(key)]
    if len(numbers) not in (0, 2):
        raise metadata.need(key).error(f"{key} must be two numbers, one for each side.")
    return Tally(*numbers)
