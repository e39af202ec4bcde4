"""My table's rules: the questions, what follows the answers, the link, and the progress file."""

import json

import pytest

from euchre_tutor.engine.course.my_table.links import to_code
from euchre_tutor.engine.course.my_table.table import MOST_TABLES, MyTable
from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.missed import Missed
from euchre_tutor.engine.course.progress.progress import Progress
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.records.record import read_rules
from euchre_tutor.engine.rules import PRESETS, Rules
from tests.support import ROOT, position
from tests.ui.actions import upload, walk_through
from tests.ui.tab import Tab
from tests.ui.test_journey import LESSONS, PATH, done, main_button, stored

NAME = "A name for this table"
TUESDAY = "Tuesday at the library"
SAMPLE = (ROOT / "tests/formats/samples/table-1.json").read_text(encoding="utf-8")
LINK = (ROOT / "tests/formats/samples/table-link-1.txt").read_text(encoding="utf-8").strip()
ITS_RULES = Rules.preset(
    "progressive", deals=12, going_under=True, lone_lead="left-of-loner", loner_euchre=4
)


def reply(tab, *words):
    for word in words:
        tab.use(next(button for button in tab.blocks("Button") if button["action"] == word))
    return tab


def begin(storage=None):
    return Tab("tables", storage, ask="place")


def british(storage=None, name="The pub"):
    tab = reply(begin(storage), "britain", "yes", "score", "11", "unknown")
    return tab.press(NAME, "Field", name)


def tuesday():
    return {"table.t": SAMPLE, "settings": '{"version": 2, "table": "t"}'}


def rules_of(tab):
    return tab.exchange.visit.settings.rules


def tables(tab):
    return [tab.stored(key) for key in tab.storage if key.startswith("table.")]


def names(tab):
    return sorted(table["name"] for table in tables(tab))


def test_five_questions_and_a_name_set_the_rules():
    tab = reply(Tab("settings").press("My table's rules").press("Start"), "us", "deals", "8")
    assert "Question 4 of 5" in tab.blocks("Prompt")[0]["above"]
    assert rules_of(reply(tab, "yes", "no")) == Rules()
    assert rules_of(tab.press(NAME, "Field", f"  {TUESDAY} ")) == PRESETS["progressive"]
    assert tab.blocks("Heading")[0]["text"] == TUESDAY
    assert "Ask before the first deal" not in str(tab.blocks("Section"))


def test_someone_who_knows_nothing_gets_the_plain_game_and_a_short_list():
    tab = reply(begin(), *["unknown"] * 5).press(NAME, "Field", "")
    assert (rules_of(tab), names(tab)) == (PRESETS["north-american"], ["My table"])
    on_the_page = [line["label"] for line in tab.blocks("Ledger")[0]["buttons"]]
    assert len(on_the_page) == 5
    assert [tick["text"] for tick in tab.press("Cheat sheet").blocks("Tick")] == on_the_page
    assert "Not played here" not in tab.text


def test_an_answer_that_comes_later_takes_its_question_off_the_list():
    tab = british().press("May anyone but the maker go alone?")
    assert rules_of(reply(tab, "defender")) == Rules.preset("british", alone="defender")
    assert "You know its main rules" in tab.text


def test_a_changed_answer_brings_up_only_the_questions_that_follow_from_it():
    tab = reply(british().press("Do we play to a score, or a set number of deals?"), "deals")
    assert rules_of(tab.press("6")).deals == 6
    assert "ask" not in tab.here.params
    assert "How many points" not in tab.text


def test_half_given_answers_outlast_back_a_reload_and_the_tab():
    tab = reply(begin(), "canada", "score").back().back().reload()
    assert tab.blocks("Replies")[0]["chosen"] == "canada"
    assert reply(tab, "us").blocks("Replies")[0]["chosen"] == "score"
    assert [table["answers"] for table in tables(tab)] == [{"place": "us", "ending": "score"}]
    assert "How many points" in Tab("tables", tab.storage).press("Carry on").text
    assert tables(Tab("tables", tab.storage).press("Throw it away")) == []


