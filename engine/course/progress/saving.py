"""Progress as versioned JSON. What comes back from a browser or a file is never trusted."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from ...coach.standard import Slip
from ...errors import EuchreError, blame
from ...records.links import version_1
from ...records.nodes import decode, quoted
from ...rules import MAX_TOTAL
from ...seats import SEATS, Seat
from ..my_table.table import MOST_TABLES, MyTable
from .daily import DailyResult, Days, are_digits, is_a_day
from .progress import (
    LAST_MOMENT,
    MOST_STARS,
    Answer,
    Bookmark,
    GameAccuracy,
    GradedGame,
    Memory,
    Moment,
    PastGame,
    Placement,
    Progress,
    Route,
)
from .rating import HIGHEST, Tries, Try

FORMAT = "euchre-tutor-progress"
VERSION = 2
SIZE_LIMIT = 8 << 20
"""More than any browser will store for one site."""
_MOST_MINUTES = 36_500 * 24 * 60
"""The longest wait that a saved review may have."""
LONGEST_LINK = 30_000
"""About a thousand hands."""
_MOST_POINTS_IN_1 = 99
_Row = TypeVar("_Row")


class DamagedError(EuchreError):
    """Saved progress that cannot be read."""


class NewerError(EuchreError):
    """Progress that was saved by a later release, in a form that this one does not know."""


def to_json(progress: Progress, tables: Sequence[MyTable] = ()) -> str:
    """The same progress always gives the same text, in the oldest version that can hold it."""
    parts = {
        "done": sorted(progress.done),
        "bookmarks": _by_key(progress.bookmarks),
        "placement": progress.placement,
        "answers": {
            skill: [(at, difficulty, int(right)) for at, difficulty, right in answers]
            for skill, answers in _by_key(progress.answers).items()
        },
        "games": {id: _game_row(game) for id, game in _by_key(progress.games).items()},
        "accuracy": _by_key(progress.accuracy),
        "reviews": _by_key(progress.reviews),
    }
    since_2 = {
        "stars": _by_key(progress.stars),
        "route": progress.route,
        "reviewed": sorted(progress.reviewed),
        "tries": [(*one[:-1], int(one.right)) for one in progress.tries],
        "streak": progress.streak,
        "daily": {
            day: it if any(it[3:]) else it[:3] for day, it in _by_key(progress.daily).items()
        },
        "graded": _by_key(progress.graded),
        "tables": [table.fields() for table in tables],
    }
    is_old = not any(since_2.values()) and all(map(_is_of_version_1, progress.games.values()))
    version = 1 if is_old else VERSION
    filled = {name: part for name, part in (parts | since_2).items() if part}
    return json.dumps({"format": FORMAT, "version": version, **filled}, separators=(",", ":"))


def _game_row(game: PastGame) -> Sequence[object]:
    return game if game.helped else game[:-1] if game.bots else game[:-2]


def _is_of_version_1(game: PastGame) -> bool:
    """It named no bots or help, and knew no draw, no total over 99 and one form of links."""
    is_old_link = game.link[:1] in ("", version_1.VERSION)
    is_old_score = not game.drawn and max(game.ours, game.theirs) <= _MOST_POINTS_IN_1
    return is_old_link and is_old_score and not game.bots and not game.helped


def from_json(text: str, source: str = "progress") -> Progress:
    """Raises `DamagedError` or `NewerError`. Games stay as links until they are opened."""
    with blame(source):
        return _progress(_parsed(text))


def from_file(data: bytes, source: str) -> Progress:
    """A downloaded file, also after an editor has saved it in another encoding."""
    return from_json(decode(data, source, SIZE_LIMIT), source)


def tables_in_file(data: bytes, source: str) -> list[MyTable]:
    """The learner's own tables, which a downloaded file holds beside the progress."""
    text = decode(data, source, SIZE_LIMIT)
    with blame(source), blame("in 'tables'"):
        rows = _parsed(text).get("tables", [])
        if not isinstance(rows, list) or len(rows) > MOST_TABLES:
            raise DamagedError(f"there is no list of up to {MOST_TABLES} tables.")
        tables = list(map(MyTable.read, rows))
        if not all(table.name for table in tables):
            raise DamagedError("a table has no name.")
        return tables


