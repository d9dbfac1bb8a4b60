"""The same player on another device: recovery codes and one-time links."""

from dataclasses import dataclass
from typing import Annotated

import segno

from ...app.routing import route
from ..addresses import phone_url
from ..store import keys
from .sign_in import SignedIn, sign_in
from .visitor import Visitor

Secret = Annotated[str, range(201)]


@dataclass(frozen=True)
class Code:
    code: Secret
    ask_first: bool = True


@dataclass(frozen=True)
class Token:
    token: Secret
    ask_first: bool = True


@dataclass(frozen=True)
class Link:
    url: str
    qr: list[str]
    """The QR code's rows of 0 and 1, with no quiet zone."""


@dataclass(frozen=True)
class Recovery:
    code: str
    link: Link
    local_only: bool
    """The server listens on loopback, so the link works on its own machine alone."""


@dataclass(frozen=True)
class Phone:
    link: Link | None
    """Null while the server listens on loopback: it needs `--host 0.0.0.0` or `--public-url`."""


@route("POST", "/api/me/recovery", where="server_only")
def new_recovery_code(visitor: Visitor) -> Recovery:
    """A recovery code, which replaces any earlier one. Only its hash is kept."""
    with visitor.store.transaction(visitor.enrolled()) as connection:
        code = keys.new_recovery_code(connection, visitor.known())
    address = phone_url(visitor.service.config)
    return Recovery(code, _link(address or str(visitor.request.base_url), code), address is None)


@route("POST", "/api/me/phone", where="server_only")
def phone_link(visitor: Visitor) -> Phone:
    """A link that opens the game on a phone as this player, once, within 15 minutes."""
    address = phone_url(visitor.service.config)
    if address is None:
        return Phone(None)
    with visitor.store.transaction(visitor.enrolled()) as connection:
        return Phone(_link(address, keys.new_link(connection, visitor.known(), "phone")))


def _has_nothing_to_merge(visitor: Visitor) -> bool:
    return visitor.player is None


@route(
    "POST", "/api/me/recover", where="server_only", queue="merges", quick_if=_has_nothing_to_merge
)
def recover(visitor: Visitor, body: Code) -> SignedIn:
    """Become the player of a recovery code or phone link. This device's games come along.

    A sign-in that leaves a ranking behind is refused as `ranking_stays`, with `has_code`, unless
    `ask_first` is false. If the player who keeps that ranking has no recovery code, the reply then
    has a new one as `old_code`.
    """
    return sign_in(visitor, body.code, "phone", ask_first=body.ask_first)


@route("POST", "/api/me/owner", where="server_only", queue="merges", quick_if=_has_nothing_to_merge)
def sign_in_as_owner(visitor: Visitor, body: Token) -> SignedIn:
    """Use the one-time link with which the `corazones` command opens the browser."""
    return sign_in(visitor, body.token, "owner", ask_first=body.ask_first)


@route("POST", "/api/me/erased", 204, where="server_only")
def copy_erased(visitor: Visitor) -> None:
    """This browser has erased its copy of a deleted player, so it may send its own data again."""
    if not visitor.deleted:
        return
    # The old cookie stays marked: an installed game can share it with the browser, but not storage.
    if player := visitor.player:
        with visitor.store.transaction(player) as connection:
            keys.drop_cookie(connection, visitor.token or "")
            visitor.signed_in(player, keys.new_cookie(connection, player))
    else:
        visitor.signed_out()


def _link(address: str, code: str) -> Link:
    # After the #, a browser sends the code to no server, so it reaches no log.
    return link_to(f"{address}#recover={code}")


def link_to(url: str) -> Link:
    rows = segno.make(url, error="m", micro=False).matrix
    return Link(url, ["".join(map(str, row)) for row in rows])
