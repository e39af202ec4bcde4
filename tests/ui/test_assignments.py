"""A teacher makes an assignment, and gives it out."""

import json
from dataclasses import replace
from datetime import date

import pytest
import segno

from euchre_tutor.engine import read_record
from euchre_tutor.engine.course.homework.assignment import MOST_TASKS, Assignment
from euchre_tutor.engine.course.homework.finding import assignment_file
from euchre_tutor.engine.course.set_deals.plays import read_plays
from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.ui.teach.assignments import form
from tests.homework.examples import OWN, WEEK
from tests.ui.actions import upload
from tests.ui.homework import do_the_next_task, hand_in, pupil_with
from tests.ui.tab import Tab

BASE = "https://example.org/euchre/"
PASTE = "Paste the hand's link"


def teacher(base=BASE):
    return Tab("teach").send(base=base)


def with_file(assignment, tab=None):
    tab = tab.go("teach") if tab else teacher()
    return upload(tab, "Open an assignment file", assignment_file(assignment)[1])


def given_out(tab):
    [link] = tab.blocks("ShareText")
    return Assignment.unpacked(link["to"].partition("#")[2])


def test_all_that_she_picks_is_in_the_link_and_outlives_a_reload(monkeypatch):
    monkeypatch.setattr(form, "finished_lessons", lambda visit: [OWN])
    tab = teacher().press("New assignment")
    assert not tab.screen["footer"][-1]["on"]
    tab.press("Title", "TextBox", "Trump").press("Due on (optional)", "TextBox", "2027-01-05")
    tab.press("A note to the class (optional)", "TextBox", "Go gently.").reload()
    tab.press("Deals to play", "Choice", "4").press("The class's rules", "Choice", "british")
    for label in "Scoring (drills)", OWN.title, "The bowers", "The deal":
        tab.press(label, "Switch", True)
    made = given_out(tab.reload().press("The deal", "Switch", False).press("Get the link"))
    assert (made.title, made.note, made.due) == ("Trump", "Go gently.", date(2027, 1, 5))
    titles = [it.title for it in made.tasks]
    assert titles == ["The bowers", OWN.title, "Scoring (drills)", "Four deals to play"]
    assert (made.rules, made.tasks[1].shared) == (PRESETS["british"], OWN)
    assert [key.partition(".")[0] for key in tab.storage] == ["seed", "assignment"]


def test_the_code_on_the_screen_and_on_the_sheet_is_that_of_the_whole_link():
    tab = with_file(WEEK.changed(0, tasks=[["deals", 2]]))
    link = BASE + tab.blocks("ShareText")[0]["to"]
    squares = ["".join(map(str, row)) for row in segno.make_qr(link, error="L").matrix]
    assert tab.blocks("QrCode")[0]["rows"] == squares
    assert tab.press("Print a sheet").blocks("QrCode")[0]["rows"] == squares


def test_a_link_that_is_too_long_for_a_code_says_what_to_do():
    long = OWN.data | {"summary": " ".join(f"{n**7:x}" for n in range(300))}
    tab = with_file(WEEK.changed(0, tasks=[["own", 6, long]]))
    for _ in range(2):
        assert not tab.blocks("QrCode")
        assert "Send the link or the file" in tab.text
        tab.go("teach", assignment=WEEK.id, print=1)


@pytest.mark.parametrize(
    ("base", "words"),
    [("http://127.0.0.1:8501/", "only on this computer"), ("http://10.0.0.5/", "this network")],
)
def test_she_is_told_when_her_pupils_could_not_open_the_link(base, words):
    assert words in with_file(WEEK, teacher(base)).text
    assert "only on" not in with_file(WEEK).text


def test_her_tables_rules_go_by_its_name():
    tab = teacher()
    tab.storage["table.ab"] = json.dumps(
        {"version": 1, "name": "Library", "answers": {"place": "britain"}}
    )
    tab.reload().press("New assignment").press("The class's rules", "Choice", "table ab")
    made = given_out(tab.press("Deals to play", "Choice", "2").press("Get the link"))
    assert (made.table, made.rules.benny) == ("Library", True)


def test_next_weeks_copy_leaves_this_weeks_alone_and_removing_one_leaves_the_other():
    tab = with_file(WEEK)
    copy = given_out(tab.press("Copy for next week").press("Get the link"))
    assert (copy.title, copy.id != WEEK.id) == ("Week 3: trump", True)
    tab.press("Remove it for good")
    assert "Week 3" not in tab.text
    assert given_out(tab.press(WEEK.title)) == WEEK
    assert "not in this browser" in tab.go("teach", assignment=copy.id).screen["notice"]


def test_an_older_file_does_not_undo_a_change():
    tab = with_file(replace(WEEK, at=WEEK.at + 1, title="Later"))
    assert "Your later one is kept" in with_file(WEEK, tab).reply["notice"]
    assert given_out(tab).title == "Later"


def test_one_task_too_many_is_refused_and_the_rest_are_kept():
    tab = teacher().press("New assignment")
    for switch in tab.blocks("Switch")[: MOST_TASKS + 1]:
        tab.use(switch, True)
    assert "room for 20 tasks" in tab.reply["notice"]
    assert len(given_out(tab.press("Get the link")).tasks) == MOST_TASKS


def test_she_is_told_of_a_set_that_new_rules_cannot_have():
    stuck = WEEK.changed(0, rules="progressive", tasks=[["drills", "mixed", "stuck-dealer"]])
    tab = with_file(stuck).press("Change it").press("The class's rules", "Choice", "british")
    assert "there is no set on" in tab.reply["notice"]


def test_a_deal_of_her_own_is_played_by_a_pupil_from_the_seat_that_she_picks():
    hand = read_record("{dealer: N, upcard: 9H, hands: {W: JD AD KC 9C QS}, actions: pass pass}")
    tab = teacher().press("New assignment").press("Deals to play", "Choice", "2")
    assert "not a link to a hand" in tab.press(PASTE, "Paste", "what?").reply["notice"]
    tab.press(PASTE, "Paste", f"{BASE}analyze?hand={to_link(hand)}&seat=S")
    assert "dealt at random" in tab.press("Your pupils sit", "Choice", "W").reload().text
    tab.press("Add this deal").press("Deals to play", "Choice", "0")
    made = given_out(tab.press("The class's rules", "Choice", "british").press("Get the link"))
    [task] = made.tasks
    assert task.title == "A deal with the 9♥ turned up"
    [work] = hand_in(do_the_next_task(pupil_with(made)), "Ann").work
    [played] = read_plays(task.deals, work.plays)
    assert (task.deals.seat, played.dealt["W"], played.rules) == ("W", hand.dealt["W"], hand.rules)
    assert made.for_next_week("ff", 0).tasks == ()
