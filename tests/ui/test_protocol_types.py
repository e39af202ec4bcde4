import json
from random import Random

from jsonschema import Draft202012Validator, ValidationError, validators

from euchre_tutor.engine.course.my_table.links import to_code
from euchre_tutor.engine.course.my_table.table import MyTable
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.rules import Rules
from euchre_tutor.ui.runtime.addresses import PAGES
from euchre_tutor.ui.runtime.protocol import Reply
from tests.roster.examples import hand_in, paste
from tests.support import ROOT, random_hand
from tests.ui.editing import written
from tests.ui.tab import Tab, built_in_lessons
from tools import protocol_types


def any_of(validator, schemas, value, _):
    """The library's own lists every fault under each of sixty blocks, which takes half a minute."""
    if not any(next(validator.descend(value, it), None) is None for it in schemas):
        yield ValidationError("It is of none of these types.")


REPLY = validators.extend(Draft202012Validator, {"anyOf": any_of})(
    protocol_types.json_schema(Reply)
)
DAYS = (ROOT / "tests/formats/samples/progress-2.json").read_text(encoding="utf-8")


def faults_in(reply):
    return [error.json_path for error in REPLY.iter_errors(json.loads(json.dumps(reply)))]


def tour(tab):
    """The tab at one screen after another, of every kind."""
    hand = random_hand(Rules(), 1, 28)
    yield Tab("home")
    for page in PAGES:
        yield tab.go(page)
    yield tab.go("progress").press("Download progress")
    for lesson in ("the-deal", "scoring"):
        for step in range(len(built_in_lessons().lessons[lesson].steps)):
            yield tab.go("learn", lesson=lesson, step=step + 1)
    yield tab.go("learn", lesson="the-deal", step=10).press("Show me")
    yield tab.go("tables", ask="place")
    yield tab.go("tables", name="Ours", answers=to_code(MyTable("Ours"))).press("Keep these rules")
    yield Tab("daily", {"progress.days": DAYS}, date="2027-01-31")
    yield Tab("progress", {"progress.days": DAYS})
    yield tab.go("teach").press("New assignment").press("Deals to play", "Choice", "2")
    yield tab.press("Get the link")
    yield paste(tab.go("teach"), hand_in("Ann", "-b"))
    yield tab.press("Go over them in class")
    yield (editor := written())
    yield editor.press("All steps")
    yield tab.go("rules", print=1)
    yield tab.go("learn", lesson="scoring", print=1)
    yield tab.go("drills", kind="streak", result=3)
    yield tab.go("play", guided=1).open_options()
    tab.go("play", rules="british")
    while tab.legal:
        yield tab.tap(Random(0).choice(tab.legal))
    yield tab.go("review", hand=to_link(hand))
    yield tab.settle()
    yield tab.go("analyze", hand=to_link(hand), at=0)
    yield tab.go("analyze", hand="116VOrG8tk6QlW", seat="S")  # a close call
    game = json.loads((ROOT / "tests/formats/samples/game-1.4.egn").read_bytes())
    game["deals"][0]["phases"][0]["callAnnotations"] = {"0": ["A close one."]}
    yield tab.use(tab.go("analyze").blocks("Paste")[0], json.dumps(game))
    yield tab.press("Next move")


def test_the_browsers_types_are_those_of_today():
    written = protocol_types.FILE.read_text(encoding="utf-8")
    assert written == protocol_types.declarations(), "run `python -m tools.protocol_types`"


def test_real_replies_with_every_kind_of_block_match_the_types():
    progress = (ROOT / "tests/formats/samples/progress-1.json").read_text(encoding="utf-8")
    seen = set()
    for tab in tour(Tab("home", {"progress.sample": progress})):
        assert faults_in(tab.reply) == [], tab.here
        seen |= {block["type"] for block in tab.blocks()}
    assert seen == {block.__name__ for block in protocol_types.BLOCKS}


def test_a_reply_that_has_drifted_from_the_types_is_noticed():
    reply = Tab("play").reply
    reply["screen"]["table"]["frames"][0]["dealer"] = "N"
    reply["screen"]["footer"][0]["colour"] = "red"
    assert len(faults_in(reply)) == 2
