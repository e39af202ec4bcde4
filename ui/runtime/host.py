"""All that a tab needs from the place where it runs."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from euchre_tutor.ui.runtime.work import Workers

if TYPE_CHECKING:  # a first visit waits for no lesson's code
    from euchre_tutor.engine.course.lessons.catalogue import Catalogue


class Host(NamedTuple):
    workers: Workers
    catalogue: Callable[[], Catalogue]
    """Called on every step, so it must be quick however many lessons there are."""
