"""Many hands played side by side, with a record of every decision in them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from corazones.players.engine.bits import ALL_CARDS, count, lowest, suit_cards
from corazones.players.engine.hand import (
    BONUS,
    COLUMNS,
    COSTLY,
    FIRST_PLAY,
    HELD,
    LEFT_OUT,
    MAX_SEATS,
    MOON,
    PASS_SIZE,
    PASSED,
    PENALTY,
    SEATS,
    SIDES,
    STEP,
    TAKEN,
    TURN,
    all_equivalent,
    begin,
    decided,
    giver_to,
    legal,
    moon_would_lose,
    move,
    played,
    score,
    seat_on,
    worth,
)
from corazones.players.engine.objective import LOSING_MOON_WORTH
from corazones.players.kernel import entry
from corazones.players.kernel.draws import one_of, uniform
from corazones.players.kernel.memory import Floats, Ints, ints, row_at, skip
from corazones.players.network.any_table import CARD_PLANES, PLANES, write_card, write_state
from corazones.players.network.inputs import bit, from_the_bottom, from_the_top
from corazones.players.network.model import SHIPPED
from corazones.players.network.policy import Policy, new_policy, run_policy

from .sparse import address

HIDDEN_PLANES = 12
"""What the critic sees besides the player's summary of the state."""
MAX_CHOICES = 17
_DECISIONS_A_HAND, _CHOICES_A_HAND = 82, 720
"""No hand has more."""


class _Record(NamedTuple):
    """The addresses of the tensors of `Games` that have the same names."""

    states: Ints
    hidden: Ints
    who: Ints
    margins: Floats
    first: Ints
    cards: Ints
    facts: Ints
    taught: Floats
    rival_seats: Ints


class Games:
    def __init__(self, size: int) -> None:
        def whole(*shape: int) -> Tensor:
            return torch.zeros(shape, dtype=torch.int64)

        decisions, choices = size * _DECISIONS_A_HAND, size * _CHOICES_A_HAND
        self.rows = whole(size, COLUMNS)
        # For each decision: its inputs, `MAX_SEATS * table + seat`, the seat's margin on the tricks
        # so far, and the first of its choices. One more `first` marks the end of the last one's.
        self.states, self.hidden = whole(decisions, PLANES), whole(decisions, HIDDEN_PLANES)
        self.who, self.margins = whole(decisions), torch.zeros(decisions)
        self.first = whole(decisions + 1)
        # For each choice: its card, its facts, and a teacher's score for it.
        self.cards, self.facts = whole(choices), whole(choices, CARD_PLANES)
        self.taught = torch.zeros(choices)
        self.rewards = torch.zeros(size, MAX_SEATS)
        self.decisions = self.moons = self._added = 0
        self._teacher = self.rival = new_policy(SHIPPED.network("expert"))
        self.rival_seats = whole(size)
        """For each table, a bit for each seat that `rival` plays. Its moves are not recorded."""
        self._record: Any = _Record(*(address(getattr(self, name)) for name in _Record._fields))

    def play(
        self, blanks: Tensor, luck: Ints, choose: Callable[[Tensor], Tensor], teach: bool = False
    ) -> None:
        """Deal and play these rows. `choose` gives a choice's place for each of some decisions."""
        self.rows[:] = blanks
        rows, size = address(self.rows), len(self.rows)
        _deal(rows, size, luck)
        done, other = 0, self._teacher if teach else self.rival
        while (more := _describe(rows, size, self._record, done, other, teach)) > done:
            places = choose(torch.arange(done, more))
            cards = self.cards[self.first[done:more] + places]
            _play(rows, address(self.who[done:]), address(cards), more - done)
            done = more
        self.decisions, self.moons = done, _settle(rows, size, address(self.rewards))

    def add(self, row: list[int], cards: Sequence[int]) -> None:
        """Record a hand that was played elsewhere. The right choices are taught as 1."""
        self._added += 1
        if self._added > len(self.rows):
            raise ValueError(f"There is room for only {len(self.rows)} hands.")
        self.decisions = _replay(ints(row), ints(cards), self._record, self.decisions)

    def choices(self, decisions: Tensor) -> tuple[Tensor, Tensor]:
        """Which places of each decision have a choice, and the indices of all those choices."""
        first, places = self.first[decisions, None], torch.arange(MAX_CHOICES)
        filled = first + places < self.first[decisions + 1, None]
        return filled, (first + places)[filled]


@entry
def _deal(rows: Ints, size: int, luck: Ints) -> int:
    for table in range(size):
        row = row_at(rows, table)
        left, seat = ALL_CARDS & ~row[LEFT_OUT], 0
        while left:
            card = 1 << one_of(left, uniform(luck))
            row[HELD + seat] |= card
            left, seat = left ^ card, seat_on(row, seat, 1)
        begin(row)
    return size


