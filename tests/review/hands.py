"""Hands that several tests of the review look at. The learner sits South."""

from tests.support import position

BOTH_BOWERS_AGAINST = {
    "dealer": "S",
    "upcard": "KH",
    "S": "AH QH AS KS 9C",
    "W": "JH JD TH 9H AD",
    "N": "9D TD QD TC QC",
    "E": "9S TS QS KC AC",
}
EUCHRED = (
    "pass pass pass order discard-9C JH 9D 9S QH JD TD TS KH TH QD QS AH AS 9H TC KC AD QC AC KS"
)
RUBBISH = {
    "dealer": "E",
    "upcard": "9H",
    "S": "9S TS 9C TC QD",
    "W": "KS QS KC QC KD",
    "N": "JH JD AH KH QH",
    "E": "AS JS AC JC AD",
}
CARRIED = "order discard-JS 9S QS QH AS JH 9H 9C QC JD JC TC KC AH AD TS KS KH AC QD KD"


def rash_call(**changes):
    """South orders it up with no trump at all, and North takes all five tricks."""
    return position(**RUBBISH, actions=CARRIED, **changes)
