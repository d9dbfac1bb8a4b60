"""Choosing not to meet a person again. They are never told."""

from dataclasses import dataclass

from ...app.routing import route
from ...app.store import Stale
from ...match.exported import ID
from ...match.refusals import Conflict
from .. import limits
from ..accounts.visitor import Visitor
from ..store import strangers
from ..store.tables import StoredTable
from .lobbies import AtSeat
from .seating import TABLE, check_seat, viewed_table


@dataclass(frozen=True)
class AvoidedPerson:
    key: str
    """It means nothing to anyone but the caller."""
    name: str
    """The one that they had at the table."""


@dataclass(frozen=True)
class Avoided:
    people: list[AvoidedPerson]
    """The latest first."""


@route("POST", f"{TABLE}/avoid", where="server_only")
def avoid_person(visitor: Visitor, id: str, body: AtSeat) -> AvoidedPerson:
    """Play now and the list of open tables keep the caller and this seat's person apart."""
    stored, _ = viewed_table(visitor, id)
    check_seat(stored, body.seat)
    player, (other, name) = visitor.known(), _person_at(stored, body.seat)
    if other is None or other == player:
        raise Conflict("nobody_to_avoid")
    with visitor.store.transaction(player, other, missing=Stale()) as connection:
        strangers.avoid(connection, player, other, name)
        rows = strangers.avoided_by(connection, player)
        if len(rows) > limits.AVOIDED_PEOPLE:
            raise Conflict("too_many_avoided", limit=limits.AVOIDED_PEOPLE)
    return next(AvoidedPerson(row.key, row.name) for row in rows if row.other_id == other)


@route("GET", "/api/me/avoided", where="server_only")
def avoided_people(visitor: Visitor) -> Avoided:
    player = visitor.player or ""
    with visitor.store.connection() as connection:
        rows = strangers.avoided_by(connection, player)
    return Avoided([AvoidedPerson(row.key, row.name) for row in rows])


@route("DELETE", "/api/me/avoided/{key}", 204, where="server_only")
def stop_avoiding(visitor: Visitor, key: str) -> None:
    if (player := visitor.player) and ID.fullmatch(key):
        with visitor.store.transaction(player) as connection:
            strangers.stop_avoiding(connection, player, key)


def _person_at(stored: StoredTable, seat: int) -> tuple[str | None, str]:
    """The player and their name. A latecomer comes before someone who has left that seat."""
    if (match := stored.match) is None:
        found = [(one.player, one.name) for one in stored.lobby.seated if one.seat == seat]
        return found[0] if found else (None, "")
    if (late := match.seats[seat].promised) and match.open:
        return stored.latecomers.get(seat), late.name
    return stored.players.get(seat), match.name_at(seat)
