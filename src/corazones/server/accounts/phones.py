"""The game's address for the family's phones, and the owner's switch that opens it to them."""

from dataclasses import dataclass
from typing import Literal

from anyio import from_thread

from ...app.routing import route
from ...match.refusals import Forbidden
from ..config import is_loopback
from ..home_network import Problem, arrived_at
from ..store import players
from .links import Link, link_to, shared_address
from .visitor import Visitor

Asker = Literal["owner", "same_computer", "other_device"]

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


@dataclass(frozen=True)
class Phones:
    link: Link | None
    """Opens the game on another device, and signs no one in. Null while none can reach it."""
    switch: Literal["on", "off", "none"]
    """There is none on a server with `--host`, `--public-url`, `--trust-proxy` or `--workers`."""
    problem: Problem | None
    """Why there is no link, though the switch is on."""
    caller: Asker
    """`owner` is the data folder's owner at the server's computer, who alone may use the switch."""


@dataclass(frozen=True)
class Switch:
    on: bool


@route("GET", "/api/phones", where="server_only")
def phones(visitor: Visitor) -> Phones:
    home, address = visitor.service.home, shared_address(visitor)
    return Phones(
        link=link_to(address) if address else None,
        switch="none" if home is None else "on" if home.on else "off",
        problem=home.problem if home else None,
        caller=_asker(visitor),
    )


@route("PUT", "/api/phones", where="server_only")
def let_phones_join(visitor: Visitor, body: Switch) -> Phones:
    """Listen on the home network too, or stop and drop every connection from it."""
    home = visitor.service.home
    if home is None or _asker(visitor) != "owner":
        raise Forbidden("not_owner")
    from_thread.run(home.turn_on if body.on else home.turn_off)
    return phones(visitor)


def _asker(visitor: Visitor) -> Asker:
    if not _is_at_this_computer(visitor):
        return "other_device"
    player = visitor.player
    with visitor.store.connection() as connection:
        return (
            "owner" if player and player == players.fact(connection, "owner") else "same_computer"
        )


def _is_at_this_computer(visitor: Visitor) -> bool:
    """A proxy connects from loopback too, so any sign of one counts against a request."""
    request, config = visitor.request, visitor.service.config
    proxied = config.public_url or any(name in request.headers for name in _PROXY_HEADERS)
    local = request.client is not None and is_loopback(request.client.host)
    return local and not proxied and arrived_at(request.scope) is None
