"""A teacher's words are read as they were meant, or the message says what to do."""

import pytest

from euchre_tutor.engine.course.lessons.catalogue import catalogue_of
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.records.record import read_rules
from tests.course.scripts import DEAL, EXAMPLE, lesson, refusal, script
from tests.support import PARSERS_WORDS

HASHED = [
    "Rule #1 is three trumps.",
    "Rule #1 is three and rule #2 is four",
    "Count the # of trumps.",
    "Trick # 3 decides it.",
    "Well done. #2 is harder.",
    "Post it with #euchre",
]


@pytest.mark.parametrize("text", HASHED)
@pytest.mark.parametrize("step", ["- say: {}", "- {{say: {}}}", "- {{say: {},\n   spread: JH}}"])
def test_a_hash_in_a_text_is_part_of_it(step, text):
    read = lesson(script(step.format(text)))
    assert (read.steps[0].text, read.doubts) == (text, ())


def test_a_text_may_start_with_a_hash():
    assert lesson(script("- say: #1 is the jack.")).steps[0].text == "#1 is the jack."


def test_a_hash_is_kept_in_every_kind_of_text():
    read = lesson(
        """\
id: a #1 in the list
title: Lesson #1
summary: The #1 habit
steps:
  - say: It goes on from rule #1 to
      rule
      #2 and stops.
    ask: Which is rule #1?
    answer: Rule #1
    choices: [Rule #1, Rule #2]
    hint: Not #2.
    right: It is #1.
    wrong:
      Rule #2: That is #2.
"""
    )
    step, asked = read.steps[0], read.steps[0].question
    assert (read.id, read.title, read.summary) == ("a", "Lesson #1", "The #1 habit")
    assert step.text == "It goes on from rule #1 to rule #2 and stops."
    assert (asked.prompt, asked.hint, asked.right) == ("Which is rule #1?", "Not #2.", "It is #1.")
    assert (asked.answers, asked.wrong) == (("Rule #1",), {"Rule #2": "That is #2."})


def test_a_courses_title_keeps_its_hash(tmp_path):
    (tmp_path / "courses.yaml").write_text("- {id: club, title: Club #2, lessons: [a-lesson]}")
    (tmp_path / "a.yaml").write_text(script("- say: Hi"))
    assert catalogue_of([tmp_path]).courses[0].title == "Club #2"


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Hello. # a greeting", "Hello."),
        ("Hello  # a greeting.", "Hello"),
        ("Hello #TODO more", "Hello"),
        ('"Hello" #1', "Hello"),
        ("Hello\n#2 is next", "Hello"),
        ("Hello\n  #2 is next", "Hello"),
        (">- #1\n    Hello #2", "Hello #2"),
    ],
)
def test_a_comment_stays_a_comment(line, text):
    assert lesson(script(f"- say: {line}")).steps[0].text == text


def test_a_comment_after_moves_is_never_text():
    steps = f"- deal: {DEAL}\n  do: pass #1st seat\n  ask: Well?\n  answer: order #1 choice"
    assert lesson(script(steps)).deals[0].actions == ("pass", "order")


def test_check_points_out_a_comment_that_might_be_text(command, tmp_path):
    (tmp_path / "a.yaml").write_text(script("- say: Hello # draft\n- say: Bye.  # done"))
    result = command("check", tmp_path)
    assert (result.code, len(result.err.splitlines())) == (0, 1)
    assert "a.yaml, line 4: '# draft' is taken as a comment" in result.err


@pytest.mark.parametrize(
    "text",
    [
        "Lead the 10♠.",
        "The J♦ is a heart",
        "It is **A♣** now",
        "Keep 9♥ 10♥",
        "Lead Q♠",
        "Is it the 10♠?",
    ],
)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252", "replace"),
        lambda text: text.encode().decode("cp1252").encode(),
        lambda text: text.encode() + "# café".encode("cp1252"),
    ],
    ids=["as Windows-1252", "encoded twice", "in two encodings"],
)
def test_a_suit_that_was_lost_in_saving_is_refused_with_its_line(tmp_path, text, saved):
    (tmp_path / "a.yaml").write_bytes(saved(script(f"- say: Hi\n- say: {text}")))
    (problem,) = catalogue_of([tmp_path]).problems
    assert "a.yaml, line 5: " in problem and problem.endswith("save the file as UTF-8.")


