"""Analysed positions at any table, for the benchmarks of the coach's reasons."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from corazones import Game, Rules, computer
from corazones.coach.analyse import analyse
from corazones.knowledge.certainties import real_choice
from corazones.rules.options import STANDARD
from harness.house_rules import OTHER_TABLES, mixed_rules
from harness.samples import made_up_analysis
from training.searched import MOST_HANDS, SEATED, SHARE, Searched, drawn_rules, fresh

TABLES = {"four": STANDARD, **OTHER_TABLES}


def analysed_at(table: str, rules: str, effort: float | None) -> Iterator[Searched]:
    """Real choices from whole games between the levels. With no effort the figures are made up."""
    if table == "four" and effort is not None:
        yield from fresh(0, effort, rules=rules)
    for seed in count():
        rng = random.Random(seed)
        game = Game.new(_rules_at(TABLES[table], rules, seed, rng), seed=seed)
        players = [computer(rng.choice(SEATED), seed=0) for _ in game.totals]
        while game.turn is not None and len(game.scores) < MOST_HANDS:
            view = game.view(game.turn)
            if rng.random() < (SHARE if effort else 1) and real_choice(view):
                analysis = analyse(view, effort) if effort else made_up_analysis(view, rng)
                yield Searched(seed, Game.set_up(game.hand, seed=0, totals=game.totals), analysis)
            game = game.apply(players[game.turn].choose(view))


def _rules_at(table: Rules, name: str, seed: int, rng: random.Random) -> Rules:
    if name == "mixed":
        return mixed_rules(rng, table=table)
    return replace(drawn_rules(name, seed, rng), seats=table.seats, partners=table.partners)
