"""Whom a link can reach, from the address that the browser says it is at."""

import pytest

from euchre_tutor.ui.parts.reach import Reach, reach_of
from tests.ui.tab import Tab

BASES = {
    Reach.THIS_COMPUTER: "localhost:8501 a.localhost 127.0.0.1:8501 [::1]:80 0.0.0.0:8000",
    Reach.THIS_NETWORK: "192.168.1.20:8501 10.0.0.7 my-laptop:8501 library.local",
    Reach.ANYWHERE: "example.org/euchre localhost.example.org 93.184.216.34",
}


@pytest.mark.parametrize("reach", Reach)
def test_a_link_reaches_as_far_as_its_host_is_known(reach):
    for base in BASES[reach].split():
        assert reach_of(Tab("more").send(base=f"http://{base}/").exchange.visit) is reach, base


def test_a_base_that_is_no_address_is_ignored():
    for base in (7, "javascript:x", "http://a b/", "http://a/" + "b" * 600):
        assert Tab("more").send(base=base).exchange.visit.base == ""
