"""How quickly bad input is refused, and what a huge body does to the server's memory.

python -m benchmarks.server.refusing [--quick]
"""

import tempfile
import time
from collections.abc import Iterator

from corazones import Game, dumps
from harness.servers import Server

from .caller import megabytes

MEGABYTE = b" " * 1_000_000


def main() -> None:
    save = dumps(Game.new(seed=1)).encode()
    bodies: dict[str, bytes | Iterator[bytes]] = {
        "a cut-off save": save[:300],
        "a megabyte of nesting": b"[" * 1_000_000,
        "a megabyte of cards": save.replace(b'"plays": "', b'"plays": "' + b"2c " * 330_000),
        "100 MB": MEGABYTE * 100,
        "100 MB of unstated length": iter([MEGABYTE] * 100),
    }
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        client, pid = server.client(), server.process.pid
        for name, body in bodies.items():
            memory, began = megabytes(pid, "VmHWM"), time.perf_counter()
            reply = client.post("/api/games/import", content=body)
            seconds, risen = time.perf_counter() - began, megabytes(pid, "VmHWM") - memory
            print(
                f"{name}: {reply.json()['reason']} in {seconds:.2f} s; peak memory {risen:+.0f} MB"
            )


if __name__ == "__main__":
    main()
