import subprocess
import sys

from tests.support import ROOT

IMPORT_ALL_THAT_IS_LIGHT = """
import importlib, pkgutil, sys

names = ["", ".bots.levels", ".bots.club", ".bots.beginner"]
for package in ("", ".course.lessons", ".course.progress"):
    path = importlib.import_module(f"euchre_tutor.engine{package}").__path__
    names += [f"{package}.{module.name}" for module in pkgutil.iter_modules(path)]
names.remove(".course.lessons.audit")  # it asks the coach
for name in names:
    importlib.import_module(f"euchre_tutor.engine{name}")
    assert "numpy" not in sys.modules, f"engine{name} imports NumPy"
"""


def test_the_rules_lessons_progress_and_rule_bots_do_not_import_numpy():
    command = [sys.executable, "-c", IMPORT_ALL_THAT_IS_LIGHT]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
