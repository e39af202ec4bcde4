import json

import yaml

from tests.support import shared_file


def test_the_positions_that_other_programs_have_got_wrong(command):
    cases = yaml.safe_load(shared_file("cases/rules.yaml").read_text(encoding="utf-8"))
    records = "\n".join(json.dumps(case["record"]) for case in cases)
    lines = command("replay", "-", "--json", stdin=records).out.splitlines()
    assert cases
    for case, line in zip(cases, lines, strict=True):
        said = json.loads(line)
        for key, expected in case["expect"].items():
            same = (
                sorted(said[key]) == sorted(expected) if key == "legal" else said[key] == expected
            )
            assert same, case["case"]
