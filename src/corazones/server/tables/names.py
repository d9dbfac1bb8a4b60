"""The names of the people at a table."""

from collections.abc import Iterable
from itertools import chain, count

from ...match.refusals import Refused
from ..accounts.nicknames import nickname_key, parse_nickname
from ..accounts.visitor import Visitor
from ..store import strangers

MAX_NAME = 30
HIDDEN_NAME = "***"


def shown_name(visitor: Visitor, text: str, *, listed: bool) -> str:
    """A name that the caller has typed, for themselves or a table, as the others will see it."""
    name, player = parse_name(text), visitor.player
    # At a private table, a name that a stranger has abused may be somebody's own.
    key = nickname_key(name) if listed else None
    with visitor.store.connection() as connection:
        return HIDDEN_NAME if strangers.is_hidden(connection, key, player) else name


def parse_name(text: str) -> str:
    try:
        return parse_nickname(text, MAX_NAME)
    except Refused as refusal:
        if refusal.reason == "nickname_too_long":
            raise Refused("name_too_long", limit=MAX_NAME) from None
        if refusal.reason == "nickname_empty":
            raise Refused("name_empty") from None
        raise Refused("name_invisible") from None


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name or, if somebody has it in any capitals, the name and a number."""
    taken = {nickname_key(other) for other in others}
    numbered = (f"{name[: MAX_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(one for one in chain([name], numbered) if nickname_key(one) not in taken)
