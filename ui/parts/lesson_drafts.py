"""Beginning a lesson in the editor, from whichever page."""

import secrets

from euchre_tutor.engine.course.lessons.editing.draft import Draft
from euchre_tutor.engine.course.lessons.editing.readiness import with_readiness
from euchre_tutor.engine.course.lessons.plain import Plain
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.storage.lesson_drafts import LESSON_DRAFTS, MOST_DRAFTS
from euchre_tutor.ui.runtime.visit import Visit


def begin_draft(visit: Visit, script: Plain) -> None:
    """No lesson ever gives way to a new one."""
    if len(visit.browser.names(LESSON_DRAFTS)) >= MOST_DRAFTS:
        raise EuchreError(
            f"This browser holds {MOST_DRAFTS} of your lessons, which is the most. "
            "Under Teach, save one as a file and remove it."
        )
    name = secrets.token_hex(4)
    visit.browser.save(LESSON_DRAFTS, with_readiness(Draft.read({"script": script})), name)
    visit.go(address("teach", lesson=name))