def _by_key(entries: Mapping[str, _Row]) -> dict[str, _Row]:
    return dict(sorted(entries.items()))


def _parsed(text: str) -> dict[str, Any]:
    if len(text) > SIZE_LIMIT:
        raise DamagedError(f"this is larger than the limit of {SIZE_LIMIT >> 20} MB.")
    try:
        saved = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise DamagedError(f"this is cut short or is not a progress file ({place}).") from None
    except DamagedError:
        raise
    except (ValueError, RecursionError):
        raise DamagedError("this is not a progress file.") from None
    if not isinstance(saved, dict) or saved.pop("format", None) != FORMAT:
        raise DamagedError("this is not a progress file.")
    version = saved.pop("version", None)
    if type(version) is not int or version < 1:
        raise DamagedError("its version is missing or is not a whole number.")
    if version > VERSION:
        raise NewerError("this was saved by a newer Euchre Tutor. Update the app to open it.")
    return saved


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise DamagedError("a name is given twice in it.")
    return mapping


Check = Callable[[object], bool]


def _whole(least: int, most: int) -> Check:
    return lambda value: type(value) is int and least <= value <= most


def _number(least: float, most: float) -> Check:
    return lambda value: (type(value) is float or type(value) is int) and least <= value <= most


def _text(least: int, most: int) -> Check:
    return lambda value: type(value) is str and least <= len(value) <= most and value.isprintable()


def _per_cent_or_none(value: object) -> bool:
    return value is None or _PER_CENT(value)


_MOMENT, _PER_CENT, _POINTS = _whole(0, LAST_MOMENT), _whole(0, 100), _whole(0, MAX_TOTAL)
_NAME = _text(1, 400)
_BOOKMARK = (_MOMENT, _whole(0, 100_000))
_PLACEMENT = (_MOMENT, _NAME)
_ROUTE = (_MOMENT, _text(0, 400))
_ANSWER = (_MOMENT, _whole(1, 3), _whole(0, 1))
_TRY = (_MOMENT, _text(1, 40), _text(1, 40), _whole(0, HIGHEST), _whole(0, 1))
_GAME = (_MOMENT, _NAME, SEATS.__contains__, _POINTS, _POINTS, _text(0, LONGEST_LINK))
_DAY = (_MOMENT, are_digits, lambda coach: coach == "" or are_digits(coach))
_ACCURACY = (_MOMENT, _PER_CENT, _per_cent_or_none, _per_cent_or_none)
_COUNT = _whole(0, 10**7)
_SLIP = (_COUNT, _COUNT, _text(1, 40), _COUNT)
_GRADED = (_MOMENT, _COUNT, _COUNT, lambda slips: isinstance(slips, list))
_MEMORY = (_MOMENT, _whole(0, _MOST_MINUTES), _number(0.001, 10**6), _number(1, 10))


def _progress(saved: dict[str, Any]) -> Progress:
    progress = Progress(
        done=frozenset(_names(saved.pop("done", []), "done")),
        bookmarks=_table(saved, "bookmarks", lambda row: Bookmark(*_row(row, _BOOKMARK))),
        placement=_placement(saved.pop("placement", None)),
        answers=_table(saved, "answers", _answers),
        tries=_tries(saved.pop("tries", [])),
        streak=_streak(saved.pop("streak", 0)),
        games=_table(saved, "games", _game),
        daily=_days(_table(saved, "daily", _daily_result)),
        accuracy=_table(saved, "accuracy", lambda row: GameAccuracy(*_row(row, _ACCURACY))),
        graded=_table(saved, "graded", _graded),
        reviews=_table(saved, "reviews", lambda row: Memory(*_row(row, _MEMORY))),
        stars=_table(saved, "stars", lambda count: _row([count], [_whole(1, MOST_STARS)])[0]),
        route=_route(saved.pop("route", None)),
        reviewed=_moments(saved.pop("reviewed", []), "reviewed"),
    )
    saved.pop("tables", None)
    if saved:
        raise DamagedError(f"progress has no part called {quoted(next(iter(saved)))}.")
    return progress


