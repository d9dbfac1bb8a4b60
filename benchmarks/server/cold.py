"""The wait for the first hint of a fresh install, in a server that has only just started.

python -m benchmarks.server.cold [--beside PYTHON] [--quick]

With --quick the search is left in its cache.
"""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.servers import Server

from .caller import Caller


def first_hint(python: str, *, cold: bool) -> float:
    with TemporaryDirectory() as folder:
        cache = {"NUMBA_CACHE_DIR": str(Path(folder, "cache"))} if cold else {}
        with Server(folder, python=python, env=cache) as server:
            caller = Caller(server.port)
            state = caller.move(caller.new_game("beginner"))
            while len(state["legal"]) == 1:
                state = caller.move(state)
            began = time.perf_counter()
            caller.call("POST", f"/api/games/{state['id']}/hint", {"version": state["version"]})
            return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="PYTHON")
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    sides = {"checkout": sys.executable} | ({"release": options.beside} if options.beside else {})
    for side, python in sides.items():
        print(f"{side}: {first_hint(python, cold=not options.quick):.1f} s")


if __name__ == "__main__":
    main()
