from euchre_tutor.engine.bots.replies import bots_play


def played_by(deals, choose):
    hands = []
    for index in range(len(deals.deals)):
        levels = deals.levels_at(index, 0)
        hand = bots_play(deals.dealt_after(hands), deals.seat, levels)
        while not hand.over:
            hand = bots_play(hand.apply(choose(sorted(hand.legal))), deals.seat, levels)
        hands.append(hand)
    return tuple(hands)


def played_at_random(deals, rng):
    return played_by(deals, rng.choice)
