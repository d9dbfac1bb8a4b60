"""Who has lately been at each table. A process keeps what it sees, and writes it in batches."""

import threading
import time
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from sqlalchemy import Connection, select, text

from .schema import SECOND, presence

PRESENT_SECONDS = 15
_KEPT_SECONDS = 120
_WRITE = text(
    "INSERT INTO presence (table_id, player_id, seen) VALUES (:table, :player, :seen)"
    " ON CONFLICT (table_id, player_id) DO UPDATE SET seen = excluded.seen"
    " WHERE presence.seen NOT BETWEEN excluded.seen AND :soon"
)

Connect = Callable[[], AbstractContextManager[Connection]]


def watchers_key(table_id: str) -> str:
    """What a table's watchers are noted under: apart, as they do not keep its clock running."""
    return f"{table_id} watchers"


def write_now(connection: Connection, table_id: str, player: str, moment: float) -> None:
    """For a transaction whose player the other processes must see as present at once."""
    connection.execute(_WRITE, _row(table_id, player, moment, moment))


def _row(table_id: str, player: str, seen: float, moment: float) -> dict[str, str | int]:
    soon = int((moment + PRESENT_SECONDS) * SECOND)
    return {"table": table_id, "player": player, "seen": int(seen * SECOND), "soon": soon}


@dataclass
class _Table:
    seen: dict[str, float] = field(default_factory=dict)
    watched_since: float = 0

    def last_seen(self, moment: float) -> float:
        return max([seen for seen in self.seen.values() if _plausible(seen, moment)], default=0)


def _plausible(seen: float, moment: float) -> bool:
    """A time that is still well to come was noted before the server's clock was set back."""
    return seen < moment + PRESENT_SECONDS


class Presence:
    """Times are in seconds since 1970."""

    def __init__(self, read: Connect, write: Connect) -> None:
        self._read, self._write = read, write
        self._lock = threading.Lock()
        self._tables: dict[str, _Table] = {}
        self._unwritten: dict[tuple[str, str], float] = {}
        self.up_since = time.time()
        """When this process started, or last failed to reach the database."""

    def note(self, table_id: str, player: str, moment: float, longest_gap: float) -> float:
        """Record that a player is at a table.

        Gives since when somebody has been at it, with no outage and no gap over `longest_gap`.
        """
        recently = moment - min(longest_gap, PRESENT_SECONDS)
        with self._lock:
            quiet = self._tables.get(table_id, _Table()).last_seen(moment) < recently
        if quiet:
            self.learn([table_id], moment)
        with self._lock:
            table = self._tables.setdefault(table_id, _Table())
            if table.last_seen(moment) < recently or table.watched_since > moment:
                table.watched_since = moment
            self.up_since = min(self.up_since, moment)
            table.seen[player] = self._unwritten[table_id, player] = moment
            return max(table.watched_since, self.up_since)

    def note_watchers(self, table_id: str, players: Collection[str], moment: float) -> None:
        key = watchers_key(table_id)
        with self._lock:
            for player in players:
                table = self._tables.setdefault(key, _Table())
                table.seen[player] = self._unwritten[key, player] = moment

    def attended(self, moment: float) -> list[str]:
        """The tables at which somebody is present, as far as this process has seen or learnt."""
        with self._lock:
            since = moment - PRESENT_SECONDS
            return [key for key, table in self._tables.items() if table.last_seen(moment) > since]

    def present(self, table_id: str, moment: float) -> frozenset[str]:
        """The players, as far as this process has seen or learnt."""
        with self._lock:
            seen = self._tables.get(table_id, _Table()).seen
            return frozenset([one for one in seen if abs(moment - seen[one]) < PRESENT_SECONDS])

    def learn(self, table_ids: Collection[str], moment: float | None = None) -> None:
        """Adds what other processes have seen at these tables."""
        moment = moment or time.time()
        recent = presence.c.seen > int((moment - _KEPT_SECONDS) * SECOND)
        with self._read() as connection:
            query = select(presence).where(presence.c.table_id.in_(table_ids), recent)
            rows = connection.execute(query).all()
        with self._lock:
            for table_id, player, seen in rows:
                known = self._tables.setdefault(table_id, _Table()).seen
                times = known.get(player, 0), seen / SECOND
                known[player] = max([one for one in times if _plausible(one, moment)], default=0)

    def flush(self, moment: float) -> None:
        with self._lock:
            unwritten, self._unwritten = self._unwritten, {}
            self._tables = {
                table_id: table
                for table_id, table in self._tables.items()
                if moment - table.last_seen(moment) < _KEPT_SECONDS
            }
        # In one order, so that two processes cannot deadlock.
        rows = [_row(*who, seen, moment) for who, seen in sorted(unwritten.items())]
        if rows:
            with self._write() as connection:
                connection.execute(_WRITE, rows)
