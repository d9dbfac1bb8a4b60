"""Plays hands out with a network in every seat, each seeing only its own cards."""

from typing import NamedTuple

from ..engine.bits import lowest
from ..engine.hand import (
    COLUMNS,
    END,
    PENALTY,
    SEATS,
    STEP,
    TAKEN,
    TRICK,
    TURN,
    all_equivalent,
    decided,
    legal,
    move,
    played,
    score,
)
from ..kernel import entry
from ..kernel.draws import drawn, uniform
from ..kernel.memory import Doubles, Ints, copy, doubles, ints, row_at, skip
from ..network.inputs import OUTPUTS, PLANES, write_inputs
from ..network.kinds import CLUB, EXPERT, SHOOTER
from ..network.packed import Packed, packed, run_on_planes, score_cards
from ..network.policy import Policy, card_odds, new_policy, run_policy, score_planes, write_planes
from ..network.weights import Network

CACHE_SLOTS = 4093


class Players(NamedTuple):
    """The networks that play a rollout."""

    policy: Policy
    """It plays the experts, who take its favourite card."""
    policy_work: int
    """How much work one call of the policy counts for. A call of `rivals` counts for 1."""
    rivals: Packed
    """It plays the other kinds, who draw their cards by its odds. It knows only four who play
    alone, so at any other table every seat is an expert."""
    luck: Doubles
    """A number from 0 to 1 for each step, by which a card is drawn."""
    choices: Ints
    """A cache of the policy's choices. Each slot has the planes of its inputs, and the card."""


def new_players(policy: Network, rivals: Network, policy_work: int = 1) -> Players:
    choices = ints(times=CACHE_SLOTS * (PLANES + 1))
    return Players(new_policy(policy), policy_work, packed(rivals), doubles(times=END), choices)


def play_out(network: Network, rows: Ints, rng: Ints) -> Ints:
    """Finish each row's hand with cards drawn by the network's odds. Returns each seat's scores."""
    number = len(rows) // COLUMNS
    scores = ints(times=rows[SEATS] * number)
    _play_out_all(new_policy(network), rows, number, rng, scores)
    return scores


@entry
def _play_out_all(policy: Policy, rows: Ints, number: int, rng: Ints, scores: Ints) -> int:
    for at in range(number):
        row = row_at(rows, at)
        while not decided(row):
            cards, draw = legal(row), uniform(rng)
            if all_equivalent(row, cards):
                move(row, lowest(cards))
            else:
                move(row, drawn(policy_odds(policy, row, row[TURN]), cards, draw))
        for seat in range(row[SEATS]):
            scores[row[SEATS] * at + seat] = score(row, seat)
    return number


def roll_out(players: Players, row: Ints, kinds: Ints) -> int:
    """Finish the hand, with a player of the given kind in each seat. Returns the work done."""
    work = 0
    while not decided(row):
        cards, kind = legal(row), kinds[row[TURN]]
        if all_equivalent(row, cards):
            card = lowest(cards)
        elif kind == EXPERT:
            card = favourite_card(players, row, kind)
            work += players.policy_work
        elif kind == SHOOTER:
            # A shooter that drew its cards would spoil its own moon, and seem no threat.
            card = favourite_card(players, row, kind)
            work += 1
        else:
            run_rivals(players.rivals, row, row[TURN])
            card = drawn(kind_odds(players.rivals, row, kind), cards, players.luck[row[STEP]])
            work += 1
        move(row, card)
    return work


def favourite_card(players: Players, row: Ints, kind: int) -> int:
    if kind == EXPERT:
        return _policys_card(players.policy, players.choices, row)
    run_rivals(players.rivals, row, row[TURN])
    return score_cards(players.rivals, row, outputs_for(row, kind))


def _policys_card(policy: Policy, choices: Ints, row: Ints) -> int:
    """Late in a hand, a seat often sees just what it saw in another rollout."""
    planes, key, differences = policy.network.planes, 0, 0
    write_planes(policy, row)
    for index in range(PLANES):
        key += planes[index] * (2 * index + 1)
    slot = skip(choices, key % CACHE_SLOTS * (PLANES + 1))
    for index in range(PLANES):
        differences |= slot[index] ^ planes[index]
    if differences:
        copy(planes, slot, PLANES)
        slot[PLANES] = score_planes(policy, row, row[TURN])
    return slot[PLANES]


def policy_odds(policy: Policy, row: Ints, slot: int) -> Doubles:
    return card_odds(policy.network.odds, row, run_policy(policy, row, slot))


def kind_odds(rivals: Packed, row: Ints, kind: int) -> Doubles:
    """The odds of each card for one kind of rival, after `run_rivals`."""
    return card_odds(rivals.odds, row, score_cards(rivals, row, outputs_for(row, kind)))


def run_rivals(network: Packed, row: Ints, slot: int) -> None:
    write_inputs(row, network.planes)
    run_on_planes(network, slot)


def outputs_for(row: Ints, kind: int) -> int:
    """Where the rivals network's outputs for a kind start. A shooter who has failed plays safe."""
    others = played(row) & ~row[TRICK] & ~row[TAKEN + row[TURN]]
    return OUTPUTS * (CLUB if kind == SHOOTER and others & row[PENALTY] else kind)
