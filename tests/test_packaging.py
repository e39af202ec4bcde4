"""The wheel and a bare checkout, each in a Python of its own that sees no other copy of ours."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from zipfile import ZipFile

import pytest

from tests.site.built import files_in
from tests.support import ROOT
from tools.site_server import SUB_FOLDER

SHIPPED = ("engine", "ui", "cli", "lessons", ".streamlit")
RECORD = "{dealer: N, upcard: 9H, hands: {S: JD AD KC 9C QS}, actions: order discard AH}"
USE_THE_LIBRARY = f"""
from euchre_tutor.engine import Hand, read_record
from euchre_tutor.engine.bots.levels import choose
from euchre_tutor.engine.view import view_to_act
import random
hand = read_record({RECORD!r})
assert type(hand) is Hand and hand.legal == ("JD",)
assert choose("club", view_to_act(hand), random.Random(0)) == "JD"
"""
LAUNCH = """
import sys
from euchre_tutor.cli import launch
path, sys.argv = list(sys.path), ["euchre-tutor", "drills", "score", "--count", "1"]
assert launch() == 0 and sys.path == path
"""
OPEN_THE_APP = """
from streamlit.testing.v1 import AppTest
app = AppTest.from_file({path!r}, default_timeout=60).run()
assert not app.exception, app.exception
import euchre_tutor.ui
print(euchre_tutor.ui.__file__)
"""


def python(*argv, cwd, first=(), stdin=""):
    """With `-S`, an editable install is not seen. The dependencies come through the path."""
    others = [entry for entry in sys.path if Path(entry).resolve() not in (ROOT, ROOT.parent)]
    path = os.pathsep.join(map(str, [*first, *filter(os.path.isdir, others)]))
    done = subprocess.run(
        [sys.executable, "-S", *map(str, argv)],
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": path},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_project(folder):
    for name in (*SHIPPED, "tools", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "app.py", "euchre_tutor.py"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_of_the_project(tmp_path_factory.mktemp("any-name"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = copy_of_the_project(tmp_path_factory.mktemp("source"))
    python("-m", "compileall", "-q", "engine/bots", cwd=source)  # as a used checkout has
    python("-c", "import setuptools.build_meta as b; b.build_wheel('dist')", cwd=source)
    (built,) = source.glob("dist/*.whl")
    return built


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    offline = ("--no-index", "--no-deps", "--disable-pip-version-check", "--no-compile")
    python("-m", "pip", "install", *offline, "--target", folder, wheel, cwd=folder)
    return folder


def test_the_wheel_has_every_file_of_the_product_and_no_other(wheel):
    files = (path for name in SHIPPED for path in (ROOT / name).rglob("*") if path.is_file())
    wanted = {path.relative_to(ROOT).as_posix() for path in files if path.suffix != ".pyc"}
    wanted |= {"app.py", "euchre_tutor.py"}
    with ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert shipped == {f"euchre_tutor/{name}" for name in wanted}


def test_the_installed_library_is_used_by_its_public_name(site, tmp_path):
    where = "import euchre_tutor.engine as e; print(e.__file__)"
    printed = python("-c", USE_THE_LIBRARY + where, cwd=tmp_path, first=[site])
    assert Path(printed.strip()).is_relative_to(site)


def test_the_installed_command_finds_its_lessons_and_its_weights(site, tmp_path):
    (command,) = site.glob("*/euchre-tutor*")
    assert "basics/bowers" in python(command, "check", cwd=tmp_path, first=[site])
    record = "{dealer: N, upcard: 9H, hands: {E: JH JD AH KH AS}}"
    advice = python(command, "advise", "-", cwd=tmp_path, first=[site], stdin=record)
    assert "Best for East: order-alone" in advice


def test_the_installed_command_writes_the_same_static_site_as_a_checkout(site, site_root, tmp_path):
    (command,) = site.glob("*/euchre-tutor*")
    python(command, "site", "public", cwd=tmp_path, first=[site])
    theirs, ours = files_in(tmp_path / "public"), files_in(site_root / SUB_FOLDER)
    assert [name for name in theirs | ours if theirs.get(name) != ours.get(name)] == []


def test_the_installed_app_opens(site, tmp_path):
    program = OPEN_THE_APP.format(path=str(site / "euchre_tutor" / "app.py"))
    assert Path(python("-c", program, cwd=tmp_path, first=[site]).strip()).is_relative_to(site)


def test_a_program_can_launch_the_command_and_then_use_the_library(site, tmp_path):
    no_second_copy = "assert not {'engine', 'ui', 'cli'} & sys.modules.keys()"
    program = LAUNCH + USE_THE_LIBRARY + no_second_copy
    assert "Answer:" in python("-c", program, cwd=tmp_path, first=[site])


@pytest.mark.parametrize("theirs_first", [True, False])
def test_a_program_keeps_its_own_engine_ui_and_cli(site, tmp_path, theirs_first):
    (tmp_path / "engine").mkdir()
    for name in ("engine/__init__", "engine/hand", "ui", "cli"):
        (tmp_path / f"{name}.py").write_text("OWNER = 'the program'")
    theirs = dedent("""
        import engine.hand, ui, cli
        assert {module.OWNER for module in (engine, engine.hand, ui, cli)} == {"the program"}
    """)
    program = theirs * theirs_first + LAUNCH + USE_THE_LIBRARY + theirs
    assert "Answer:" in python("-c", program, cwd=tmp_path, first=[site])


@pytest.mark.parametrize("installed", [False, True])
@pytest.mark.parametrize(
    "imports",
    [
        "import engine.hand, euchre_tutor.engine.hand",
        "import euchre_tutor.engine.hand, engine.hand",
    ],
)
def test_in_a_checkout_both_names_give_one_class(checkout, site, imports, installed):
    program = f"""
        {imports}
        import sys
        from engine.records.egn.export import to_egn
        from engine.records import record
        assert engine.hand.Hand is euchre_tutor.engine.hand.Hand is engine.Hand
        assert engine.hand.__spec__.name == "euchre_tutor.engine.hand"
        assert to_egn is euchre_tutor.engine.records.egn.export.to_egn
        assert record.read_record({RECORD!r}).legal == ("JD",)
        print(engine.__file__)
    """
    printed = python("-c", dedent(program), cwd=checkout, first=[site] * installed)
    assert Path(printed.strip()).is_relative_to(checkout)


@pytest.mark.parametrize(
    ("argv", "printed"),
    [
        (("cli", "drills", "score", "--count", "1"), "Answer:"),
        (("tools.reason_sample", "--help"), "--hands"),
        (("pytest", "-q", "tests/rules/test_scoring.py"), "passed"),
    ],
)
def test_a_checkout_runs_with_no_install(checkout, argv, printed):
    assert printed in python("-m", *argv, cwd=checkout)


def test_a_checkouts_app_opens_with_no_install(checkout, tmp_path):
    program = OPEN_THE_APP.format(path=str(checkout / "app.py"))
    as_streamlit_run_does = [checkout]
    printed = python("-c", program, cwd=tmp_path, first=as_streamlit_run_does)
    assert Path(printed.strip()).is_relative_to(checkout)
