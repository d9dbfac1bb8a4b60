"""The end of a shared game: the points that each person lost, by the coach's measure."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...app.caller import Caller
from ...app.reviews import hand_review, stored_review
from ...app.routing import route
from ...match.model import Pov
from ...match.refusals import Conflict
from ..accounts.visitor import Visitor
from .seating import TABLE, own_table


@dataclass(frozen=True)
class Loss:
    seat: int
    """Turned, as in the game's state."""
    hands: int
    """Those that the person mostly played, which are the ones judged."""
    points_lost: float | None
    """Null until each of them has been reviewed."""


@dataclass(frozen=True)
class Losses:
    people: list[Loss]


def _has_every_review(visitor: Visitor, id: str) -> bool:
    return all(loss.points_lost is not None for loss in _losses(visitor, id, reviewing=False))


@route(
    "GET", f"{TABLE}/points-lost", where="server_only", queue="reviews", quick_if=_has_every_review
)
def table_points_lost(visitor: Visitor, id: str) -> Losses:
    """Of those who finished the game. Ask again while any is null: each request does some more."""
    return Losses(_losses(visitor, id, reviewing=True))


def _losses(visitor: Visitor, id: str, *, reviewing: bool) -> list[Loss]:
    stored, own = own_table(visitor, id)
    match = stored.match
    if match is None or not match.game.over:
        raise Conflict("game_not_over")
    losses: list[Loss] = []
    # Others may be asking too. Each finishes their own hands first, so few are reviewed twice.
    for seat, player in sorted(stored.players.items(), key=lambda seated: seated[0] != own):
        if seat in match.playing and (hands := Pov(match, seat).played_hands):
            person = Caller(visitor.store, visitor.runtime, player)
            try:
                lost = _points_lost(person, id, hands, may_review=reviewing)
            except Conflict:
                # The coach says nothing about the cards of that player's open ranked hand.
                continue
            losses.append(Loss((seat - own) % match.game.rules.seats, len(hands), lost))
            reviewing = reviewing and lost is not None
    return sorted(losses, key=lambda loss: loss.seat)


def _points_lost(
    person: Caller, game_id: str, hands: Sequence[int], *, may_review: bool
) -> float | None:
    """None while a review is missing. With `may_review`, the first that is missing is made."""
    total = 0.0
    for n in hands:
        review = stored_review(person, game_id, n)
        if review is None and may_review:
            review, may_review = hand_review(person, game_id, n), False
        if review is None:
            return None
        total += review.points_lost
    return round(total, 1)
