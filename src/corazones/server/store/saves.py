"""Named saves' rows. A deleted save is kept for a while, so that there is a way back."""

import json

from sqlalchemy import Connection, delete, func, insert, select, update

from ...table.portable import ID
from ...table.saves import Save, make_save, parse_save
from .schema import now, saves


def find(
    connection: Connection, player_id: str, save_id: str, *, or_deleted: bool = False
) -> Save | None:
    if not ID.fullmatch(save_id):
        return None
    query = select(saves.c.body).filter_by(player_id=player_id, id=save_id)
    body = connection.scalar(query if or_deleted else query.filter_by(deleted=None))
    return parse_save(json.loads(body)) if body else None


def latest(connection: Connection, player_id: str) -> list[Save]:
    query = select(saves.c.body).filter_by(player_id=player_id, deleted=None)
    bodies = connection.scalars(query.order_by(saves.c.created.desc()))
    return [parse_save(json.loads(body)) for body in bodies]


def count(connection: Connection, player_id: str) -> int:
    query = select(func.count()).select_from(saves).filter_by(player_id=player_id, deleted=None)
    return connection.scalar(query) or 0


def add(connection: Connection, player_id: str, save: Save) -> None:
    row = {"player_id": player_id, "id": save.id, "game_id": save.sitting.id, "created": now()}
    connection.execute(insert(saves).values(body=json.dumps(make_save(save)), **row))


def write(connection: Connection, player_id: str, save: Save, *, deleted: bool = False) -> None:
    change = update(saves).filter_by(player_id=player_id, id=save.id)
    body = json.dumps(make_save(save))
    connection.execute(change.values(body=body, deleted=now() if deleted else None))


def clear_deleted(connection: Connection, *, before: int) -> None:
    connection.execute(delete(saves).where(saves.c.deleted < before))
