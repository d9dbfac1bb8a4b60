"""The kernel's part: matches between two experts, and prices from playouts on the true deal."""

import torch
from torch import Tensor

from corazones.players.engine.bits import ALL_CARDS, lowest
from corazones.players.engine.hand import (
    COLUMNS,
    END,
    HELD,
    OFFSET,
    STEP,
    TURN,
    all_equivalent,
    begin,
    decided,
    legal,
    score,
)
from corazones.players.engine.rows import dealt_row
from corazones.players.kernel import entry
from corazones.players.kernel.draws import one_of, rng_for, uniform
from corazones.players.kernel.memory import Floats, Ints, ints, skip
from corazones.players.network.inputs import card_facts
from corazones.players.network.packed import Packed, packed, run_on_planes, score_cards
from corazones.players.network.weights import Network
from corazones.rules.options import STANDARD

from ..any_table.sparse import address
from .order import ALL_PLANES, ORDER_SIZE, move_in_order, write_all_inputs
from .positions import Positions

WHOLE = COLUMNS + ORDER_SIZE
MAX_GAP = 7.0
"""A card that the expert scores so much lower than its own is not tried."""


def _runnable(network: Network) -> Packed:
    return packed(network)._replace(
        planes=ints(times=ALL_PLANES),
        earlier_planes=ints(times=END * ALL_PLANES),
        starts=ints(times=52 * ALL_PLANES),
    )


def _rows() -> Ints:
    """A blank hand, and room for three more."""
    return ints(dealt_row([()] * 4, STANDARD, 1, None, [0] * 4) + [0] * (4 * WHOLE - COLUMNS))


def margins(first: Network, second: Network, deals: int, seed: int) -> Tensor:
    """The first's margin on each deal, played from both pairs of seats."""
    found = torch.zeros(deals)
    _match(_runnable(first), _runnable(second), _rows(), rng_for(seed), address(found), deals)
    return found


def priced(network: Network, number: int, seed: int, first_step: int) -> Positions:
    """Positions of self-play, with the price of the second best card against the best."""
    planes = torch.zeros(number, ALL_PLANES, dtype=torch.int64)
    choices, prices = torch.zeros(number, 13, dtype=torch.int64), torch.zeros(number, 13)
    found = Positions(planes, choices, prices, torch.full((number, 13), torch.inf))
    _price(_runnable(network), _rows(), rng_for(seed), *map(address, found), number, first_step)
    return found


def _copy(source: Ints, row: Ints) -> None:
    for at in range(WHOLE):
        row[at] = source[at]


def _deal(blank: Ints, row: Ints, luck: Ints) -> None:
    _copy(blank, row)
    left, seat = ALL_CARDS, 0
    while left:
        card = 1 << one_of(left, uniform(luck))
        row[HELD + seat] |= card
        left, seat = left ^ card, seat + 1 & 3
    row[OFFSET] = int(4 * uniform(luck))
    begin(row)


def _choice(network: Packed, row: Ints) -> int:
    if all_equivalent(row, legal(row)):
        return lowest(legal(row))
    write_all_inputs(row, skip(row, COLUMNS), network.planes)
    # A slot is too narrow for the new planes, so each seat has two.
    run_on_planes(network, 2 * row[TURN])
    return score_cards(network, row, 0)


def _play_out(first: Packed, second: Packed, row: Ints, side: int) -> None:
    while not decided(row):
        card = _choice(first, row) if row[TURN] & 1 == side else _choice(second, row)
        move_in_order(row, skip(row, COLUMNS), card)


def _margin(row: Ints, seat: int) -> float:
    return (score(row, 0) + score(row, 1) + score(row, 2) + score(row, 3)) / 4 - score(row, seat)


@entry
def _match(first: Packed, second: Packed, rows: Ints, luck: Ints, found: Floats, deals: int) -> int:
    dealt, row = skip(rows, WHOLE), skip(rows, 2 * WHOLE)
    for deal in range(deals):
        _deal(rows, dealt, luck)
        for side in range(2):
            _copy(dealt, row)
            _play_out(first, second, row, side)
            found[deal] += (_margin(row, side) + _margin(row, side + 2)) / 2
    return deals


@entry
def _price(
    network: Packed,
    rows: Ints,
    luck: Ints,
    planes: Ints,
    choices: Ints,
    prices: Floats,
    errors: Floats,
    number: int,
    first_step: int,
) -> int:
    row, other, pending, done = skip(rows, WHOLE), skip(rows, 2 * WHOLE), skip(rows, 3 * WHOLE), 0
    while done < number:
        _deal(rows, row, luck)
        waiting = 0
        while not decided(row):
            cards, best, second = legal(row), _choice(network, row), -1
            left = cards if row[STEP] >= first_step and not all_equivalent(row, cards) else 0
            least = network.odds[best] - MAX_GAP
            while left:
                card, left = lowest(left), left & left - 1
                if network.odds[card] > least and not all_equivalent(row, 1 << card | 1 << best):
                    second, least = card, network.odds[card]
            if second >= 0 and done < number:
                for plane in range(ALL_PLANES):
                    planes[ALL_PLANES * done + plane] = network.planes[plane]
                _copy(row, other)
                move_in_order(other, skip(other, COLUMNS), second)
                _play_out(network, network, other, 0)
                left, at = cards, 13 * done
                while left:
                    card, left = lowest(left), left & left - 1
                    choices[at] = card_facts(row, cards, card)
                    if card in (best, second):
                        errors[at] = 0.0
                    if card == second:
                        prices[at] = -_margin(other, row[TURN])
                        pending[waiting], waiting = 4 * at + row[TURN], waiting + 1
                    at += 1
                done += 1
            move_in_order(row, skip(row, COLUMNS), best)
        for index in range(waiting):
            prices[pending[index] >> 2] += _margin(row, pending[index] & 3)
    return done
