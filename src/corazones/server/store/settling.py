"""What a change to a shared match means for its table's rows, written in the same transaction."""

import json
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection, insert, select, update

from ...match import latecomers
from ...match.model import Match, Pov
from ...match.standings import results
from ...match.stored import DAMAGE, parse_match
from ...match.walkouts import new_walkouts, walked_out
from . import players, standings, strangers, tables, watchers
from .match_cache import format_body
from .schema import matches, new_key, seats
from .tables import StoredTable


def settle(connection: Connection, before: Match, after: Match) -> None:
    """Call it once the match and its table have been written. Most moves need nothing."""
    hand_ended = len(after.game.past) > len(before.game.past)
    same_people = (
        after.open and before.playing == after.playing and walked_out(before) == walked_out(after)
    )
    if not before.open or (same_people and not hand_ended):
        return
    if (stored := tables.find(connection, "id", after.id)) is None:
        return
    if hand_ended and (lasting := stored.lobby.lasting):
        for seat in stored.players.keys() & before.playing:
            more = results(Pov(after, seat)).since(results(Pov(before, seat)))
            standings.add(connection, lasting, stored.players[seat], more)
    _note_walkouts(connection, stored, before, after)
    _seat_latecomers(connection, stored, before, after)
    if not after.open:
        for player in stored.lobby.left:
            _complete_copy(connection, player, after)


def _note_walkouts(
    connection: Connection, stored: StoredTable, before: Match, after: Match
) -> None:
    gone, back = new_walkouts(before, after), walked_out(before) - walked_out(after)
    for seat in stored.players.keys() & before.playing:
        if seat in gone:
            strangers.note_walkout(connection, stored.players[seat], after.id, after.moment)
        elif seat in back:
            strangers.forgive_walkout(connection, stored.players[seat], after.id)


def _seat_latecomers(
    connection: Connection, stored: StoredTable, before: Match, after: Match
) -> None:
    lobby, key = stored.lobby, stored.match_key or ""
    for seat in latecomers.dealt_in(before, after):
        if leaver := stored.players.get(seat):
            _give_copy(connection, leaver, latecomers.kept_by_leaver(before))
            lobby = replace(lobby, left=(*lobby.left, leaver))
            tables.put_lobby(connection, lobby)
        player, person = stored.latecomers[seat], after.seats[seat]
        # A file can claim any id, and a player has only one game of each.
        players.leave_seats(connection, [player], seats.c.game_id == after.id)
        tables.give_seat(connection, key, seat, after.id, player)
        watchers.remove(connection, after.id, player)
        if lobby.lasting:
            standings.enrol(connection, lobby.lasting, player, after.name_at(seat), person.face)


def _give_copy(connection: Connection, leaver: str, match: Match) -> None:
    """The leaver keeps the game as it stood. Its people have not finished, so it shows no seed."""
    key = new_key()
    connection.execute(insert(matches), {"key": key, "revision": 0, "body": format_body(match)})
    own = update(seats).filter_by(player_id=leaver, game_id=match.id)
    connection.execute(own.values(match_key=key))


def _complete_copy(connection: Connection, leaver: str, ended: Match) -> None:
    query = select(seats.c.seat, matches).join(matches)
    row = connection.execute(
        query.where(seats.c.player_id == leaver, seats.c.game_id == ended.id)
    ).first()
    with suppress(*DAMAGE):
        copy = row and parse_match(json.loads(row.body))
        if row and copy and copy.open and copy.game.seed == ended.game.seed:
            body = format_body(latecomers.ended_for(Pov(copy, row.seat), ended))
            change = update(matches).filter_by(key=row.key)
            connection.execute(change.values(body=body, revision=matches.c.revision + 1))
