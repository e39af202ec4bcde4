"""Streamlit stays out of sight, and the browser's side needs nothing of it."""

import json

import pytest
from playwright.sync_api import expect

from euchre_tutor.ui import pages
from euchre_tutor.ui.runtime.addresses import address
from euchre_tutor.ui.runtime.exchange import Exchange
from euchre_tutor.ui.runtime.host import Host
from tests.support import ROOT
from tests.ui.tab import InlineWorkers, built_in_lessons
from tools.running import Server

SEEN_BESIDE_OURS = """[...document.body.querySelectorAll("*")]
  .filter((one) => !one.closest(".euchre") && one.checkVisibility())
  .map((one) => one.outerHTML.slice(0, 80))"""
NOTE_CHANGES_TO_THE_HISTORY = """window.changes = [];
for (const name of ["pushState", "replaceState"]) {
  history[name] = (state, ...rest) => {
    changes.push(state);
    History.prototype[name].call(history, state, ...rest);
  };
}"""
A_PLAIN_HOST = """<!doctype html><body><script type="module">
  import { receive, start } from "./main.js";
  await start(async (message) => receive(await python(message)));
  receive(await python(null));
</script>"""


@pytest.mark.served
def test_when_the_line_is_down_we_say_so_and_streamlits_dialog_takes_nothing_over(arrive):
    with Server() as server:
        learner = arrive(at=server)
        page, rules = learner.page, learner.control("Rules", exact=True)
        page.add_init_script(NOTE_CHANGES_TO_THE_HISTORY)
        learner.open("/learn?lesson=bowers").press("Settings", exact=True)
        assert page.evaluate(SEEN_BESIDE_OURS) == []
        rules.focus()
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Waiting for the server")
        page.get_by_text("Connection error").wait_for(state="attached", timeout=90_000)
        assert page.evaluate(SEEN_BESIDE_OURS) == []
        assert page.locator(".euchre:is([inert], [aria-hidden])").count() == 0
        expect(rules).to_be_focused()
        page.keyboard.press("Shift+Tab")
        expect(learner.control("Progress", exact=True)).to_be_focused()
        server.start()
        assert "Waiting" not in learner.wait().text
        assert (learner.href, page.title()) == ("/settings", "Settings · Euchre Tutor")
        assert "1 of " in learner.back().text
        assert page.evaluate("changes.map((state) => 'name' in state)") == [True, True]


@pytest.mark.served
def test_a_tab_left_open_over_an_upgrade_loads_afresh(learner):
    page = learner.open("/rules").page
    files = page.get_attribute("link[href$='streamlit.js']", "href")
    with page.expect_event("load"):
        page.evaluate("(files) => { import(files + '?newer') }", files)
    assert learner.wait().page.locator(".euchre").count() == 1


@pytest.mark.served
def test_another_host_needs_only_to_send_messages_and_hand_back_replies(learner):
    exchange = Exchange(Host(InlineWorkers(), built_in_lessons), address("home"), pages.draw)

    def python(message):
        exchange.receive(message)
        return json.loads(json.dumps(exchange.draw()))

    def serve(route):
        file = ROOT / "ui/web" / route.request.url.rpartition("/")[2]
        if file.suffix and not file.name.startswith("streamlit"):
            route.fulfill(path=file)
        else:
            route.fulfill(body=A_PLAIN_HOST, content_type="text/html")

    learner.page.expose_function("python", python)
    learner.page.route("**/*", serve)
    learner.open("/site/learn?lesson=example-1").act("next")
    assert learner.href == "/site/learn?lesson=example-1&step=2"
    assert "1 of " in learner.back().text
