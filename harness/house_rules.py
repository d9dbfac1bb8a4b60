"""Every option mixed at random, and hands that bring out their odd cases."""

import random

from corazones import Game, Rules
from corazones.rules.cards import DECK
from corazones.rules.game import leader_by_rotation
from corazones.rules.hand import Hand
from corazones.rules.options import DIRECTIONS
from corazones.rules.presets import PRESETS

SWITCHES = [name for name, value in vars(Rules()).items() if type(value) is bool]


def mixed_rules(rng: random.Random, target: int = 100) -> Rules:
    values = {**rng.choice([*PRESETS.values()]).values}
    for card in rng.sample(DECK, rng.choice([0, 0, 1, 3, 12])):
        values[card.name] = rng.choice([0, 1, rng.randint(-30, 30)])
    if rng.random() < 0.2:
        values["2C"] = 3
    return Rules(
        target=target,
        first_lead=rng.choice(["two_of_clubs", "random", "any_club", "rotating"]),
        moon=rng.choice(["add", "subtract", "best"]),
        tie=rng.choice(["share", "play_on"]),
        pass_size=rng.randint(2, 5),
        pass_cycle=rng.choices(DIRECTIONS, k=rng.randint(1, 8)),
        values=values,
        **{name: rng.random() < (0.8 if name == "passing" else 0.4) for name in SWITCHES},
    )


def lopsided_game(rules: Rules, rng: random.Random) -> Game:
    """Often with nearly whole suits in one hand, which is where moons and odd cases are."""
    blur = rng.choice([0.5, 6, 15, 1000])
    suits = rng.sample(range(4), 4)
    deck = sorted(DECK, key=lambda card: 13 * suits[card.suit] + card.rank + rng.gauss(0, blur))
    deal = tuple(tuple(sorted(deck[at : at + 13])) for at in range(0, 52, 13))
    leader = rng.randrange(4) if rules.first_lead == "random" else None
    totals = tuple(rng.choice([0, 60, 74, 87, 99]) for _ in range(4))
    number = rng.randint(1, 4)
    leader = leader_by_rotation(rules, number) if leader is None else leader
    return Game.set_up(Hand.dealt(rules, number, deal, leader), seed=1, totals=totals)
