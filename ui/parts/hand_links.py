"""A pasted link that has a hand in it."""

import re

from euchre_tutor.ui.runtime.addresses import read_address

_LINK = re.compile(r"<?\S{0,200}?\?(\S{1,9000}?)[>.,)]?")


def hand_params_in(text: str) -> dict[str, str]:
    """The parameters of a link to any of our pages, from any host. None, unless it names a hand."""
    link = _LINK.fullmatch(text.strip())
    given = read_address(f"analyze?{link[1]}") if link else None
    return given.params if given and given.params.keys() & {"hand", "game"} else {}
