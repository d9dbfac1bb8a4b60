"""The player: nickname, settings, and all their data."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Body, Response

from ...progress.career import suggested_level
from ...rules.levels import DEFAULT_LEVEL, Level
from ...rules.options import Rules, parse_rules
from ...table.belongings import Restored, parse_belongings
from .. import transfer
from ..host import load_player, retrying
from ..nicknames import parse_nickname, set_nickname
from ..settings import make_settings, parse_settings
from ..store import games, players
from ..visitor import Asking, Visitor
from .bodies import FILE_BODY, SentFile, Strict

router = APIRouter(prefix="/me", tags=["player"])


class Nickname(Strict):
    nickname: str


@dataclass(frozen=True)
class Me:
    id: str | None
    """Null for a stranger. It is no secret, and signs no one in."""
    nickname: str | None
    hidden: bool
    """The operator keeps this player off the boards."""
    settings: dict[str, Any] | None
    game: str | None
    """The game last played, even if it has ended."""
    ranked_game: str | None
    level: Level
    rules: Rules
    """With `level`, the last choice for a new game."""
    suggested_level: Level | None
    games: int
    has_recovery_code: bool


@router.get("")
def me(visitor: Asking) -> Me:
    player = visitor.player()
    if player is None:
        return Me(None, None, False, None, None, None, DEFAULT_LEVEL, Rules(), None, 0, False)
    career, choice = players.career_of(player), json.loads(player.last_choice or "{}")
    with visitor.database.read() as connection:
        return Me(
            id=player.id,
            nickname=player.nickname,
            hidden=player.hidden,
            settings=parse_settings(player.settings),
            game=games.last_played(connection, player.id),
            ranked_game=games.open_ranked(connection, player.id),
            level=choice.get("level", DEFAULT_LEVEL),
            rules=parse_rules(choice.get("rules", {})),
            suggested_level=suggested_level(career),
            games=sum(career.overall.places),
            has_recovery_code=player.recovery_hash is not None,
        )


@router.put("")
def choose_nickname(visitor: Asking, body: Nickname) -> Me:
    """Join the boards, or change name on them."""
    nickname = parse_nickname(body.nickname)
    return _named(visitor, visitor.enrolled(), nickname)


@router.delete("/nickname")
def leave_boards(visitor: Asking) -> Me:
    """Leave the boards. The results are kept, and come back with a nickname."""
    return _named(visitor, visitor.player_id, None) if visitor.player_id else me(visitor)


@router.put("/settings", status_code=204)
def keep_settings(visitor: Asking, settings: Annotated[dict[str, Any], Body()]) -> None:
    stored = make_settings(settings)
    player_id = visitor.enrolled()
    with visitor.database.write() as connection:
        players.overwrite(connection, player_id, settings=stored)


@router.post("/download", response_model=dict[str, Any])
def download_data(visitor: Asking) -> Response:
    """All of the player's data but an open ranked game. For other open games it counts as help."""
    player_id = visitor.enrolled()
    with visitor.service.thinking.transfers.turn():
        text = json.dumps(transfer.download(visitor.database, player_id), separators=(",", ":"))
    return visitor.download(text, f"{visitor.host.now.date()}.corazones-data.json")


@router.post("/data", openapi_extra=FILE_BODY)
def restore_data(visitor: Asking, file: SentFile) -> Restored:
    """Add a download's games, as casual, and its saves and achievements to this player's."""
    with visitor.service.thinking.transfers.turn():
        arriving = parse_belongings(file.read())
        return transfer.restore(visitor.database, visitor.enrolled(), arriving)


@router.delete("", status_code=204)
def delete_everything(visitor: Asking) -> None:
    if visitor.player_id is not None:
        with visitor.database.write() as connection:
            players.remove(connection, visitor.player_id)
    visitor.sign_out()


def _named(visitor: Visitor, player_id: str, nickname: str | None) -> Me:
    def attempt() -> None:
        player = load_player(visitor.database, player_id)
        with visitor.database.write() as connection:
            set_nickname(connection, player, nickname)

    retrying(attempt)
    return me(visitor)
