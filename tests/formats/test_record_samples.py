"""Files and links as earlier releases wrote them. Add samples here, and never change one."""

from euchre_tutor.engine.records.files import read_file
from euchre_tutor.engine.records.links import from_link, to_link
from tests.support import ROOT


def sample(name):
    return (ROOT / "tests/formats/samples" / name).read_text(encoding="utf-8")


def test_records_of_version_1_open():
    points = [hand.points for hand in read_file(sample("records-1.yaml")).hands]
    assert points == [(0, 2), (2, 0), (0, 0), (0, 0), (2, 0), (1, 0), (2, 0), None]


def test_links_of_version_1_open_as_the_same_records_and_are_still_written_so():
    links, hands = sample("links-1.txt").split(), read_file(sample("records-1.yaml")).hands
    assert tuple(map(from_link, links)) == hands
    assert list(map(to_link, hands)) == links


def test_a_game_exported_as_egn_opens():
    hands = read_file(sample("game-1.4.egn")).hands
    assert [(hand.points, hand.score_after) for hand in hands] == [
        ((2, 0), (2, 4)),
        ((0, 4), (2, 8)),
        (None, (2, 8)),
    ]
