"""The lessons that a teacher is writing."""

from euchre_tutor.engine.course.lessons.editing.draft import Draft
from euchre_tutor.ui.runtime.storage.browser import Format

MOST_DRAFTS = 30
LESSON_DRAFTS = Format("lesson-draft", 1, Draft.read, Draft.fields)
"""Each is under a random name."""