@entry
def _describe(rows: Ints, size: int, record: _Record, at: int, other: Policy, teach: int) -> int:
    """Play on to each table's next decision, and record it from `at` on. Returns the new end.

    `other` is the teacher, or else the rival.
    """
    for table in range(size):
        row = row_at(rows, table)
        while not decided(row):
            if all_equivalent(row, legal(row)):
                move(row, lowest(legal(row)))
            elif record.rival_seats[table] >> row[TURN] & 1:
                move(row, run_policy(other, row, 0))
            else:
                break
        if decided(row):
            continue
        _write_choices(row, record, at)
        _write_hidden(row, skip(record.hidden, HIDDEN_PLANES * at))
        record.who[at], record.margins[at] = MAX_SEATS * table + row[TURN], _margin_so_far(row)
        if teach:
            run_policy(other, row, 0)
            for choice in range(record.first[at], record.first[at + 1]):
                record.taught[choice] = other.network.odds[record.cards[choice]]
        at += 1
    return at


@entry
def _replay(row: Ints, cards: Ints, record: _Record, at: int) -> int:
    step = 0
    while not decided(row):
        if not all_equivalent(row, legal(row)):
            _write_choices(row, record, at)
            right = 1 << cards[step]
            if row[STEP] < FIRST_PLAY:
                for later in range(row[PASS_SIZE] - count(row[PASSED + row[TURN]])):
                    right |= 1 << cards[step + later]
            for choice in range(record.first[at], record.first[at + 1]):
                card = 1 << record.cards[choice]
                record.taught[choice] = card & right != 0 or all_equivalent(row, card | right)
            at += 1
        move(row, cards[step])
        step += 1
    return at


def _write_choices(row: Ints, record: _Record, at: int) -> None:
    state, choice = skip(record.states, PLANES * at), record.first[at]
    write_state(row, state)
    cards = left = legal(row)
    while left:
        card = record.cards[choice] = lowest(left)
        write_card(row, state, cards, card, skip(record.facts, CARD_PLANES * choice))
        left, choice = left & left - 1, choice + 1
    record.first[at + 1] = choice


def _write_hidden(row: Ints, planes: Ints) -> None:
    seat, live = row[TURN], ALL_CARDS & ~played(row)
    for index in range(HIDDEN_PLANES):
        planes[index] = 0
    for on in range(1, row[SEATS]):
        hand = row[HELD + seat_on(row, seat, on)]
        slot = 5 if row[SIDES] == 2 and on == 2 else on - int(on == 1)
        slot = 1 if on == row[SEATS] - 1 else slot
        planes[slot], block = from_the_top(hand, live), bit(hand & row[BONUS] != 0, 16)
        for suit in range(4):
            cards = hand & suit_cards(suit)
            block |= (1 << min(count(cards), 3) & 7 | bit(cards & row[COSTLY] != 0, 3)) << 4 * suit
        planes[6 + slot // 3] |= block << 17 * (slot % 3)
    planes[8] = from_the_top(row[HELD + seat], live)
    planes[9] = from_the_bottom(row[HELD + seat], live)
    planes[10] = row[HELD + seat]
    if row[STEP] < FIRST_PLAY:
        planes[11] = row[PASSED + giver_to(row, seat)]


def _margin_so_far(row: Ints) -> float:
    total = 0
    for side in range(row[SIDES]):
        total += worth(row, row[TAKEN + side])
    return (total / row[SIDES] - worth(row, row[TAKEN + row[TURN]])) * 26 / row[MOON]


@entry
def _play(rows: Ints, who: Ints, cards: Ints, number: int) -> int:
    for at in range(number):
        move(row_at(rows, who[at] // MAX_SEATS), cards[at])
    return number


@entry
def _settle(rows: Ints, size: int, rewards: Floats) -> int:
    """A reward is the table's mean score minus the seat's. Returns the number of moons."""
    moons = 0
    for table in range(size):
        row, total = row_at(rows, table), 0
        for seat in range(row[SEATS]):
            total += score(row, seat)
        for seat in range(row[SEATS]):
            reward = (total / row[SEATS] - score(row, seat)) * 26 / row[MOON]
            if row[TAKEN + seat] & row[PENALTY] == row[PENALTY]:
                moons += int(seat < row[SIDES])
                reward = LOSING_MOON_WORTH if moon_would_lose(row, seat) else reward
            # A halved total, or odd values, can make a score that would drown all the others.
            rewards[MAX_SEATS * table + seat] = min(max(reward, -30.0), 30.0)
    return moons