def test_two_tabs_that_have_not_heard_of_each_other_each_keep_their_table():
    one = begin()
    two = begin(one.storage)
    reply(one, "britain", "yes", "score", "11", "anyone").press(NAME, "Field", "One")
    reply(two, "us", "score", "10", "no", "no").press(NAME, "Field", "Two")
    assert names(one) == ["One", "Two"]


def test_two_tabs_add_to_one_table():
    one = Tab("tables", tuesday(), id="t", ask="benny")
    two = Tab("tables", one.storage, id="t", ask="partners_best")
    reply(one, "yes")
    rules = rules_of(reply(two.hear(), "yes"))
    assert (rules.benny, rules.partners_best) == (True, True)


@pytest.mark.parametrize(
    ("page", "params"),
    [
        ("play", {}),
        ("drills", {"kind": "all"}),
        ("rules", {}),
        ("rules", {"print": 1}),
        ("settings", {}),
        ("more", {}),
    ],
)
def test_the_pages_name_the_table(page, params):
    assert TUESDAY in Tab(page, tuesday(), **params).text


def test_games_drills_and_the_rules_page_follow_the_table():
    assert "The game is 12 hands" in Tab("rules", tuesday()).text
    drills = Tab("drills", tuesday(), kind="score").press("Show me")
    assert read_rules(json.dumps(drills.stored("round.score")["rules"])) == ITS_RULES


def test_a_preset_leaves_the_table_as_it_is_and_the_table_can_be_chosen_again():
    tab = Tab("settings", tuesday()).press("Rules", "Choice", "british")
    assert (rules_of(tab), tab.storage["table.t"]) == (PRESETS["british"], SAMPLE)
    assert rules_of(tab.press("Rules", "Choice", "table t")) == ITS_RULES
    assert rules_of(tab.press("Text size", "Choice", "125").reload()) == ITS_RULES


def test_reading_about_another_table_changes_nothing_until_it_is_adopted():
    tab = british(tuesday()).go("rules").press("Rules", "Choice", "table t")
    assert (rules_of(tab), "The game is 12 hands" in tab.text) == (PRESETS["british"], True)
    assert rules_of(tab.press("Use these rules in my games")) == ITS_RULES


def test_deleting_the_table_in_use_brings_back_the_rules_from_before():
    tab = british({"settings": '{"version": 1, "rules": "north-american"}'})
    other = Tab("tables", tab.storage, **tab.here.params)
    assert "go back to North American rules" in tab.press("Delete it for good").reply["notice"]
    assert (rules_of(tab), tables(tab)) == (PRESETS["north-american"], [])
    assert "not in this browser" in other.hear().screen["notice"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "empty"), ("x" * 41, "at most 40"), ("THE PUB", "already"), ("\u202e", "empty")],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    tab = british(tuesday()).go("tables", id="t").press("Name", "Field", name)
    assert cause in tab.reply["notice"]
    assert names(tab) == ["The pub", TUESDAY]


def test_a_name_is_never_bold():
    tab = Tab("tables", tuesday(), id="t").press("Name", "Field", "**<b>Sam's</b>**")
    assert names(tab) == ["**<b>Sam's</b>**"]
    tab.go("drills", kind="score").press("Show me").go("settings")
    tab.press("Rules", "Choice", "british").go("drills", kind="score")
    [kept] = [it["text"] for it in tab.blocks("Text") if "keeps to" in it["text"]]
    assert ("<b>Sam's</b>" in kept, "**" in kept) == (True, False)


def test_the_link_of_version_1_is_still_written_and_changes_nothing_until_it_is_kept():
    assert Tab("tables", tuesday(), id="t").blocks("Share")[0]["to"] == LINK
    friend = Tab("home").send(go=LINK).reload()
    assert TUESDAY in friend.text
    assert friend.blocks("Ledger")[0]["buttons"][0]["badge"] == "For now: Yes"
    assert list(friend.storage) == ["seed"]
    assert rules_of(friend.press("Keep these rules")) == ITS_RULES
    assert tables(friend) == [json.loads(SAMPLE)]
    assert "You have these rules already" in friend.back().text


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("Keep both", [TUESDAY, f"{TUESDAY} (2)"]), ("Replace mine", [TUESDAY])],
)
def test_a_link_with_the_name_of_ones_own_table_asks_which_to_keep(choice, kept):
    tab = british(name=TUESDAY).send(go=LINK).press(choice)
    assert (names(tab), rules_of(tab)) == (kept, ITS_RULES)


