import json
import os
import shutil

import pytest

from euchre_tutor.engine.course.lessons import folder
from euchre_tutor.engine.course.lessons.catalogue import (
    BUILT_IN,
    CatalogueReader,
    catalogue_of,
    load_catalogue,
)
from euchre_tutor.engine.records.record import read_record
from tests.course.scripts import EXAMPLE, MANUAL, after, script


def write(where, name, text):
    (where / name).parent.mkdir(exist_ok=True)
    (where / name).write_text(text, encoding="utf-8")
    return where / name


def test_a_teachers_lessons_come_after_the_built_in_ones(tmp_path):
    write(tmp_path, "mine.yaml", script("- say: Hi", "mine"))
    catalogue = load_catalogue(tmp_path)
    assert (catalogue.courses[0].id, catalogue.courses[-1].title) == ("basics", "More lessons")
    assert catalogue.after("the-deal").id == "card-ranking"
    assert catalogue.after(catalogue.courses[-2].lessons[-1].id).id == "mine"
    assert catalogue.after("mine") is catalogue.after("no-such-lesson") is None


def test_a_broken_lesson_or_a_taken_id_stops_no_other(tmp_path):
    write(tmp_path, "a.yaml", after(4, "expect: {winner: you}"))
    write(tmp_path, "b.yaml", script("- say: Mine", "bowers"))
    write(tmp_path, "c.yml", script("- say: Hi", "fine"))
    write(tmp_path, "courses.yaml", "- title: No id")
    (tmp_path / "d.yaml").write_bytes(b"\x81\x00\xff")
    catalogue = load_catalogue(tmp_path)
    assert "fine" in catalogue.lessons
    assert catalogue.lessons["bowers"].title == "The bowers"
    plan, false, taken, binary = (p for p in catalogue.problems if p.startswith(str(tmp_path)))
    assert plan.endswith("courses.yaml, line 1: a course needs 'id'.")
    assert "a.yaml, line 6: winner" in false
    assert "b.yaml, line 1: the id 'bowers' is taken" in taken
    assert "d.yaml: this is not a text file" in binary


def test_a_teacher_names_and_orders_courses_and_empty_ones_are_left_out(tmp_path):
    write(tmp_path, "courses.yaml", "- {id: club, title: Our club, lessons: [z, b]}")
    for name in "abz":
        write(tmp_path, f"club/{name}.yaml", script("- say: Hi", name))
    write(tmp_path, "x.yaml", "course: night-school\n" + script("- say: Hi", "x"))
    write(tmp_path, "._x.yaml", "litter from a Mac")
    catalogue = catalogue_of([tmp_path, tmp_path / "x.yaml"])
    assert [(c.title, [each.id for each in c.lessons]) for c in catalogue.courses] == [
        ("Our club", ["z", "b", "a"]),
        ("Night school", ["x"]),
    ]
    assert catalogue.problems == ()


def test_an_edited_lesson_is_read_again(tmp_path):
    for word in ("One", "Two"):
        write(tmp_path, "mine.yaml", script(f"- say: {word}", "mine"))
        assert catalogue_of([tmp_path]).lessons["mine"].steps[0].text == word


def test_a_missing_folder_is_a_problem_and_the_built_in_lessons_remain(tmp_path):
    catalogue = load_catalogue(tmp_path / "gone")
    assert "bowers" in catalogue.lessons
    assert "gone: this cannot be opened" in catalogue.problems[-1]


def test_check_prints_a_line_for_each_lesson_with_its_deals(command, tmp_path):
    result = command("check", "--json", write(tmp_path, "example.yaml", EXAMPLE))
    line = json.loads(result.out)
    assert (result.code, line["id"], line["steps"], line["questions"]) == (0, "three-trumps", 7, 6)
    assert [read_record(deal).points for deal in line["deals"]] == [(1, 0)]


def test_check_reports_every_broken_lesson_and_exits_with_2(command, tmp_path):
    write(tmp_path, "a.yaml", script("- do: pass"))
    write(tmp_path, "b.yaml", script("- say: Hi"))
    write(tmp_path, "c.yaml", script("- says: Hi"))
    (tmp_path / "empty").mkdir()
    result = command("check", tmp_path, tmp_path / "empty")
    assert result.code == 2
    assert result.out == "ok  more/a-lesson: A lesson (1 step, 0 questions, 0 deals)\n"
    assert len(result.err.splitlines()) == 3


def test_the_built_in_lessons_pass(command):
    result = command("check")
    assert (result.code, result.err) == (0, "")
    assert result.out.startswith("ok  basics/the-deal")


