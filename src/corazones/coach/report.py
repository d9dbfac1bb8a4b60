"""A hand of a save, trick by trick, with one seat's mistakes. `corazones review` prints these."""

from dataclasses import dataclass

from ..rules.cards import card_names
from ..rules.game import Game
from ..rules.hand import Hand
from ..rules.tricks import Plays
from .analyse import analyse
from .finished import trick_number, turns_so_far
from .review import Decision, PlayedMove, analyse_move, decision
from .skills import Skill


@dataclass(frozen=True)
class ReportedTrick:
    leader: int
    cards: list[str]
    """In the order played."""
    winner: int | None
    """Null for a trick that is still on the table."""
    points: int


@dataclass(frozen=True)
class Mistake:
    trick: int
    """From 1; 0 for the pass."""
    played: list[str]
    best: list[str]
    cost: float
    """Points lost in this hand. It can be 0 where the chance of winning is what was lost."""
    win: float
    best_win: float
    """The chance of winning the game after the move played, and after the best."""
    totals_decide: bool
    skill: Skill | None
    reason: str


@dataclass(frozen=True)
class HandReport:
    hand: int
    passed: list[str]
    received: list[str]
    tricks: list[ReportedTrick]
    score: int | None
    """Null for a hand that is not finished."""
    points_lost: float
    """Over all of the seat's moves, including those that cost too little to be mistakes."""
    mistakes: list[Mistake]
    """In the order played."""


def report(game: Game, hand_number: int, seat: int) -> HandReport:
    """The verdicts are those of the page's review. An open hand is judged as far as it goes."""
    hand, judged = game.replay(hand_number), []
    for number, (mover, position, cards) in enumerate(turns_so_far(game, hand_number)):
        if mover == seat and len(position.hand.legal) > 1:
            move = PlayedMove(number, cards, position.view(seat))
            judged.append(
                (trick_number(position), decision(analyse_move(move, analyse(move.view))))
            )
    tricks = [_trick(hand, trick.plays, trick.winner) for trick in hand.tricks]
    return HandReport(
        hand=hand_number,
        passed=card_names(hand.passes[seat]),
        received=card_names(hand.received(seat)),
        tricks=tricks + ([_trick(hand, hand.trick, None)] if hand.trick else []),
        score=hand.scores[seat] if hand.phase == "over" else None,
        points_lost=round(sum((one.cost for _, one in judged), 0.0), 1),
        mistakes=[_mistake(trick, one) for trick, one in judged if one.mistake],
    )


def _trick(hand: Hand, plays: Plays, winner: int | None) -> ReportedTrick:
    cards = tuple(card for _, card in plays)
    points = sum(hand.rules.scores[card] for card in cards)
    return ReportedTrick(plays[0][0], card_names(cards), winner, points)


def _mistake(trick: int, judged: Decision) -> Mistake:
    played = next(one for one in judged.options if one.cards == judged.played)
    return Mistake(
        trick=trick,
        played=judged.played,
        best=judged.best,
        cost=judged.cost,
        win=played.win,
        best_win=judged.options[0].win,
        totals_decide=judged.totals_decide,
        skill=judged.skill,
        reason=judged.reason,
    )