def test_a_link_that_is_cut_anywhere_says_so():
    for end in range(len("tables?name=T"), len(LINK), 7):
        assert "cut short" in Tab("home").send(go=LINK[:end]).text, LINK[:end]


def test_a_damaged_table_is_kept_aside_and_the_game_goes_on():
    tab = Tab("rules", tuesday() | {"table.t": SAMPLE.replace('"12"', '"99"')})
    assert ("kept aside" in tab.reply["notice"], rules_of(tab)) == (True, Rules())


def test_a_full_browser_refuses_another_table_and_loses_none():
    full = {f"table.{n}": SAMPLE.replace("Tuesday", str(n)) for n in range(MOST_TABLES)}
    link = Tab("tables", full, name="New", answers=to_code(MyTable("New")))
    for tab in (reply(begin(full), "us"), link.press("Keep these rules")):
        assert "room for 20 tables" in tab.reply["notice"]
        assert len(tables(tab)) == MOST_TABLES


def test_the_progress_file_carries_tables_and_overwrites_none():
    file = Tab("progress", tuesday()).press("Download progress").reply["download"]["text"]
    tab = british(name=TUESDAY).go("progress")
    assert "added 1 table" in upload(tab, "Load a progress file", file).reply["notice"]
    assert "nothing new" in upload(tab, "Load a progress file", file).reply["notice"]
    assert (names(tab), rules_of(tab)) == ([TUESDAY, f"{TUESDAY} (2)"], PRESETS["british"])
    damaged = upload(Tab("progress"), "Load a progress file", file.replace('"12"', '"99"'))
    assert damaged.reply["notice"] == "mine: in 'tables': '99' is not an answer on deals."


def stops(storage):
    return [stop["label"] for stop in Tab("learn", storage, path=PATH.id).blocks("Waypoint")]


def test_the_path_asks_about_the_table_and_then_teaches_what_it_calls_for():
    *before, asked_after, _ = (lesson.id for lesson in PATH.lessons)
    storage = stored(done(*before), changes.path_chosen(Progress(), PATH.id, 1))
    tab = walk_through(Tab("learn", storage, lesson=asked_after))
    assert main_button(tab)["on"] == main_button(Tab("home", storage))["on"] == "tables"
    assert british(storage).control("Back to your path")
    assert main_button(Tab("home", storage))["label"] == "Learn: British Euchre"
    assert stops(storage)[-4:-1] == ["My table's rules", "British Euchre", "At a real table"]


def test_each_house_rule_brings_its_lesson_and_a_preset_does_too():
    added = set(stops(tuesday())) - set(stops({}))
    ids = ("going-under", "loner-euchre", "progressive-night", "british")
    assert added == {LESSONS[id].title for id in ids}
    progressive = stops({"settings": '{"version": 2, "rules": "progressive"}'})
    assert set(progressive) - set(stops({})) == {LESSONS["progressive-night"].title}


def test_a_missed_way_under_is_shown_on_its_cards():
    key = f"bid {to_link(position(dealer='E', S='9S TS 9C QD KD', rules={'going_under': True}))}"
    missed = changes.scheduled(Progress(), Missed.named(key), right=False, at=1)
    tab = Tab("drills", stored(missed), kind="reviews").settle().tap("pass").settle()
    way, *cards = tab.table["highlight"]
    assert way == "-".join(["under", *cards])


def test_the_minutes_on_the_first_screen_take_in_the_tables_lessons():
    def minutes(tab):
        return int(tab.go("home").control(PATH.title, "Postcard")["badge"].split()[1])

    assert minutes(british()) > minutes(Tab("home"))


def test_what_is_not_known_adds_no_lesson_and_nor_do_the_rules_that_everyone_starts_with():
    clueless = reply(begin(), *["unknown"] * 5).press(NAME, "Field", "")
    assert stops(clueless.storage) == stops({})
    assert len(stops({})) == len(PATH.lessons) + 2
