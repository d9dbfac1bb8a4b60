"""The `Store` on SQLite or PostgreSQL. One serves one request."""

import json
import logging
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import date
from typing import Any, TypeVar

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, tuple_, update
from sqlalchemy.exc import IntegrityError, OperationalError

from ...app.matches import load_games
from ...app.store import NewGameChoice, Profile, Stale, StoredGame
from ...formats.codec import from_json, to_text
from ...formats.settings import Settings
from ...match.careers import career_of
from ...match.clock import turn_length
from ...match.exported import ID
from ...match.model import Match, Pov, RankedOutcome, RankedResult
from ...match.refusals import NotFound
from ...match.saves import Save, SaveLabel
from ...match.stored import DAMAGE, parse_save, save_to_json
from ...progress.career import Career, career_to_json, parse_career
from ...progress.daily import FirstTry
from . import daily_scores, keys, players, ratings, settling, tables
from .database import Database
from .match_cache import format_body, parse_body
from .players import PlayerRow
from .schema import SECOND, appraisals, forgotten, matches, new_key, now, saves, seats

log = logging.getLogger(__name__)

T = TypeVar("T")

_DEADLOCK = "40P01"

# Built once, as every move runs them.
_OWN_SEAT = (seats.c.player_id == bindparam("player"), seats.c.game_id == bindparam("game"))
_FIND = select(seats.c.seat, matches).join(matches).where(*_OWN_SEAT)
_WRITE_SEAT = update(seats).filter_by(match_key=bindparam("match"), seat=bindparam("at"))
_WRITE_MATCH = update(matches).filter_by(key=bindparam("match"), revision=bindparam("read"))


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writing: Connection | None = None

    @contextmanager
    def transaction(self, *ids: str, missing: Exception | None = None) -> Iterator[Connection]:
        """Raises `missing`, or else a refusal, if one of the players has been deleted."""
        try:
            with self._database.write() as self._writing:
                # Always in one order, and before any other row, so that two cannot deadlock.
                if not all(players.lock(self._writing, player) for player in sorted(ids)):
                    raise missing or NotFound("no_such_player")
                yield self._writing
        except IntegrityError:
            raise Stale from None
        except OperationalError as error:
            # Tables are locked in no one order, and PostgreSQL then ends one of the transactions.
            if getattr(error.orig, "sqlstate", None) == _DEADLOCK:
                raise Stale from None
            raise
        finally:
            self._writing = None

    def connection(self) -> AbstractContextManager[Connection]:
        return nullcontext(self._writing) if self._writing else self._database.read()

    def player_row(self, player: str) -> PlayerRow:
        with self.connection() as connection:
            row = players.find(connection, id=player)
        if row is None:
            raise NotFound("no_such_player")
        return row

    def profile(self, player: str) -> Profile:
        row = self.player_row(player)
        choice = _read(
            row.last_choice, lambda text: from_json(NewGameChoice, json.loads(text)), player
        )
        settings = _read(row.settings, lambda text: {**json.loads(text)}, player)
        return Profile(
            row.id,
            row.nickname,
            row.hidden,
            bool(row.recovery_hash),
            settings,
            choice or NewGameChoice(),
        )

    def put_settings(self, player: str, settings: Settings | None) -> None:
        players.write(self._write, player, settings=None if settings is None else to_text(settings))

    def put_choice(self, player: str, choice: NewGameChoice) -> None:
        players.write(self._write, player, last_choice=to_text(choice))

    def career(self, player: str) -> Career:
        stored = self.player_row(player).career
        if stored is None:
            return Career()
        career = _read(stored, lambda text: parse_career(json.loads(text), stored=True), player)
        return career or career_of(load_games(self, player, reversed(self.game_ids(player))))

    def put_career(self, player: str, career: Career) -> None:
        players.write(self._write, player, career=to_text(career_to_json(career)), kept=True)

    def remove_player(self, player: str) -> None:
        keys.mark_deleted(self._write, player)
        tables.forget_player(self._write, player)
        players.remove(self._write, [player])

    def size(self, player: str) -> int:
        games = select(func.sum(func.length(matches.c.body))).select_from(matches).join(seats)
        saved = select(func.sum(func.length(saves.c.body))).select_from(saves)
        return sum(self._all(one.filter_by(player_id=player))[0] or 0 for one in (games, saved))

    def game(self, player: str, game_id: str) -> StoredGame | None:
        if (row := self._game_row(player, game_id)) is None:
            return None
        seat, key, revision, body = row
        match = _read(body, parse_body, player)
        return StoredGame(Pov(match, seat), player, key, revision) if match else None

    def is_damaged(self, player: str, game_id: str) -> bool:
        row = self._game_row(player, game_id)
        return row is not None and _read(row.body, parse_body, player) is None

    def _game_row(self, player: str, game_id: str) -> Any:
        if not ID.fullmatch(game_id):
            return None
        with self.connection() as connection:
            return connection.execute(_FIND, {"player": player, "game": game_id}).first()

    def game_ids(
        self, player: str, *, open: bool | None = None, limit: int | None = None, before: str = ""
    ) -> list[str]:
        order = seats.c.touched, seats.c.game_id
        query = select(*order).filter_by(player_id=player)
        if before:
            mark = self._all(select(order[0]).filter_by(player_id=player, game_id=before))
            query = query.where(tuple_(*order) < (mark[0] if mark else 0, before))
        query = query.order_by(*[column.desc() for column in order]).limit(limit)
        # Open and ended games apart, so that each query walks the index in order.
        queries = [query.filter_by(open=one) for one in (True, False) if open in (one, None)]
        with self.connection() as connection:
            rows = [tuple(row) for one in queries for row in connection.execute(one)]
        return [game_id for _, game_id in sorted(rows, reverse=True)[:limit]]

    def open_ranked(self, player: str) -> str | None:
        return next(iter(self._all(select(seats.c.game_id).filter_by(ranked_slot=player))), None)

    def open_shared(self, player: str) -> list[str]:
        with self.connection() as connection:
            return tables.games_of(connection, player)

    def players_at(self, game: StoredGame) -> Mapping[int, str]:
        query = select(seats.c.seat, seats.c.player_id).filter_by(match_key=game.key)
        with self.connection() as connection:
            return {row.seat: row.player_id for row in connection.execute(query)}

    def note_presence(self, game: StoredGame, moment: float) -> float:
        presence, longest_gap = self._database.presence, turn_length(game.pov.match)
        return presence.note(game.pov.id, game.player, moment, longest_gap)

    def add_game(self, match: Match, players: Mapping[int, str], played: float | None) -> None:
        key, body = new_key(), format_body(match)
        self._write.execute(insert(matches), {"key": key, "revision": 0, "body": body})
        for seat, player in players.items():
            row = {"player_id": player, "game_id": match.id, "match_key": key, "seat": seat}
            self._write.execute(insert(seats), row | _seat(Pov(match, seat), player, played))

    def put_game(
        self, read: StoredGame, match: Match, played: float | None, *, keep_place: bool = False
    ) -> None:
        row = {"body": format_body(match), "revision": read.revision + 1}
        where = {"match": read.key, "read": read.revision}
        if not self._write.execute(_WRITE_MATCH, where | row).rowcount:
            raise Stale
        own = _seat(Pov(match, read.pov.seat), read.player, played)
        if keep_place:
            del own["touched"]
        self._write.execute(_WRITE_SEAT, {"match": read.key, "at": read.pov.seat} | own)
        if match.shared:
            if match.game.over:
                ended = update(seats).filter_by(match_key=read.key, open=True)
                self._write.execute(ended.values(open=False, touched=now()))
            if tables.touch(self._write, match.id, read.key):
                settling.settle(self._write, read.pov.match, match)

    def drop_game(self, player: str, game_id: str) -> None:
        players.leave_seats(self._write, [player], seats.c.game_id == game_id)

    def drop_untouched(self, player: str) -> None:
        saved = exists().where(saves.c.player_id == player, saves.c.game_id == seats.c.game_id)
        unwanted = select(seats.c.match_key).filter_by(player_id=player, open=True, untouched=True)
        self._write.execute(delete(matches).where(matches.c.key.in_(unwanted.where(~saved))))

    def forget_history(self, player: str) -> None:
        known = select(forgotten.c.game_id).filter_by(player_id=player)
        ended = select(seats.c.player_id, seats.c.game_id).filter_by(player_id=player, open=False)
        ended = ended.where(seats.c.game_id.not_in(known))
        self._write.execute(insert(forgotten).from_select(["player_id", "game_id"], ended))
        players.leave_seats(self._write, [player], seats.c.open.is_(False))
        left = select(seats.c.game_id).filter_by(player_id=player)
        theirs = delete(appraisals).filter_by(player_id=player)
        self._write.execute(theirs.where(appraisals.c.game_id.not_in(left)))

    def forgotten(self, player: str, ids: Collection[str]) -> set[str]:
        query = select(forgotten.c.game_id).filter_by(player_id=player)
        asked = [*filter(ID.fullmatch, ids)]
        return {*self._all(query.where(forgotten.c.game_id.in_(asked)))} if asked else set()

    def rate(self, player: str, pov: Pov, outcome: RankedOutcome) -> RankedResult:
        return ratings.record(self._write, self.player_row(player), pov, outcome)

    def put_daily_score(self, player: str, day: date, first: FirstTry | None) -> None:
        daily_scores.put(self._write, player, day, first)

    def save(self, player: str, save_id: str) -> Save | None:
        if not ID.fullmatch(save_id):
            return None
        query = select(saves.c.body, saves.c.deleted).filter_by(player_id=player, id=save_id)
        with self.connection() as connection:
            row = connection.execute(query).first()
        if row is None:
            return None
        deleted = row.deleted is not None
        return _read(row.body, lambda text: parse_save(json.loads(text), deleted=deleted), player)

    def save_ids(self, player: str, *, deleted: bool = False) -> list[str]:
        query = select(saves.c.id).filter_by(player_id=player)
        if deleted:
            return self._all(query.where(saves.c.deleted > 0).order_by(saves.c.deleted.desc()))
        return self._all(query.filter_by(deleted=None).order_by(saves.c.created.desc()))

    def save_labels(self, player: str) -> Mapping[str, SaveLabel]:
        query = select(saves.c.id, saves.c.body, saves.c.deleted).filter_by(player_id=player)
        with self.connection() as connection:
            rows = connection.execute(query).all()
        return {
            row.id: SaveLabel(name, row.deleted is not None)
            for row in rows
            if (name := _read(row.body, lambda text: json.loads(text)["name"], player))
        }

    def saved_games(self, player: str) -> set[str]:
        return set(self._all(select(saves.c.game_id).filter_by(player_id=player)))

    def put_save(self, player: str, save: Save) -> None:
        key = {"player_id": player, "id": save.id}
        row = {"body": to_text(save_to_json(save)), "deleted": now() if save.deleted else None}
        if not self._write.execute(update(saves).filter_by(**key).values(row)).rowcount:
            self._write.execute(
                insert(saves), key | row | {"game_id": save.game.id, "created": now()}
            )
            players.write(self._write, player, kept=True)

    def drop_save(self, player: str, save_id: str) -> None:
        players.drop_saves(self._write, saves.c.player_id == player, saves.c.id == save_id)

    def cached_analysis(self, player: str, game_id: str, hand: int, kind: str) -> str | None:
        if not ID.fullmatch(game_id) or abs(hand) >= 2**31:
            return None
        key = {"player_id": player, "game_id": game_id, "hand_number": hand, "kind": kind}
        return next(iter(self._all(select(appraisals.c.body).filter_by(**key))), None)

    def put_cached_analysis(
        self, player: str, game_id: str, hand: int, kind: str, body: str | None
    ) -> None:
        key = {"player_id": player, "game_id": game_id, "hand_number": hand, "kind": kind}
        self._write.execute(delete(appraisals).filter_by(**key))
        if body is not None:
            self._write.execute(insert(appraisals), key | {"body": body})

    def drop_cached_analyses(self, player: str, game_id: str) -> None:
        self._write.execute(delete(appraisals).filter_by(player_id=player, game_id=game_id))

    @property
    def _write(self) -> Connection:
        assert self._writing is not None, "A write belongs inside a transaction."
        return self._writing

    def _all(self, query: Any) -> list[Any]:
        with self.connection() as connection:
            return list(connection.scalars(query))


def _read(text: str | None, parse: Callable[[str], T], player: str) -> T | None:
    """A damaged row is passed over, and left as it is."""
    try:
        return None if text is None else parse(text)
    except DAMAGE as error:
        # The kind of error alone: its message can quote the row, and rows hold seeds.
        log.warning("A row of player %s cannot be read (%s).", player, type(error).__name__)
        return None


def _seat(pov: Pov, player: str, played: float | None) -> dict[str, Any]:
    return {
        "open": pov.open,
        "untouched": pov.untouched,
        "ranked_slot": player if pov.open_ranked else None,
        "touched": now() if played is None else min(now(), int(played * SECOND)),
    }
