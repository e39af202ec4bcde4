"""Set deals at the table, with no hint, warning, undo or open hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from euchre_tutor.engine.actions import REDEAL, Action
from euchre_tutor.engine.course.commentary import why_it_scored
from euchre_tutor.engine.course.left_bower import in_the_last_trick
from euchre_tutor.engine.hand import Hand
from euchre_tutor.engine.scoring import Outcome
from euchre_tutor.engine.seats import NIL, Seat
from euchre_tutor.engine.view import view_of
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.blocks import Block, Button, Buttons, Fold, Heading, Text
from euchre_tutor.ui.parts.hand_so_far import hand_so_far
from euchre_tutor.ui.parts.moments import MomentData, hand_moments
from euchre_tutor.ui.parts.prompts import prompt
from euchre_tutor.ui.parts.screen import Screen
from euchre_tutor.ui.parts.set_deals.attempt import OneTry
from euchre_tutor.ui.parts.table.table import DEAL, Table
from euchre_tutor.ui.runtime.addresses import address

_NO_REDEAL = "Here a redeal scores nothing, and you go on to the next deal."


@dataclass(frozen=True)
class RefusedMove:
    position: str = ""
    action: str = ""


@dataclass
class InSight:
    """The try whose moves are being played out. One that is come back to is not played again."""

    name: str = ""


def table_screen(
    attempt: OneTry,
    title: str,
    about: str,
    *,
    notes: Sequence[Block] = (),
    way_out: Button | None = None,
    ending: MomentData | None = None,
) -> Screen:
    """`title` stands beside the deal's number, and `about` goes in a fold, with the rules.

    `notes` follow the prompt or the deal's result. `ending` is the moment for the last deal.
    """
    deals, (*earlier, hand), you = attempt.deals, attempt.hands, attempt.deals.seat
    refused, is_last = attempt.visit.state(RefusedMove), len(earlier) + 1 == len(deals.deals)
    wrong = refused.action if refused.position == attempt.position else ""
    table = Table(
        hand,
        you,
        since=_since(attempt, len(deals.deals[len(earlier)].actions)),
        linger=hand.over,
        on_tap=partial(_tap, attempt),
        wrong=wrong,
        is_last=is_last,
        tally=[each.points or NIL for each in earlier] if deals.keeps_tally else None,
    )
    # In a game to a target, to know that a deal is the last is to know something of how it went.
    scored = not deals.keeps_tally and any(any(deal.score) for deal in deals.deals)
    count = "" if scored else f" of {len(deals.deals)}"
    blocks = [
        Heading(f"Deal {len(earlier) + 1}{count}", title),
        _result(hand, you) if hand.over else _asked(hand, you, wrong),
        *notes,
        hand_so_far(view_of(hand, you)),
        _about(attempt, about),
    ]
    onward = Button("Next deal", attempt.next_deal if hand.over else None)
    if hand.over and is_last:
        onward = Button("See the result", attempt.leave_the_table)
    onward = Button(onward.label, onward.on, action="next", primary=True)
    return Screen(
        blocks,
        table=table,
        footer=[*filter(None, [way_out]), onward],
        waits=True,
        view=attempt.position,
        moments=[ending] if ending and hand.over and is_last else hand_moments(table),
    )


def _tap(attempt: OneTry, word: str) -> None:
    if attempt.hands[-1].why_illegal(word):
        attempt.visit.set_state(RefusedMove(attempt.position, word))
    else:
        attempt.move(Action(word))


def _since(attempt: OneTry, given: int) -> int | None:
    sight = attempt.visit.fleeting(InSight)
    resumed, sight.name = attempt.is_begun and sight.name != attempt.name, attempt.name
    return None if resumed else given or DEAL


def _asked(hand: Hand, you: Seat, wrong: str) -> Text:
    if wrong and (refusal := hand.why_illegal(wrong)):
        return Text(refusal, "wrong")
    return Text(prompt(hand, you) + f" {_NO_REDEAL}" * (REDEAL in (hand.legal or ())))


def _result(hand: Hand, you: Seat) -> Text:
    if hand.maker is None:
        passed = hand.outcome is Outcome.PASSED_OUT
        cause = "Everyone passed twice" if passed else "A redeal was asked for"
        return Text(f"{cause}, so nobody scores on this deal.")
    text = "\n\n".join(filter(None, (why_it_scored(hand, you), in_the_last_trick(hand, you))))
    return Text(text, "right" if hand.points and hand.points.of(you.side) else "plain")


def _about(attempt: OneTry, about: str) -> Fold:
    visit, deals = attempt.visit, attempt.deals
    bots = deals.levels_at(len(attempt.hands) - 1, len(attempt.hands[-1].actions)).in_words
    rules = address("rules", rules=options.rules_param(deals.rules))
    blocks = [
        Text(f"{about}\n\n{bots}, and {options.rules_name(visit, deals.rules)}."),
        Buttons([Button("Read these rules", rules)]),
        options.pace_choice(visit.settings, visit.change_settings),
    ]
    return Fold("About these deals", blocks)
