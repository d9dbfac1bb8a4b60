"""Why a move is good, in terms that a player can check at the table.

A reason is a function of the table and a move. Its name is its code, its docstring is the claim
that its sentence makes, and it returns that sentence's arguments only when the claim is true.
"""

from collections.abc import Sequence
from itertools import combinations, product
from typing import TypeVar

from ...players.heuristics.reading import Reading
from ...rules.cards import Card, Cards
from ...rules.options import PASS_SIZE
from ...rules.scoring import card_score
from ...rules.view import View
from . import discarding, following, leading, passing
from .claim import MOON_WARNING, Arguments, Reason, moon_in_reach

__all__ = ["CODES", "Arguments", "advise", "explain", "real_choice", "same_move"]

Move = TypeVar("Move", Card, Cards)
Advice = tuple[Cards, tuple[str, Arguments] | None]

_ALL = (*passing.REASONS, *leading.REASONS, *following.REASONS, *discarding.REASONS)
CODES = frozenset({"only_card", "equal_cards", "expected_points", *(r.__name__ for r in _ALL)})


def explain(
    view: View, move: Cards, instead_of: Cards | None = None
) -> tuple[str, Arguments] | None:
    """The first reason that is true of a move and false of another, or of the one named."""
    return _explain(Reading(view), [move], instead_of)[1]


def advise(view: View, move: Cards, instead_of: Cards | None = None) -> Advice:
    """Like `explain`, but of touching cards it names the one with the plainest reason.

    The queen and the jack of a suit are one move, yet only one is "your highest".
    """
    table = Reading(view)
    twins = [(card,) for card in view.legal if len(move) == 1 and _alike(table, card, move[0])]
    return _explain(table, [move, *twins], instead_of)


def same_move(view: View, one: Cards, other: Cards) -> bool:
    return one == other or (len(one) == 1 and _alike(Reading(view), one[0], other[0]))


def real_choice(view: View) -> bool:
    """False when one card is legal, or when all that are would win and lose the same tricks."""
    table = Reading(view)
    return view.phase == "pass" or not all(_alike(table, c, view.legal[0]) for c in view.legal)


def _explain(table: Reading, moves: list[Cards], instead_of: Cards | None) -> Advice:
    view = table.view
    if view.phase == "pass":
        others = [instead_of] if instead_of else list(combinations(view.legal, PASS_SIZE))
        return _first_specific(passing.REASONS, table, moves, others)
    if len(view.legal) == 1:
        return moves[0], ("only_card", {})
    cards = [card for card in instead_of or view.legal if not _alike(table, card, moves[0][0])]
    if not cards:
        return moves[0], None if instead_of else ("equal_cards", {})
    reasons = _reasons_for_a_play(table, warn=instead_of is not None)
    card, reason = _first_specific(reasons, table, [move[0] for move in moves], cards)
    return (card,), reason


def _reasons_for_a_play(table: Reading, *, warn: bool) -> Sequence[Reason[Card]]:
    if table.trick:
        return following.REASONS if table.following else discarding.REASONS
    if table.points[table.view.seat] >= MOON_WARNING and moon_in_reach(table):
        # Advice on dodging tricks could be true here, but it would not be why.
        return leading.take_the_jack, leading.go_for_the_moon, leading.give_up_the_lead
    return (*leading.WARNINGS, *leading.REASONS) if warn else leading.REASONS


def _first_specific(
    reasons: Sequence[Reason[Move]], table: Reading, moves: Sequence[Move], others: Sequence[Move]
) -> tuple[Move, tuple[str, Arguments] | None]:
    for reason, move in product(reasons, moves):
        arguments = reason(table, move)
        if arguments is not None and any(reason(table, other) is None for other in others):
            return move, (reason.__name__, arguments)
    return moves[0], None


def _alike(table: Reading, one: Card, other: Card) -> bool:
    rules, low, high = table.view.rules, min(one, other), max(one, other)
    if one.suit != other.suit or card_score(one, rules) != card_score(other, rules):
        return False
    in_play = [*table.out[one.suit], *(card for _, card in table.trick)]
    return not any(low < card < high for card in in_play)
