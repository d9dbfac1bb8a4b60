"""The rules engine beside OpenSpiel's: that they agree, how fast each is, and how loading scales.

python -m benchmarks.rules [--quick]
"""

import random
import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import pyspiel

from corazones import Card, Game, Rules, dumps, loads
from corazones.rules.game import seeded_hand
from corazones.rules.hand import Hand


@cache
def referee(rules: Rules) -> Any:
    options = {
        "pass_cards": rules.passing,
        "no_pts_on_first_trick": not rules.points_on_first_trick,
        "qs_breaks_hearts": rules.queen_breaks_hearts,
        "jd_bonus": rules.jack_of_diamonds,
        "can_lead_any_club": rules.first_lead == "any_club",
        "must_break_hearts": not rules.hearts_any_time,
        "avoid_all_tricks_bonus": rules.no_trick_bonus,
    }
    return pyspiel.load_game("hearts", options)


def action(card: Card) -> int:
    return card.rank * 4 + card.suit


def compare_hand(seed: int) -> Hand:
    """Play one random hand in both engines, under random shared options. Raises if they differ."""
    rng = random.Random(seed)
    shared = ["passing", "points_on_first_trick", "queen_breaks_hearts", "jack_of_diamonds"]
    shared += ["hearts_any_time", "no_trick_bonus"]
    options: dict[str, Any] = {name: rng.random() < 0.5 for name in shared}
    options["first_lead"] = rng.choice(["two_of_clubs", "any_club"])
    hand = seeded_hand(Rules(**options), seed, rng.randint(1, 4))
    theirs = referee(hand.rules).new_initial_state()
    theirs.apply_action(hand.pass_offset)
    for dealt in range(52):
        theirs.apply_action(action(hand.deal[dealt % 4][dealt // 4]))
    # Random play almost never shoots the moon, so in some hands one seat grabs every trick.
    strongest = max(range(4), key=lambda seat: sum(card.rank for card in hand.deal[seat]))
    grabber = strongest if rng.random() < 0.3 else None
    while hand.turn is not None:
        ours = (hand.turn, sorted(map(action, hand.legal)))
        if ours != (theirs.current_player(), sorted(theirs.legal_actions())):
            raise AssertionError(f"The legal moves differ with seed {seed}, in {hand}.")
        move = tuple(rng.sample(hand.legal, 3 if hand.phase == "pass" else 1))
        if grabber is not None and hand.phase == "play":
            by_rank = sorted(hand.legal, key=lambda card: card.rank)
            move = (by_rank[-1 if hand.turn == grabber else 0],)
        for card in move:
            theirs.apply_action(action(card))
        hand = hand.apply(move)
    if hand.scores != tuple(26 - value for value in theirs.returns()):
        raise AssertionError(f"The scores differ with seed {seed}.")
    return hand


def our_hand(rng: random.Random) -> None:
    game = Game.new(seed=rng.getrandbits(128))
    while not game.scores and game.turn is not None:
        view = game.view(game.turn)
        passing = view.phase == "pass"
        game = game.apply(rng.sample(view.legal, 3) if passing else (rng.choice(view.legal),))


def their_hand(rng: random.Random) -> None:
    state = referee(Rules()).new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))


def cpu_seconds(works: list[Callable[[], object]], rounds: int, each: int) -> list[float]:
    """The best round's time for one call of each, with the rounds taken in turn."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for at, work in enumerate(works):
            began = time.process_time()
            for _ in range(each):
                work()
            best[at] = min(best[at], (time.process_time() - began) / each)
    return best


def save_of(hands: int) -> str:
    game, rng = Game.new(Rules(target=1000), seed=1), random.Random(1)
    while len(game.scores) < hands and game.turn is not None:
        view = game.view(game.turn)
        game = game.apply(rng.sample(view.legal, 3 if view.phase == "pass" else 1))
    return dumps(game)


def main() -> None:
    quick, rng = "--quick" in sys.argv, random.Random(0)
    hands = [compare_hand(seed) for seed in range(100 if quick else 10_000)]
    moons = sum(hand.hand_score.shooter is not None for hand in hands)
    print(f"{len(hands):,} hands, {moons} of them moons, agree on every legal move and score.")
    rounds = 2 if quick else 10
    ours, theirs = cpu_seconds([lambda: our_hand(rng), lambda: their_hand(rng)], rounds, 200)
    print(f"Random hands a second: Game {1 / ours:,.0f}, OpenSpiel {1 / theirs:,.0f}", end=" ")
    print(f"({theirs / ours:.2f} of its rate).")
    usual, long = save_of(10), save_of(100)
    short_time, long_time = cpu_seconds([lambda: loads(usual), lambda: loads(long)], rounds, 5)
    print(f"Loading 10 hands: {short_time * 1000:.1f} ms; 100: {long_time / short_time:.1f} times.")


if __name__ == "__main__":
    main()
