"""The rules and totals under which the training hands are played."""

import random
from collections.abc import Sequence
from dataclasses import replace

import torch

from corazones import Rules
from corazones.players.engine.rows import dealt_row
from corazones.rules.options import STANDARD
from corazones.rules.presets import PRESETS
from corazones.rules.scoring import by_seat
from harness.house_rules import OTHER_TABLES, mixed_rules

LATE_IN_THE_GAME = 0.12


def every_table(sixes: int) -> list[Rules]:
    """Partners have the most to learn. Four alone are there for the sake of house values."""
    others = [*OTHER_TABLES.values()]
    more_sixes = [OTHER_TABLES["six"]] * (sixes - 2)
    return [*others, *others, OTHER_TABLES["partners"], STANDARD, *more_sixes]


def blank_rows(tables: Sequence[Rules], number: int, rng: random.Random) -> torch.Tensor:
    """Hands that lack only their cards."""
    return torch.tensor([blank_row(_rules(rng.choice(tables), rng), rng) for _ in range(number)])


def blank_row(rules: Rules, rng: random.Random, late: float = LATE_IN_THE_GAME) -> list[int]:
    leader = rng.randrange(rules.seats) if rules.leader_known_at_the_deal else None
    most = rules.target if rng.random() < late else 1
    totals = by_seat([rng.randrange(most) for _ in rules.sides], rules)
    return dealt_row(
        [()] * rules.seats, rules, rules.pass_offset(rng.randrange(24)), leader, totals
    )


def _rules(table: Rules, rng: random.Random) -> Rules:
    draw = rng.random()
    if draw < 0.6:
        return table
    if draw < 0.85:
        return replace(rng.choice([*PRESETS.values()]), seats=table.seats, partners=table.partners)
    return mixed_rules(rng, table=table)
