"""Eight weeks for a class that has never played. docs/teaching.md has the same table."""

from collections.abc import Mapping
from typing import NamedTuple

from ..drills.rounds import MIXED
from ..drills.themes import Theme
from ..homework.tasks import LessonTask, task_row
from ..lessons.lesson import Lesson
from ..skills import Skill


class Week(NamedTuple):
    title: str
    in_class: str
    lessons: tuple[str, ...]
    sets: tuple[Skill | Theme | None, ...]
    """None is a mixed set."""
    deals: int

    @property
    def set_titles(self) -> list[str]:
        return [it.about.title if it else "Mixed questions" for it in self.sets]

    def rows(self, lessons: Mapping[str, Lesson]) -> list[object]:
        """Its homework, as an assignment lists its tasks."""
        rows: list[object] = [task_row(LessonTask.of(lessons[id])) for id in self.lessons]
        for it in self.sets:
            kind, theme = (MIXED, it.value) if isinstance(it, Theme) else (str(it or MIXED), "")
            rows.append(["drills", kind, theme])
        return [*rows, ["deals", self.deals]] if self.deals else rows


WEEKS = (
    Week(
        "Tricks and trump",
        "Sort real cards for each trump. Play tricks face up.",
        ("the-deal", "card-ranking", "bowers"),
        (Skill.CARD_ORDER, Skill.TRICK_WINNER),
        0,
    ),
    Week(
        "Bidding and scoring",
        "Deal, bid and score, still face up.",
        ("bidding", "example-1", "scoring"),
        (Skill.FOLLOW_SUIT,),
        2,
    ),
    Week(
        "A whole game",
        "Play to 10, with the cheat sheet on each table.",
        ("going-alone", "example-2", "table-words", "good-partner"),
        (Skill.SCORE,),
        2,
    ),
    Week(
        "What a hand is worth",
        "Show a hand, and vote: pass or call?",
        ("unequal-suits", "valuing-a-hand", "your-seat", "discarding"),
        (Theme.VALUING, Skill.DISCARD),
        4,
    ),
    Week(
        "Playing the cards",
        "Each leader says why, before leading.",
        ("partners-trick", "drawing-trump", "partners-call", "opening-leads"),
        (Theme.DRAWING_TRUMP, Skill.PLAY),
        4,
    ),
    Week(
        "The second round",
        "Turn every upcard down, and bid from there.",
        ("price-of-passing", "calling-next", "crossing"),
        (Theme.CALLING_NEXT, Skill.BID),
        4,
    ),
    Week(
        "Loners",
        "Lay out a strong hand. Take turns to play it alone.",
        ("when-to-go-alone", "playing-alone", "stopping-a-loner"),
        (Theme.GOING_ALONE, Skill.DEFEND_LONER),
        4,
    ),
    Week(
        "Ready for a club",
        "A small tournament, with a new partner each game.",
        ("counting", "choice-not-result", "real-table"),
        (None,),
        8,
    ),
)
