"""Data as text that can follow the `#` of a link, or fill a file: `lesson1.q1YqLkksKS0G.9c41e07b`.

The kind and the version come first. Then comes JSON, deflated and in URL-safe base 64. Last is a
check of all the rest, so the text ends in a letter or a digit, which no mail program takes off.
"""

import base64
import json
import re
import zlib
from dataclasses import dataclass
from typing import NamedTuple, NoReturn
from urllib.parse import unquote

from ..errors import UnreadableError

_RAW_DEFLATE = -15
_CHECK_LENGTH = 8
_HEAD = re.compile(r"([a-z]+)([0-9]{1,4})\.")
_PACKED = re.compile(rf"{_HEAD.pattern}([\w-]+)\.([0-9a-f]{{{_CHECK_LENGTH}}})", re.ASCII)
_ADDED_BY_MAIL = re.compile(r"[\s>\u00ad\u200b]+")
"""Line breaks, the marks of a quoted reply, and unseen places to break a line."""
_FOLDS = re.compile(r"=?\r?\n[\s>]*|[\u00ad\u200b]")
"""As those, but not the space in "assignment 1.". A saved mail has `=` before a break."""
_SEND_AGAIN = "Copy the whole of it, or ask for it again."


class Unpacked(NamedTuple):
    version: int
    data: object
    """Any JSON at all: the reader must check it."""


@dataclass(frozen=True, kw_only=True)
class Packing:
    mark: str
    """Small letters that begin the text."""
    name: str
    """As in "This hand-in is cut short"."""
    version: int
    longest: int
    """In characters, packed."""
    largest: int
    """In bytes of JSON."""

    def pack(self, data: object) -> str:
        """Raises `UnreadableError` rather than make what `unpack` would refuse.

        Another build of zlib may give other text, so make no id from it.
        """
        plain = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
        deflated = zlib.compress(plain, 9, _RAW_DEFLATE)
        body = f"{self.mark}{self.version}.{base64.urlsafe_b64encode(deflated).decode().strip('=')}"
        text = f"{body}.{_check(body)}"
        self._check_size(len(text), len(plain))
        return text

    def unpack(self, text: str) -> Unpacked:
        """`text` may have been folded or quoted by a mail program, and punctuation may follow."""
        self._check_size(len(text) // 2)
        text = _ADDED_BY_MAIL.sub("", unquote(text))
        head, whole = _HEAD.match(text), _PACKED.match(text)
        if head is None or head[1] != self.mark:
            cut = f"{self.mark}{self.version}".startswith(text)
            self._refuse(f"is {'cut short' if cut else 'of another kind, or damaged'}.")
        if int(head[2]) > self.version:
            raise UnreadableError(
                f"This {self.name} comes from a newer Euchre Tutor. Update the app to open it."
            )
        self._check_size(whole.end() if whole else len(text))
        if whole is None:
            self._refuse("is cut short, as a mail program may leave a long link.")
        if whole[4] != _check(text[: whole.end(3)]) or int(head[2]) < 1:
            self._refuse("is damaged.")
        return Unpacked(int(head[2]), self._data(whole[3]))

    def found_in(self, text: str) -> list[str]:
        """Each packed text of this kind among other words, whole or not, for `unpack`."""
        head = rf"{self.mark}[0-9]{{1,4}}\."
        packed = re.compile(rf"{head}[\w-]*(\.[0-9a-f]{{{_CHECK_LENGTH}}})?", re.ASCII)
        pieces = re.split(f"(?={head})", _FOLDS.sub("", unquote(text)))[1:]
        return [it[0] for piece in pieces if (it := packed.match(_ADDED_BY_MAIL.sub("", piece)))]

    def _data(self, payload: str) -> object:
        inflater = zlib.decompressobj(_RAW_DEFLATE)
        try:
            plain = inflater.decompress(base64.urlsafe_b64decode(f"{payload}=="), self.largest + 1)
        except (ValueError, zlib.error):
            self._refuse("is damaged.")
        self._check_size(unpacked=len(plain))
        try:
            data = json.loads(plain.decode())
            json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # no half of a character
        except (ValueError, RecursionError):
            self._refuse("is damaged.")
        return data

    def _check_size(self, packed: int = 0, unpacked: int = 0) -> None:
        if packed > self.longest:
            limit = f"{self.longest:,} characters"
        elif unpacked > self.largest:
            limit = f"{self.largest:,} bytes, once unpacked"
        else:
            return
        raise UnreadableError(f"This {self.name} is too large. The limit is {limit}.")

    def _refuse(self, fault: str) -> NoReturn:
        raise UnreadableError(f"This {self.name} {fault} {_SEND_AGAIN}") from None


def _check(body: str) -> str:
    return f"{zlib.crc32(body.encode()):0{_CHECK_LENGTH}x}"
