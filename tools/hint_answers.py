"""Answer each hand's link, one a line, with its hint and what that cost, in either Python."""

import json
import sys
from time import process_time

from euchre_tutor.engine.records.links import from_link
from euchre_tutor.engine.view import view_to_act


def processor_seconds() -> float:
    """Pyodide's `process_time` is the time on the clock, so Node is asked."""
    if sys.platform != "emscripten":
        return process_time()
    from js import process

    used = process.cpuUsage()
    return float(used.user + used.system) / 1e6


def heap_bytes() -> int | None:
    if sys.platform != "emscripten":
        return None
    import pyodide_js

    return int(pyodide_js._module.HEAPU8.length)


def main() -> None:
    for link in sys.stdin:
        view, start = view_to_act(from_link(link)), processor_seconds()
        from euchre_tutor.engine.coach.hint import hint  # the first hint pays for this

        advice = hint(view)
        answer = {
            "seconds": processor_seconds() - start,
            "heap": heap_bytes(),
            "best": advice.best,
            "tied": [option.action for option in advice.evaluation.options if option.tied],
            "points": {option.action: option.points for option in advice.evaluation.options},
        }
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
