"""Those who listen to tables in this process. A table is read once for them all at each change."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import cache

from anyio import to_thread
from sqlalchemy.exc import SQLAlchemyError

from ...formats.codec import to_text
from ...match import clock
from ...match.refusals import Refused, TooMany, Unavailable
from .. import limits
from ..service import Service
from ..store import tables, watchers
from ..store.database import DatabaseLost
from ..store.presence import watchers_key
from ..store.tables import StoredTable
from ..tables.playing import live_for, tick_for_listener
from ..timekeeping import keeps_time
from ..viewers import Role, Viewer, attendance, viewer_of
from .signals import on_stop_signal

log = logging.getLogger(__name__)

_UNREAD_MESSAGES = 100
_RETRY_SECONDS = 1.0


@dataclass(eq=False)
class Listener:
    player: str
    time_zone: tzinfo | None
    cursor: int | None
    role: Role | None = None
    keeps_time: bool = False
    """This and the role are as of the table's latest reading."""
    last_sent: object = None
    """The table's revision and its attendance, as of the last message."""
    messages: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    """None ends the stream. The page then connects again, from its own cursor."""


@dataclass(eq=False)
class _Room:
    id: str
    listeners: list[Listener] = field(default_factory=list)
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    revision: int = -1
    present: object = None
    due: float | None = None
    """When the first clock runs out, or a lobby starts by itself."""
    timekeeper: Listener | None = None
    """Someone who plays, or waits to. A clock runs only while the table has such a listener."""
    task: asyncio.Task[None] | None = None


class Rooms:
    """`listening` and `changed` are for the watching thread, and the rest for the event loop."""

    def __init__(self, service: Service) -> None:
        self._service, self._database = service, service.database
        self._rooms: dict[str, _Room] = {}
        self._streams: Counter[str] = Counter()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closed = False

    def __bool__(self) -> bool:
        return bool(self._rooms)

    def open(self) -> None:
        """The server waits for every reply before it stops, so its signals also end the streams."""
        self._loop = asyncio.get_running_loop()
        on_stop_signal(self._close)

    def enter(self, table_id: str, listener: Listener) -> None:
        if self._streams[listener.player] >= limits.STREAMS_FOR_ONE_PLAYER:
            raise TooMany("too_many_streams", limit=limits.STREAMS_FOR_ONE_PLAYER)
        if self._closed or self._streams.total() >= limits.STREAMS_FOR_ALL:
            raise Unavailable("busy")
        self._streams[listener.player] += 1
        if (room := self._rooms.get(table_id)) is None:
            room = self._rooms[table_id] = _Room(table_id)
            room.task = asyncio.create_task(self._serve(room))
        room.listeners.append(listener)
        room.woken.set()

    def leave(self, table_id: str, listener: Listener) -> None:
        self._streams[listener.player] -= 1
        if not self._streams[listener.player]:
            del self._streams[listener.player]
        room = self._rooms[table_id]
        room.listeners.remove(listener)
        if not room.listeners:
            del self._rooms[table_id]
            room.woken.set()

    def listening(self) -> dict[str, tuple[set[str], set[str]]]:
        rooms = {room.id: list(room.listeners) for room in list(self._rooms.values())}
        return {
            table_id: (
                {one.player for one in listeners if one.keeps_time},
                {one.player for one in listeners if one.role == "watcher"},
            )
            for table_id, listeners in rooms.items()
        }

    def changed(self, revisions: Mapping[str, int | None]) -> None:
        moment = time.time()
        for table_id, revision in revisions.items():
            room = self._rooms.get(table_id)
            same_revision = room and room.revision == revision
            known = room and same_revision and room.present == self._present(table_id, moment)
            if room and not known and self._loop:
                self._loop.call_soon_threadsafe(room.woken.set)

    def _present(self, table_id: str, moment: float) -> object:
        present = self._database.presence.present
        return present(table_id, moment), len(present(watchers_key(table_id), moment))

    def _close(self) -> None:
        self._closed = True
        for room in self._rooms.values():
            _end_streams(room)

    async def _serve(self, room: _Room) -> None:
        while room.listeners:
            room.woken.clear()
            try:
                for listener, text in await to_thread.run_sync(self._read, room, [*room.listeners]):
                    behind = listener.messages.qsize() >= _UNREAD_MESSAGES
                    listener.messages.put_nowait(None if behind else text)
                with suppress(TimeoutError):
                    async with asyncio.timeout(room.due and room.due - time.time()):
                        await room.woken.wait()
                if (keeper := room.timekeeper) and not room.woken.is_set():
                    await tick_for_listener(self._service, room.id, keeper.player, keeper.time_zone)
            except Exception as error:
                if not isinstance(error, Refused | SQLAlchemyError | DatabaseLost):
                    log.exception("A table's listeners could not be served.")
                _end_streams(room)
                await asyncio.sleep(_RETRY_SECONDS)

    def _read(self, room: _Room, listeners: list[Listener]) -> list[tuple[Listener, str | None]]:
        """A message for each listener who lacks one, and None for those who may no longer look."""
        with self._database.read() as connection:
            stored = tables.find(connection, "id", room.id)
            unseated = stored and {one.player for one in listeners} - stored.everyone
            watching = watchers.at_table(connection, room.id) if unseated else set()
        moment, room.due, room.timekeeper = time.time(), None, None
        if stored is None:
            return [(listener, None) for listener in listeners]
        room.revision, room.present = stored.revision, self._present(room.id, moment)
        present, due = (
            attendance(self._database.presence, stored, moment),
            _next_due(stored, moment),
        )
        playing = stored.match.playing if stored.match else stored.players

        # Watchers who have the same cursor get the same text.
        @cache
        def message(viewer: Viewer, cursor: int | None) -> tuple[str, int]:
            live = live_for(stored, viewer, present, moment, cursor)
            return to_text(live), live.state.cursor if live.state else 0

        messages: list[tuple[Listener, str | None]] = []
        for listener in listeners:
            viewer = viewer_of(stored, listener.player, watches=listener.player in watching)
            listener.role = viewer.role if viewer else None
            listener.keeps_time = viewer is not None and keeps_time(stored, viewer)
            if viewer is None:
                messages.append((listener, None))
                continue
            if due and listener.keeps_time and (viewer.seat in playing or viewer.role != "player"):
                room.due, room.timekeeper = due, listener
            # A crowd that gathers would otherwise cost a message to each for each who comes.
            news = stored.revision, present.seats if viewer.role == "watcher" else present
            if listener.last_sent != news:
                text, listener.cursor = message(viewer, listener.cursor)
                listener.last_sent = news
                messages.append((listener, text))
        return sorted(messages, key=lambda one: one[0].role != "player")


def _next_due(stored: StoredTable, moment: float) -> float | None:
    """When a clock next needs seeing to, which is at once if the server's time has been changed."""
    if (match := stored.match) is None:
        left = stored.lobby.seconds_to_start(moment)
        return None if left is None else moment + left
    if match.open and clock.restarted(match, moment) is not match:
        return moment
    return min(clock.due(match).values(), default=None) if match.table.turn_seconds else None


def _end_streams(room: _Room) -> None:
    for listener in room.listeners:
        listener.messages.put_nowait(None)
