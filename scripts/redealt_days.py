"""Prints the entries to add to `coach/redealt.py`, up to a date.

python -m scripts.redealt_days 2035-12-31
"""

import sys
from datetime import date, timedelta
from itertools import count

from corazones.coach.challenges import daily_deal
from corazones.coach.redealt import CHECKED_TO
from corazones.players.par import par

LOWEST_PAR = 0.5
"""Far enough above 0 that a later release's par will seldom be 0."""


def daily_par(day: date, redeals: int) -> float:
    challenge = daily_deal(day, redeals)
    return par(challenge.deal, challenge.rules, challenge.hand_number)[0]


def main() -> None:
    day, last = date.fromisoformat(CHECKED_TO), date.fromisoformat(sys.argv[1])
    while (day := day + timedelta(1)) <= last:
        if redeals := next(n for n in count() if daily_par(day, n) >= LOWEST_PAR):
            print(f'    "{day}": {redeals},', flush=True)


if __name__ == "__main__":
    main()
