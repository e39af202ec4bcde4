"""Starts the site's Python as on a return visit, in a browser that is otherwise fresh."""

import shutil

from tests.browser.learner import Learner
from tools.site_server import SUB_FOLDER

_DOWNLOAD = """async () => {
  while (!(await caches.match("snapshot"))) await new Promise((on) => setTimeout(on, 50));
  const href = URL.createObjectURL(await (await caches.match("snapshot")).blob());
  Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
}"""
TAKE_THE_SERVED_SNAPSHOT = """if (window.Cache) {
  const match = Cache.prototype.match;
  Cache.prototype.match = function (key, ...rest) {
    return `${key}`.endsWith("/snapshot") ? fetch(key) : match.call(this, key, ...rest);
  };
}"""


def serve_a_snapshot(browser, server, root):
    """The one that a first visit makes. `root` is the folder that `server` serves."""
    with browser.new_context(service_workers="block") as context:
        page = Learner(context, server.url).open("/rules").page
        with page.expect_download() as download:
            page.evaluate(_DOWNLOAD)
        shutil.copy(download.value.path(), root / SUB_FOLDER / "snapshot")
