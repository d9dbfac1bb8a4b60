"""Write a sample of each format that the server stores, for later releases to prove they open it.

python -m scripts.stored_samples tests/fixtures/stored/RELEASE
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from fastapi.testclient import TestClient

from corazones.server.config import DATABASE_FILE, Config
from corazones.server.http.app import create_app


def play(client: TestClient, moves: int, **choice: object) -> Any:
    state = client.post("/api/games", json=choice).json()
    while state["phase"] != "over" and state["version"] < moves:
        cards = state["legal"][: 3 if state["phase"] == "pass" else 1]
        move = {"version": state["version"], "cards": cards}
        state = client.post(f"/api/games/{state['id']}/moves", json=move).json()
    return state


def main(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data:
        app = create_app(Config(data_dir=Path(data)))
        client = TestClient(app, base_url="http://127.0.0.1")
        client.put("/api/me", json={"nickname": "Ñandú"})
        client.put("/api/me/settings", json={"version": 1, "changed": 1, "values": {}})
        finished = play(client, 9999, level="beginner", ranked=True)
        game = f"/api/games/{finished['id']}"
        parked = play(client, 20, rules={"first_lead": "random", "jack_of_diamonds": True})
        client.post("/api/saves", json={"game": parked["id"], "name": "Mitad de la mano"})
        client.post("/api/challenges/daily")
        (folder / "game.corazones.json").write_bytes(client.post(f"{game}/export").content)
        (folder / "all.corazones-data.json").write_bytes(client.post("/api/me/download").content)
        code = client.post("/api/me/recovery").json()["code"]
        paths = [
            "me",
            "records",
            "achievements",
            "saves",
            "games",
            "history",
            "ranking?board=hands",
        ]
        paths = [f"/api/{path}" for path in paths]
        paths += [game, f"/api/games/{parked['id']}", f"{game}/hands/1/par"]
        paths += [f"{game}/hands/1/review"]
        replies = {path: client.get(path).json() for path in paths}
        expected = {"cookies": dict(client.cookies), "recovery_code": code, "replies": replies}
        (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")
        app.state.service.database.close()
        with closing(sqlite3.connect(Path(data, DATABASE_FILE))) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
