"""Fits the shift that adapts the networks to unusual card values.

python -m training.house_values [--rounds 40] [--deals 2500] [--seed 1]

The rollout policy plays itself, drawing its cards by their chances, and the shift's weights follow
the natural policy gradient of each seat's margin. The networks stay as they are. Half the deals are
under a preset, and half under values drawn at random.
"""

import argparse
import json
import random
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from corazones import Rules
from corazones.players.engine.bits import lowest
from corazones.players.engine.hand import BONUS, MOON, TURN, decided, legal, move, score
from corazones.players.engine.rows import dealt_row
from corazones.players.kernel import entry
from corazones.players.kernel.draws import drawn, rng_for, total_of, uniform
from corazones.players.kernel.memory import Doubles, Ints, doubles, ints, row_at, skip
from corazones.players.network import house_values
from corazones.players.network.house_values import FACTS, WEIGHTS, facts, role
from corazones.players.network.model import ROLLOUT_POLICY, SHIPPED
from corazones.players.network.policy import Policy, new_policy
from corazones.players.search.rollouts import policy_odds
from corazones.rules.cards import DECK
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD
from corazones.rules.presets import PRESETS

REPLAYS = 4
"""How often each deal is played. The mean of those plays is the baseline."""
FIRST_STEP, LAST_STEP, DAMPING = 0.6, 0.05, 0.02
"""A step's size is how far it moves the policy in one seat's hand, as a divergence."""


def any_values(rng: random.Random) -> Rules:
    if rng.random() < 0.5:
        return rng.choice([rules for rules in PRESETS.values() if rules.values])
    values = {card.name: rng.randint(3, 15) for card in rng.sample(DECK, rng.randint(1, 3))}
    if rng.random() < 0.3:
        values["QS"] = rng.choice([0, 5, 25])
    if rng.random() < 0.4:
        values[rng.choice(DECK).name] = -rng.randint(3, 15)
    return replace(rng.choice([*PRESETS.values()]), values=values)


def any_deal(rng: random.Random) -> list[int]:
    hand = seeded_hand(any_values(rng), rng.getrandbits(64), rng.randint(1, STANDARD.seats))
    return dealt_row(hand.deal, hand.rules, hand.pass_offset, hand.drawn_leader, hand.totals)


@entry
def _play_with_slopes(
    policy: Policy, rows: Ints, number: int, rng: Ints, slopes: Doubles, scores: Doubles
) -> int:
    """Leaves in `slopes` the gradient of the log chance of each seat's moves."""
    for at in range(number):
        row = row_at(rows, at)
        while not decided(row):
            cards = legal(row)
            card = lowest(cards)
            if cards & (cards - 1):
                odds = policy_odds(policy, row, row[TURN])
                card = drawn(odds, cards, uniform(rng))
                _add_slope(row, card, odds, skip(slopes, WEIGHTS * (4 * at + row[TURN])))
            move(row, card)
        for seat in range(4):
            scores[4 * at + seat] = score(row, seat) * 26 / row[MOON]
    return number


def _add_slope(row: Ints, chosen: int, odds: Doubles, slope: Doubles) -> None:
    cards = legal(row)
    total = total_of(odds, cards)
    for card in range(52):
        if cards >> card & 1:
            weight = int(card == chosen) - odds[card] / total
            for bonus in range(2 if row[BONUS] else 1):
                for at, fact in enumerate(facts(row, card, bonus)):
                    slope[FACTS * (2 * role(row, card) + bonus) + at] += weight * fact


def fit(rounds: int, deals: int, seed: int) -> list[float]:
    rng, luck = random.Random(seed), rng_for(seed)
    weights, policy = np.zeros(WEIGHTS), new_policy(SHIPPED.network(ROLLOUT_POLICY))
    for size in np.geomspace(FIRST_STEP, LAST_STEP, rounds):
        rows = ints(cell for _ in range(deals) for cell in any_deal(rng) * REPLAYS)
        seats = deals * REPLAYS * STANDARD.seats
        slopes, points = doubles(times=seats * WEIGHTS), doubles(times=seats)
        shifted = policy._replace(network=policy.network._replace(shift_weights=doubles(weights)))
        _play_with_slopes(shifted, rows, deals * REPLAYS, luck, slopes, points)
        scores = np.reshape(points, (-1, STANDARD.seats))
        margins = (scores.mean(1, keepdims=True) - scores).reshape(deals, REPLAYS, STANDARD.seats)
        gains = (margins - margins.mean(1, keepdims=True)).ravel()
        by_seat = np.reshape(slopes, (-1, WEIGHTS))
        gradient, fisher = gains @ by_seat / len(gains), by_seat.T @ by_seat / len(gains)
        step = np.linalg.solve(fisher + DAMPING * np.eye(WEIGHTS), gradient)
        weights = weights + step * np.sqrt(size / (step @ gradient))
        print(f"slope {np.sqrt(step @ gradient):.3f}", flush=True)
    return [round(weight, 4) for weight in weights.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--deals", type=int, default=2500, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    command = " ".join(["python -m training.house_values", *sys.argv[1:]])
    fitted = {"command": command, "weights": fit(given.rounds, given.deals, given.seed)}
    path = Path(house_values.__file__).with_name(house_values.FILE)
    path.write_text(json.dumps(fitted) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
