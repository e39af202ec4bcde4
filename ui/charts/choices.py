"""Which chart is shown. All of it is in the address, under the names of the command's flags."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from euchre_tutor.engine.bots.styles import DEFAULT_PLAYERS, Players, Style, read_players
from euchre_tutor.engine.cards import BENNY, RANKS, SUITS, Card
from euchre_tutor.engine.coach.charts.spot import BidSpot, read_score, read_upcard
from euchre_tutor.engine.errors import UnreadableError, blame
from euchre_tutor.engine.rules import Rules
from euchre_tutor.engine.seats import Seat, Side, Tally
from euchre_tutor.engine.text.prose import listed
from euchre_tutor.ui.parts import options
from euchre_tutor.ui.parts.bid_cells import chart_address
from euchre_tutor.ui.parts.bid_grid import ChartChoices
from euchre_tutor.ui.parts.blocks import Choice, Fold, Row
from euchre_tutor.ui.parts.supposing import style_choices
from euchre_tutor.ui.runtime.visit import Visit

_USUAL_UPCARD = Card("QH")
_SEATS = {"1": "1st", "2": "2nd", "3": "3rd", "4": "Dealer"}
_ROUNDS = {"1": "One", "next": "Two: next", "across": "Two: crossing"}
_LONGEST_PARAM = 100


@dataclass(frozen=True)
class Chosen:
    visit: Visit
    spot: BidSpot
    players: Players

    @classmethod
    def in_address(cls, visit: Visit) -> Chosen:
        """Raises `EuchreError`, with the part of the address that is wrong."""
        given = {name: text[:_LONGEST_PARAM] for name, text in visit.address.params.items()}
        rules = options.rules_in_address(visit) or visit.settings.rules
        place, round = int(_one_of(visit, "seat", *_SEATS)), int(_one_of(visit, "round", "1", "2"))
        across = _one_of(visit, "suit", "next", "across") == "across" and round == 2
        with blame("The upcard in this address"):
            upcard = read_upcard(given.get("upcard", _USUAL_UPCARD), rules)
        with blame("The score in this address"):
            score = read_score(given.get("score", "0-0"), rules)
        with blame("The players in this address"):
            players = read_players(given["players"]) if "players" in given else DEFAULT_PLAYERS
        spot = BidSpot(rules, upcard, place, round, across, score)
        return cls(visit, spot, players.but(spot.you, Style.PEOPLE))

    def controls(self) -> ChartChoices:
        spot = self.spot
        cards = [Card(rank + suit) for suit in SUITS for rank in reversed(RANKS)]
        upcards = {str(card): card.label for card in cards + [BENNY] * spot.rules.benny}
        round = "1" if spot.round == 1 else "across" if spot.across else "next"
        more = [
            *([] if spot.rules.deals else [Row([self._score(side) for side in Side])]),
            options.preset_choice(self.visit, spot.rules, self._use_rules),
            Fold("Change a rule", options.rule_options(spot.rules, self._use_rules)),
            Fold("Who is playing?", style_choices(spot.you, self.players, self._suppose)),
        ]
        return ChartChoices(
            [
                Choice("Your seat", _SEATS, str(spot.place), lambda it: self._show(place=int(it))),
                Choice("Upcard", upcards, spot.upcard, lambda it: self._show(upcard=Card(it))),
                Choice("Round", _ROUNDS, round, self._set_round),
                Fold("Score, rules and players", more),
            ]
        )

    def _score(self, side: Side) -> Choice:
        def change(points: str) -> None:
            self._show(score=self.spot.score._replace(**{side.value: int(points)}))

        label = "Our score" if side is self.spot.you.side else "Their score"
        scores = {str(points): str(points) for points in range(self.spot.rules.target)}
        return Choice(label, scores, str(self.spot.score.of(side)), change)

    def _set_round(self, word: str) -> None:
        self._show(round=1 if word == "1" else 2, across=word == "across")

    def _use_rules(self, rules: Rules) -> None:
        spot = self.spot
        score = Tally(*(min(points, rules.target - 1) for points in spot.score))
        upcard = _USUAL_UPCARD if spot.upcard == BENNY and not rules.benny else spot.upcard
        self._show(rules=rules, score=score, upcard=upcard)

    def _suppose(self, seat: Seat, style: str) -> None:
        self.visit.go(chart_address(self.spot, self.players.but(seat, Style(style))))

    def _show(self, **changes: Any) -> None:
        self.visit.go(chart_address(replace(self.spot, **changes), self.players))


def _one_of(visit: Visit, name: str, *words: str) -> str:
    """The first, if the address does not say."""
    word = visit.param(name) or words[0]
    if word not in words:
        raise UnreadableError(f"The {name} in this address must be {listed(words, 'or')}.")
    return word
