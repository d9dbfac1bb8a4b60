"""`intermediate` over `beginner` in the duplicate arena, under each rule option.

python -m benchmarks.heuristics [--quick]
"""

import sys

from corazones.players.arena.deal import Match
from corazones.players.arena.match import play_match
from tests.coach.samples import EACH_OPTION


def main() -> None:
    deals = 4 if "--quick" in sys.argv else 300
    for name, rules in EACH_OPTION.items():
        result = play_match(
            Match("intermediate", "beginner", deals, seed=1, rules=rules), workers=1
        )
        print(
            f"{name:22} {result.margin:5.2f} +/- {result.error:.2f} over {deals} deals,"
            f" {result.cpu_seconds_per_move[0] * 1000:.2f} ms of CPU a move"
        )


if __name__ == "__main__":
    main()
