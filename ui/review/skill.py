"""The top of a game's review: how well it was played, and how much of the result was luck."""

from collections.abc import Sequence

from euchre_tutor.engine.coach.helped import Help, help_at, read_help
from euchre_tutor.engine.coach.review import Decision
from euchre_tutor.engine.coach.split import PlayedHand, split_of, tenths
from euchre_tutor.engine.coach.summary import Accuracy, Summary
from euchre_tutor.engine.text.prose import counted
from euchre_tutor.ui.parts import grades
from euchre_tutor.ui.parts.blocks import Bar, Bars, Block, Fold, Section, Text
from euchre_tutor.ui.parts.gauge import EXPLAINED, gauge_of
from euchre_tutor.ui.parts.opened_hands import OpenedHands
from euchre_tutor.ui.review.results import is_own_game

Reviews = Sequence[Sequence[Decision]]
_SPLIT_EXPLAINED = (
    "**Your choices** is what your moves gave away. **The others' usual slips** "
    "is what opponents of their level give away in this many hands, less what such a partner does. "
    "Those two are skill.\n\n"
    "**Your cards** is how much better or worse than average each hand looked at your first "
    "choice. **The breaks** is all that is left: where the unseen cards lay, and how the others "
    "happened to play. Those two are luck."
)


def help_in(opened: OpenedHands) -> tuple[Help, ...]:
    if not is_own_game(opened):
        return ()
    return read_help(opened.visit.progress.games[opened.visit.param("game")].helped)


def standard_section(opened: OpenedHands, reviews: Reviews, summary: Summary) -> Section:
    standard, helped = summary.scorecard.standard, help_in(opened)
    made = [(hand, each.at) for hand, decisions in enumerate(reviews) for each in decisions]
    aided = sum(help_at(helped, *place) is not None for place in made)
    blocks: list[Block] = [Text("There was no real decision to judge by.")]
    if standard.real:
        sample = f"This game had {counted(standard.real, 'real decision')}."
        blocks = [gauge_of(standard), Text(f"{sample} One game says little: {standard.caution}.")]
    if aided:
        only = f"You had help with {counted(aided, 'move')}. Only what you chose unaided counts."
        blocks.append(Text(only, "quiet"))
    more = Fold("Accuracy, and how this is worked out", [Text(EXPLAINED), *_accuracy(summary)])
    return Section("How well you played" if is_own_game(opened) else "The play", [*blocks, more])


def _accuracy(summary: Summary) -> list[Block]:
    def bar(label: str, accuracy: Accuracy) -> Bar:
        if accuracy.percent is None:
            return Bar(label, 0, "nothing to grade")
        figures = f"{accuracy.percent:.0f}% ({accuracy.good} of {accuracy.graded})"
        return Bar(label, accuracy.percent, figures, "right")

    bars = [
        bar("Overall", summary.overall),
        bar("Bidding", summary.bidding),
        bar("Play", summary.play),
    ]
    shares = Bars("The share of decisions that were good", bars, high=100)
    return [shares, Text(grades.GRADES_EXPLAINED, "quiet")]


def luck_section(opened: OpenedHands, reviews: Reviews) -> list[Section]:
    if not any(reviews) or not any(hand.over for hand in opened.records):
        return []
    played = [
        PlayedHand(hand, opened.company.taken(deal, 0), decisions)
        for deal, (hand, decisions) in enumerate(zip(opened.records, reviews, strict=True))
    ]
    split = split_of(played, opened.seat)
    bars = [
        Bar(label, part / 10, tenths(part), "wrong" if part < 0 else "right")
        for label, part in split.parts.items()
    ]
    blocks = [
        Text(f"**{split.words}**"),
        Bars("Points for your side, less theirs", bars, low=-1, high=1),
        Fold("What these mean", [Text(_SPLIT_EXPLAINED)]),
    ]
    return [Section("Skill and luck", blocks)]
