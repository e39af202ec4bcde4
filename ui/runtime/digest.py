"""A short name for anything, the same in every tab and every release."""

import hashlib


def digest(*parts: object) -> str:
    text = "\n".join(map(str, parts))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
