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
    " WHERE presence.seen < excluded.seen"
)

Connect = Callable[[], AbstractContextManager[Connection]]


@dataclass
class _Table:
    seen: dict[str, float] = field(default_factory=dict)
    attended_since: float = 0

    @property
    def last_seen(self) -> float:
        return max(self.seen.values(), default=0)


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
        """Gives since when the table has had somebody, with no outage and no longer gap."""
        recently = moment - min(longest_gap, PRESENT_SECONDS)
        with self._lock:
            quiet = self._tables.get(table_id, _Table()).last_seen < recently
        if quiet:
            self.learn([table_id])
        with self._lock:
            table = self._tables.setdefault(table_id, _Table())
            if table.last_seen < recently:
                table.attended_since = moment
            table.seen[player] = self._unwritten[table_id, player] = moment
            return max(table.attended_since, self.up_since)

    def present(self, table_id: str, moment: float) -> frozenset[str]:
        """The players, as far as this process has seen or learnt."""
        with self._lock:
            seen = self._tables.get(table_id, _Table()).seen
            return frozenset([one for one in seen if moment - seen[one] < PRESENT_SECONDS])

    def learn(self, table_ids: Collection[str]) -> None:
        """Adds what other processes have seen at these tables."""
        with self._read() as connection:
            query = select(presence).where(presence.c.table_id.in_(table_ids))
            rows = connection.execute(query).all()
        with self._lock:
            for table_id, player, seen in rows:
                known = self._tables.setdefault(table_id, _Table()).seen
                known[player] = max(known.get(player, 0), seen / SECOND)

    def flush(self, moment: float) -> None:
        with self._lock:
            unwritten, self._unwritten = self._unwritten, {}
            kept = self._tables.items()
            self._tables = {key: one for key, one in kept if moment - one.last_seen < _KEPT_SECONDS}
        # In one order, so that two processes cannot deadlock.
        rows = [
            {"table": table_id, "player": player, "seen": int(seen * SECOND)}
            for (table_id, player), seen in sorted(unwritten.items())
        ]
        if rows:
            with self._write() as connection:
                connection.execute(_WRITE, rows)
