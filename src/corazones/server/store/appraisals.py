"""The par and the review of a finished hand, kept so that each is computed once."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import Connection, insert, select

from .schema import appraisals

Kind = Literal["par", "review"]


def find(connection: Connection, player_id: str, game_id: str, hand: int, kind: Kind) -> str | None:
    query = select(appraisals.c.body).filter_by(
        player_id=player_id, game_id=game_id, hand_number=hand, kind=kind
    )
    body: str | None = connection.scalar(query)
    return body


def add(
    connection: Connection, player_id: str, game_id: str, hand: int, kind: Kind, body: str
) -> None:
    connection.execute(
        insert(appraisals).values(
            player_id=player_id, game_id=game_id, hand_number=hand, kind=kind, body=body
        )
    )


def pars(
    connection: Connection, player_id: str, game_ids: Collection[str]
) -> dict[tuple[str, int], str]:
    """The pars that are known in these games, by game and hand."""
    query = select(appraisals.c.game_id, appraisals.c.hand_number, appraisals.c.body)
    query = query.filter_by(player_id=player_id, kind="par")
    rows = connection.execute(query.where(appraisals.c.game_id.in_(game_ids)))
    return {(game_id, hand): body for game_id, hand, body in rows}
