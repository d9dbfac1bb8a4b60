"""The arena's matches below the master: under each rule option, and whole games.

python -m benchmarks.strength.matches [options] [games] [--workers N] [--quick]
"""

import argparse
from collections.abc import Iterator

from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.match import ArenaResult, play_match
from harness.samples import EACH_OPTION

RIVALS = "benchmarks.strength.rivals"


def options(quick: bool) -> Iterator[tuple[str, ArenaMatch]]:
    for a, b in (("intermediate", "beginner"), ("expert", "intermediate")):
        for name, rules in EACH_OPTION.items():
            deals = 500 if name == "standard" else 120
            yield name, ArenaMatch(a, b, 2 if quick else deals, seed=1, rules=rules)


def games(quick: bool) -> Iterator[tuple[str, ArenaMatch]]:
    for lone in ("expert", f"{RIVALS}:blind"):
        match = ArenaMatch(
            lone, "intermediate", 2 if quick else 300, seed=1, whole_games=True, seats=1
        )
        yield "one against three", match


def describe(result: ArenaResult) -> str:
    a, b = (name.removeprefix(f"{RIVALS}:") for name in result.players)
    times = " and ".join(f"{seconds * 1000:.2f}" for seconds in result.cpu_seconds_per_move)
    line = f"{a} over {b} by {result.margin:.2f} ± {result.error:.2f} in {result.deals} deals"
    if result.win_rate is not None:
        line += f", winning {result.win_rate:.1%} ± {result.win_error:.1%}"
    return f"{line}; {times} ms of CPU a move"


def main() -> None:
    kinds = {kind.__name__: kind for kind in (options, games)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(kinds))
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--quick", action="store_true")
    given = parser.parse_args()
    for kind in given.kinds:
        for name, match in kinds[kind](given.quick):
            print(f"{name:22} {describe(play_match(match, given.workers))}", flush=True)


if __name__ == "__main__":
    main()
