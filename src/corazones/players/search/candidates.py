"""The moves worth searching, and how much the expert's network likes each."""

import math
from collections import defaultdict
from typing import NamedTuple

from ..engine.bits import card_set, members
from ..engine.hand import FIRST_PLAY, PASS_SIZE, STEP, move
from ..network.forward import card_scores, chances, favourite
from ..network.weights import Network
from .rollouts import all_alike

PASSES_KEPT = 12
RULED_OUT = 1e9


class Candidate(NamedTuple):
    moves: tuple[int, ...]
    """Sets of cards that come to the same thing, the network's favourite first."""
    doubt: float
    """How much less the network likes it than its own choice, as a difference of logs."""


def candidates(expert: Network, row: list[int], include: list[int]) -> list[Candidate]:
    """The expert's own move first. Of the passes, only the likeliest and those to `include`."""
    groups = _plays(expert, row) if row[STEP] >= FIRST_PLAY else _passes(expert, row, include)
    logs = [math.log(max(chance, 1e-30)) for _, chance in groups]
    return [
        Candidate(moves, max(logs[0] - log, 0))
        for (moves, _), log in zip(groups, logs, strict=True)
    ]


def guarded(field: list[Candidate], sound: int) -> list[Candidate]:
    """The moves of `sound` cards first, doubted from the best of them. No other can win a race."""
    field = [
        Candidate(tuple(sorted(moves, key=lambda cards: cards & ~sound != 0)), doubt)
        for moves, doubt in field
    ]
    allowed = [candidate for candidate in field if not candidate.moves[0] & ~sound]
    return [Candidate(moves, max(doubt - allowed[0].doubt, 0)) for moves, doubt in allowed] + [
        candidate._replace(doubt=RULED_OUT) for candidate in field if candidate not in allowed
    ]


def _plays(expert: Network, row: list[int]) -> list[tuple[tuple[int, ...], float]]:
    scores = card_scores(expert, row)
    chance, own = chances(scores), favourite(scores)
    groups: list[list[int]] = []
    for card in scores:
        if groups and all_alike(row, card_set([*groups[-1], card])):
            groups[-1].append(card)
        else:
            groups.append([card])
    for group in groups:
        group.sort(key=lambda card: (card != own, -scores[card]))
    groups.sort(key=lambda group: (group[0] != own, -scores[group[0]]))
    return [(tuple(1 << card for card in it), sum(chance[card] for card in it)) for it in groups]


def _passes(
    expert: Network, row: list[int], include: list[int]
) -> list[tuple[tuple[int, ...], float]]:
    """A beam search over the picks. A set's chance is the sum over its orders."""
    beam, own = {0: 1.0}, 0
    for _ in range(row[PASS_SIZE]):
        grown: dict[int, float] = defaultdict(float)
        for picked, so_far in beam.items():
            position = row.copy()
            for card in members(picked):
                move(position, card)
            scores = card_scores(expert, position)
            for card, chance in chances(scores).items():
                grown[picked | 1 << card] += so_far * chance
            if picked == own:
                own |= 1 << favourite(scores)
        likeliest = sorted(grown, key=lambda cards: (cards != own, -grown[cards]))
        beam = {cards: grown[cards] for cards in likeliest[:PASSES_KEPT]}
    beam |= {cards: grown[cards] for cards in include}
    return [((cards,), chance) for cards, chance in beam.items()]
