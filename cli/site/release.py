"""One release of the site, as files. All but the entry pages are in folders named after their
contents, so no browser can ever mix two releases, and a new one brings only what has changed.
"""

import base64
import hashlib
import json
import sys
import tempfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import NamedTuple

from euchre_tutor.cli import ROOT
from euchre_tutor.cli.site import contents
from euchre_tutor.cli.site.bytecode import compiled
from euchre_tutor.cli.site.contents import Files
from euchre_tutor.cli.site.downloads import unpack_pyodide
from euchre_tutor.engine.course.lessons.catalogue import Catalogue
from euchre_tutor.ui.hosts.first_screens import first_screens
from euchre_tutor.ui.runtime.addresses import PAGES, address

_WEB = ROOT / "ui" / "web"
_TEMPLATES = ("site/index.html", "site/manifest.webmanifest", "site/workers/service-worker.js")
_FOR_BROWSERS = (".js", ".css", ".svg", ".png")


class Release(NamedTuple):
    name: str
    files: Files
    """By path. Whatever a file names comes before it."""


def build(catalogue: Catalogue) -> Release:
    with tempfile.TemporaryDirectory() as folder:
        pyodide = unpack_pyodide(Path(folder))
        python, lock = _python(pyodide, catalogue), _empty_lock(pyodide)
    web = _web()
    at = _folder_for(web)
    files = {f"{at}/{name}": data for name, data in web.items()}
    downloads = {}
    for name, data in python.items():
        files[url := f"{_folder_for({name: data})}/{name}"] = data
        downloads[name] = {"url": url, "size": len(data)}
    page, manifest, worker = (Template((_WEB / it).read_text("utf-8")) for it in _TEMPLATES)
    files["manifest.webmanifest"] = manifest.substitute(web=at).encode()
    name = _hash_of(files | {"pages": page.template.encode(), "worker": worker.template.encode()})
    about = {"name": name, "downloads": downloads, "lock": lock, "screens": first_screens()}
    for title, path in ((address(it).title, "" if it == "home" else f"{it}/") for it in PAGES):
        files[f"{path}index.html"] = _page(page, title, "../" if path else "./", at, web, about)
    kept = {
        "name": name,
        "pages": list(PAGES),
        "files": {it: _integrity(files[it]) for it in files},
    }
    files |= {f"licences/{it}": text for it, text in contents.licences().items()}
    files["service-worker.js"] = f"const RELEASE = {json.dumps(kept)};\n{worker.template}".encode()
    return Release(name, files | {".nojekyll": b""})


def _python(pyodide: Path, catalogue: Catalogue) -> Files:
    """Not every file server knows `.mjs` for JavaScript."""
    runtime = {
        "pyodide.js": "pyodide.mjs",
        "pyodide.asm.js": "pyodide.asm.mjs",
        "pyodide.wasm": "pyodide.asm.wasm",
    }
    files = {name: (pyodide / original).read_bytes() for name, original in runtime.items()}
    zips = {
        "python.zip": ("the standard library", contents.standard_library(pyodide)),
        "numpy.zip": ("NumPy", contents.numpy()),
        "tutor.zip": ("the tutor", contents.tutor(catalogue)),
    }
    for number, (name, (what, sources)) in enumerate(zips.items(), 1):
        print(f"Compiling {what} ({number} of {len(zips)})…", file=sys.stderr)
        files[name] = compiled(sources, pyodide)
    return files


def _empty_lock(pyodide: Path) -> dict[str, object]:
    """With no packages in it, Pyodide has none to look for elsewhere."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def _web() -> Files:
    """The browser's side, and the typeface that Streamlit serves for it."""
    paths = {path.relative_to(_WEB).as_posix(): path for path in sorted(_WEB.rglob("*"))}
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.suffix in _FOR_BROWSERS and path.stem != "streamlit" and name not in _TEMPLATES
    }
    streamlit = find_spec("streamlit")
    for folder in (streamlit and streamlit.submodule_search_locations) or ():
        for font in Path(folder, "static").rglob("SourceSansVF-Upright*.woff2"):
            files["site/source-sans.woff2"] = font.read_bytes()
    return files


def _page(
    template: Template, title: str, root: str, at: str, web: Files, about: Mapping[str, object]
) -> bytes:
    """It asks for all its files at once, and not in rounds as each import is found."""
    kinds = {".js": 'rel="modulepreload"', ".css": 'rel="preload" as="style"'}
    preloads = [
        f'<link {kinds[suffix]} href="{root}{at}/{name}">'
        for name in web
        if (suffix := Path(name).suffix) in kinds and "/workers/" not in name
    ]
    release = json.dumps(about, separators=(",", ":")).replace("<", "\\u003c")
    places = {"root": root, "web": root + at, "preloads": "\n    ".join(preloads)}
    return template.substitute(title=title, release=release, **places).encode()


def _hash_of(files: Mapping[str, bytes]) -> str:
    parts = (f"{name} {_integrity(data)}" for name, data in sorted(files.items()))
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]


def _folder_for(files: Mapping[str, bytes]) -> str:
    return f"files/{_hash_of(files)}"


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
