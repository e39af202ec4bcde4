"""What the first release's manual names stays importable where it was."""

from importlib import import_module
from importlib.util import find_spec

import pytest

from euchre_tutor import engine

ENGINE = {
    "": "EuchreError Hand IllegalError UnreadableError read_record to_record",
    ".hand": "Hand",
    ".judge": "why_illegal",
    ".position": "Position",
    ".rules": "Rules",
    ".unseen": "could_have_happened",
    ".view": "View",
    ".records.egn.export": "to_egn",
    ".records.files": "read_entries read_file read_records",
    ".records.links": "from_link to_link",
    ".records.record": "read_record to_record",
    ".bots.club_bidding": "",
    ".bots.expert": "",
    ".bots.learnt": "",
    ".bots.winning": "",
    ".bots.worth": "",
    ".coach.hint": "hint",
    ".coach.knowledge": "what_we_know",
    ".coach.reasons": "fault_of reason_for",
    ".coach.topics": "topic_of",
    ".coach.values": "evaluate whereabouts",
    ".coach.why": "why_moved",
    ".coach.words.bids": "",
    ".coach.words.bid_facts": "",
    ".coach.words.bid_faults": "",
    ".coach.words.card_facts": "",
    ".coach.words.card_faults": "",
    ".coach.words.fact": "Fact",
    ".coach.words.follows": "",
    ".coach.words.leads": "",
    ".coach.words.reason": "Reason",
    ".coach.words.throws": "",
    ".coach.words.trick_facts": "",
    ".course.drills": "",
    ".course.progress.progress": "Progress",
    ".course.progress.saving": "",
}
TOOLS = (
    "drill_speed failover figures fuzz ismcts load page_speed progress_speed reason_sample "
    "record_speed review_speed solver_speed training.__main__"
)


@pytest.mark.parametrize("module", ENGINE)
def test_the_engines_functions_are_where_they_were(module):
    found = import_module(f"euchre_tutor.engine{module}")
    assert [name for name in ENGINE[module].split() if not callable(vars(found).get(name))] == []


def test_the_public_names_are_still_public():
    assert set(ENGINE[""].split()) <= set(engine.__all__)


@pytest.mark.parametrize("tool", TOOLS.split())
def test_a_tool_is_where_it_was(tool):
    assert find_spec(f"tools.{tool}")
