"""Playing set deals in a `Tab`."""

from random import Random

from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.bots.replies import bots_play
from euchre_tutor.engine.course.set_deals.coach import coach_plays
from euchre_tutor.engine.view import view_to_act
from euchre_tutor.ui.runtime.work import Job
from tests.ui.tab import InlineWorkers


def club_plays(deal, seat, levels):
    hand = bots_play(deal, seat, levels)
    while not hand.over:
        hand = bots_play(hand.apply(choose("club", view_to_act(hand), Random(0))), seat, levels)
    return hand


class QuickCoach(InlineWorkers):
    """A club bot stands in for the coach, which takes seconds over a day's deals."""

    def submit(self, job, urgency):
        quick = Job(club_plays, job.args) if job.function is coach_plays else job
        return super().submit(quick, urgency)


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
