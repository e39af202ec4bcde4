"""Random hands and games, and Hypothesis strategies in which the rare deals are common."""

from random import Random

from hypothesis import strategies as st

from euchre_tutor.engine.cards import BENNY, NINES_AND_TENS, pack
from euchre_tutor.engine.game import Game
from euchre_tutor.engine.hand import begin
from euchre_tutor.engine.records.record import read_record, to_record
from euchre_tutor.engine.seats import SEATS, Tally
from tests.support import any_rules


def _finished(rules, seed):
    rng = Random(seed)
    cards = rng.sample(pack(rules.benny), 24)
    if rng.random() < 0.2:
        farm = rng.sample([card for card in cards if card in NINES_AND_TENS], 5)
        cards.sort(key=lambda card: card not in farm)
    if BENNY in cards and rng.random() < 0.2:
        cards.remove(BENNY)
        cards.insert(20, BENNY)
    dealt = {seat: cards[5 * i : 5 * i + 5] for i, seat in enumerate(rng.sample(SEATS, 4))}
    score = Tally(rng.randrange(rules.target), rng.randrange(rules.target))
    hand = begin(rules, rng.choice(SEATS), cards[20], dealt, score)
    while not hand.over:
        shy = [action for action in hand.legal if action in ("pass", "together", "keep")]
        hand = hand.apply(rng.choice(shy if shy and rng.random() < 0.65 else hand.legal))
    return hand


def _under_way(hand, seed):
    return hand.prefix(Random(seed).randint(0, len(hand.actions) + 5))


def whole_game(rules, seed):
    rng = Random(seed)
    game = Game.start(rules, rng)
    while not game.winner:
        if game.hand.over:
            game = game.deal_next(rng)
        game = game.with_hand(game.hand.apply(rng.choice(game.hand.legal)))
    return game


def masked(hand, known, discard_seen=False):
    """The hand read back from a record that gives only these seats' cards."""
    record = to_record(hand)
    record["hands"] = {seat: cards for seat, cards in record["hands"].items() if seat in known}
    if not discard_seen:
        record["actions"] = [a.kind if a.kind == "discard" else a for a in hand.actions]
    return read_record(record)


seeds = st.integers(0, 10**9)
finished_hand = st.builds(_finished, any_rules, seeds)
any_hand = st.builds(_under_way, finished_hand, seeds)
some_seats = st.sets(st.sampled_from(SEATS))
any_record = st.builds(masked, any_hand, some_seats, st.booleans())
