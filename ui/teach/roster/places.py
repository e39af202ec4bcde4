"""The roster's addresses. They hold ids, and never a pupil's name."""

from euchre_tutor.ui.runtime.addresses import Address, address

WHOLE_CLASS, NEW = "all", "new"


def roster_address(assignment: str, **params: object) -> Address:
    return address("teach", roster=assignment, **params)
