"""Who is asking: an anonymous cookie, and their local time."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from functools import cached_property
from typing import Annotated

from fastapi import Depends, Request, Response

from ..table.refusals import NotFound
from ..table.sitting import Host
from . import limits
from .allowance import Allowance, client_of
from .config import Config
from .store import keys, players
from .store.database import Database
from .store.players import PlayerRow
from .thinking import Thinking

COOKIE_SECONDS = 400 * 86_400
_MAX_OFFSET_MINUTES = 14 * 60


@dataclass(frozen=True)
class Service:
    """What one server process shares between its requests."""

    config: Config
    database: Database
    database_id: str
    thinking: Thinking = field(default_factory=Thinking)
    new_players: Allowance = field(
        default_factory=lambda: Allowance(limits.NEW_PLAYERS_PER_HOUR, 3600, "too_many_players")
    )
    reviewing: dict[tuple[str, str, int], tuple[int, int]] = field(default_factory=dict)
    """How far each review in this process has come, by player, game and hand."""

    @property
    def cookie(self) -> str:
        # Cookies ignore ports, so two servers on one machine would overwrite each other's.
        return f"corazones_{self.database_id}"


class Visitor:
    def __init__(self, request: Request, response: Response) -> None:
        self.service: Service = request.app.state.service
        self.database = self.service.database
        self.request, self.response = request, response
        self.token = request.cookies.get(self.service.cookie)
        self._player_id: str | None = None
        self._looked_up = False

    @cached_property
    def host(self) -> Host:
        try:
            minutes = int(self.request.headers.get("x-utc-offset", "0"))
        except ValueError:
            minutes = 0
        minutes = max(-_MAX_OFFSET_MINUTES, min(minutes, _MAX_OFFSET_MINUTES))
        now = datetime.now(timezone(timedelta(minutes=minutes)))
        return Host(now, computer=self.service.thinking.computer)

    @property
    def player_id(self) -> str | None:
        # Under Python 3.11 a cached_property would hold one lock for all visitors while it reads.
        if not self._looked_up and self.token is not None:
            with self.database.read() as connection:
                self._player_id = keys.cookie_player(connection, self.token)
            self._looked_up = True
            if self._player_id is not None:
                self._set_cookie(self.token, COOKIE_SECONDS)
        return self._player_id

    def player(self) -> PlayerRow | None:
        if self.player_id is None:
            return None
        with self.database.read() as connection:
            return players.find(connection, id=self.player_id)

    def known(self, missing: str = "no_such_game") -> str:
        """The player's id. A stranger owns nothing, so what they ask for is not found."""
        if self.player_id is None:
            raise NotFound(missing)
        return self.player_id

    def enrolled(self) -> str:
        """The player's id, a new one for a stranger."""
        if self.player_id is not None:
            return self.player_id
        self.service.new_players.spend(client_of(self.request.scope, self.service.config))
        with self.database.write() as connection:
            player_id = players.add(connection)
        self.sign_in(player_id)
        return player_id

    def sign_in(self, player_id: str) -> None:
        with self.database.write() as connection:
            if self.token is not None:
                keys.drop_cookie(connection, self.token)
            self.token = keys.new_cookie(connection, player_id)
        self._player_id, self._looked_up = player_id, True
        self._set_cookie(self.token, COOKIE_SECONDS)

    def sign_out(self) -> None:
        self._set_cookie("", 0)

    def download(self, json_text: str, file_name: str) -> Response:
        """A JSON file to save. The name is ours, never a player's text."""
        disposition = {"content-disposition": f'attachment; filename="{file_name}"'}
        headers = dict(self.response.headers) | disposition
        return Response(json_text, headers=headers, media_type="application/json")

    def _set_cookie(self, token: str, seconds: int) -> None:
        public = self.service.config.public_url or ""
        secure = public.lower().startswith("https:") or self.request.scope["scheme"] == "https"
        del self.response.headers["set-cookie"]
        self.response.set_cookie(
            self.service.cookie, token, seconds, secure=secure, httponly=True, samesite="lax"
        )


async def _visitor(request: Request, response: Response) -> Visitor:
    # Async, and so without the database: a plain function would cost a trip to another thread.
    return Visitor(request, response)


Asking = Annotated[Visitor, Depends(_visitor)]
