"""Positions for the coach's tests and benchmarks."""

import random
from collections.abc import Iterator

from corazones import Game, Rules
from corazones.coach.estimate import guess_hands
from corazones.players import computer
from corazones.players.heuristics.reading import Reading
from corazones.rules.cards import Cards
from corazones.rules.game import seeded_hand
from corazones.rules.view import View

EACH_OPTION = {
    "standard": Rules(),
    "no pass": Rules(passing=False),
    "random lead": Rules(first_lead="random"),
    "points on first trick": Rules(points_on_first_trick=True),
    "moon subtracts": Rules(moon="subtract"),
    "queen breaks": Rules(queen_breaks_hearts=True),
    "queen locked": Rules(queen_locked=True),
    "jack": Rules(jack_of_diamonds=True),
}


def random_rules(rng: random.Random) -> Rules:
    def coin() -> bool:
        return rng.random() < 0.5

    return Rules(
        target=rng.choice([30, 50, 100]),
        passing=coin(),
        first_lead="random" if coin() else "two_of_clubs",
        points_on_first_trick=coin(),
        moon="subtract" if coin() else "add",
        queen_breaks_hearts=coin(),
        queen_locked=coin(),
        jack_of_diamonds=coin(),
        tie="play_on" if coin() else "share",
    )


def any_move(view: View, rng: random.Random) -> Cards:
    return tuple(sorted(rng.sample(view.legal, 3 if view.phase == "pass" else 1)))


def positions(count: int, seed: int, level: str = "intermediate") -> Iterator[Game]:
    """Positions with a seat to move, under mixed rules and totals. One move in five is wild."""
    rng, player = random.Random(seed), computer(level, seed=seed)
    while True:
        rules = random_rules(rng)
        totals = tuple(rng.randrange(rules.target) for _ in range(4))
        hand = seeded_hand(rules, rng.getrandbits(64), rng.randint(1, 4))
        game = Game.set_up(hand, seed=seed, totals=totals)
        while game.turn is not None and not game.scores:
            if (count := count - 1) < 0:
                return
            yield game
            view = game.view(game.turn)
            game = game.apply(any_move(view, rng) if rng.random() < 0.2 else player.choose(view))


def played_hands(game: Game, hands: int = 1, level: str = "intermediate") -> Game:
    player = computer(level, seed=1)
    while game.turn is not None and len(game.scores) < hands:
        game = game.apply(player.choose(game.view(game.turn)))
    return game


def hidden_cards_swapped(game: Game, seat: int, rng: random.Random) -> Game:
    """The same position, with the rivals' cards shuffled among them."""
    held = guess_hands(Reading(game.view(seat)), rng.randrange(256))
    return game.with_hand(game.hand._replace(held=held))
