"""Whether a link to this copy of Euchre Tutor can be opened by anyone else."""

from enum import Enum, auto
from ipaddress import ip_address

from euchre_tutor.ui.runtime.visit import Visit

_LOCAL_NAMES = (".local", ".lan", ".internal", ".home.arpa")


class Reach(Enum):
    THIS_COMPUTER = auto()
    THIS_NETWORK = auto()
    ANYWHERE = auto()


def reach_of(visit: Visit) -> Reach:
    host = visit.base.partition("//")[2].partition("/")[0].lower()
    host = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    if host == "localhost" or host.endswith(".localhost"):
        return Reach.THIS_COMPUTER
    try:
        number = ip_address(host)
    except ValueError:
        is_local = bool(host) and ("." not in host or host.endswith(_LOCAL_NAMES))
        return Reach.THIS_NETWORK if is_local else Reach.ANYWHERE
    if number.is_loopback or number.is_unspecified:
        return Reach.THIS_COMPUTER
    return Reach.ANYWHERE if number.is_global else Reach.THIS_NETWORK
