"""The boards with very many players, and a player with very many games.

python -m benchmarks.server.scale [--quick]
"""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from statistics import median

from sqlalchemy import Connection, insert, select, text

from corazones import Game, loads
from corazones.progress.career import Career, after_hand
from corazones.server.config import DATABASE_FILE
from corazones.server.store import boards as board_rows
from corazones.server.store import players as player_rows
from corazones.server.store.database import Database
from corazones.server.store.migrate import open_database
from corazones.server.store.schema import boards, matches, new_key, players, seats
from corazones.server.store.sql import SqlStore
from harness.servers import Server

from .caller import Caller, databases

AT_ONCE = 20_000


def milliseconds(*works: Callable[[], object], rounds: int = 15) -> list[float]:
    """The median time of each, taken in turn."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for taken, work in zip(times, works, strict=True):
            began = time.perf_counter()
            work()
            taken.append((time.perf_counter() - began) * 1000)
    return [median(taken) for taken in times]


def add_rated_players(connection: Connection, numbers: range) -> None:
    rng = random.Random(numbers.start)
    row = {"revision": 0, "created": 0, "kept": True, "hidden": False, "ranked_games": 30}
    place = {"board": "rating", "level": "", "listed": True}
    for at in range(0, len(numbers), AT_ONCE):
        ids = [f"{number:020x}" for number in numbers[at : at + AT_ONCE]]
        names = [row | {"id": one, "nickname": one, "nickname_key": one} for one in ids]
        connection.execute(insert(players), names)
        rated = [place | {"player_id": one, "sort": -round(rng.gauss(1450, 120))} for one in ids]
        connection.execute(insert(boards), rated)


def ranking(name: str, server: Server, database: Database, sizes: list[int]) -> None:
    stranger, last = Caller(server.port), Caller(server.port)
    own_id = last.call("PUT", "/api/me", {"nickname": "Last of all"})["id"]
    for done, size in zip([0, *sizes], sizes, strict=False):
        with database.write() as connection:
            add_rated_players(connection, range(done, size))
            player = player_rows.find(connection, id=own_id)
            assert player is not None
            board_rows.put(connection, player, "rating", None, 0)
        if not database.file:
            # What autovacuum would do within a minute.
            with database.read() as plain:
                plain.execute(text("VACUUM ANALYZE"))
        for caller in (stranger, last):
            caller.connection.close()  # the server may have hung up in the meantime
        top, own = milliseconds(*[partial(c.call, "GET", "/api/ranking") for c in (stranger, last)])
        place = last.call("GET", "/api/ranking")["neighbours"][-1]["place"]
        print(f"{name}, {size:,} players: the top {top:.0f} ms; with place {place:,}, {own:.0f} ms")


def veteran(server: Server, database: Database, count: int) -> Caller:
    """A player who has played the same game that many times, three a day."""
    caller = Caller(server.port)
    state = caller.new_game("beginner", target=1)
    while state["phase"] != "over":
        state = caller.move(state)
    game: Game = loads(json.dumps(caller.call("POST", f"/api/games/{state['id']}/export")))
    career, start = Career(), datetime.fromisoformat("2026-01-01T12:00+00:00")
    for number in range(count):
        now = start + timedelta(hours=8 * number)
        career, _ = after_hand(career, game, seat=0, level="beginner", helped=False, now=now)
    store = SqlStore(database)
    with store.transaction() as connection:
        seat = connection.execute(select(seats).filter_by(game_id=state["id"])).mappings().one()
        match = (
            connection.execute(select(matches).filter_by(key=seat["match_key"])).mappings().one()
        )
        keys = [new_key() for _ in range(count - 1)]
        connection.execute(insert(matches), [{**match, "key": key} for key in keys])
        copies = [{"game_id": key, "match_key": key, "touched": n} for n, key in enumerate(keys)]
        connection.execute(insert(seats), [{**seat, **copy} for copy in copies])
        store.put_career(seat["player_id"], career)
    return caller


def careers(name: str, server: Server, database: Database, counts: list[int]) -> None:
    callers = [veteran(server, database, count) for count in counts]
    callers[0].connection.close()
    states = {caller: caller.new_game("beginner", target=1000) for caller in callers}

    def move(caller: Caller) -> None:
        states[caller] = caller.move(states[caller])

    records = milliseconds(*[partial(c.call, "GET", "/api/records") for c in callers], rounds=40)
    moves = milliseconds(*[partial(move, caller) for caller in callers], rounds=40)
    for count, read, moved in zip(counts, records, moves, strict=True):
        print(f"{name}, {count:,} games: records {read:.1f} ms, a move {moved:.1f} ms", flush=True)


def main() -> None:
    quick = "--quick" in sys.argv
    with databases() as kinds:
        for name, flags in kinds.items():
            with (
                tempfile.TemporaryDirectory() as folder,
                Server(folder, *flags) as server,
                closing(
                    open_database(flags[-1] if flags else server.data_dir / DATABASE_FILE)
                ) as db,
            ):
                careers(name, server, db, [10, 100] if quick else [1000, 10_000])
                ranking(name, server, db, [1000] if quick else [100_000, 1_000_000])


if __name__ == "__main__":
    main()
