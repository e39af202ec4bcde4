"""The policy plays thousands of deals at once, and notes where its choice is plain."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from euchre_tutor.engine.actions import (
    ALONE,
    KEEP,
    ORDER,
    ORDER_ALONE,
    PASS,
    TOGETHER,
    Action,
    call,
    discard,
)
from euchre_tutor.engine.bots.learnt import bits
from euchre_tutor.engine.bots.learnt.bits import Ints, ints
from euchre_tutor.engine.bots.learnt.inputs import choices, stand_in
from euchre_tutor.engine.bots.learnt.policy import played_by, rated, shipped_policy
from euchre_tutor.engine.bots.learnt.sights import Sights
from euchre_tutor.engine.bots.learnt.tables import NOBODY, Stage, Tables, mix_of
from euchre_tutor.engine.bots.learnt.tables import begin as begin_tables
from euchre_tutor.engine.bots.learnt.thumb_bids import club_bids
from euchre_tutor.engine.bots.learnt.thumb_cards import club_card, club_discard
from euchre_tutor.engine.cards import BENNY, SUITS, Card, Suit
from euchre_tutor.engine.course.drills.bank.differences import FAR
from euchre_tutor.engine.course.drills.bank.puzzle import TARGET
from euchre_tutor.engine.hand import begin
from euchre_tutor.engine.position import Phase
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat, Tally
from euchre_tutor.engine.view import View, view_to_act

SAME, CLEAR = 0.025, 0.25
"""In points, by the policy: a tie, and a gap that may survive the check."""
_NO_TEMPTATION = 0.75
"""A pass that is so far ahead is no question."""
_DEALER = Seat.W
_SEATS = _DEALER.left.clockwise()
_UP = Suit.S


class Dealt(NamedTuple):
    cards: list[Card]
    """The upcard, which is a spade, and then each hand."""
    needs: Tally
    asked: int = 0
    """So many bids are passes, whatever the cards, and only the next one is looked at."""

    @classmethod
    def random(cls, rules: Rules, rng: Random, is_late: bool) -> "Dealt":
        """Late in a game, or else at a close and early score."""
        pack = [card for card in bits.places(_UP) if rules.benny or card != BENNY]
        rng.shuffle(pack)
        upcard = rng.choice([card for card in pack if card.suit is _UP])
        pack.remove(upcard)
        least = rng.choice((1, 1, 2)) if is_late else rng.randint(FAR, TARGET)
        most = rng.choice((1, 2, 3, 4, 4, 6, 8)) if is_late else least + rng.randint(0, 2)
        return cls([upcard, *pack], Tally(*rng.sample([least, min(most, TARGET)], 2)))

    @property
    def hands(self) -> list[list[Card]]:
        return [self.cards[start : start + 5] for start in (1, 6, 11, 16)]


class Sighting(NamedTuple):
    deal: int
    step: int
    gap: float
    fools_club: bool
    is_for_the_score: bool
    sort: tuple[int, ...]
    """Shared by choices that are much alike, so that rare ones can be told from common ones."""


class Scan:
    def __init__(self, rules: Rules, deals: list[Dealt]) -> None:
        self.rules, self.deals = rules, deals
        self.moves: list[list[int]] = [[] for _ in deals]
        self.sightings: list[Sighting] = []
        self._asked = ints([it.asked for it in deals])
        self._would_have_bid = np.zeros(len(deals), np.bool_)
        played_by(self._move, _tables(rules, deals))

    def position(self, sighting: Sighting) -> tuple[View, Action]:
        """With the policy's move."""
        dealt, rules = self.deals[sighting.deal], self.rules
        score = Tally(*(rules.target - it for it in dealt.needs))
        hand = begin(
            rules, _DEALER, dealt.cards[0], dict(zip(_SEATS, dealt.hands, strict=True)), score
        )
        while hand.phase is Phase.FARMER:
            hand = hand.after(KEEP)
        *before, last = self.moves[sighting.deal][: sighting.step + 1]
        for move in before:
            hand = hand.after(_actions(hand.phase, hand.trump or _UP)[move])
        return view_to_act(hand), _actions(hand.phase, hand.trump or _UP)[last]

    def _move(self, tables: Tables, stage: Stage) -> Ints:
        offered = choices(tables, stage)
        moves = bits.highest(offered)
        if len(free := np.flatnonzero(bits.several(offered))):
            moves[free] = self._chosen(tables.pick(free), stage, offered[free])
        if stage is Stage.BID:
            to_go = self._asked[tables.number] - tables.passes
            self._would_have_bid[tables.number] |= (to_go == len(_SEATS)) & (moves != bits.PASS)
            moves[to_go > 0] = bits.PASS
        for number, move in zip(tables.number.tolist(), moves.tolist(), strict=True):
            self.moves[number].append(move)
        return moves

    def _chosen(self, tables: Tables, stage: Stage, offered: Ints) -> Ints:
        inputs, ratings = rated(shipped_policy(), tables, stage, offered)
        rows, places = np.arange(tables.size), ints(ratings.argmax(axis=1))
        best, behind = inputs.layout.at_table(places), ratings[rows, places, None] - ratings
        gap = np.where(behind > SAME, behind, np.inf).min(axis=1)
        clubs = inputs.layout.laid_out(stand_in(tables, stage, _clubs_move(tables, stage)))
        fools_club, is_late = behind[rows, clubs] > SAME, tables.needs.min(axis=0) < FAR
        asked, ties = self._asked[tables.number], (behind <= SAME).sum(axis=1)
        wanted, early_best = ~is_late & (asked == 0) & (2 * ties <= bits.count(offered)), places * 0
        if stage is Stage.BID:
            start = tables._replace(needs=np.full_like(tables.needs, TARGET))
            early = rated(shipped_policy(), start, stage, offered)[1]
            hangs_on_it = early.max(axis=1) - early[rows, places] >= CLEAR
            tempts = (best != bits.PASS) | (gap < _NO_TEMPTATION) | fools_club
            wanted = np.where(is_late, hangs_on_it, tempts) & (tables.maker == NOBODY)
            wanted &= (ties == 1) & ((asked == 0) | (asked == tables.passes))
            wanted &= ~self._would_have_bid[tables.number]
            early_best = is_late * (1 + early.argmax(axis=1) % 8)
        sorts = np.array([*_features(tables, stage, best), early_best, fools_club], np.int64).T
        for row in np.flatnonzero(wanted & (gap >= CLEAR) & np.isfinite(gap)):
            number, sort = int(tables.number[row]), (stage, *sorts[row].tolist())
            about = (float(gap[row]), bool(fools_club[row]), bool(is_late[row]), sort)
            self.sightings.append(Sighting(number, len(self.moves[number]), *about))
        return best


