"""The name that a learner may put to a link."""

from dataclasses import dataclass

from euchre_tutor.engine.course.set_deals.challenge import LONGEST_NAME, checked_name
from euchre_tutor.ui.parts.blocks import Fold
from euchre_tutor.ui.parts.my_table_blocks import Field
from euchre_tutor.ui.runtime.visit import Visit


@dataclass(frozen=True)
class Signature:
    name: str = ""


def own_name(visit: Visit) -> str:
    return visit.state(Signature).name


def name_field(visit: Visit) -> Fold:
    def sign(text: str) -> None:
        visit.set_state(Signature(checked_name(text)))

    field = Field("Your name", own_name(visit), "Put it in the link", sign, LONGEST_NAME)
    return Fold("Add your name", [field])