def _placement(row: object) -> Placement | None:
    with blame("in 'placement'"):
        return None if row is None else Placement(*_row(row, _PLACEMENT))


def _route(row: object) -> Route | None:
    with blame("in 'route'"):
        return None if row is None else Route(*_row(row, _ROUTE))


def _moments(moments: object, part: str) -> frozenset[Moment]:
    if not isinstance(moments, list) or not all(map(_MOMENT, moments)):
        raise DamagedError(f"the times in {part!r} are damaged.")
    return frozenset(moments)


def _names(names: object, part: str) -> list[str]:
    if not isinstance(names, list) or not all(map(_NAME, names)):
        raise DamagedError(f"the names in {part!r} are damaged.")
    return names


def _table(saved: dict[str, Any], part: str, read: Callable[[Any], _Row]) -> dict[str, _Row]:
    rows, table = saved.pop(part, {}), {}
    if not isinstance(rows, dict):
        raise DamagedError(f"{part!r} is damaged.")
    for name in _names(list(rows), part):
        try:
            table[name] = read(rows[name])
        except DamagedError as error:
            raise DamagedError(f"in {part!r}, under {quoted(name)}, {error}") from None
    return table


def _row(row: object, checks: Sequence[Check]) -> list[Any]:
    if not isinstance(row, list) or len(row) != len(checks):
        raise DamagedError(f"an entry is not a list of {len(checks)} values.")
    for check, value in zip(checks, row, strict=True):
        if not check(value):
            shown = "a list" if isinstance(value, list | dict) else quoted(str(value))
            raise DamagedError(f"an entry holds {shown}, which cannot be right.")
    return row


def _answers(rows: object) -> tuple[Answer, ...]:
    if not isinstance(rows, list) or not rows:
        raise DamagedError("there is no list of answers.")
    checked = (_row(row, _ANSWER) for row in rows)
    return tuple(sorted({Answer(at, difficulty, right == 1) for at, difficulty, right in checked}))


def _tries(rows: object) -> Tries:
    with blame("in 'tries'"):
        if not isinstance(rows, list):
            raise DamagedError("there is no list of answers.")
        checked = (_row(row, _TRY) for row in rows)
        return tuple(sorted({Try(*row)._replace(right=row[-1] == 1) for row in checked}))


def _streak(length: object) -> int:
    with blame("in 'streak'"):
        return int(_row([length], [_whole(0, 100_000)])[0])


def _daily_result(row: object) -> DailyResult:
    has_cards = isinstance(row, list) and len(row) > len(_DAY)
    return DailyResult(*_row(row, (*_DAY, _text(0, 6), _text(0, 300)) if has_cards else _DAY))


def _days(days: Days) -> Days:
    for name in days:
        if not is_a_day(name):
            raise DamagedError(f"in 'daily', {quoted(name)} is not a date.")
    return days


def _game(row: object) -> PastGame:
    more = len(row) - len(_GAME) if isinstance(row, list) else 0
    bots_and_help = (_text(0, LONGEST_LINK), _text(1, LONGEST_LINK))[-more:] if more > 0 else ()
    at, level, seat, *rest = _row(row, (*_GAME, *bots_and_help))
    return PastGame(at, level, Seat(seat), *rest)


def _graded(row: object) -> GradedGame:
    at, real, lost, slips = _row(row, _GRADED)
    return GradedGame(at, real, lost, tuple(Slip(*_row(slip, _SLIP)) for slip in slips))
