"""A view from seat 0, as the page draws it for a puzzle or an entered hand."""

from dataclasses import dataclass

from ..knowledge.seat import SeatKnowledge
from ..rules.cards import card_names
from ..rules.options import SEATS, Rules
from ..rules.view import View
from .counting import Count, count
from .steps import TrickCard


@dataclass(frozen=True)
class PastTrick:
    plays: list[TrickCard]
    winner: int


@dataclass(frozen=True)
class Position:
    rules: Rules
    totals: list[int]
    """Before this hand."""
    points: list[int]
    passing: bool
    pass_offset: int
    passed: list[str]
    received: list[str]
    turn: int | None
    hand: list[str]
    legal: list[str]
    held: list[int]
    hearts_broken: bool
    trick: list[TrickCard]
    taking: int | None
    tricks: list[PastTrick]
    count: Count | None
    """Once play has opened."""


def position(view: View) -> Position:
    knowledge, passing = SeatKnowledge(view), view.phase == "pass"
    plays = [TrickCard(seat, card.name) for seat, card in view.plays]
    return Position(
        rules=view.rules,
        totals=list(view.totals),
        points=list(view.points),
        passing=passing,
        pass_offset=view.pass_offset,
        passed=card_names(view.passed),
        received=card_names(view.received),
        turn=view.turn,
        hand=card_names(view.hand),
        legal=card_names(view.legal),
        held=list(knowledge.held),
        hearts_broken=view.hearts_broken,
        trick=plays[len(plays) - len(view.trick) :],
        taking=knowledge.taker,
        tricks=[
            PastTrick(plays[SEATS * at : SEATS * (at + 1)], trick.winner)
            for at, trick in enumerate(view.tricks)
        ],
        count=None if passing else count(view),
    )
