import ast
import gzip
import json
import re
import subprocess
import sys
import zipfile

import pytest

from euchre_tutor.cli.site import contents, downloads, folder
from euchre_tutor.engine.course.lessons.catalogue import load_catalogue
from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.ui.hosts.built_lessons import pickled_lessons, unpickled_lessons
from euchre_tutor.ui.runtime.addresses import PAGES
from tests.site.built import built_or_skip, files_in
from tests.support import ROOT
from tools.site_server import SUB_FOLDER


@pytest.fixture
def site(site_root):
    return site_root / SUB_FOLDER


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def fake(script, sha256=downloads.PYODIDE.sha256):
    return downloads.Pinned("Thing 1", "thing", sha256, lambda: [sys.executable, "-c", script])


def test_the_site_has_every_page_and_licence_and_is_within_11_mb_gzipped(site):
    files = files_in(site)
    assert {f"{page}/index.html" for page in PAGES if page != "home"} < files.keys()
    libraries = ("pyodide", "python", "numpy", "pyyaml", "fsrs", "segno")
    for name in (*libraries, "source-sans", "euchre-tutor"):
        assert len(files[f"licences/{name}.txt"]) > 500
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) <= 11_000_000


def test_the_site_names_nothing_of_the_machine_that_built_it(site):
    [tutor] = site.rglob("tutor.zip")
    with zipfile.ZipFile(tutor) as archive:
        texts = [*map(archive.read, archive.namelist()), *files_in(site).values()]
    assert not [text[:80] for text in texts if str(ROOT).encode() + b"/lessons" in text]


def test_a_second_build_is_the_same_and_keeps_other_peoples_files(site, tmp_path):
    again = tmp_path / SUB_FOLDER
    folder.write(again, {"files/old/gone.js": b""})
    (again / "CNAME").write_text("euchre.example")
    assert files_in(built_or_skip(tmp_path)) == files_in(site) | {"CNAME": b"euchre.example"}
    assert not (again / "files/old").exists()


def test_a_folder_with_other_files_is_left_alone(command, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    for path in (tmp_path, tmp_path / "thesis.txt"):
        refused = command("site", path)
        assert (refused.code, "new or empty folder" in refused.err) == (2, True)
    assert files_in(tmp_path) == {"thesis.txt": b"mine"}


def test_a_damaged_list_removes_nothing_outside_the_site(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / folder.LIST).write_text(f"../thesis.txt\n{tmp_path}/thesis.txt\n\n.")
    folder.write(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "thesis.txt").exists()


def test_a_broken_lesson_stops_the_build_before_anything_is_written(command, tmp_path):
    (tmp_path / "own.yaml").write_text("id: own\ntitle: Own\nsteps:\n  - sya: Hello\n")
    refused = command("site", tmp_path / "site", "--lessons", tmp_path)
    assert (refused.code, "own.yaml, line 4" in refused.err) == (2, True)
    assert not (tmp_path / "site").exists()


def test_without_npm_it_says_so(command, tmp_path, empty_cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    refused = command("site", tmp_path / "site")
    assert (refused.code, "needs npm" in refused.err) == (2, True)


def test_without_a_network_it_says_so(empty_cache):
    with pytest.raises(EuchreError, match=r"(?s)Thing 1 could not be fetched.*network.*no route"):
        downloads.fetched(fake("raise SystemExit('no route')"))


def test_a_file_with_another_hash_is_neither_used_nor_kept(empty_cache):
    with pytest.raises(EuchreError, match="SHA-256"):
        downloads.fetched(fake("open('thing', 'w').write('other')"))
    assert list(empty_cache.iterdir()) == []


def test_a_file_is_fetched_once_and_again_if_the_cached_one_is_damaged(empty_cache):
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    arrives, fails = fake("open('thing', 'w')", empty), fake("raise SystemExit(1)", empty)
    assert downloads.fetched(arrives) == downloads.fetched(fails)
    (empty_cache / "thing").write_text("damaged")
    assert downloads.fetched(arrives).read_bytes() == b""


def test_the_built_lessons_are_the_lessons():
    assert unpickled_lessons(pickled_lessons(load_catalogue())) == load_catalogue()


def test_no_module_that_the_pages_can_import_is_left_out(site, tmp_path):
    whole = zipfile.ZipFile(downloads.unpack_pyodide(tmp_path) / "python_stdlib.zip").namelist()
    shipped = zipfile.ZipFile(next(site.rglob("python.zip"))).namelist()
    left_out = {re.split(r"[/.]", name)[0] for name in whole}
    left_out -= {re.split(r"[/.]", name)[0] for name in shipped}
    imported = set()
    for name, source in contents.tutor(load_catalogue()).items():
        for node in ast.walk(ast.parse(source)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    assert "email" in left_out
    assert imported & left_out == set()


def test_the_pages_that_do_not_wait_for_numpy_never_import_it():
    script = """
import json, sys
sys.modules["numpy"] = None
from euchre_tutor.ui.hosts.site import WITHOUT_THE_COACH
from tests.ui.actions import upload, walk_through
from tests.ui.homework import do_the_next_task, hand_in, homework_of, pupil_with
from tests.ui.tab import Tab
progress = open("tests/formats/samples/progress-1.json").read()
tab = upload(Tab("progress"), "Load a progress file", progress)
pupil = pupil_with(homework_of(["deals", 2], ["drills", "bid", ""]), tab.storage)
assert hand_in(do_the_next_task(pupil), "Ann").work[0].finished
tabs = [Tab(page, tab.storage) for page in WITHOUT_THE_COACH]
tabs.append(walk_through(Tab("learn", tab.storage, lesson="example-1")))
print(json.dumps([tab.text + tab.reply["notice"] for tab in tabs]))
"""
    texts = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT))
    assert [text for text in texts if "went wrong" in text] == []


def test_the_pages_use_no_part_of_numpy_that_has_only_a_stand_in():
    sources = b"\n".join(
        it for name, it in contents.tutor(load_catalogue()).items() if ".py" in name
    )
    used = set(re.findall(rb"\b(?:np|numpy)\.((?:linalg|random|poly\w*)\b\.?\w*)", sources))
    assert used == {b"random.Generator", b"random.default_rng"}
