"""The same player on another device: recovery codes and one-time links."""

import re
from dataclasses import dataclass
from typing import Annotated

from ...app.routing import route
from ...match.refusals import Refused
from ..store import keys
from .links import Link, link_to, shared_address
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
class OwnCode:
    code: Secret


@dataclass(frozen=True)
class Recovery:
    code: str
    link: Link
    local_only: bool
    """No other device can reach the server, so the link works on its own machine alone."""


@dataclass(frozen=True)
class Phone:
    link: Link | None
    """Null while no other device can reach the server. `/api/phones` says why."""


@route("POST", "/api/me/recovery", where="server_only")
def new_recovery_code(visitor: Visitor) -> Recovery:
    """A recovery code, which replaces any earlier one. Only its hash is kept."""
    with visitor.store.transaction(visitor.enrolled()) as connection:
        code = keys.new_recovery_code(connection, visitor.known())
    return _recovery(visitor, code)


@route("POST", "/api/me/recovery/link", where="server_only")
def recovery_link(visitor: Visitor, body: OwnCode) -> Recovery:
    """The caller's recovery code as a link again, for when the game's address has changed."""
    with visitor.store.connection() as connection:
        holder = keys.recovery_player(connection, body.code)
    if holder is None or holder != visitor.player:
        raise Refused("unknown_code")
    # A code is read whatever is typed between its letters, but a link holds only some of that.
    return _recovery(visitor, re.sub(r"[^0-9A-Za-z-]", "", body.code))


@route("POST", "/api/me/phone", where="server_only")
def phone_link(visitor: Visitor) -> Phone:
    """A link that opens the game on a phone as this player, once, within 15 minutes."""
    address = shared_address(visitor)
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


def _recovery(visitor: Visitor, code: str) -> Recovery:
    address = shared_address(visitor)
    return Recovery(code, _link(address or str(visitor.request.base_url), code), address is None)


def _link(address: str, code: str) -> Link:
    # After the #, a browser sends the code to no server, so it reaches no log.
    return link_to(f"{address}#recover={code}")
