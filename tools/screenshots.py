"""Remakes the README's pictures, in docs/images/.

python -m tools.screenshots
"""

from euchre_tutor.engine.records.links import to_link
from euchre_tutor.engine.records.record import read_record
from tools.running import ROOT, Server, at_rest, chromium

_TO_PLAY = """
dealer: S
score: {NS: 7, EW: 4}
upcard: 9H
hands: {S: JD AH QC 9S TC, W: KH AS TS QD 9D, N: TH AC KC JS AD, E: JH KS QS 9C KD}
actions: pass pass pass order discard-TC QD AD KD QC AC 9C
"""
_SHOTS = {
    "play": ((1280, 800), f"/play?hand={to_link(read_record(_TO_PLAY))}", ("h", "h")),
    "lesson": ((390, 844), "/learn?lesson=example-1&step=16", ()),
    "path": ((390, 844), "/learn?path=this-week", ()),
}
"""Each is a window's size, an address, and the keys to press there."""


def main() -> None:
    with Server() as server, chromium() as browser:
        for name, ((width, height), address, keys) in _SHOTS.items():
            page = browser.new_page(
                viewport={"width": width, "height": height}, reduced_motion="reduce"
            )
            page.goto(server.url + address)
            at_rest(page)
            for key in keys:
                page.keyboard.press(key)
                at_rest(page)
            page.evaluate("document.activeElement.blur()")
            page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


if __name__ == "__main__":
    main()
