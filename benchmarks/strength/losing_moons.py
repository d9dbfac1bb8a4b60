"""How often a level shoots a moon that loses the game, at totals where any moon of its own would.

python -m benchmarks.strength.losing_moons [--release CHECKOUT] [--levels LEVEL ...] [--quick]

The level has seat 0 against three of `intermediate`. Half the deals have the standard rules, and
half another preset or way of scoring. The exit status is 1 if a level of this checkout shoots in
more than 1 deal of 100.
"""

import argparse
import random
import sys
from dataclasses import replace

from threadpoolctl import threadpool_limits

from corazones import Game, Player, Rules, computer
from corazones.rules.cards import DECK
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import add_scores, ends_game, score_hand

from .ledger import finish_hand
from .releases import add_release_option

SEED, DEALS, MOST = 1911, {"intermediate": 600, "expert": 600, "master": 200}, 0.01
OTHER_RULES = [
    *(rules for rules in PRESETS.values() if not rules.standard),
    Rules(tie="play_on"),
    Rules(exact_target_halves=True),
    Rules(sun=True, no_trick_bonus=True),
    replace(PRESETS["omnibus"], tie="play_on", exact_target_halves=True),
]


def moon_loses(rules: Rules, totals: tuple[int, ...]) -> bool:
    """For seat 0, with every trick or without one, and whoever takes the bonus cards."""
    spare = next(card for card in DECK if not rules.scores[card])
    for seat in range(STANDARD.seats):
        for given in ((), rules.bonus_cards, (spare,)) if seat else ((),):
            taken = [given if it == seat else () for it in range(STANDARD.seats)]
            taken[0] = tuple(card for card in DECK if card not in given)
            after = add_scores(totals, score_hand(taken, rules, totals).scores)
            if not ends_game(after, rules) or after[0] == min(after):
                return False
    return True


def opening(deal: int) -> Game:
    rng = random.Random(f"{SEED} {deal}")
    rules = rng.choice(OTHER_RULES) if deal % 2 else STANDARD
    while not moon_loses(rules, totals := tuple(rng.choices(range(rules.target), k=rules.seats))):
        pass
    hand = seeded_hand(rules, rng.getrandbits(64), rng.randint(1, STANDARD.seats))
    return Game.set_up(hand, seed=0, totals=totals)


def shoots(player: Player, game: Game) -> bool:
    finished = finish_hand(game, [player, *[computer("intermediate")] * (STANDARD.seats - 1)])
    return finished.replay(game.hand.number).hand_score.shooter == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_release_option(parser)
    parser.add_argument("--levels", nargs="+", choices=DEALS, default=[*DEALS])
    parser.add_argument("--quick", action="store_true")
    options, failed = parser.parse_args(), False
    computers = {"checkout": computer} | ({"release": options.release} if options.release else {})
    with threadpool_limits(1):
        for level in options.levels:
            deals = (1 if level == "master" else 6) if options.quick else DEALS[level]
            for name, make in computers.items():
                moons = [n for n in range(deals) if shoots(make(level, seed=n), opening(n))]
                standard = sum(deal % 2 == 0 for deal in moons)
                counted = f"{len(moons):3} moons in {deals} deals, {standard} under standard rules"
                print(f"{level:13}{name:9}{counted}", flush=True)
                failed |= name == "checkout" and len(moons) > MOST * deals
    sys.exit(failed)


if __name__ == "__main__":
    main()
