"""The master's gain over the expert, each alone against three of a rival, on equal deals.

python -m benchmarks.strength.gain [--play [NAME ...]] [--minutes M] [--quick]

Without --play it reports the deals played so far. `sparring` is a small network that was trained
apart from this project and is not in it: its series need a module of that name on the path.
"""

from functools import partial
from math import hypot
from pathlib import Path
from statistics import fmean

from corazones import Rules
from corazones.players.arena.deal import ArenaMatch
from corazones.players.arena.entrants import find_factory
from corazones.rules.options import STANDARD

from .ledger import Figures, Series, finish_hand, mean_and_error, run

SEED = 1701
DEALS = {"intermediate": 1550, "sparring": 1450, "ismcts": 800}
"""The least error for the cost: a hand against ISMCTS takes four times as long."""
PLAYERS = ("master", "expert")
RIVALS = {
    "intermediate": ("intermediate", Rules()),
    "sparring": ("sparring:player", Rules()),
    "ismcts": ("benchmarks.strength.rivals:ismcts", Rules(passing=False)),
}


def play(player: str, rival: str, deal: int) -> Figures:
    name, rules = RIVALS[rival]
    game = ArenaMatch(player, name, DEALS[rival], SEED + [*RIVALS].index(rival), rules).opening(
        deal
    )
    own = deal // STANDARD.seats % STANDARD.seats
    names = [player if seat == own else name for seat in range(STANDARD.seats)]
    players = [find_factory(it)(seed=STANDARD.seats * deal + seat) for seat, it in enumerate(names)]
    (scores,) = finish_hand(game, players).scores
    return {"own": scores[own], "rivals": sum(scores) - scores[own]}


SERIES = {
    (player, rival): Series(f"{player}-against-{rival}", DEALS[rival], partial(play, player, rival))
    for player in PLAYERS
    for rival in RIVALS
}


def margins(player: str, rival: str, folder: Path) -> dict[int, float]:
    rows = SERIES[player, rival].read(folder)
    return {deal: row["rivals"] / (STANDARD.seats - 1) - row["own"] for deal, row in rows.items()}


def report(folder: Path) -> None:
    found = []
    for rival in RIVALS:
        master, expert = (margins(player, rival, folder) for player in PLAYERS)
        gains = [master[deal] - expert[deal] for deal in master.keys() & expert.keys()]
        gain, error = mean_and_error(gains)
        found.append((gain, error))
        print(f"{rival:13} {gain:+.2f} ± {error:.2f} in {len(gains)} of {DEALS[rival]} deals")
    means, errors = zip(*found, strict=True)
    print(f"{'their mean':13} {fmean(means):+.2f} ± {hypot(*errors) / len(errors):.2f}")


if __name__ == "__main__":
    run(__doc__, [*SERIES.values()], report, [SERIES[it, "intermediate"] for it in PLAYERS])
