"""The moves worth searching, and how much the expert's network likes each."""

from collections import defaultdict
from math import fsum
from typing import NamedTuple

from ..engine.bits import card_set, members
from ..engine.hand import FIRST_PLAY, PASS_SIZE, STEP, all_equivalent, move
from ..kernel.arithmetic import log
from ..network.forward import chances, favourite
from ..network.policy import compiled_scores
from ..network.weights import Network

PASSES_KEPT = 12
RULED_OUT = 1e9
"""A prior gap so large that the candidate cannot win a race."""


class Candidate(NamedTuple):
    moves: tuple[int, ...]
    """Equivalent moves, each as a set of cards, with the network's favourite first."""
    prior_gap: float
    """The log of the network's chance of its own choice, minus the log of its chance of this."""


def candidate_moves(expert: Network, row: list[int], include: list[int]) -> list[Candidate]:
    """Every play, or the likeliest passes and those to `include`. The network's choice is first."""
    groups = _plays(expert, row) if row[STEP] >= FIRST_PLAY else _passes(expert, row, include)
    logs = [log(chance) for _, chance in groups]
    return [
        Candidate(moves, max(logs[0] - own, 0))
        for (moves, _), own in zip(groups, logs, strict=True)
    ]


def guarded(candidates: list[Candidate], sound: int) -> list[Candidate]:
    """Put the `sound` cards first, measure prior gaps from their best, and rule out the rest."""
    candidates = [
        Candidate(tuple(sorted(moves, key=lambda cards: cards & ~sound != 0)), prior_gap)
        for moves, prior_gap in candidates
    ]
    allowed = [candidate for candidate in candidates if not candidate.moves[0] & ~sound]
    ruled_out = [Candidate(it.moves, RULED_OUT) for it in candidates if it not in allowed]
    best = allowed[0].prior_gap
    return [Candidate(moves, max(gap - best, 0)) for moves, gap in allowed] + ruled_out


def _plays(expert: Network, row: list[int]) -> list[tuple[tuple[int, ...], float]]:
    scores = compiled_scores(expert, row)
    chance, own = chances(scores), favourite(scores)
    groups: list[list[int]] = []
    for card in scores:
        if groups and all_equivalent(row, card_set([*groups[-1], card])):
            groups[-1].append(card)
        else:
            groups.append([card])
    for group in groups:
        group.sort(key=lambda card: (card != own, -scores[card]))
    groups.sort(key=lambda group: (group[0] != own, -scores[group[0]]))
    return [(tuple(1 << card for card in it), fsum(map(chance.__getitem__, it))) for it in groups]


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
            scores = compiled_scores(expert, position)
            for card, chance in chances(scores).items():
                grown[picked | 1 << card] += so_far * chance
            if picked == own:
                own |= 1 << favourite(scores)
        likeliest = sorted(grown, key=lambda cards: (cards != own, -grown[cards]))
        beam = {cards: grown[cards] for cards in likeliest[:PASSES_KEPT]}
    beam |= {cards: grown[cards] for cards in include}
    return [((cards,), chance) for cards, chance in beam.items()]
