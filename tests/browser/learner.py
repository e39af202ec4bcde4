"""One person at one browser, who does things by clicking."""

import json

from tools.running import at_rest

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
LEGAL = "[data-action]:not([aria-disabled])"
_TAP_THE_LINE = r"""() => {
  if (window.line) return;
  window.line = { sent: [], held: null };
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (bytes) {
    const trigger = new TextDecoder().decode(bytes).match(/\[{"event":"message".*}]/);
    if (trigger) line.sent.push(JSON.parse(trigger[0])[0].value);
    const copy = bytes.slice();
    if (line.held) line.held.push(() => send.call(this, copy));
    else send.call(this, bytes);
  };
}"""
_ONCE_KEPT = """async () => {
  const worker = navigator.serviceWorker;
  if (document.getElementById("release") && `${worker?.register}`.includes("native code"))
    await worker.ready;
}"""
_TRAVEL = """(steps) => new Promise((arrived) => {
  addEventListener("popstate", () => arrived(), { once: true });
  history.go(steps);
})"""

_FOLLOW = """(url) => {
  history.pushState(null, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


class Learner:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self.wait()

    def follow(self, path):
        """As Forward would lead there, which spares loading the page."""
        self.page.evaluate(_FOLLOW, self.url + path)
        return self.wait()

    def reload(self):
        self.page.evaluate(_ONCE_KEPT)
        self.page.reload()
        return self.wait()

    def travel(self, steps):
        """Back or Forward, without waiting for the screen."""
        self.page.evaluate(_TRAVEL, steps)
        return self

    def back(self):
        return self.travel(-1).wait()

    def forward(self):
        return self.travel(1).wait()

    def listen(self):
        """Note each message to Python from now on, in `sent`."""
        self.page.evaluate(_TAP_THE_LINE)
        return self

    @property
    def sent(self):
        """Without repeats."""
        return list(
            {message["id"]: message for message in self.page.evaluate("line.sent")}.values()
        )

    def hold_the_line(self):
        self.listen().page.evaluate("line.held = []")
        return self

    def release_the_line(self):
        self.page.evaluate("line.held.forEach((send) => send()); line.held = null")
        return self.wait()

    def wait(self):
        at_rest(self.page)
        return self

    def another_tab(self):
        return Learner(self.context, self.url)

    def click(self, locator):
        """A real click, also on an illegal card, which Playwright takes for disabled."""
        locator.first.click(force=True)
        return self.wait()

    def act(self, word):
        """Going alone is asked about, and the answer is yes."""
        control = self.page.locator(f"[data-action={json.dumps(word, ensure_ascii=False)}]")
        self.click(control)
        is_asked = word.endswith("alone") and self.page.locator(".tray.question").count()
        return self.click(control) if is_asked else self

    def control(self, name, exact=False):
        roles = [self.page.get_by_role(role, name=name, exact=exact) for role in ("button", "link")]
        switch = self.page.get_by_role("switch", name=name, exact=exact)
        return roles[0].or_(roles[1]).or_(switch).first

    def press(self, name, exact=False):
        return self.click(self.control(name, exact))

    def type(self, label, text):
        self.page.get_by_label(label).first.fill(text)
        return self.wait()

    def download(self, name):
        with self.page.expect_download() as sent:
            self.press(name)
        return sent.value.path().read_text(encoding="utf-8-sig")

    def key(self, key):
        self.page.keyboard.press(key)
        return self.wait()

    def unfold(self, label):
        return self.click(self.page.locator("summary", has_text=label))

    def offered(self, selector=LEGAL):
        return self.page.eval_on_selector_all(selector, "all => all.map(one => one.dataset.action)")

    def play_on(self):
        """Make the first legal move, or go on to the next hand."""
        return self.act(self.offered()[0])

    @property
    def text(self):
        """What can be seen, without what a screen reader was told earlier."""
        parts = self.page.locator(".euchre > :is(.notices, main)").all_inner_texts()
        return "\n".join(parts).replace("\ufe0e", "")

    @property
    def href(self):
        return self.page.url.removeprefix(self.url)

    @property
    def entries(self):
        return self.page.evaluate("history.length")

    @property
    def phase(self):
        return self.page.get_attribute("[data-phase]", "data-phase")

    def stored(self, key):
        text = self.page.evaluate("key => localStorage.getItem('euchre.' + key)", key)
        return text and json.loads(text)

    def stored_under(self, prefix):
        names = self.page.evaluate("Object.keys(localStorage)")
        keys = [name.removeprefix("euchre.") for name in names if name.startswith("euchre.")]
        return {key: self.stored(key) for key in keys if key.startswith(prefix)}
