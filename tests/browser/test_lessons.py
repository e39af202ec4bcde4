import pytest

from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.course.question import Form
from tests.browser.learner import PHONE
from tests.support import EVERY_TEST
from tools.running import Server

COURSES, LESSONS = load_catalogue().courses, load_catalogue().lessons
THE_PANEL = """() => {
  const edge = document.querySelector(".scroller").getBoundingClientRect();
  const words = [...document.querySelectorAll(".panel .text, .scroller [data-action]")];
  return {
    place: document.querySelector(".heading p").textContent,
    next: document.querySelector("[data-action=next]") !== null,
    "out of sight": words
      .filter((one) => one.getBoundingClientRect().bottom > edge.bottom + 1)
      .map((one) => one.textContent),
  };
}"""
MARKUP = '<img src="http://127.0.0.1:9/x.png" onerror="window.ran=1"><script>window.ran=1</script>'
IMAGE = "![x](http://127.0.0.1:9/x.png)"


def answer(learner, question):
    several = question.form in (Form.PICK, Form.ORDER)
    for word in question.answers if several else question.answers[:1]:
        if word.startswith("under-") and word not in learner.offered():
            learner.press("Go under")
            for card in word.split("-")[1:]:
                learner.click(learner.page.locator(f"[data-pick='{card}']"))
        learner.act(word)


def first_step(lesson, form):
    steps = enumerate(LESSONS[lesson].steps, 1)
    return next((n, step) for n, step in steps if step.question and step.question.form is form)


def finish(learner, lesson):
    for number, step in enumerate(lesson.steps, 1):
        place = f"{number} of {len(lesson.steps)}"
        asked = {"place": place, "next": step.question is None, "out of sight": []}
        assert learner.page.evaluate(THE_PANEL) == asked, lesson.id
        if step.question:
            answer(learner, step.question)
            assert learner.page.evaluate(THE_PANEL) == asked | {"next": True}, lesson.id
        learner.act("next")
    if lesson.leads_to_game:
        assert "/play" in learner.page.url
        assert learner.phase


@pytest.mark.parametrize("course", COURSES if EVERY_TEST else COURSES[:1], ids=lambda it: it.id)
@pytest.mark.slow_on_the_site
def test_every_lesson_fits_a_phone_and_is_finished_by_clicking(arrive, course):
    learner = arrive(viewport=PHONE).open(f"/learn?lesson={course.lessons[0].id}")
    for lesson in course.lessons:
        if "/play" in learner.page.url:
            learner.open(f"/learn?lesson={lesson.id}")
        finish(learner, lesson)
    ticked = learner.press("Learn", exact=True).page.locator(".stop.done b")
    assert ticked.all_text_contents() == [lesson.title for lesson in course.lessons]


@pytest.mark.slow_on_the_site
def test_a_wrong_answer_is_explained_and_show_me_moves_on(learner):
    number, step = first_step("bowers", Form.MOVE)
    wrong, why = next(iter(step.question.wrong.items()))
    learner.open(f"/learn?lesson=bowers&step={number}").act(wrong)
    assert why.replace("**", "") in learner.text
    assert step.question.hint.replace("**", "") in learner.press("Hint").text
    assert learner.press("Show me").offered() == ["next"]


def test_back_reload_and_the_slider_keep_the_step_and_the_address_together(learner):
    learner.open("/learn?lesson=example-1&step=1").act("next")
    assert learner.page.url.endswith("step=2")
    learner.page.go_back()
    learner.page.get_by_text("1 of ").wait_for()
    learner.page.get_by_role("slider").fill("9")
    assert "9 of " in learner.wait().reload().text


@pytest.mark.slow_on_the_site
def test_a_lesson_plays_by_itself(learner):
    steps = LESSONS["example-1"].steps
    number = min(
        range(1, len(steps)), key=lambda n: (bool(steps[n - 1].question), len(steps[n - 1].text))
    )
    learner.open(f"/learn?lesson=example-1&step={number}").press("Let it play")
    learner.page.wait_for_url(f"**step={number + 1}")
    assert f"{number + 1} of " in learner.wait().text


@pytest.mark.slow_on_the_site
def test_play_it_from_here_hands_the_position_to_the_bots_and_comes_back(learner):
    learner.open("/learn?lesson=example-1&step=9").press("Play it from here")
    while learner.phase != "hand-over":
        learner.play_on()
    (practice,) = learner.stored_under("practice.").values()
    assert practice["hands"][0]["actions"].startswith("pass order discard-9C AS")
    assert learner.act("next").page.url.endswith("lesson=example-1&step=9")


@pytest.mark.served
def test_a_teachers_lesson_stays_text_and_a_broken_one_stops_no_other(arrive, tmp_path, capfd):
    text = f"{MARKUP} {IMAGE}"
    (tmp_path / "own.yaml").write_text(f"id: own\ntitle: '<i>Own</i>'\nsteps:\n  - say: '{text}'\n")
    (tmp_path / "broken.yaml").write_text("id: broken\ntitle: Broken\nsteps:\n  - sya: Hello\n")
    with Server("--lessons", str(tmp_path)) as server:
        learner, asked = arrive(at=server), []
        learner.page.on("request", lambda request: asked.append(request.url))
        assert "broken.yaml" not in learner.open("/learn").text
        assert "broken.yaml, line 4" in capfd.readouterr().err
        assert text in learner.press("<i>Own</i>").text
        assert "'<b>x</b>'" in learner.open("/learn?lesson=<b>x</b>").text
        assert learner.page.evaluate("window.ran") is None
        assert [url for url in asked if url.startswith("http") and server.url not in url] == []


@pytest.mark.served
def test_a_step_is_reached_by_a_tap_or_an_arrow_key(arrive):
    learner = arrive(viewport=PHONE, has_touch=True).open("/learn?lesson=example-2&step=1")
    learner.page.locator(".steps i").nth(19).tap()
    assert learner.wait().href.endswith("step=20")
    learner.page.get_by_role("slider").focus()
    assert learner.key("ArrowRight").key("ArrowRight").href.endswith("step=22")
