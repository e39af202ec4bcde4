"""One person at Firefox or WebKit, who does things by clicking."""

import json
import time

PATIENCE_SECONDS = 90
AT_REST = "document.querySelector('html:not([data-left]) .euchre main[aria-busy=false]')"
GLIDING = "document.querySelector('.table')?.getAnimations({subtree: true}).length"
LEGAL = "[data-action]:not([aria-disabled])"


class Learner:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def see(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.see(f"Boolean({expression})"):
            assert time.monotonic() < deadline, (expression, self.see("document.body.innerText"))
            time.sleep(0.03)
        return self

    def wait(self):
        return self.until(AT_REST)

    def _leave(self, script):
        """The page is marked, so that it is not taken for the next."""
        self.see(f"(document.documentElement.dataset.left = '', setTimeout(() => {script}))")
        return self.wait()

    def open(self, path):
        return self._leave(f"location.assign({json.dumps(self.url + path)})")

    def reload(self):
        return self._leave("location.reload()")

    def click(self, selector):
        self.until(f"!{GLIDING}")
        self.driver.find_element("css selector", selector).click()
        return self.wait()

    def act(self, word):
        return self.click(f"[data-action={json.dumps(word, ensure_ascii=False)}]")

    def press(self, label):
        return self.click(f"[data-id={json.dumps(f'Button:{label}')}]")

    def play_on(self):
        return self.click(LEGAL)

    @property
    def text(self):
        return self.see("document.querySelector('.euchre main').innerText").replace("\ufe0e", "")

    @property
    def phase(self):
        return self.see("document.querySelector('[data-phase]').dataset.phase")