@pytest.mark.parametrize(
    "text",
    [
        "Is it 9? 10?",
        "Game to 10?",
        "Why not the J? It wins.",
        "Would you lead the A?",
        "Café “A” – 10?",
    ],
)
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
def test_a_question_mark_after_a_rank_may_be_a_question(tmp_path, text, encoding):
    (tmp_path / "a.yaml").write_bytes(script(f"- say: {text}").encode(encoding))
    assert catalogue_of([tmp_path]).lessons["a-lesson"].steps[0].text == text


def test_a_question_mark_that_might_be_a_lost_suit_is_pointed_out():
    (doubt,) = lesson(script("- say: Lead the 10? Then draw trumps.")).doubts
    assert doubt.startswith("my.yaml, line 4: if '10?' has lost its suit")


def test_the_manuals_lesson_is_refused_once_its_suits_are_lost():
    assert refusal(EXAMPLE.encode("cp1252", "replace").decode()).startswith("my.yaml, line 11: ")


@pytest.mark.parametrize(
    "text",
    [
        "Remember: three",
        "**Three** trumps",
        "*Three* trumps",
        "*Three trumps*",
        '"Next" is a call',
        "'Next' is partner's call",
        "[Optional] Read on",
        "& then lead",
        "!Careful here",
        "@home we play to 11",
        "- or so they say",
        "> 5 is rare",
        "Your choices are:",
    ],
)
def test_text_that_needs_quotes_is_shown_in_them_and_then_reads(text):
    message = refusal(script(f"- say: Hi\n- say: {text}\n  spread: JH"))
    assert message.startswith("my.yaml, line 5: ")
    mended = message.partition("must be in quotes. Write: ")[2]
    assert lesson(script(f"- {mended}")).steps[0].text == text


@pytest.mark.parametrize(
    ("steps", "line", "advice"),
    [
        ("- deal:\n    dealer:E\n    upcard: TH", 5, "Write: dealer: E"),
        ("- deal:\n    upcard: TH\n    dealer:E\n  say: Hi", 6, "Write: dealer: E"),
        ("- deal:\n    dealer:E\n\n    # up\n    upcard: TH", 5, "Write: dealer: E"),
        ("- deal:\n    dealer:E\n    upcard:TH\n    you: S", 5, "Write: dealer: E"),
        ("- deal: {dealer:E, upcard: TH}", 4, "Write: dealer: E"),
        ("- say:Hi", 4, "Write: say: Hi"),
        ("- say: Hi\n-say: Bye", 5, "space after the dash"),
        ("- deal: {dealer: E, upcard: TH\n  say: Hi", 4, "Add a }"),
        ("- {say: #1 is the jack,\n   spread: JH}", 4, "put quotes round"),
        ("- {say: Well, well}", 4, "a comma ends a text"),
        ("- {say: Remember: three}", 4, "put quotes round"),
        ('- say: "Hi\n- say: Bye', 4, "never closed"),
        ('- say: "Hi\n- say: "Bye"', 4, "not closed"),
        ('- say: "C:\\lessons"', 4, "backslash"),
        ("- say: One\n  two\n  spread: JH", 5, "indent it further"),
        ("- say: One\n    two: three", 5, "put the whole text in quotes"),
        ("- say: Hi\n spread: JH", 5, "line up"),
        ("- ask: Which?\n  answer: b\n  choices:\n  - a: one\n  - b", 7, "Put quotes round"),
    ],
)
def test_a_slip_in_the_layout_gets_its_own_line_and_what_to_do(steps, line, advice):
    message = refusal(script(steps))
    assert message.startswith(f"my.yaml, line {line}: ") and advice in message
    assert not PARSERS_WORDS.search(message)


@pytest.mark.parametrize(
    ("text", "advice"),
    [("{preset: british", "Add a }"), ("{preset:british}", "Write: preset: british")],
)
def test_rules_get_the_same_advice(text, advice):
    with pytest.raises(EuchreError, match=advice):
        read_rules(text)
