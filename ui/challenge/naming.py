"""The name that a learner may put to a link."""

from euchre_tutor.engine.course.set_deals.challenge import LONGEST_NAME, checked_name
from euchre_tutor.ui.parts.my_table_blocks import Field
from euchre_tutor.ui.runtime.storage.signature import SIGNATURE
from euchre_tutor.ui.runtime.visit import Visit


def own_name(visit: Visit) -> str:
    return visit.browser.open(SIGNATURE) or ""


def name_field(visit: Visit) -> Field:
    def sign(text: str) -> None:
        visit.browser.save(SIGNATURE, checked_name(text))

    name = own_name(visit)
    submit = "Change it" if name else "Add it"
    return Field("Your name", name, submit, sign, LONGEST_NAME, "Optional")
