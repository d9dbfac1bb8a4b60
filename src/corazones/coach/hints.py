"""A hint: the coach's move, why, and what each other move would cost."""

from dataclasses import dataclass

from ..rules.cards import card_names
from ..rules.view import View
from .analysis import analyse
from .certainties import queen_is_dear
from .opinion import Opinion, Price, Source
from .reasons import Arguments, Remark, explain, why_not


@dataclass(frozen=True)
class Option:
    """The chances are None in a review that release 0.1.0 stored."""

    cards: list[str]
    points: float
    """The seat's expected score for the hand."""
    win: float
    """Its chance of winning the game."""
    cost: float
    """Points lost against the advised move, counting the rivals' scores too."""
    error: float
    queen: float | None
    """The chance that the seat takes the queen. None too where she is worth little or nothing."""
    moon_for: float | None
    moon_against: float | None
    game_ends: float | None
    equal: bool
    """It cannot be told from the advised move."""
    mistake: bool
    why: list[Remark]
    """Why the advised move rather than this one."""


@dataclass(frozen=True)
class Hint:
    cards: list[str]
    reason: str
    arguments: Arguments
    also: list[Remark]
    """The sentences that follow the first."""
    options: list[Option]
    """Every legal card, or the passes tried. The advised one is first."""
    by: Source


def hint(view: View, by: Source = "search") -> Hint:
    return hint_from(analyse(view, by))


def hint_from(opinion: Opinion) -> Hint:
    first, *also = explain(opinion)
    cards = card_names(opinion.best.cards)
    return Hint(cards, first.reason, first.arguments, also, options(opinion), opinion.by)


def options(opinion: Opinion) -> list[Option]:
    return [_option(opinion, price) for price in opinion.ranked]


def _option(opinion: Opinion, price: Price) -> Option:
    return Option(
        cards=card_names(price.cards),
        points=round(price.points, 1),
        win=round(price.win, 3),
        cost=opinion.cost(price),
        error=round(price.error, 1),
        queen=round(price.queen, 3) if queen_is_dear(opinion.view.rules) else None,
        moon_for=round(price.moon_for, 3),
        moon_against=round(price.moon_against, 3),
        game_ends=round(price.game_ends, 3),
        equal=opinion.equal(price),
        mistake=opinion.mistake(price),
        why=why_not(opinion, price),
    )
