"""Playing set deals in a `Tab`."""

from random import Random


def play_deals(tab, count=None, seed=0):
    """At random: `count` more deals, the last of which stays on the table, or on to the result."""
    rng, finished = Random(seed), 0
    while tab.table:
        while tab.legal:
            tab.tap(rng.choice(tab.legal))
        if (finished := finished + 1) == count:
            break
        tab.use(tab.screen["footer"][-1])
    return tab
