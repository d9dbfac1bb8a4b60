"""The end of a shared game: the points that each person lost, by the coach's measure."""

from dataclasses import dataclass

from ...app.caller import Caller, QueueName
from ...app.reviews import hand_review
from ...app.routing import route
from ...match.model import Pov
from ...match.refusals import Conflict
from ..accounts.visitor import Visitor
from .seating import TABLE, own_table, present_seats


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


class _NotYet(Exception):
    pass


class _OnBehalf(Caller):
    """Reads a person's own reviews. With `works`, it makes one that is missing, for the asker."""

    def __init__(self, asker: Visitor, player: str, *, works: bool) -> None:
        super().__init__(asker.store, asker.runtime, player)
        self._asker, self.works = asker, works

    def need_turn(self, queue: QueueName) -> None:
        if not self.works:
            raise _NotYet
        self._asker.need_turn(queue)
        self.works = False

    def give_way(self) -> None:
        self._asker.give_way()


@route("GET", f"{TABLE}/points-lost", where="server_only")
def table_points_lost(visitor: Visitor, id: str) -> Losses:
    """Of those who finished the game. Ask again while any is null: each request does some more."""
    stored, own = own_table(visitor, id)
    match = stored.match
    if match is None or not match.game.over:
        raise Conflict("game_not_over")
    # Those who are present work out their own, so that no review is made twice.
    others_present, losses = present_seats(visitor, stored) - {own}, []
    for seat, player in stored.players.items():
        if seat in match.playing and (hands := Pov(match, seat).played_hands):
            person = _OnBehalf(visitor, player, works=seat not in others_present)
            try:
                lost = round(sum(hand_review(person, id, n).points_lost for n in hands), 1)
            except _NotYet:
                lost = None
            except Conflict:
                # The coach says nothing about the cards of that player's open ranked hand.
                continue
            losses.append(Loss((seat - own) % match.game.rules.seats, len(hands), lost))
    return Losses(sorted(losses, key=lambda loss: loss.seat))
