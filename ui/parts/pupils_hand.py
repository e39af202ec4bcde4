"""A pupil's hand in its teacher's review: `pupil=ASSIGNMENT.PUPIL.SEAT` says whose it is."""

from typing import NamedTuple

from euchre_tutor.engine.course.homework.hand_in import HandIn
from euchre_tutor.engine.course.roster.roster import whose
from euchre_tutor.engine.course.set_deals.deals import CLUB_BOTS
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.seats import SEATS, Seat
from euchre_tutor.ui.runtime.addresses import Address, address
from euchre_tutor.ui.runtime.storage.roster import saved_gradebook
from euchre_tutor.ui.runtime.storage.seating import BotSeating
from euchre_tutor.ui.runtime.visit import Visit


class ReviewedPupil(NamedTuple):
    name: str
    seat: Seat
    back: Address
    """To the hand-in."""

    @property
    def seating(self) -> BotSeating:
        """All homework is played with the same bots."""
        return BotSeating(self.seat, CLUB_BOTS)


def pupils_review(hand_in: HandIn, hand: Hand, seat: Seat) -> Address:
    return address("review", hand=to_link(hand), seat=seat, pupil=".".join((*whose(hand_in), seat)))


def pupil_in(visit: Visit) -> ReviewedPupil | None:
    match visit.param("pupil").split("."):
        case [assignment, pupil, seat] if seat in SEATS:
            name = saved_gradebook(visit.browser).names.get(pupil, "A pupil")
            return ReviewedPupil(name, Seat(seat), address("teach", roster=assignment, pupil=pupil))
    return None
