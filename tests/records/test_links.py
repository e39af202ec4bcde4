import string

import pytest
from hypothesis import given

from euchre_tutor.engine.errors import UnreadableError
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.view import view_of
from tests.rules.hands import any_hand, any_record
from tests.support import position, random_hand

HAND = random_hand(PRESETS["tutorial"], seed=3)
LINK = to_link(HAND)


@given(any_record)
def test_a_link_holds_the_whole_record(hand):
    link = to_link(hand)
    assert from_link(link) == hand
    assert link.isascii() and link.isalnum()


@given(any_hand)
def test_a_link_to_a_view_holds_only_what_the_seat_saw(hand):
    view = view_of(hand, hand.dealer)
    opened = from_link(to_link(view))
    assert (opened.dealt, opened.actions) == (view.dealt, view.actions)


@pytest.mark.parametrize("rules", PRESETS.values())
def test_a_played_hand_takes_at_most_thirty_characters(rules):
    assert max(len(to_link(random_hand(rules, seed))) for seed in range(40)) <= 30


def test_a_link_does_not_depend_on_which_moves_are_legal(monkeypatch):
    monkeypatch.setattr(Hand, "legal", property(lambda hand: pytest.fail("legal was asked")))
    assert from_link(to_link(HAND)).actions == HAND.actions


def test_a_link_changed_in_any_one_place_or_cut_short_is_refused():
    slips = {LINK[:cut] for cut in range(len(LINK))} | {LINK.lower(), LINK + "0", LINK * 1000}
    for at in range(len(LINK)):
        slips.add(LINK[:at] + LINK[at + 1 :])
        slips.update(
            LINK[:at] + other + LINK[at + 1 :] for other in string.printable[:62:5] + "%<é"
        )
    for slip in slips - {LINK}:
        with pytest.raises(UnreadableError, match="This link is damaged"):
            from_link(slip)


def test_a_link_from_a_later_version_says_so():
    with pytest.raises(UnreadableError, match="newer"):
        from_link("2" + LINK[1:])


def test_a_link_pasted_with_the_end_of_its_sentence_opens():
    assert from_link(f" {to_link(position())}).\n") == position()
