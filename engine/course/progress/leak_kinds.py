"""Each kind of leak in a learner's words, with its drill and its lesson.

`coach.faults` says which kind a move is of.
"""

from typing import NamedTuple

from ..drills.themes import Theme


class LeakKind(NamedTuple):
    words: str
    theme: Theme
    closer_lesson: str = ""
    """If one fits better than the theme's."""

    @property
    def lesson(self) -> str:
        return self.closer_lesson or self.theme.about.lesson


_BIDS = {
    "1-1": ("in first seat, round one", Theme.FIRST_SEAT, ""),
    "1-2": ("in second seat, round one", Theme.SECOND_SEAT, ""),
    "1-3": ("in third seat, round one", Theme.THIRD_SEAT, ""),
    "1-4": ("as the dealer, round one", Theme.VALUING, ""),
    "2-1": ("in first seat, round two", Theme.CALLING_NEXT, ""),
    "2-2": ("in second seat, round two", Theme.CROSSING, ""),
    "2-3": ("in third seat, round two", Theme.VALUING, "price-of-passing"),
    "2-4": ("as the dealer, round two", Theme.VALUING, "price-of-passing"),
}
_BID_FAULTS = {"pass": "You pass too often", "call": "You make trump on too little"}
_ROLES = {
    "maker": ("as the maker", Theme.DRAWING_TRUMP),
    "partner": ("when your partner has made trump", Theme.PARTNERS_CALL),
    "defender": ("on defence", Theme.OPENING_LEADS),
}
_LEAD_FAULTS = {
    "trump": "You lead trump too often",
    "no-trump": "You lead trump too seldom",
    "lead": "You pick the wrong card to lead",
}
_OTHERS = {
    "missed-loner": ("You go alone too seldom", Theme.GOING_ALONE),
    "rash-loner": ("You go alone too often", Theme.GOING_ALONE),
    "suit": ("You name the wrong suit in round two", Theme.VALUING),
    "stuck-suit": ("You name the wrong suit as the stuck dealer", Theme.STUCK_DEALER),
    "discard": ("You discard the wrong card", Theme.DISCARDING),
    "loner-lead": ("You lead the wrong card when you are alone", Theme.PLAYING_ALONE),
    "against-loner-lead": ("You lead the wrong card against a loner", Theme.STOPPING_A_LONER),
    "against-loner-throw": ("You let go of the wrong card against a loner", Theme.STOPPING_A_LONER),
    "throw": ("You let go of the wrong card when you are not taking the trick", Theme.THROWING_OFF),
    "overtake": ("You take tricks that your partner is winning", Theme.PARTNERS_TRICK),
    "trusts-partner": ("You leave your partner tricks that you should take", Theme.PARTNERS_TRICK),
    "too-soon": ("You go for a trick when you should play low", Theme.DEFENDING),
    "duck-second": ("You play low as second hand when you should go up", Theme.DEFENDING),
    "duck-later": ("You play low late in a trick that you should take", Theme.WINNING_A_TRICK),
    "too-high": ("You spend too high a card on a trick", Theme.WINNING_A_TRICK),
    "too-low": ("You go for a trick with too low a card", Theme.WINNING_A_TRICK),
}

LEAK_KINDS = {
    **{
        f"{fault}-{seat}": LeakKind(f"{words} {where}", theme, lesson)
        for fault, words in _BID_FAULTS.items()
        for seat, (where, theme, lesson) in _BIDS.items()
    },
    **{
        f"{role}-{fault}": LeakKind(f"{words} {where}", theme)
        for fault, words in _LEAD_FAULTS.items()
        for role, (where, theme) in _ROLES.items()
    },
    **{kind: LeakKind(*about) for kind, about in _OTHERS.items()},
}
