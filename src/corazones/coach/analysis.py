"""The one analysis of a position. It depends on the player's view, and on nothing else."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ..players.engine.objective import POINT_WORTH, urgency
from ..players.engine.rows import seen_row
from ..players.heuristics.reading import Reading, check_turn
from ..rules.cards import Cards
from ..rules.view import View
from .certainties import real_choice, same_move
from .estimate import estimate
from .opinion import Opinion, Price, Source

if TYPE_CHECKING:
    from ..players.search import MoveValue

COACH_SEED = 0
"""Fixed, so that equal views get equal advice."""
EFFORT, IDLE_EFFORT = 0.8, 0.05
"""Against the master's own search. The second is for moves that cannot differ."""


def analyse(view: View, by: Source = "search", effort: float = 1.0) -> Opinion:
    """Prices every legal card, or the likeliest passes. An estimate needs no numpy."""
    check_turn(view)
    if by == "estimate":
        prices = estimate(view)
    else:
        # A table of options is read card by card, so each gets as many deals as the best.
        cards = [(card,) for card in view.legal if view.phase == "play"]
        effort *= EFFORT if real_choice(view) else IDLE_EFFORT
        prices = searched(view, COACH_SEED, effort, exact=cards)
    return Opinion(view, _plainest_first(Reading(view), prices), by)


def second_look(opinion: Opinion, move: Cards, effort: float = 1.0) -> Opinion:
    """Prices one move again, on fresh deals. The advised move stays what it was."""
    view, best = opinion.view, opinion.best
    if opinion.by == "estimate":
        again = {price.cards: price for price in estimate(view, [move])}[move]
    else:
        fresh = searched(view, COACH_SEED + 1, EFFORT * effort, best.cards, [move])
        again = _shifted({price.cards: price for price in fresh}[move], fresh[0], best)
    prices = [
        again._replace(cards=price.cards) if same_move(opinion.table, price.cards, move) else price
        for price in opinion.prices
    ]
    return replace(opinion, prices=(*prices, *([] if opinion.find(move) else [again])))


def searched(
    view: View, seed: int, effort: float, against: Cards | None = None, exact: Iterable[Cards] = ()
) -> list[Price]:
    """The search's prices, by default against its own choice, which comes first.

    The moves in `exact` are priced on as many deals as the one that they are set against.
    """
    from ..players.search import search

    include = [*exact, *([against] if against else [])]
    analysis = search(view, seed, effort, include, every=against is None)
    first = analysis[against or analysis.best]
    moves = [first, *(move for move in analysis.moves if move is not first)]
    return [_price(view, move, first) for move in moves]


def _price(view: View, move: "MoveValue", first: "MoveValue") -> Price:
    gap, loss = first.margin - move.margin, move.loss - first.loss
    loss_error = 0.0 if move is first else max(move.loss_error, first.loss_error)
    # The search gives the error of the loss alone. The gap's follows by their ratio, which is 1
    # early in a game, and late in it no less than the weight left to a point.
    least = 1 - urgency(seen_row(view)) * (1 - POINT_WORTH)
    ratio = min(max(abs(loss / gap) if gap else 1.0, least), 1.0)
    chances = move.win, move.queen, move.moon_for, move.moon_against, move.game_ends
    return Price(
        move.cards, move.points, gap, loss_error / ratio, loss, loss_error, *chances, move.deals
    )


def _shifted(price: Price, fresh: Price, first: Price) -> Price:
    """A price from other deals, moved by as much as those deals moved the advised one."""

    def chance(own: float, then: float, now: float) -> float:
        return own if own in (0, 1) else min(max(own - now + then, 0.0), 1.0)

    return price._replace(
        points=price.points - fresh.points + first.points,
        win=chance(price.win, first.win, fresh.win),
        queen=chance(price.queen, first.queen, fresh.queen),
        moon_for=chance(price.moon_for, first.moon_for, fresh.moon_for),
        moon_against=chance(price.moon_against, first.moon_against, fresh.moon_against),
        game_ends=chance(price.game_ends, first.game_ends, fresh.game_ends),
    )


def _plainest_first(table: Reading, prices: list[Price]) -> tuple[Price, ...]:
    """Of touching cards, advise the one that a sentence can call "your lowest" or "highest"."""
    twins = sorted(price for price in prices if same_move(table, price.cards, prices[0].cards))
    cannot_duck = table.following and all(map(table.overtakes, table.legal))
    low = not table.trick or (cannot_duck and twins[0].cards[0] == table.legal[0])
    advised = twins[0 if low else -1]
    return (advised, *(price for price in prices if price is not advised))
