"""Whether a draft can be given to pupils."""

from dataclasses import replace

from ....errors import UnreadableError
from ..plain import checked
from .checking import check
from .draft import Draft
from .writing import finished


def with_readiness(draft: Draft) -> Draft:
    found = check(draft.script)
    try:
        checked(finished(draft.script))
    except UnreadableError:
        return replace(draft, ready=False)
    return replace(draft, ready=bool(found.shown) and not found.faulty)
