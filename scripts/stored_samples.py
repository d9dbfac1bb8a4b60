"""Write a sample of each format that a release stores, for later ones to prove they open it.

python -m scripts.stored_samples tests/fixtures/stored/NAME [PYTHON]

PYTHON is that of an environment in which the release is installed. It needs PostgreSQL.
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from httpx2 import Client

from corazones.server.config import DATABASE_FILE
from harness.postgres import Postgres
from harness.servers import Server, command_of


def play(client: Client, moves: int, **choice: object) -> Any:
    state = client.post("/api/games", json=choice).json()
    while state["phase"] != "over" and state["version"] < moves:
        cards = state["legal"][: 3 if state["phase"] == "pass" else 1]
        move = {"version": state["version"], "cards": cards}
        state = client.post(f"/api/games/{state['id']}/moves", json=move).json()
    return state


def use(client: Client, folder: Path) -> None:
    """Leaves a finished, a parked, a study and an open ranked game, and notes what it is told."""
    client.put("/api/me", json={"nickname": "Ñandú"})
    client.put("/api/me/settings", json={"version": 1, "changed": 1, "values": {}})
    game = f"/api/games/{play(client, 9999, level='beginner', ranked=True)['id']}"
    parked = play(client, 20, rules={"first_lead": "random", "jack_of_diamonds": True})
    client.post("/api/saves", json={"game": parked["id"], "name": "Mitad de la mano"})
    client.post("/api/challenges/daily")
    ranked = play(client, 4, level="expert", ranked=True)
    (folder / "game.corazones.json").write_bytes(client.post(f"{game}/export").content)
    (folder / "all.corazones-data.json").write_bytes(client.post("/api/me/download").content)
    (folder / "openapi.json").write_bytes(client.get("/openapi.json").content)
    code = client.post("/api/me/recovery").json()["code"]
    lists = ["me", "records", "achievements", "saves", "games", "history", "ranking?board=hands"]
    paths = [f"/api/{path}" for path in lists] + [
        f"/api/games/{one['id']}" for one in (parked, ranked)
    ]
    paths += [game, f"{game}/hands/1/par", f"{game}/hands/1/review"]
    expected = {
        "cookies": dict(client.cookies),
        "recovery_code": code,
        "challenge": client.get(f"{game}/hands/1/challenge").json(),
        "replies": {path: client.get(path).json() for path in paths},
    }
    (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")


def main(folder: Path, python: str = sys.executable) -> None:
    folder.mkdir(parents=True)
    backup, command = folder / "backup.sqlite3", command_of(python)
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        with Server(scratch, python=python) as server:
            use(server.client(), folder)
        data, url = ["--data-dir", str(server.data_dir)], postgres.new_database()
        subprocess.run([*command, "backup", backup, *data], check=True)
        subprocess.run([*command, "restore", backup, *data, "--database-url", url], check=True)
        with closing(sqlite3.connect(server.data_dir / DATABASE_FILE)) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()), encoding="utf-8")
        dump = [postgres.programs / "pg_dump", "--inserts", "--no-owner", url]
        text = subprocess.check_output(list(map(str, dump)), encoding="utf-8")
    # Without its comments, and the commands that only psql knows.
    (folder / "postgresql.sql").write_text(re.sub(r"(?m)^(--|\\|$).*\n", "", text), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
