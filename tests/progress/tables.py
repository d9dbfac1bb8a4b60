"""Games at any table, played at random from a seed, so that no computer's choice matters."""

import random
from dataclasses import replace
from functools import cache
from itertools import count

from corazones import Game
from corazones.progress.career import Career, after_hand
from corazones.progress.table_kinds import CLASSIC_AT

from .built import NOON

# `test_table_achievements.py` has the cases of these.
FEATS_OF_OTHER_TABLES = {"three_cornered", "big_family", "hand_in_hand", "honeymoon"}
RUNGS_OF_OTHER_TABLES = {"old_partners", "musical_chairs"}


@cache
def random_game(table, seed, target=50):
    """The game after each of its hands."""
    rng, moments = random.Random(seed), []
    game = Game.new(replace(CLASSIC_AT[table], target=target), seed=seed)
    while not game.over:
        passing = game.hand.phase == "pass"
        game = game.apply(rng.sample(game.hand.legal, game.rules.pass_size if passing else 1))
        if len(game.past) > len(moments):
            moments.append(game)
    return moments


def game_where(table, wanted):
    """The first game whose final totals are as wanted."""
    return next(game for seed in count() if wanted((game := random_game(table, seed))[-1].totals))


def won(table):
    return game_where(table, lambda totals: totals[0] < min(_rivals(table, totals)))


def lost(table):
    return game_where(table, lambda totals: totals[0] > max(_rivals(table, totals)))


def _rivals(table, totals):
    return totals[1::2] if table == "partners" else totals[1:]


def counted(*games, career=None, level="expert", seat=0, people=1):
    """The career after those games, and what the last hand earned."""
    career = career or Career()
    for moments in games:
        for game in moments:
            career, earned = after_hand(
                career, game, seat=seat, level=level, helped=False, now=NOON, people=people
            )
    return career, earned
