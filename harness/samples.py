"""Positions for the coach's tests and benchmarks."""

import random
from collections.abc import Callable, Iterator

from corazones import Game, Rules
from corazones.coach.analysis import Analysis, MoveEval
from corazones.knowledge.certainties import same_move
from corazones.knowledge.seat import SeatKnowledge
from corazones.players import computer
from corazones.rules.cards import Cards
from corazones.rules.game import seeded_hand
from corazones.rules.scoring import by_seat, point_scale
from corazones.rules.view import View

from .guessed_hands import guess_hands
from .positions import set_up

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
    return tuple(
        sorted(rng.sample(view.legal, view.rules.pass_size if view.phase == "pass" else 1))
    )


def positions(
    count: int,
    seed: int,
    level: str = "intermediate",
    draw_rules: Callable[[random.Random], Rules] = random_rules,
) -> Iterator[Game]:
    """Positions with a seat to move, under mixed rules and totals. One move in five is wild."""
    rng, player = random.Random(seed), computer(level, seed=seed)
    while True:
        rules = draw_rules(rng)
        totals = by_seat([rng.randrange(rules.target) for _ in rules.sides], rules)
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
    held = guess_hands(SeatKnowledge(game.view(seat)), rng.randrange(256))
    return game.with_hand(game.hand._replace(held=held))


def made_up_analysis(view: View, rng: random.Random) -> Analysis:
    """Any legal move advised, with any figures. What is said of the cards must hold even so."""
    moves: set[Cards] = {(card,) for card in view.legal}
    if view.phase == "pass":
        moves = {any_move(view, rng) for _ in range(4)}
    knowledge, evals, scale = SeatKnowledge(view), list[MoveEval](), point_scale(view.rules)
    chances = [rng.random() ** 3 for _ in range(5)]
    for move in rng.sample(sorted(moves), len(moves)):
        own = [rng.random() if rng.random() < 0.2 else chance for chance in chances]
        gap = scale * rng.uniform(-1, 4) if evals else 0.0
        loss = gap if rng.random() < 0.8 or not evals else scale * rng.uniform(0, 6)
        move_eval = MoveEval(
            move, 5 + gap, gap, 0.3, loss, 0.3, own[0], own[1], own[2], own[3], own[4], 200
        )
        twins = [one for one in evals if same_move(knowledge, one.cards, move)]
        evals.append(twins[0]._replace(cards=move) if twins else move_eval)
    return Analysis(view, tuple(evals))


QUEEN_IN_THE_TRICK = set_up(
    "2C 3C 4C 6D KD 2S 3S 4S 5S 2H 3H 4H 5H",
    "AC 9D",
    "5C 6S 7S 8S 9S TS JS QS 6H 7H 8H 9H TH",
    "6C 4D",
    plays="2C AC 5C 6C  9D QS 4D",
)
"""Seat 0 ducks the queen with 6D, or takes her with KD."""
