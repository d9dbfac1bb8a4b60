"""What a move against the expert costs, beside a bare committed write through the same stack.

python -m benchmarks.server.move_cost [--quick] [--memory]
"""

import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from typing import Any

import uvicorn
from sqlalchemy import update
from threadpoolctl import threadpool_limits

from corazones.app import matches
from corazones.app.routing import route
from corazones.cli.ports import listen
from corazones.match import play
from corazones.server.accounts.visitor import Visitor
from corazones.server.config import Config
from corazones.server.http.app import create_app
from corazones.server.store.schema import players
from harness.servers import Server, wait_for

from .caller import Caller, databases, megabytes

PARTS = {
    "replay": (matches, "load_game"),
    "thinking": (play, "with_replies"),
    "commit": (matches, "commit"),
}
spent: dict[str, list[float]] = defaultdict(list)


def timed(name: str, work: Callable[..., Any]) -> Callable[..., Any]:
    def run(*arguments: Any) -> Any:
        began = time.perf_counter()
        result = work(*arguments)
        spent[name].append(time.perf_counter() - began)
        return result

    return run


@route("POST", "/api/bare", 204)
def bare_write(visitor: Visitor) -> None:
    with visitor.store.transaction() as connection:
        connection.execute(update(players).values(revision=players.c.revision + 1))


def compare(name: str, config: Config, games: int) -> None:
    app, listener = create_app(config), listen("127.0.0.1", 0)
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    caller = Caller(listener.getsockname()[1])
    caller.move(caller.new_game("master"))
    wait_for(lambda: app.state.service.warmup.expert, "the compiled expert")
    caller.move(caller.new_game("expert"))
    spent.clear()
    for _ in range(games):
        state = caller.new_game("expert", target=1000)
        while (hand := state["hand_number"]) <= 10:
            state = timed(f"hand {hand}", caller.move)(state)
            timed("bare", caller.call)("POST", "/api/bare")
    server.should_exit = True
    thread.join()
    moves = [seconds for hand in range(1, 11) for seconds in spent[f"hand {hand}"]]
    parts = ", ".join(f"{part} {fmean(spent[part]) * 1000:.2f}" for part in PARTS)
    print(f"{name}: a move takes {fmean(moves) * 1000:.2f} ms ({parts}),")
    print(f"  {fmean(moves) / fmean(spent['bare']):.1f} times a bare write;", end=" ")
    print(f"hand 10 takes {median(spent['hand 10']) / median(spent['hand 1']):.2f} times hand 1.")


def memory(moves: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        caller = Caller(server.port)
        caller.move(caller.new_game("master"))
        state = caller.new_game("expert")
        for done in range(1, moves + 1):
            state = caller.new_game("expert") if state["phase"] == "over" else caller.move(state)
            if done % (moves // 5) == 0:
                print(f"After {done:,} moves: {megabytes(server.process.pid):.0f} MB", flush=True)


def main() -> None:
    if "--memory" in sys.argv:
        return memory(100_000)
    threadpool_limits(1)
    for part, (module, function) in PARTS.items():
        setattr(module, function, timed(part, getattr(module, function)))
    with databases() as kinds, tempfile.TemporaryDirectory() as folder:
        for name, flags in kinds.items():
            config = Config(data_dir=Path(folder), database_url=flags[-1] if flags else None)
            compare(name, config, 1 if "--quick" in sys.argv else 10)


if __name__ == "__main__":
    main()
