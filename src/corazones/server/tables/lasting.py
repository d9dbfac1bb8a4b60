"""A table that lasts: making it one, and its standings."""

from dataclasses import dataclass, replace
from typing import Annotated

from sqlalchemy import Connection

from ...app.routing import route
from ...match import lobby
from ...match.lobby import Lobby
from ...match.model import Pov
from ...match.refusals import Conflict, Forbidden, NotFound
from ...match.standings import results
from ...match.table import Face
from ...rules.options import Rules
from .. import limits
from ..accounts.visitor import Visitor
from ..store import players, standings, tables
from ..store.tables import StoredTable
from .names import distinct_name
from .seating import TABLE, attending, find_table, viewed_table
from .showing import OWNERS_SETTINGS, Power


@dataclass(frozen=True)
class StandingsLine:
    number: int
    """Their place in the order in which its people first came."""
    name: str
    face: Face | None
    games: int
    wins: int
    hands: int
    points: int
    points_a_hand: float | None
    you: bool
    owner: bool


@dataclass(frozen=True)
class LastingTable:
    id: str
    """That of its latest game or lobby."""
    code: str | None
    """Null for a caller who is neither in its standings nor at its latest game."""
    title: str | None
    rules: Rules
    open: bool
    watching: bool
    playing: bool
    """A game has begun, and has not ended."""
    present: list[str]
    """The names of those who are in its lobby or its game now."""
    standings: list[StandingsLine]
    """The most wins first, and then the fewest points a hand."""
    may: list[Power]


@dataclass(frozen=True)
class InStandings:
    number: Annotated[int, range(2**31)]


@route("GET", f"{TABLE}/standings", where="server_only")
def table_standings(visitor: Visitor, id: str) -> LastingTable:
    """For its people, and for anyone who is at its latest game or at the one before."""
    return lasting_table(visitor, latest_table(visitor, id))


@route("POST", f"{TABLE}/forget", 204, where="server_only")
def forget_person(visitor: Visitor, id: str, body: InStandings) -> None:
    """Takes a line out of the standings: the caller's own or, for the table's owner, anyone's."""
    stored, player = latest_table(visitor, id), visitor.known()
    own = {} if player == stored.owner else {"player_id": player}
    with visitor.store.transaction(player) as connection:
        lasting = stored.lobby.lasting or ""
        lines = {one.number: one.player_id for one in standings.of_table(connection, lasting)}
        if own and lines.get(body.number, player) != player:
            raise Forbidden("not_table_owner")
        standings.remove(connection, lasting, number=body.number)


def latest_table(visitor: Visitor, table_id: str) -> StoredTable:
    """The latest game of the table that lasts which has, or had, a game of this id."""
    player, stored = visitor.known("no_such_table"), find_table(visitor, table_id)
    lasting = (stored and stored.lobby.lasting) or ""
    with visitor.store.connection() as connection:
        people = [one.player_id for one in standings.of_table(connection, lasting)]
        latest = tables.find(connection, "lasting", lasting)
    if player not in people:
        viewed_table(visitor, table_id)
        # To have looked on at one game is no right to follow the table for good.
        if latest and table_id not in (latest.lobby.id, latest.lobby.previous):
            raise NotFound("no_such_table")
    if latest is None:
        raise NotFound("table_closed") if lasting else Conflict("table_not_lasting")
    return latest


def lasting_table(visitor: Visitor, stored: StoredTable) -> LastingTable:
    table, match, player = stored.lobby, stored.match, visitor.known()
    with visitor.store.connection() as connection:
        rows = standings.of_table(connection, table.lasting or "")
    names: list[str] = []
    for row in rows:
        names.append(distinct_name(row.name, names))
    lines = [
        StandingsLine(
            *(row.number, name, row.face, row.games, row.wins, row.hands, row.points),
            points_a_hand=row.points / row.hands if row.hands else None,
            you=row.player_id == player,
            owner=row.player_id == stored.owner,
        )
        for row, name in zip(rows, names, strict=True)
    ]
    lines.sort(key=lambda line: (-line.wins, not line.hands, line.points_a_hand or 0))
    present = attending(visitor, stored).seats
    return LastingTable(
        id=table.id,
        code=table.code if player in stored.everyone or any(one.you for one in lines) else None,
        title=table.title,
        rules=table.options.rules,
        open=table.options.open,
        watching=table.options.watching,
        playing=match is not None and match.open,
        present=[name for seat, name, _ in _people(stored) if seat in present],
        standings=lines,
        may=OWNERS_SETTINGS if player == stored.owner else [],
    )


def keep_for(connection: Connection, owner: str) -> None:
    """Before a table is made to last. Its owner is no longer a visitor who may be cleared."""
    if len(standings.tables_of(connection, owner)) >= limits.LASTING_TABLES:
        raise Conflict("too_many_lasting_tables", limit=limits.LASTING_TABLES)
    players.write(connection, owner, kept=True)


def owner_to_be(stored: StoredTable, host: str) -> str:
    """Not a guest who is host only while the table's maker is away."""
    maker = stored.lobby.maker
    return maker if maker and stored.seat_of(maker) in {one[0] for one in _people(stored)} else host


def make_lasting(connection: Connection, stored: StoredTable, changed: Lobby, owner: str) -> None:
    """Stores `changed` as a table that lasts. All that its game has had so far counts."""
    table, following = replace(changed, lasting=changed.id, maker=owner), stored.following
    if following and (following.match_key or following.lobby.lasting):
        raise Conflict("rematch_started")
    keep_for(connection, owner)
    # A rematch that all have left has been withdrawn.
    tables.put(
        connection, stored, replace(table, rematch=following and table.rematch), stored.match_key
    )
    if following:
        tables.put(connection, following, lobby.carried_on(table, following.lobby), None)
    for seat, name, face in _people(stored):
        standings.enrol(connection, table.id, stored.players[seat], name, face)
        if stored.match:
            standings.add(
                connection, table.id, stored.players[seat], results(Pov(stored.match, seat))
            )


def _people(stored: StoredTable) -> list[tuple[int, str, Face | None]]:
    """The seat, the name and the face of each who has not left."""
    if match := stored.match:
        seats = [seat for seat in match.playing if seat in stored.players]
        return [(seat, match.name_at(seat), match.seats[seat].face) for seat in seats]
    return [(one.seat, one.name, one.face) for one in stored.lobby.seated]
