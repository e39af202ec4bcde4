"""One person at one browser, who does things by clicking."""

import json

from tools.running import at_rest

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
LEGAL = "[data-action]:not([aria-disabled])"


class Learner:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self.wait()

    def reload(self):
        self.page.reload()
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
        return self.click(
            self.page.locator(f"[data-action={json.dumps(word, ensure_ascii=False)}]")
        )

    def press(self, name, exact=False):
        roles = [self.page.get_by_role(role, name=name, exact=exact) for role in ("button", "link")]
        switch = self.page.get_by_role("switch", name=name, exact=exact)
        return self.click(roles[0].or_(roles[1]).or_(switch))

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
    def phase(self):
        return self.page.get_attribute("[data-phase]", "data-phase")

    def stored(self, key):
        text = self.page.evaluate("key => localStorage.getItem('euchre.' + key)", key)
        return text and json.loads(text)

    def stored_under(self, prefix):
        keys = [
            key.removeprefix("euchre.") for key in self.page.evaluate("Object.keys(localStorage)")
        ]
        return {key: self.stored(key) for key in keys if key.startswith(prefix)}
