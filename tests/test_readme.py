import doctest
import re

from tests.support import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_readmes_example_runs():
    test = doctest.DocTestParser().get_doctest(README, {}, "README", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, 5)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest.*$", README, re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")
