"""Taking hand-ins in, and keeping them."""

import json
import textwrap
from dataclasses import replace
from itertools import permutations

from euchre_tutor.engine.course.homework.finding import assignment_file, hand_in_file
from euchre_tutor.ui.runtime.storage import roster as storage
from euchre_tutor.ui.teach.roster.routes import handed_in
from tests.roster.examples import WEEK, drop, grid, hand_in, link, open_pupil, paste, receipt
from tests.ui.tab import Tab

ANN = hand_in("Ann", "+a", "?", "-b", points=(-2,))
BO = hand_in("Bo", "+a", "+b", "+c", "+d")
ANN_AGAIN = hand_in("Ann", "+a", "?", "-b", "+d", points=(-2, 4), at=3000)


def teacher(storage=None):
    own = {f"assignment.{WEEK.id}": json.dumps({"version": 1, **WEEK.fields()})}
    return Tab("teach", own if storage is None else storage)


def kept(tab):
    return [key for key in tab.storage if key.startswith("roster")]


def test_the_grid_tells_answered_from_shown_from_not_done():
    tab = paste(teacher(), BO, ANN)
    assert (tab.here.params, receipt(tab, "right")) == (
        {"roster": WEEK.id},
        ["Added 2 hand-ins: Bo and Ann."],
    )
    assert grid(tab.reload()) == {
        "Ann": ["1 of 4 right: 1 wrong, 1 shown, 1 not done", "1 of 2 played: 2 points down"],
        "Bo": ["4 of 4 right", "Not done"],
    }
    assert handed_in(tab.exchange.visit, WEEK.id) == 2


def test_a_link_joins_the_teachers_roster_as_she_opens_it():
    tab = Tab(link(ANN), teacher().storage).settle()
    assert (list(grid(tab)), len(tab.entries), tab.here.fragment) == (["Ann"], 1, "")
    assert receipt(Tab(link(ANN), tab.storage).settle(), "right") == ["Here already: Ann."]


def test_in_any_other_browser_a_link_asks_first():
    tab = Tab(link(ANN)).settle()
    assert "it is not handed in until you send this link" in tab.text
    assert kept(tab) == []
    assert list(grid(tab.press("Add it to my roster"))) == ["Ann"]


def test_a_link_that_is_cut_short_says_so_and_offers_the_box():
    for cut in (link(ANN)[:-20], "teach?roster=new"):
        tab = Tab(cut, teacher().storage).settle()
        said = " ".join([*receipt(tab, "wrong"), tab.screen["notice"]])
        assert "cut short" in said or "lost its end" in said
        assert list(grid(paste(tab, ANN))) == ["Ann"]


def test_a_thread_with_quoted_and_broken_links_gives_all_that_is_whole():
    quoted = "\n".join(f"> > {line}" for line in textwrap.wrap(link(ANN), 60))
    tab = paste(
        teacher(), "Here is mine!", ANN_AGAIN, link(BO)[:-30], "On Monday she wrote:", quoted
    )
    assert grid(tab)["Ann"][1] == "2 of 2 played: 2 points up"
    [fault] = receipt(tab, "wrong")
    assert fault.startswith("Link 2 of 3, after Ann's: This hand-in is cut short")


def test_each_bad_file_is_named_and_spoils_no_other():
    name, text = hand_in_file(BO)
    bad = [("cut.txt", text[:-30]), ("me.jpg", b"\xff\xd8\0\1\2" * 9), ("empty.txt", "")]
    tab = drop(teacher(), *bad, hand_in_file(ANN), assignment_file(WEEK), (name, text))
    named = [fault.partition(":")[0] for fault in receipt(tab, "wrong")]
    assert named == ["cut.txt", "me.jpg", "empty.txt", assignment_file(WEEK)[0]]
    assert list(grid(tab)) == ["Ann", "Bo"]
    tab.send(use=tab.blocks("Inbox")[0]["id"], value=[{"name": "film.mp4", "fault": "large"}, 7])
    assert receipt(tab, "wrong")[0] == "film.mp4: this is larger than the limit of 6 MB."
    assert list(grid(tab)) == ["Ann", "Bo"]


def test_a_later_hand_in_replaces_an_earlier_one_whichever_comes_first():
    said = []
    for first, second in permutations([ANN, ANN_AGAIN]):
        tab = paste(paste(teacher(), first), second)
        assert (grid(tab)["Ann"][0], len(kept(tab))) == ("2 of 4 right: 1 wrong, 1 shown", 1)
        said += receipt(tab, "right")
    assert said == [
        "A later hand-in took the place of the earlier one: Ann.",
        "Left out, since a later hand-in is here: Ann.",
    ]


