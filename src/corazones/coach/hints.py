"""A hint: the coach's move, why, and what each other move would cost."""

from dataclasses import dataclass

from ..knowledge.certainties import queen_is_high_penalty
from ..rules.cards import card_names
from ..rules.view import View
from .analyse import analyse
from .analysis import Analysis, MoveEval
from .reasons import Arguments, Remark, explanation


@dataclass(frozen=True)
class Option:
    cards: list[str]
    points: float
    """The seat's expected score for the hand."""
    win: float
    """Its chance of winning the game."""
    cost: float
    """Points lost against the advised move, counting the rivals' scores too."""
    behind: float
    """The number that orders the options: the cost, or more if it lowers the chance of winning."""
    error: float
    queen: float | None
    """The chance that the seat's side takes the queen. None where she is worth little."""
    moon_for: float
    moon_against: float
    game_ends: float
    equal: bool
    """Whether it cannot be told from the advised move."""
    mistake: bool
    unsure: bool
    """Whether it measures as bad as a mistake, but too roughly to be called one."""
    why: list[Remark]
    """Why the advised move rather than this one."""
    odds: list[Remark]
    """The figures behind that reason."""


@dataclass(frozen=True)
class Hint:
    cards: list[str]
    reason: str
    arguments: Arguments
    also: list[Remark]
    """The sentences that follow the first."""
    options: list[Option]
    """Every legal card, or the passes tried. The advised one is first, then by `behind`."""


def hint(view: View) -> Hint:
    return hint_from(analyse(view))


def hint_from(analysis: Analysis) -> Hint:
    listed, cards = options(analysis), card_names(analysis.best.cards)
    first, *also = listed[0].why
    return Hint(cards, first.reason, first.arguments, also, listed)


def options(analysis: Analysis) -> list[Option]:
    return [_option(analysis, move) for move in analysis.ranked]


def _option(analysis: Analysis, move: MoveEval) -> Option:
    why, odds = explanation(analysis, move)
    return Option(
        cards=card_names(move.cards),
        points=round(move.points, 1),
        win=round(move.win, 3),
        cost=analysis.cost(move),
        behind=analysis.behind(move),
        error=round(move.error, 1),
        queen=round(move.queen, 3) if queen_is_high_penalty(analysis.view.rules) else None,
        moon_for=round(move.moon_for, 3),
        moon_against=round(move.moon_against, 3),
        game_ends=round(move.game_ends, 3),
        equal=analysis.equal(move),
        mistake=analysis.mistake(move),
        unsure=analysis.unsure(move),
        why=why,
        odds=odds,
    )
