"""A server's caller: an anonymous cookie, and their local time."""

from contextlib import AsyncExitStack, suppress
from datetime import datetime, timedelta, timezone

from starlette.requests import Request

from ...app.caller import Caller
from ...app.store import Stale, retry
from ...match.refusals import Refused
from ...match.state import State
from ..rate_limit import client_of
from ..service import Service
from ..store import keys, players, tables
from ..store.sql import SqlStore
from ..timekeeping import keeps_time, tick_for_latecomer
from ..viewers import admit, state_for
from .nicknames import parse_nickname, set_nickname

_MAX_OFFSET_MINUTES = 14 * 60


class Visitor(Caller):
    store: SqlStore

    def __init__(self, service: Service, request: Request) -> None:
        self.service, self.request = service, request
        self.token = request.cookies.get(service.cookie)
        self.cookie: str | None = None
        """To set with the reply; empty to clear it."""
        self._looked_up = self.token is None
        self.held = AsyncExitStack()
        """What the request holds until it has been answered, such as a turn in a queue."""
        runtime = service.runtime(_local_time(request), lambda: self.who, self.held)
        super().__init__(SqlStore(service.database), runtime, None)

    @property
    def player(self) -> str | None:
        if not self._looked_up:
            with self.store.connection() as connection:
                self._player = keys.cookie_player(connection, self.token or "")
            self._looked_up, self.cookie = True, self.token if self._player else None
        return self._player

    @property
    def client(self) -> str | None:
        return client_of(self.request.scope, self.service.config)

    @property
    def who(self) -> str:
        """Whose share of a queue a request takes: the player's, or else their address's."""
        return self.player or self.client or ""

    def enrolled(self) -> str:
        if self.player is None:
            self.service.new_players.spend(self.client)
            with self.store.transaction() as connection:
                player = players.add(connection)
                token = keys.new_cookie(connection, player, self.token)
            self.signed_in(player, token)
        return self.known()

    def signed_in(self, player: str, token: str) -> None:
        self._player, self._looked_up, self.token, self.cookie = player, True, token, token

    def has_tables(self) -> bool:
        if (player := self.player) is None:
            return False
        with self.store.connection() as connection:
            return tables.has_seat(connection, player)

    def watched(self, game_id: str, after: int | None) -> State:
        database, player, moment = self.service.database, self.known(), self.runtime.moment
        found = admit(database, game_id, player, moment)
        if found and found[1].role == "latecomer" and keeps_time(*found):
            tick_for_latecomer(self, database.presence, found[0])
            found = admit(database, game_id, player, moment)
        if found and found[0].match and found[1].role == "player":
            # The deal that seats them has come since their seat was looked for.
            raise Stale
        return (found and state_for(*found, after)) or super().watched(game_id, after)

    @property
    def deleted(self) -> bool:
        if self.token is None:
            return False
        with self.store.connection() as connection:
            return keys.is_deleted(connection, self.token)

    def signed_out(self) -> None:
        self.cookie = ""

    def offer_nickname(self, nickname: str) -> None:
        def take() -> None:
            with suppress(Refused), self.store.transaction(self.known()) as connection:
                player = self.store.player_row(self.known())
                if player.nickname is None:
                    set_nickname(connection, player, parse_nickname(nickname))

        retry(take)


def _local_time(request: Request) -> datetime:
    try:
        minutes = int(request.headers.get("x-utc-offset", "0"))
    except ValueError:
        minutes = 0
    minutes = max(-_MAX_OFFSET_MINUTES, min(minutes, _MAX_OFFSET_MINUTES))
    return datetime.now(timezone(timedelta(minutes=minutes)))
