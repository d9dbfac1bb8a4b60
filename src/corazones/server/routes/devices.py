"""The same player on another device: recovery codes and one-time links."""

from dataclasses import dataclass
from typing import Annotated

import segno
from fastapi import APIRouter
from pydantic import Field

from ...table.refusals import Refused
from .. import transfer
from ..addresses import phone_url
from ..store import keys
from ..visitor import Asking, Visitor
from .bodies import Strict
from .me import Me, me

router = APIRouter(prefix="/me", tags=["player"])

Secret = Annotated[str, Field(max_length=200)]


class Code(Strict):
    code: Secret


class Token(Strict):
    token: Secret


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


@router.post("/recovery")
def new_recovery_code(visitor: Asking) -> Recovery:
    """A recovery code, which replaces any earlier one. Only its hash is kept."""
    player_id = visitor.enrolled()
    with visitor.database.write() as connection:
        code = keys.new_recovery_code(connection, player_id)
    address = phone_url(visitor.service.config)
    return Recovery(code, _link(address or str(visitor.request.base_url), code), address is None)


@router.post("/phone")
def phone_link(visitor: Asking) -> Phone:
    """A link that opens the game on a phone as this player, once, within 15 minutes."""
    address = phone_url(visitor.service.config)
    if address is None:
        return Phone(None)
    player_id = visitor.enrolled()
    with visitor.database.write() as connection:
        return Phone(_link(address, keys.new_link(connection, player_id, "phone")))


@router.post("/recover")
def recover(visitor: Asking, body: Code) -> Me:
    """Become the player of a recovery code or phone link. This device's games come along."""
    with visitor.database.write() as connection:
        player_id = keys.recovery_player(connection, body.code)
        player_id = player_id or keys.use_link(connection, body.code, "phone")
    if player_id is None:
        raise Refused("unknown_code")
    return _become(visitor, player_id)


@router.post("/owner")
def sign_in_as_owner(visitor: Asking, body: Token) -> Me:
    """Use the one-time link with which the `corazones` command opens the browser."""
    with visitor.database.write() as connection:
        player_id = keys.use_link(connection, body.token, "owner")
    if player_id is None:
        raise Refused("link_expired")
    return _become(visitor, player_id)


def _become(visitor: Visitor, player_id: str) -> Me:
    if visitor.player_id not in (None, player_id):
        with visitor.service.thinking.transfers.turn():
            transfer.bring_across(visitor.database, visitor.known(), player_id)
    if visitor.player_id != player_id:
        visitor.sign_in(player_id)
    return me(visitor)


def _link(address: str, code: str) -> Link:
    # After the #, a browser sends the code to no server, so it reaches no log.
    url = f"{address}#recover={code}"
    rows = segno.make(url, error="m", micro=False).matrix
    return Link(url, ["".join(map(str, row)) for row in rows])
