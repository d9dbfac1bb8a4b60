"""Every option mixed at random, and hands that bring out their odd cases."""

import random

from corazones import Game, Rules
from corazones.rules.game import leader_by_rotation
from corazones.rules.hand import Hand
from corazones.rules.options import DIRECTIONS, STANDARD, Direction
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import by_seat

SWITCHES = [name for name, value in vars(Rules()).items() if type(value) is bool]
SWITCHES.remove("partners")
OTHER_TABLES = {
    "three": Rules(seats=3),
    "five": Rules(seats=5),
    "six": Rules(seats=6),
    "partners": Rules(partners=True),
}
"""Every table but the usual one, at which four play alone."""


def any_rules(rng: random.Random, target: int = 100) -> Rules:
    """Mixed rules at any of the five tables."""
    return mixed_rules(rng, target, rng.choice([STANDARD, *OTHER_TABLES.values()]))


def mixed_rules(rng: random.Random, target: int = 100, table: Rules = STANDARD) -> Rules:
    """Every option mixed, with the seats and partners of `table`."""
    values = {**rng.choice([*PRESETS.values()]).values}
    for card in rng.sample(table.deck, rng.choice([0, 0, 1, 3, 12])):
        values[card.name] = rng.choice([0, 1, rng.randint(-30, 30)])
    if rng.random() < 0.2:
        values[table.lowest_club.name] = 3
    return Rules(
        target=target,
        first_lead=rng.choice(["two_of_clubs", "random", "any_club", "rotating"]),
        moon=rng.choice(["add", "subtract", "best"]),
        tie=rng.choice(["share", "play_on"]),
        pass_size=rng.randint(2, 5),
        pass_cycle=_mixed_cycle(rng, table.seats),
        seats=table.seats,
        partners=table.partners,
        values=values,
        **{name: rng.random() < (0.8 if name == "passing" else 0.4) for name in SWITCHES},
    )


def _mixed_cycle(rng: random.Random, seats: int) -> list[Direction]:
    cycle = rng.choices(DIRECTIONS, k=rng.randint(1, 8))
    return ["left"] if seats % 2 and {*cycle} == {"across"} else cycle


def lopsided_game(rules: Rules, rng: random.Random) -> Game:
    """Often with nearly whole suits in one hand, which is where moons and odd cases are."""
    blur = rng.choice([0.5, 6, 15, 1000])
    suits = rng.sample(range(4), 4)
    deck = sorted(rules.deck, key=lambda it: 13 * suits[it.suit] + it.rank + rng.gauss(0, blur))
    size = rules.hand_size
    deal = tuple(tuple(sorted(deck[at : at + size])) for at in range(0, len(deck), size))
    leader = rng.randrange(rules.seats) if rules.first_lead == "random" else None
    totals = by_seat([rng.choice([0, 60, 74, 87, 99]) for _ in rules.sides], rules)
    number = rng.randint(1, 4)
    leader = leader_by_rotation(rules, number) if leader is None else leader
    return Game.set_up(Hand.dealt(rules, number, deal, leader), seed=1, totals=totals)
