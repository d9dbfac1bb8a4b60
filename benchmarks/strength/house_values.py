"""The network for any table against the four-seat one with its shift, under house values.

python -m benchmarks.strength.house_values [--deals N] [--quick]

Both play as the expert, at four seats. Scores are scaled to 26 points a hand. Besides the presets,
it draws values at random, and sorts them by which of the two networks the expert uses for them.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import dataclass

from corazones import Game, Rules
from corazones.players.expert import Expert
from corazones.players.network.house_values import is_beyond_the_shift
from corazones.players.network.model import Model
from corazones.players.network.policy import compiled_scores
from corazones.players.network.weights import Network
from corazones.rules.cards import DECK
from corazones.rules.game import seeded_hand
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import point_scale

from .ledger import duplicate_margin, mean_and_error

SEED = 2811


@dataclass(frozen=True)
class OneExpert(Model):
    for_any_table: bool = False

    def expert(self, rules: Rules) -> Network:
        return (self.any_table_network if self.for_any_table else self.network)("expert")


def drawn_values(beyond: bool) -> Iterator[Rules]:
    rng = random.Random(SEED)
    while True:
        values = {card.name: rng.randint(3, 15) for card in rng.sample(DECK, rng.randint(1, 3))}
        if rng.random() < 0.3:
            values["QS"] = rng.choice([0, 5, 25])
        if rng.random() < 0.4:
            values[rng.choice(DECK).name] = -rng.randint(3, 15)
        if is_beyond_the_shift(rules := Rules(values=values)) == beyond:
            yield rules


def report(name: str, each_deals_rules: list[Rules]) -> None:
    new, shifted = (
        Expert(model=OneExpert(for_any_table=it), scorer=compiled_scores) for it in (True, False)
    )
    margins = []
    for deal, rules in enumerate(each_deals_rules):
        game = Game.set_up(seeded_hand(rules, SEED, deal + 1), seed=SEED)
        margins.append(duplicate_margin(game, new, shifted) / point_scale(rules))
    mean, error = mean_and_error(margins)
    used = "any table" if is_beyond_the_shift(each_deals_rules[0]) else "four seats"
    print(f"{name:14} {mean:+.2f} ± {error:.2f}, and the expert uses: {used}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    deals = 2 if options.quick else options.deals
    for name, rules in PRESETS.items():
        report(name, [rules] * deals)
    for beyond in False, True:
        drawn = drawn_values(beyond)
        report("drawn values", [next(drawn) for _ in range(deals)])


if __name__ == "__main__":
    main()