def _tables(rules: Rules, deals: list[Dealt]) -> Tables:
    return begin_tables(
        mix=ints([mix_of(rules)] * len(deals)),
        needs=ints([[it.needs.of(seat.side) for it in deals] for seat in _SEATS[:2]]),
        hands=ints([[bits.mask_of(hand, _UP) for hand in it.hands] for it in deals]).T.copy(),
        upcard=ints([bits.mask_of(it.cards[:1], _UP) for it in deals]),
    )


def _clubs_move(tables: Tables, stage: Stage) -> Ints:
    if stage is Stage.BID:
        return ints(club_bids(tables).argmax(axis=1))
    is_play = stage is Stage.PLAY
    return bits.highest(club_card(Sights(tables)) if is_play else club_discard(tables.hand))


def _features(tables: Tables, stage: Stage, best: Ints) -> Iterator[Ints]:
    if stage is Stage.BID:
        yield from (tables.passes, best)
        return
    leads = ints(tables.led == 0)
    yield from (leads, leads * tables.tricks.sum(axis=0), ints(tables.out != 0))
    yield np.where((tables.turn ^ tables.maker) & 1, 1, tables.turn ^ tables.maker)
    yield (1 - leads) * (tables.winner == tables.turn ^ 2)
    yield ints(best >> 3 == bits.TRUMP_BYTE)


@cache
def _actions(phase: Phase, trump: Suit) -> dict[int, Action]:
    actions = {
        Phase.ROUND_ONE: [PASS, ORDER, ORDER_ALONE],
        Phase.ROUND_TWO: [PASS, *(call(suit, alone) for suit in SUITS for alone in (False, True))],
        Phase.ALONE: [ALONE, TOGETHER],
        Phase.DISCARD: [*map(discard, bits.places(trump))],
        Phase.PLAY: [*map(Action, bits.places(trump))],
    }[phase]
    return {bits.move_of(action, trump): action for action in actions}
