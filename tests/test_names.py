import ast
from collections import defaultdict

from tests.support import ROOT


def test_no_two_classes_share_a_name():
    files = defaultdict(list)
    for folder in ("engine", "ui", "cli", "tools"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.ClassDef):
                    files[node.name].append(path.relative_to(ROOT).as_posix())
    assert files["Hand"] == ["engine/hand.py"]
    assert {name: places for name, places in files.items() if len(places) > 1} == {}
