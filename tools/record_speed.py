"""Time and memory of reading records: growth with the number of deals, and outsize input.

python -m tools.record_speed
"""

import json
import tracemalloc
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from statistics import mean
from time import process_time

import yaml

from euchre_tutor.engine.errors import EuchreError
from euchre_tutor.engine.hand import Hand, deal
from euchre_tutor.engine.records.egn.export import to_egn
from euchre_tutor.engine.records.files import FILE_LIMIT, read_records
from euchre_tutor.engine.records.links import from_link, to_link
from euchre_tutor.engine.records.record import to_json_lines, to_yaml
from euchre_tutor.engine.rules import PRESETS
from euchre_tutor.engine.seats import SEATS

DEALS = 100


def played_hand(rng: Random) -> Hand:
    hand = deal(PRESETS["north-american"], rng.choice(SEATS), rng)
    while moves := [move for move in hand.legal or () if not move.alone]:
        hand = hand.apply(rng.choice(moves))
    return hand


def egn_as_published(hands: list[Hand], times: int) -> str:
    """With no hands and no discards, so that they must be rebuilt from the tricks."""
    game = json.loads(to_egn(hands)[0])
    for one in game["deals"]:
        del one["initialState"]["playerCards"]
        one["phases"][0].pop("discard", None)
    game["deals"] *= times
    game["metadata"]["ruleset"]["num_deals"] = len(game["deals"])
    return json.dumps(game, indent=2)


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def read(text: str) -> None:
    deque(read_records(text), maxlen=0)


def refuse(text: str) -> None:
    with suppress(EuchreError):
        read(text)
        raise SystemExit("An outsize file was accepted.")


def growth(hands: list[Hand]) -> None:
    texts: dict[str, Callable[[int], str]] = {
        "YAML": lambda times: to_yaml(hands * times),
        "JSON Lines": lambda times: to_json_lines(hands * times),
        "EGN, no hands given": partial(egn_as_published, hands),
    }
    print(f"{'format':22}{'200 deals':>11}{'2,000 deals':>13}{'ratio':>7}")
    for name, text in texts.items():
        small, large = (seconds(partial(read, text(times))) for times in (2, 20))
        print(f"{name:22}{small:>10.2f}s{large:>12.2f}s{large / small:>7.1f}")
    plain = to_yaml(hands * 20)
    baseline = seconds(lambda: list(yaml.safe_load_all(plain)))
    print(f"baseline: yaml.safe_load_all, with no rules, takes {baseline:.2f}s on 2,000 deals\n")


def links(hands: list[Hand]) -> None:
    tokens = [to_link(hand) for hand in hands]
    opening = seconds(lambda: [from_link(token) for token in tokens]) / len(tokens)
    length, as_json = mean(map(len, tokens)), len(to_json_lines(hands)) / len(hands)
    print(f"a link: {length:.1f} characters (JSON: {as_json:.0f}), {opening * 1e3:.1f} ms each\n")


def outsize() -> None:
    shapes = {
        "YAML, deep": ("", "["),
        "YAML, flat list": ("actions:\n", "- JH\n"),
        "YAML, one text": ("actions: ", "JH "),
        "YAML, empty documents": ("", "---\n"),
        "YAML, aliases": ("a: &a [x, x]\n", "b: [*a, *a]\n"),
        "JSON, deep": ("", '{"a":'),
        "JSON, flat list": ('{"actions": [', "1,"),
        "JSON, one text": ('{"actions": "', "JH "),
        "EGN, empty deals": ('{"deals": [', "{},"),
    }
    print(f"{'50 MB, refused':22}{'time':>11}{'Python memory beyond the text':>32}")
    for name, (opening, filler) in shapes.items():
        text = opening + filler * (FILE_LIMIT // len(filler))
        took = seconds(partial(refuse, text))
        tracemalloc.start()
        refuse(text)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{name:22}{took:>10.2f}s{peak / 2**20:>29.0f} MB")


def main() -> None:
    rng = Random(0)
    hands = [played_hand(rng) for _ in range(DEALS)]
    growth(hands)
    links(hands)
    outsize()


if __name__ == "__main__":
    main()