def test_only_changed_files_are_read_again_however_many_there_are(tmp_path, monkeypatch):
    for number in range(300):
        os.utime(write(tmp_path, f"{number}.yaml", script("- say: Hi", f"n{number}")), (0, 0))
    reader, opened, bytes_of = CatalogueReader(tmp_path), [], folder._bytes_of
    first = reader.read()
    monkeypatch.setattr(folder, "_bytes_of", lambda path: opened.append(path) or bytes_of(path))
    assert reader.read() is first
    write(tmp_path, "7.yaml", script("- say: Ho", "n7"))
    (tmp_path / "8.yaml").unlink()
    second = reader.read()
    assert [path.name for path in opened if path.parent == tmp_path] == ["7.yaml"]
    assert (second.lessons["n7"].steps[0].text, "n8" in second.lessons) == ("Ho", False)
    assert reader.read() is second


@pytest.mark.parametrize("name", ["gone", "empty", "broken"])
def test_a_folder_with_a_problem_gives_the_same_catalogue_again(tmp_path, name):
    (tmp_path / "empty").mkdir()
    write(tmp_path, "broken/a.yaml", "steps: [")
    write(tmp_path, "broken/notes.txt", "Bring biscuits")
    reader = CatalogueReader(tmp_path / name)
    assert reader.read() is reader.read()
    assert len(reader.read().problems) == 1


def test_check_says_what_the_app_would_say(command, tmp_path):
    write(tmp_path, "mine.yaml", script("- say: Mine", "bowers"))
    write(tmp_path, "b.yaml.txt", script("- say: Hi", "b"))
    write(tmp_path, "courses.yaml", "- {id: club, title: Club, lessons: [nowhere]}")
    result = command("check", tmp_path)
    assert (result.code, result.out) == (2, "")
    assert result.err.splitlines() == list(load_catalogue(tmp_path).problems)
    assert "'bowers' is taken, by the built-in lesson 'The bowers'" in result.err
    assert command("check", tmp_path / "mine.yaml").code == 2


def test_built_in_lessons_and_unchanged_copies_of_them_pass(command, tmp_path):
    assert command("check", BUILT_IN / "basics/bowers.yaml").out.startswith("ok  basics/bowers")
    copy = shutil.copytree(BUILT_IN, tmp_path / "copy")
    assert command("check", copy) == command("check")
    assert load_catalogue(copy) == load_catalogue()


@pytest.mark.parametrize("name", ["a", "mine"])
@pytest.mark.parametrize(
    "copy", ["{} copy.yaml", "{} (1).yaml", "{} - Copy.yml", "Copy of {}.yaml", "Old/{}.yaml"]
)
def test_a_copy_never_takes_the_id_from_its_original(tmp_path, name, copy):
    write(tmp_path, f"{name}.yaml", script("- say: Original", "mine"))
    copied = write(tmp_path, copy.format(name), script("- say: Copy", "mine"))
    catalogue = catalogue_of([tmp_path])
    assert catalogue.lessons["mine"].steps[0].text == "Original"
    assert [problem.startswith(f"{copied}, line 1") for problem in catalogue.problems] == [True]


@pytest.mark.parametrize("name", ["b.yaml.txt", "b.yml.rtf", "b.txt", "b", "b.ymal"])
def test_a_lesson_under_another_ending_is_pointed_out(tmp_path, name):
    write(tmp_path, name, script("- say: Hi", "b"))
    for other in ("README.md", "a.yaml~", "a.yaml.bak"):
        write(tmp_path, other, script("- say: Hi"))
    write(tmp_path, "notes.txt", "title: My notes")
    (problem,) = catalogue_of([tmp_path]).problems
    assert problem.startswith(str(tmp_path / name)) and problem.endswith("the name b.yaml.")


@pytest.mark.parametrize("name", ["courses.yaml", "Courses.yml"])
def test_the_manuals_courses_file_puts_the_manuals_lesson_in_its_course(tmp_path, name):
    write(tmp_path, "example.yaml", EXAMPLE)
    write(tmp_path, name, MANUAL.split("```yaml\n")[2].partition("```")[0])
    catalogue = load_catalogue(tmp_path)
    course = catalogue.courses[-1]
    assert (course.title, [each.id for each in course.lessons]) == (
        "Tuesday club",
        ["three-trumps"],
    )
    assert (catalogue.lessons["three-trumps"].course, catalogue.problems) == ("tuesday-club", ())


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("{id: club, title: Club, lessons: [mien]}", "no lesson has the id 'mien'. Did you mean"),
        ("{id: club, title: Club, lessons: [bowers]}", "'bowers' is in the course 'basics'"),
        ("{id: basics, title: My basics}", "the course id 'basics' is taken"),
    ],
)
def test_what_a_courses_file_cannot_have_is_a_problem_that_stops_no_lesson(tmp_path, plan, cause):
    write(tmp_path, "mine.yaml", script("- say: Hi", "mine"))
    write(tmp_path, "courses.yaml", f"# Ours\n- {plan}")
    catalogue = load_catalogue(tmp_path)
    (problem,) = catalogue.problems
    assert f"courses.yaml, line 2: {cause}" in problem
    assert (catalogue.lessons["bowers"].course, "mine" in catalogue.lessons) == ("basics", True)
