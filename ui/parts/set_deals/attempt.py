"""One try at set deals. It only goes forward, and every move is saved as it is made."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from euchre_tutor.engine.actions import Action
from euchre_tutor.engine.bots.levels import BY_RULE_OF_THUMB
from euchre_tutor.engine.bots.replies import bots_play
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.set_deals.deals import SetDeals
from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.ui.runtime.digest import digest
from euchre_tutor.ui.runtime.storage.browser import ASIDE, Format
from euchre_tutor.ui.runtime.storage.tries import SavedTry
from euchre_tutor.ui.runtime.visit import Visit

Hands = tuple[Hand, ...]

_hand_of, _link_to = lru_cache(maxsize=1000)(from_link), lru_cache(maxsize=1000)(to_link)


@dataclass(frozen=True)
class LastDeal:
    """The try whose last deal stays on the table, until the learner goes on to the result."""

    name: str = ""


@dataclass(frozen=True)
class OneTry:
    visit: Visit
    deals: SetDeals
    form: Format[SavedTry]
    name: str
    """In storage. One name is one try, whatever the tab or the address."""
    source: str = ""
    on_save: Callable[[Hands], object] | None = None
    """Called with the hands so far, in each press that saves them or leaves the table."""

    @cached_property
    def _stored(self) -> Hands:
        saved = self.visit.browser.open(self.form, self.name)
        return _opened(self.deals, saved.hands) if saved else ()

    @cached_property
    def hands(self) -> Hands:
        """Those so far. The last is on the table, at the learner's turn or over."""
        return self._with_replies(self._stored or (self.deals.dealt_after(()),))

    @property
    def played(self) -> Hands:
        """The hands that are over."""
        return tuple(hand for hand in self._stored if hand.over)

    @property
    def is_begun(self) -> bool:
        return bool(self._stored)

    @property
    def is_finished(self) -> bool:
        return self.deals.are_finished_by(self._stored)

    @property
    def is_at_the_table(self) -> bool:
        """If not, it is time for the page's own result."""
        return not self.is_finished or self.visit.state(LastDeal).name == self.name

    @property
    def position(self) -> str:
        """Names this moment of this try, and gives no card away."""
        return digest(self.name, len(self.hands), len(self.hands[-1].actions))

    def move(self, action: Action) -> None:
        self._save((*self.hands[:-1], self.hands[-1].apply(action)))

    def next_deal(self) -> None:
        self._save((*self.hands, self.deals.dealt_after(self.hands)))

    def leave_the_table(self) -> None:
        if not self.is_finished:  # a lone deal can be over before the learner has a turn
            self._save(self.hands)
        elif self.on_save:  # what it kept may have been lost since
            self.on_save(self.hands)
        self.visit.set_state(LastDeal())

    def begin_again(self) -> None:
        """Only for a replay, which has a name of its own."""
        replace(self, on_save=None)._save((self.deals.dealt_after(()),))

    def _with_replies(self, hands: Hands) -> Hands:
        *earlier, hand = hands
        if hand.to_act in (self.deals.seat, None):
            return hands
        levels = self.deals.levels_at(len(earlier), len(hand.actions))
        turn = (hand, self.deals.seat, levels)
        quick = BY_RULE_OF_THUMB.issuperset(levels)
        return (*earlier, bots_play(*turn) if quick else self.visit.work.now(bots_play, *turn))

    def _save(self, hands: Hands) -> None:
        hands, browser = self._with_replies(hands), self.visit.browser
        finished, key = self.deals.are_finished_by(hands), self.form.key_of(self.name)
        kept = browser.open(self.form, self.name)
        if kept and not self._stored:  # its links are damaged
            browser.write(f"{ASIDE}{key}.{digest(browser.entries[key])}", browser.entries[key])
        if self.on_save:
            self.on_save(hands)
        links, played = " ".join(map(_link_to, hands)), sum(hand.over for hand in hands)
        saved = SavedTry(links, changes.now(), played, finished, self.source)
        browser.save(self.form, saved, self.name)
        if finished:
            self.visit.set_state(LastDeal(self.name))


@lru_cache(maxsize=100)
def _opened(deals: SetDeals, links: str) -> Hands:
    """None at all, if they are damaged or are of other deals."""
    try:
        hands = tuple(map(_hand_of, links.split(" ")[: len(deals.deals) + 1]))
    except UnreadableError:
        return ()
    return hands if deals.are_begun_by(hands) else ()
