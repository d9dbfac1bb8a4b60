"""Hands at mixed tables, and what each kind of rival would have played at each turn."""

import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from corazones import Game, Player, Rules, View, computer
from corazones.knowledge.losers import losers
from corazones.knowledge.seat import SeatKnowledge
from corazones.players.engine import hand as engine
from corazones.players.engine.bits import card_set, members
from corazones.players.engine.rows import seen_row
from corazones.rules.cards import Cards
from corazones.rules.game import seeded_hand
from corazones.rules.options import STANDARD

from .shooters import Cashing, strong_game

SCRIPTED = ("club", "novice", "shooter")
"""The kinds that are learnt from scripted players. The others are learnt from the expert."""
SLIPS = 0.04
"""The share of cards played at random, so that odd positions are learnt too."""

Examples = NDArray[np.int64]
"""A row of the batch engine for each choice, then each script's move as a set of cards, or 0."""


class _Shooter(Cashing):
    """Does not always cash its winners in one order, nor always before it gives up a loser."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Cards:
        knowledge = SeatKnowledge(view)
        trying = view.phase == "play" and knowledge.points[view.seat] == sum(knowledge.points)
        if trying and not knowledge.trick and self._rng.random() < 0.5:
            cards = [card for card in view.legal if not knowledge.above(card)]
            if not any(knowledge.points) and self._rng.random() < 0.4:
                cards = [c for c in losers(knowledge) if c in view.legal and not c.points]
            if cards:
                return (self._rng.choice(cards),)
        return super().choose(view)


def examples(hands: int, seed: int) -> Examples:
    rng = random.Random(seed)
    return np.array([example for _ in range(hands) for example in _hand(rng)], np.int64)


def _hand(rng: random.Random) -> Iterator[list[int]]:
    club, novice, shooter = computer("intermediate"), computer("beginner"), _Shooter(rng)
    pool: list[Player] = [club, club, computer("expert"), computer("expert"), novice]
    players = [rng.choice(pool) for _ in range(STANDARD.seats)]
    if rng.random() < 0.15:
        game = strong_game(rng, rng.randint(1, STANDARD.seats), rng.randint(2, 5))
        players[0] = shooter
    else:
        game = _any_game(rng)
    while game.turn is not None and sum((view := game.view(game.turn)).points) < 26:
        move = view.legal
        if len(move) > 1:
            trying = view.points[view.seat] == sum(view.points)
            moves = {script: script.choose(view) for script in (club, novice)}
            moves[shooter] = shooter.choose(view) if trying else ()
            yield from _labelled(view, [*moves.values()], rng)
            player = players[view.seat]
            move = moves.get(player) or player.choose(view)
            if view.phase == "play" and rng.random() < SLIPS:
                move = (rng.choice(view.legal),)
        game = game.apply(move)
        if game.scores:
            return


def _any_game(rng: random.Random) -> Game:
    def odd() -> bool:
        return rng.random() < 0.1

    rules = Rules(
        passing=not odd(),
        first_lead="random" if odd() else "two_of_clubs",
        points_on_first_trick=odd(),
        moon="subtract" if odd() else "add",
        queen_breaks_hearts=odd(),
        queen_locked=odd(),
        jack_of_diamonds=odd(),
    )
    reach = rng.choice([1, 40, 100])
    totals = tuple(rng.randrange(reach // 4, reach) for _ in range(STANDARD.seats))
    hand = seeded_hand(rules, rng.getrandbits(64), rng.randint(1, STANDARD.seats))
    return Game.set_up(hand, seed=0, totals=totals)


def _labelled(view: View, moves: list[Cards], rng: random.Random) -> Iterator[list[int]]:
    """A pass is three choices: for each script, one example with some of its cards set aside."""
    row, sets = seen_row(view), [card_set(move) for move in moves]
    if view.phase == "play":
        yield row + sets
        return
    for cards in sets:
        aside, position = rng.sample(members(cards), rng.randrange(3)), row.copy()
        for card in aside:
            engine.move(position, card)
        gone = card_set(aside)
        yield position + [0 if gone & ~other else other & ~gone for other in sets]
