"""Loading, installing and updating, against a file server that a test can break."""

import json
import threading
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.learner import PHONE, Learner
from tests.browser.test_play import TO_LEAD, actions
from tests.site.built import built_or_skip
from tests.ui.drilling import UNCHECKED
from tools.file_server import FileServer, QuietFiles
from tools.site_server import SUB_FOLDER

IS_KEPT = "navigator.serviceWorker.ready.then(() => true)"
PAPERS = {"light": "rgb(247, 243, 234)", "dark": "rgb(21, 26, 23)"}
RELEASE = "JSON.parse(document.getElementById('release').textContent).name"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const coming = registration.installing;
  while (coming && !["activated", "redundant"].includes(coming.state))
    await new Promise((changed) => (coming.onstatechange = changed));
  return coming?.state;
}"""


class Files(QuietFiles):
    def __init__(self, request, client, server):
        super().__init__(request, client, server, directory=server.root)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only our own cache can help
        super().end_headers()

    def do_GET(self):
        self.server.asked.append(self.path)
        if Path(self.path).name in self.server.held:
            self.server.go_on.wait(60)
        if not self.server.is_down:
            super().do_GET()

    def copyfile(self, source, output):
        data = source.read()
        output.write(data[: len(data) // 2] if Path(self.path).name in self.server.cut else data)


@pytest.fixture
def host(site_root):
    server = FileServer(("127.0.0.1", 0), Files)
    server.root, server.asked, server.is_down = site_root, [], False
    server.cut, server.held, server.go_on = (), (), threading.Event()
    threading.Thread(target=partial(server.serve_forever, 0.05), daemon=True).start()
    yield server
    server.go_on.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def learner(browser, host):
    origin = f"http://127.0.0.1:{host.server_port}"
    stored = {"game": TO_LEAD, "settings": {"version": 1, "pace": "instant"}}
    entries = [{"name": f"euchre.{key}", "value": json.dumps(it)} for key, it in stored.items()]
    state = {"origins": [{"origin": origin, "localStorage": entries}]}
    context = browser.new_context(viewport=PHONE, reduced_motion="reduce", storage_state=state)
    yield Learner(context, f"{origin}/{SUB_FOLDER}")
    context.close()


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    root, lessons = tmp_path_factory.mktemp("next"), tmp_path_factory.mktemp("lessons")
    (lessons / "own.yaml").write_text("id: own\ntitle: Friday rules\nsteps:\n  - say: Hello\n")
    built_or_skip(root, "--lessons", str(lessons))
    return root


def test_the_home_page_is_read_and_a_link_followed_before_python_has_come(learner, host):
    host.held, page = ("python.zip",), learner.page
    page.add_init_script("sessionStorage.new ??= localStorage.clear() ?? 1")
    page.goto(learner.url + "/")
    page.get_by_role("link", name="Start the first lesson").click()
    page.wait_for_function("document.querySelector('#loading progress').value > 0.5")
    expect(page.locator("#loading")).to_be_visible()
    host.go_on.set()
    assert "1 of " in learner.wait().text
    expect(page.locator("#loading")).to_be_hidden()


def test_a_lesson_does_not_wait_for_numpy_and_a_game_does(learner, host):
    host.held = ("numpy.zip",)
    assert (
        "3 of " in learner.open("/learn?lesson=the-deal&step=2").press("Show me").act("next").text
    )
    learner.page.get_by_role("link", name="Play", exact=True).click()
    expect(learner.page.locator("#loading")).to_contain_text("Loading the coach")
    host.go_on.set()
    assert "JH" in learner.wait().offered()


def test_after_one_visit_everything_works_offline(learner, host):
    learner.open("/").page.evaluate(IS_KEPT)
    host.is_down = True
    assert "2 of " in learner.open("/learn?lesson=bowers").act("next").reload().text
    assert "Show the move" in learner.open("/play/").press("Hint").text
    while learner.phase != "hand-over":
        learner.play_on()
    learner.press("Review this hand").page.get_by_text("Step through").wait_for()
    assert learner.errors == []


def test_a_return_starts_from_a_snapshot_and_a_damaged_one_is_made_again(learner):
    page = learner.open("/rules").page
    page.evaluate(IS_KEPT)
    page.evaluate("""async () => {
      while (!(await caches.match("snapshot"))) await new Promise((on) => setTimeout(on, 50));
      await (await caches.open((await caches.keys())[0])).put("snapshot", new Response("damaged"));
    }""")
    page.reload()
    expect(page.get_by_role("button", name="Try again")).to_be_visible(timeout=30e3)
    page.wait_for_timeout(200)
    assert "The rules of Euchre" in learner.reload().text


def test_it_can_be_installed(learner):
    page = learner.open("/rules").page
    page.evaluate(IS_KEPT)
    devtools = learner.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (f"{learner.url}/manifest.webmanifest", [])
    for icon in json.loads(manifest["data"])["icons"]:
        size = "src => fetch(src).then(r => r.blob()).then(createImageBitmap).then(it => it.width)"
        assert f"{page.evaluate(size, icon['src'])}x" in icon["sizes"]
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_new_release_arrives_whole_and_leaves_a_hand_alone(learner, host, next_release):
    old = learner.open("/play").page.evaluate(RELEASE)
    learner.page.evaluate(IS_KEPT)
    host.root, host.cut = next_release, ("tutor.zip",)
    assert learner.page.evaluate(UPDATE) == "redundant"
    assert learner.reload().page.evaluate(RELEASE) == old

    host.cut, host.asked = (), []
    learner.page.evaluate("window.undisturbed = true")
    while learner.page.evaluate(UPDATE) == "redundant":  # one may have begun before the mend
        continue
    assert not [path for path in host.asked if path.endswith(".wasm")]
    host.is_down = True
    other = learner.another_tab().open("/learn")
    assert "Friday rules" in other.text
    assert "JH" in actions(learner.act("JH"))
    assert learner.page.evaluate("window.undisturbed")
    assert "Friday rules" not in learner.press("Learn", exact=True).text
    assert len(other.page.evaluate("caches.keys()")) == 2

    learner.page.close()
    while len(other.page.evaluate("navigator.locks.query()")["held"]) > 1:
        other.page.wait_for_timeout(50)
    other.reload()
    assert len(other.page.evaluate("caches.keys()")) == 1


@pytest.mark.parametrize("file", ["pyodide.wasm", "numpy.zip", "table.js"])
def test_a_download_that_fails_half_way_says_so_and_can_be_tried_again(learner, host, file):
    host.cut = (file,)
    learner.page.goto(learner.url + "/play")
    expect(learner.page.locator("#loading")).to_contain_text(
        "could not be downloaded", timeout=30e3
    )
    host.cut = ()
    with learner.page.expect_navigation():
        learner.page.get_by_role("button", name="Try again").click()
    assert "JH" in learner.wait().offered()


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "WebAssembly.validate = () => false"]
)
def test_a_browser_that_is_too_old_gets_a_plain_message(learner, lack):
    learner.page.add_init_script(lack)
    learner.page.goto(learner.url + "/")
    expect(learner.page.get_by_role("alert")).to_contain_text("too old")
    expect(learner.page.get_by_role("button", name="Try again")).to_be_hidden()


def test_a_drill_comes_when_its_worker_dies_and_holds_up_no_hint(learner):
    learner.page.add_init_script(f"localStorage['euchre.settings'] = {UNCHECKED['settings']!r}")
    learner.page.add_init_script("""{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (data) {
        if (!data.job) return post.call(this, data);
        window.jobs = (window.jobs ?? 0) + 1;
        window.kill = () => this.onerror({ message: "out of memory" });
        if (window.jobs > 1) post.call(this, data);
      };
    }""")
    learner.page.goto(learner.url + "/drills?kind=bid")
    learner.page.wait_for_function("window.jobs === 1")
    assert "Show the move" in learner.press("Play", exact=True).press("Hint").text
    learner.page.evaluate("kill()")
    learner.page.go_back()
    learner.page.get_by_text("Show me").wait_for()


def test_a_reload_before_the_service_worker_has_started_keeps_the_answer(learner, host):
    host.held = ("numpy.zip",)
    answered = learner.open("/learn?lesson=the-deal&step=2").press("Show me").text
    learner.page.reload()
    assert (learner.wait().text, learner.href) == (answered, "/learn?lesson=the-deal&step=2")


def test_with_no_service_worker_a_reload_loses_nothing_of_any_entry(learner):
    page = learner.page
    page.add_init_script("delete Navigator.prototype.serviceWorker; delete window.caches")
    answered = learner.open("/learn?lesson=the-deal&step=2").press("Show me").text
    later = learner.act("next").press("Learn", exact=True).text
    learner.back().reload().page.evaluate("window.undisturbed = true")
    assert (learner.back().text, learner.href) == (answered, "/learn/?lesson=the-deal&step=2")
    assert (learner.forward().forward().text, learner.href) == (later, "/learn/")
    assert page.evaluate("window.undisturbed")
    assert learner.control("Learn", exact=True).evaluate("a => a.href") == f"{learner.url}/learn"
    assert learner.click(page.locator("a[href='./']:visible")).href == "/"


@pytest.mark.parametrize(
    ("stored", "device", "shown", "size"),
    [
        ('{"version": 2, "theme": "dark", "text_size": 150}', "light", "dark", 25.5),
        ('{"version": 2, "theme": "light", "text_size": 125}', "dark", "light", 21.25),
        ('{"version": 2, "theme": "device", "text_size": 5}', "dark", "dark", 17),
        ('{"version": 2, "the', "light", "light", 17),
    ],
)
def test_the_first_paint_has_the_chosen_theme_and_text_size(learner, stored, device, shown, size):
    page = learner.page
    page.emulate_media(color_scheme=device)
    page.set_viewport_size({"width": 667, "height": 375})
    page.add_init_script(f"localStorage['euchre.settings'] = {stored!r}")
    page.add_init_script("WebAssembly.validate = () => false")  # the longest message, and no app
    page.goto(learner.url + "/")
    expect(page.locator("html")).to_have_css("background-color", PAPERS[shown])
    expect(page.locator("#loading-words")).to_have_css("font-size", f"{size}px")
    expect(page.locator("#loading-words")).to_be_in_viewport(ratio=1)
