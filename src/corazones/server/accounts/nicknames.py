"""Nicknames: any alphabet, but visible, and not another's in other capitals or widths."""

import re
import unicodedata

from sqlalchemy import Connection

from ...match.refusals import Refused
from ..store import boards, players
from ..store.players import PlayerRow

MAX_NICKNAME = 20
_MAX_MARKS = 4  # accents on one letter; more pile up over the rows above
# Letters, symbols and marks by their category, which draw nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")
# What is invisible but shapes its neighbours: a joiner inside an emoji or a Persian or Indic word,
# and the tags that turn the black flag into Scotland's.
_JOINERS = re.compile(
    r"(?<=[^\x00-\u05ff\u200c\u200d])[\u200c\u200d](?=[^\x00-\u05ff\u200c\u200d])"
    r"|(?<=\U0001f3f4)[\U000e0061-\U000e007a]{4,6}\U000e007f"
)


def parse_nickname(text: str, limit: int = MAX_NICKNAME) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", text).split())
    if not nickname:
        raise Refused("nickname_empty")
    if len(nickname) > limit:
        raise Refused("nickname_too_long", limit=limit)
    kinds = "".join(unicodedata.category(letter)[0] for letter in _JOINERS.sub("", nickname))
    hidden = "C" in kinds or not _BLANKS.isdisjoint(nickname)
    if hidden or kinds[0] == "M" or "M" * (_MAX_MARKS + 1) in kinds:
        raise Refused("nickname_invisible")
    return nickname


def nickname_key(nickname: str) -> str:
    """What two nicknames must not share."""
    plain = _JOINERS.sub("", nickname)
    shown = (letter for letter in plain if "VARIATION" not in unicodedata.name(letter, ""))
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", "".join(shown)).casefold())


def set_nickname(connection: Connection, player: PlayerRow, nickname: str | None) -> None:
    """Join the boards, change name or, with None, leave them. The results stay either way."""
    key = nickname and nickname_key(nickname)
    holder = players.find(connection, nickname_key=key) if key else None
    if holder is not None and holder.id != player.id:
        raise Refused("nickname_taken")
    players.write(connection, player.id, nickname=nickname, nickname_key=key, kept=True)
    boards.set_listed(connection, player.id, nickname is not None and not player.hidden)


def set_hidden(connection: Connection, player: PlayerRow, hidden: bool) -> None:
    """An operator keeps a player off the boards, under this nickname or any other."""
    players.write(connection, player.id, hidden=hidden)
    boards.set_listed(connection, player.id, player.nickname is not None and not hidden)