def test_two_tabs_that_have_not_heard_of_each_other_lose_nothing():
    for first, second in permutations([ANN, ANN_AGAIN]):
        one = teacher()
        other = teacher(one.storage)
        paste(one, first, BO)
        paste(other, second)
        assert grid(one.hear()) == grid(other.hear()) == grid(paste(teacher(), ANN_AGAIN, BO))
        assert handed_in(one.exchange.visit, WEEK.id) == 2
        assert list(grid(open_pupil(one, "Ann").press("Remove it").reload())) == ["Bo"]


def test_two_pupils_with_one_name_stay_apart_and_can_be_renamed_or_removed():
    tab = paste(teacher(), hand_in("Pat", "+a", id="aaa1"), hand_in("Pat", "?", id="bbb2"))
    assert list(grid(tab)) == ["Pat #aaa", "Pat #bbb"]
    assert "share a name" in receipt(tab, "right")[-1]
    open_pupil(tab, "Pat #aaa").press("Your name for this pupil", "Field", "x" * 41)
    assert "at most 40" in tab.reply["notice"]
    tab.press("Your name for this pupil", "Field", "Pat B.")
    paste(tab.press("Back to the roster"), hand_in("Pat", "+a", "+b", id="aaa1", at=9000))
    assert {name: cells[0][:6] for name, cells in grid(tab).items()} == {
        "Pat": "0 of 4",
        "Pat B.": "2 of 4",
    }
    assert list(grid(open_pupil(tab, "Pat B.").press("Remove it"))) == ["Pat"]
    assert kept(tab.press("Remove 1 hand-in")) == []


def test_hand_ins_for_several_assignments_lead_to_the_whole_class():
    later = replace(WEEK, id="week2", at=5000, title="Week 2")
    tab = paste(teacher(), BO, hand_in("Ann", "?", assignment=later))
    assert grid(tab) == {
        "Ann": ["Not handed in", "0 of 2 tasks: 0 right, 1 shown, 3 not done"],
        "Bo": ["1 of 2 tasks: 4 right", "Not handed in"],
    }
    assert tab.press("Export as CSV").reply["download"]["name"] == "euchre-roster.csv"


def test_a_class_file_merges_into_another_computers_with_assignments_and_names():
    home = open_pupil(paste(teacher(), ANN, BO), "Bo")
    home.press("Your name for this pupil", "Field", "Bo K.").press("Back to the roster")
    file = home.press("Save the class to a file").reply["download"]
    library = drop(paste(Tab("teach"), ANN_AGAIN, hand_in("Cy")), ("class.json", file["text"]))
    assert receipt(library, "right")[0] == "Loaded class.json, with 1 assignment."
    assert list(grid(library)) == ["Ann", "Bo K.", "Cy"]
    assert grid(library)["Ann"][1].startswith("2 of 2")
    assert library.stored(f"assignment.{WEEK.id}") == home.stored(f"assignment.{WEEK.id}")
    before = dict(library.storage)
    drop(library, ("class.json", file["text"]), ("cut.json", file["text"][:-9]))
    assert library.storage == before
    assert "cut short" in receipt(library, "wrong")[0]


def test_an_older_copy_of_an_assignment_in_a_file_does_not_undo_her_changes():
    file = paste(teacher(), ANN).press("Save the class to a file").reply["download"]["text"]
    changed = {"version": 1, **replace(WEEK, at=9000, title="Changed").fields()}
    tab = drop(teacher({f"assignment.{WEEK.id}": json.dumps(changed)}), ("class.json", file))
    assert tab.blocks("Heading")[0]["text"] == "Changed"


def test_when_storage_is_full_it_says_who_was_left_out_and_loses_nobody(monkeypatch):
    tab = paste(teacher(), ANN)
    monkeypatch.setattr(storage, "ROOM_FOR_HAND_INS", 500)
    paste(tab, BO, ANN_AGAIN)
    assert "storage is full, so there was no room for 1 hand-in: Bo." in receipt(tab, "wrong")[0]
    assert grid(tab) == grid(paste(teacher(), ANN_AGAIN))
    crowded = paste(teacher({"other": "x" * storage.ROOM_IN_ALL}), BO)
    assert "storage is full" in receipt(crowded, "wrong")[0]


def test_a_damaged_entry_in_storage_is_kept_aside_and_the_rest_are_shown():
    tab = paste(teacher(), ANN, BO)
    damaged = next(key for key in kept(tab) if ".ann." in key)
    tab.storage[damaged] = tab.storage[damaged][:-9]
    assert list(grid(tab.reload())) == ["Bo"]
    assert "kept aside" in tab.reply["notice"]
    assert list(grid(paste(tab, ANN))) == ["Ann", "Bo"]
