import json
from random import Random

import pytest

from euchre_tutor.engine.course.progress import changes
from euchre_tutor.engine.course.progress.glicko import Encounter, Rating
from euchre_tutor.engine.course.progress.progress import LAST_MOMENT, Progress, merged
from euchre_tutor.engine.course.progress.rating import (
    COUNTED,
    FIRST,
    HIGHEST,
    RATED_KEPT,
    REMEMBERED,
    REPEATS_KEPT,
    Try,
    history,
    rating_of,
    shown,
)
from euchre_tutor.engine.course.progress.saving import DamagedError, from_json, to_json
from euchre_tutor.engine.course.skills import Skill
from tests.progress.examples import DAY, MINUTE, NOON


def some_tries(count, start=NOON, rating=1400):
    rng = Random(start)
    return tuple(
        Try(start + n * MINUTE, f"{rng.getrandbits(32):08x}", "bid", rating, rng.random() < 0.7)
        for n in range(count)
    )


def after(progress, position, right=True, at=NOON):
    return progress.merge(changes.tried(progress, position, Skill.BID, 1400, right=right, at=at))


def test_glickmans_worked_example():
    games = [Encounter(1400, 30, True), Encounter(1550, 100, False), Encounter(1700, 300, False)]
    value, deviation, volatility = Rating(1500, 200, 0.06).after(games)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_rating_is_provisional_at_first_and_again_after_a_long_time_away():
    tries = some_tries(40)
    assert shown(rating_of(())) == "1000?"
    assert shown(rating_of(tries[:5])).endswith("?")
    today, later = (rating_of(tries, tries[-1].at + days * DAY) for days in (0, 200))
    assert shown(later) == shown(today) + "?"
    assert rating_of(tries, LAST_MOMENT).deviation == 350


def test_a_rating_has_a_floor_and_climbs_from_it_at_once():
    misses = Progress(tries=tuple(it._replace(right=False) for it in some_tries(150, rating=600)))
    assert shown(rating_of(misses.tries)).rstrip("?") == "100"
    assert rating_of(after(misses, "new").tries).value > 120


def test_an_answer_after_a_long_time_away_moves_the_rating_further():
    progress = Progress(tries=some_tries(40))
    soon, late = (after(progress, "new", at=NOON + days * DAY).tries for days in (1, 300))
    assert rating_of(progress.tries).value < rating_of(soon).value < rating_of(late).value - 20


def test_a_position_counts_once_until_it_has_been_forgotten():
    once = after(Progress(), "a", right=False)
    assert rating_of(after(once, "a").tries) == rating_of(once.tries)
    long_after = once.merge(Progress(tries=some_tries(REMEMBERED, NOON + 1)))
    assert after(long_after, "a").tries[-1].rating == 1400


def test_a_position_that_two_devices_took_for_fresh_counts_once():
    phone, laptop = after(Progress(), "a", right=False), after(Progress(), "a", at=NOON + 1)
    assert rating_of(phone.merge(laptop).tries).value == rating_of(phone.tries).value


def test_the_rating_is_the_same_after_any_order_of_merging_and_thinning():
    files = [Progress(tries=some_tries(900, NOON + offset)) for offset in range(3)]
    files.append(Progress(tries=some_tries(RATED_KEPT, NOON + 99 * DAY, rating=0)))
    whole = merged(files)
    assert len(whole.thinned().tries) == RATED_KEPT + REPEATS_KEPT
    assert len(to_json(whole.thinned())) < 150_000
    for seed in range(4):
        kept = Progress()
        for file in Random(seed).sample(files * 2, 8):
            kept = kept.merge(file).thinned()
        assert kept == whole.thinned()
        assert rating_of(kept.tries) == rating_of(whole.tries) != FIRST


def test_leaving_out_the_older_answers_changes_the_rating_by_no_more_than_a_point_or_two():
    tries = some_tries(4 * COUNTED)
    course = history(tries)
    for count in range(COUNTED, len(tries), 25):
        assert rating_of(tries[:count]).value == pytest.approx(course[count - 1][1].value, abs=2)


@pytest.mark.parametrize(("rating", "right"), [(1, False), (HIGHEST, True), (HIGHEST, False)])
def test_the_wildest_file_still_gives_a_rating(rating, right):
    tries = [Try(n * 99 * DAY, str(n), "bid", rating, right) for n in range(COUNTED)]
    tries[::7] = [one._replace(rating=HIGHEST + 1 - rating, right=not right) for one in tries[::7]]
    assert -2 * HIGHEST < rating_of(tuple(tries)).value < 2 * HIGHEST


@pytest.mark.parametrize(
    "part", [{"tries": {}}, {"tries": [[1, "a", "bid", -5, 1]]}, {"streak": "7"}, {"streak": -1}]
)
def test_damage_is_named(part):
    with pytest.raises(DamagedError, match=f"in '{next(iter(part))}'"):
        from_json(json.dumps({"format": "euchre-tutor-progress", "version": 2} | part))
