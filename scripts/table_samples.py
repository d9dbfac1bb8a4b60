"""Write a sample of what a release stores of tables of friends, for later ones to open.

python -m scripts.table_samples tests/fixtures/tables/NAME [PYTHON]

PYTHON is that of an environment in which the release is installed, from 0.3.0 on.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from httpx2 import Client

from corazones.server.config import DATABASE_FILE
from harness.servers import Server, wait_for


def post(client: Client, path: str, **body: object) -> Any:
    reply = client.post(f"/api/{path}", json=body or None).raise_for_status()
    return reply.json() if reply.content else None


def start_table(host: Client, *others: Client, **options: object) -> str:
    """The second person has seat 2, and a third has seat 1."""
    table = post(host, "tables", name="Ana", level="beginner", **options)
    for client, name in zip(others, ("Beto", "Cris"), strict=False):
        post(client, "tables/join", code=table["code"], name=name)
    return str(post(host, f"tables/{table['id']}/start")["id"])


def move_if_due(client: Client, game: str) -> Any:
    """Gives the state from before the move."""
    state = client.get(f"/api/games/{game}").json()
    if cards := state["legal"][: 3 if state["phase"] == "pass" else 1]:
        post(client, f"games/{game}/moves", version=state["version"], cards=cards)
    return state


def play_a_whole_game(ana: Client, beto: Client) -> str:
    game = start_table(ana, beto, rules={"target": 30, "first_lead": "rotating"})
    while move_if_due(ana, game)["phase"] != "over":
        move_if_due(beto, game)
    return game


def stop_in_the_second_hand(ana: Client, beto: Client, cris: Client) -> str:
    """Cris has left, and the computer has played all of Beto's moves since his clock ran out."""
    game = start_table(ana, beto, cris, turn_seconds=5, hints=True)
    post(cris, f"tables/{game}/leave")
    wait_for(lambda: move_if_due(ana, game)["shared"]["stand_ins"], "a stand-in")
    while not (state := move_if_due(ana, game))["scores"] or len(state["hand"]) != 6:
        pass
    post(ana, f"tables/{game}/say", phrase="hello")
    return game


def keep_a_table(owner: Client, late: Client) -> str:
    """A table of six that lasts has had one game. In its second, someone waits for a deal."""
    first = start_table(owner, lasting=True, title="Los García", rules={"seats": 6, "target": 1})
    while move_if_due(owner, first)["phase"] != "over":
        pass
    table = post(owner, f"tables/{post(owner, f'tables/{first}/rematch')['id']}/start")
    post(late, "tables/join", code=table["code"], name="Eva", face="braids")
    post(late, f"tables/{table['id']}/avoid", seat=table["you"])
    return str(table["id"])


def use(server: Server, folder: Path) -> None:
    """Leaves those games, a rematch's lobby, and copies of the first. Notes what it is told."""
    ana, beto, cris, elsewhere, owner, late = (server.client() for _ in range(6))
    finished = play_a_whole_game(ana, beto)
    download = beto.post("/api/me/download").content
    (folder / "beto.corazones-data.json").write_bytes(download)
    elsewhere.post("/api/me/data", content=download).raise_for_status()
    export = beto.post(f"/api/games/{finished}/export").content
    imported = beto.post("/api/games/import", content=export).json()["id"]
    ids = {"finished": finished, "lobby": post(ana, f"tables/{finished}/rematch")["id"]}
    ids |= {"imported": imported, "open": stop_in_the_second_hand(ana, beto, cris)}
    game, hand = f"/api/games/{finished}", f"/api/games/{finished}/hands/2"
    lists = ["/api/games", "/api/history", "/api/records"]
    # Beto only watches the open game, since reading it would give him his seat back.
    live = f"/api/tables/{ids['open']}/live"
    lasting = f"/api/tables/{keep_a_table(owner, late)}"
    asked = {
        "ana": (ana, [live, game, f"/api/tables/{ids['lobby']}"]),
        "beto": (beto, [live, game, f"/api/games/{imported}", f"{hand}/challenge", *lists]),
        "cris": (cris, [live, *lists]),
        "elsewhere": (elsewhere, [game, *lists]),
        "owner": (owner, [f"{lasting}/live", f"{lasting}/standings", *lists]),
        "late": (late, [f"{lasting}/live", "/api/me/avoided"]),
    }
    people = {
        name: {
            "cookies": dict(client.cookies),
            "replies": {path: client.get(path).raise_for_status().json() for path in paths},
        }
        for name, (client, paths) in asked.items()
    }
    expected = json.dumps({"ids": ids, "people": people})
    (folder / "expected.json").write_text(expected + "\n", encoding="utf-8")


def main(folder: Path, python: str = sys.executable) -> None:
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch, python=python) as server:
            use(server, folder)
        with closing(sqlite3.connect(server.data_dir / DATABASE_FILE)) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
