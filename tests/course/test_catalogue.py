import json

from euchre_tutor.engine.course.lessons.catalogue import catalogue_of, load_catalogue
from euchre_tutor.engine.records.record import read_record
from tests.course.scripts import EXAMPLE, after, script


def write(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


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
    write(tmp_path, "courses.yaml", "- {id: club, title: Our club, lessons: [z, unwritten, b]}")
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
