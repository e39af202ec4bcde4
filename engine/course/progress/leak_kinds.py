"""Each kind of leak in a learner's words, with its lesson and its drill.

`coach.faults` says which kind a move is of.
"""

from typing import NamedTuple

from ..skills import Skill


class LeakKind(NamedTuple):
    words: str
    lesson: str
    skill: Skill
    theme: str
    """Of the drills of that skill."""


_BIDS = {
    "1-1": ("in first seat, round one", "first-and-third", "first-seat"),
    "1-2": ("in second seat, round one", "your-seat", "second-seat"),
    "1-3": ("in third seat, round one", "first-and-third", "third-seat"),
    "1-4": ("as the dealer, round one", "valuing-a-hand", "valuing-a-hand"),
    "2-1": ("in first seat, round two", "calling-next", "calling-next"),
    "2-2": ("in second seat, round two", "crossing", "crossing"),
    "2-3": ("in third seat, round two", "price-of-passing", "valuing-a-hand"),
    "2-4": ("as the dealer, round two", "price-of-passing", "valuing-a-hand"),
}
_BID_FAULTS = {"pass": "You pass too often", "call": "You make trump on too little"}
_ROLES = {
    "maker": ("as the maker", "drawing-trump", "drawing-trump"),
    "partner": ("when your partner has made trump", "partners-call", "partners-call"),
    "defender": ("on defence", "opening-leads", "opening-leads"),
}
_LEAD_FAULTS = {
    "trump": "You lead trump too often",
    "no-trump": "You lead trump too seldom",
    "lead": "You pick the wrong card to lead",
}
_VALUING = ("valuing-a-hand", Skill.BID, "valuing-a-hand")
_ALONE = ("when-to-go-alone", Skill.BID, "going-alone")
_PARTNERS_TRICK = ("partners-trick", Skill.PLAY, "partners-trick")
_WINNING = ("partners-trick", Skill.PLAY, "winning-a-trick")
_DEFENDING = ("defending", Skill.PLAY, "defending")
_STOPPING = ("stopping-a-loner", Skill.DEFEND_LONER, "stopping-a-loner")

LEAK_KINDS = {
    **{
        f"{fault}-{seat}": LeakKind(f"{words} {where}", lesson, Skill.BID, theme)
        for fault, words in _BID_FAULTS.items()
        for seat, (where, lesson, theme) in _BIDS.items()
    },
    **{
        f"{role}-{fault}": LeakKind(f"{words} {where}", lesson, Skill.LEAD, theme)
        for fault, words in _LEAD_FAULTS.items()
        for role, (where, lesson, theme) in _ROLES.items()
    },
    "missed-loner": LeakKind("You go alone too seldom", *_ALONE),
    "rash-loner": LeakKind("You go alone too often", *_ALONE),
    "suit": LeakKind("You name the wrong suit in round two", *_VALUING),
    "stuck-suit": LeakKind(
        "You name the wrong suit as the stuck dealer", "stuck-dealer", Skill.BID, "stuck-dealer"
    ),
    "discard": LeakKind("You discard the wrong card", "discarding", Skill.DISCARD, "discarding"),
    "loner-lead": LeakKind(
        "You lead the wrong card when you are alone", "playing-alone", Skill.LEAD, "playing-alone"
    ),
    "against-loner-lead": LeakKind("You lead the wrong card against a loner", *_STOPPING),
    "against-loner-throw": LeakKind("You let go of the wrong card against a loner", *_STOPPING),
    "throw": LeakKind(
        "You let go of the wrong card when you are not taking the trick",
        "throwing-off",
        Skill.PLAY,
        "throwing-off",
    ),
    "overtake": LeakKind("You take tricks that your partner is winning", *_PARTNERS_TRICK),
    "trusts-partner": LeakKind(
        "You leave the trick to your partner when you should take it", *_PARTNERS_TRICK
    ),
    "too-soon": LeakKind("You go for a trick when you should play low", *_DEFENDING),
    "duck-second": LeakKind("You play low as second hand when you should go up", *_DEFENDING),
    "duck-later": LeakKind("You play low late in a trick that you should take", *_WINNING),
    "too-high": LeakKind("You spend too high a card on a trick", *_WINNING),
    "too-low": LeakKind("You go for a trick with too low a card", *_WINNING),
}
