"""Draws the site's home-screen icons from ui/web/icon.svg: `python -m tools.icons`."""

from tools.running import ROOT, chromium

SIZES = (180, 192, 512)
_PAGE = """<body style="margin: 0; background: #17663f;
display: grid; place-items: center; height: 100vh">
<div style="width: 84vw; line-height: 0">{}</div>"""
"""Filled to the edge, with the cards well inside: a phone cuts its own shape out of it."""


def main() -> None:
    web = ROOT / "ui" / "web"
    with chromium() as browser:
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(_PAGE.format((web / "icon.svg").read_text(encoding="utf-8")))
            page.screenshot(path=web / "site" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
