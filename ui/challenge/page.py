"""/challenge: send a game to a friend, play one that was sent, or see how the two compare."""

from euchre_tutor.engine.course.set_deals.challenge import read_challenge
from euchre_tutor.ui.challenge.playing import challenge_screen
from euchre_tutor.ui.challenge.sending import choosing_screen, sending_screen
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.runtime.visit import Visit


def screen(visit: Visit) -> Screen:
    if text := visit.address.fragment:
        return challenge_screen(visit, read_challenge(text))
    if game := visit.param("game"):
        return sending_screen(visit, game)
    return choosing_screen(visit)
