"""Why a move is good, in terms that a player can check at the table.

A reason is a function of the table and a move. Its name is its code, its docstring is the claim
that its sentence makes, and it returns that sentence's arguments only when the claim is true.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from ...players.reading import Reading
from ...rules.cards import Card, Cards
from ...rules.options import PASS_SIZE
from ...rules.scoring import card_score
from ...rules.view import View
from . import discarding, following, leading, passing
from .claim import Arguments, Reason

__all__ = ["CODES", "Arguments", "explain", "real_choice"]

Move = TypeVar("Move", Card, Cards)

_ALL = (*passing.REASONS, *leading.REASONS, *following.REASONS, *discarding.REASONS)
CODES = frozenset({"only_card", "equal_cards", "expected_points", *(r.__name__ for r in _ALL)})


def explain(
    view: View, move: Cards, instead_of: Cards | None = None
) -> tuple[str, Arguments] | None:
    """The first reason that is true of a move and false of another, or of the one named."""
    table = Reading(view)
    if view.phase == "pass":
        others = [instead_of] if instead_of else list(combinations(view.legal, PASS_SIZE))
        return _first_specific(passing.REASONS, table, tuple(sorted(move)), others)
    if len(view.legal) == 1:
        return "only_card", {}
    cards = [card for card in instead_of or view.legal if not _alike(table, card, move[0])]
    if not cards:
        return None if instead_of else ("equal_cards", {})
    if table.trick:
        reasons = following.REASONS if table.following else discarding.REASONS
    else:
        reasons = (*leading.WARNINGS, *leading.REASONS) if instead_of else leading.REASONS
    return _first_specific(reasons, table, move[0], cards)


def real_choice(view: View) -> bool:
    """False when one card is legal, or when all that are would win and lose the same tricks."""
    table = Reading(view)
    return view.phase == "pass" or not all(_alike(table, c, view.legal[0]) for c in view.legal)


def _first_specific(
    reasons: Sequence[Reason[Move]], table: Reading, move: Move, others: Sequence[Move]
) -> tuple[str, Arguments] | None:
    for reason in reasons:
        arguments = reason(table, move)
        if arguments is not None and any(reason(table, other) is None for other in others):
            return reason.__name__, arguments
    return None


def _alike(table: Reading, one: Card, other: Card) -> bool:
    rules, low, high = table.view.rules, min(one, other), max(one, other)
    if one.suit != other.suit or card_score(one, rules) != card_score(other, rules):
        return False
    in_play = [*table.out[one.suit], *(card for _, card in table.trick)]
    return not any(low < card < high for card in in_play)
