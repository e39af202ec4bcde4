from euchre_tutor.engine.seats import Seat
from euchre_tutor.ui.parts.prompts import prompt
from tests.support import position


def test_the_dealers_partner_is_told_who_would_take_the_upcard():
    def asked(rules):
        return prompt(position(dealer="N", upcard="9H", actions="pass", rules=rules), Seat.S)

    assert asked("tutorial").endswith("If so, your partner takes the 9♥.")
    assert asked("british").endswith("If so, you must go alone, and nobody takes the 9♥.")
