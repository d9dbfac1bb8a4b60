"""The secrets that name a player: cookies, one-time links and recovery codes.

Each has at least 100 random bits, so a plain hash is enough to store it safely.
"""

import hashlib
import secrets
from typing import Literal

from sqlalchemy import Connection, bindparam, delete, func, insert, literal, select, update

from ..limits import LINK_SECONDS
from . import players
from .schema import SECOND, deleted_cookies, keys, now

LinkKind = Literal["owner", "phone"]

# Crockford's base 32, which has no letter that is easily taken for a digit.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED = str.maketrans("OIL", "011")
_COOKIE = select(keys.c.player_id).filter_by(hash=bindparam("hash"), kind="cookie")


def new_cookie(connection: Connection, player_id: str, old: str | None = None) -> str:
    """A deleted player's `old` cookie is kept, as its browser has yet to erase its copy."""
    if old and is_deleted(connection, old):
        token = old
        drop_cookie(connection, token)
    else:
        token = secrets.token_urlsafe(32)
    connection.execute(insert(keys).values(hash=_hash(token), player_id=player_id, kind="cookie"))
    return token


def cookie_player(connection: Connection, token: str) -> str | None:
    player_id: str | None = connection.scalar(_COOKIE, {"hash": _hash(token)})
    return player_id


def move_cookie(connection: Connection, token: str, player_id: str) -> None:
    connection.execute(update(keys).filter_by(hash=_hash(token)).values(player_id=player_id))


def drop_cookie(connection: Connection, token: str) -> None:
    connection.execute(delete(keys).filter_by(hash=_hash(token)))


def mark_deleted(connection: Connection, player_id: str) -> None:
    """Remember the cookies of a player who asks to be deleted, so that each browser is told."""
    theirs = select(keys.c.hash, literal(now())).filter_by(player_id=player_id, kind="cookie")
    unmarked = theirs.where(keys.c.hash.not_in(select(deleted_cookies.c.hash)))
    connection.execute(insert(deleted_cookies).from_select(["hash", "deleted"], unmarked))


def is_deleted(connection: Connection, token: str) -> bool:
    return connection.scalar(select(deleted_cookies).filter_by(hash=_hash(token))) is not None


def clear_deleted(connection: Connection, *, before: int) -> None:
    connection.execute(delete(deleted_cookies).where(deleted_cookies.c.deleted < before))


def devices(connection: Connection, player_id: str) -> int:
    cookies = select(func.count()).select_from(keys).filter_by(player_id=player_id, kind="cookie")
    return connection.scalar(cookies) or 0


def new_link(connection: Connection, player_id: str, kind: LinkKind) -> str:
    code, expires = _new_code(), now() + LINK_SECONDS * SECOND
    row = {"hash": _code_hash(code), "player_id": player_id, "kind": kind, "expires": expires}
    connection.execute(insert(keys).values(row))
    return code


def link_player(connection: Connection, code: str, kind: LinkKind) -> str | None:
    link = select(keys.c.player_id).filter_by(hash=_code_hash(code), kind=kind)
    player_id: str | None = connection.scalar(link.where(keys.c.expires > now()))
    return player_id


def spend_link(connection: Connection, code: str) -> None:
    connection.execute(delete(keys).filter_by(hash=_code_hash(code)))


def clear_links(connection: Connection) -> None:
    connection.execute(delete(keys).where(keys.c.expires < now()))


def new_recovery_code(connection: Connection, player_id: str) -> str:
    """A code that replaces the player's earlier one."""
    code = _new_code()
    players.write(connection, player_id, recovery_hash=_code_hash(code), kept=True)
    return code


def recovery_player(connection: Connection, code: str) -> str | None:
    player = players.find(connection, recovery_hash=_code_hash(code))
    return player.id if player else None


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(5)) for _ in range(4))


def _code_hash(code: str) -> str:
    return _hash("".join(filter(str.isalnum, code)).upper().translate(_AS_TYPED))


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()
