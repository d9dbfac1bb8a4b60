"""Guessed deals: the unseen cards, dealt as the play so far makes likely.

Every deal fits all that the seat knows for certain. Among those that do, the guesser network
favours the ones in which the rivals would have passed and played as they did. It knows only four
who play alone, so at any other table the cards are dealt evenly. Here a partner counts as a rival.
"""

from functools import cache
from math import fsum
from typing import NamedTuple

from ...rules.view import View
from ..engine.bits import IntArray, count, lowest
from ..engine.hand import (
    FIRST_PLAY,
    HELD,
    LEFT_OUT,
    OFFSET,
    PASS_SIZE,
    PASSED,
    PLAYED,
    SEATS,
    STEP,
    TURN,
    four_alone,
    may_hold,
    pass_step,
    seat_on,
)
from ..engine.rows import seen_row
from ..kernel import entry
from ..kernel.arithmetic import exp, log
from ..kernel.draws import drawn, total_of, uniform
from ..kernel.memory import Doubles, Floats, Ints, copy, doubles, floats, ints, row_at, skip
from ..kernel.vectors import FLOAT_LANES, positive_dot
from ..network.kinds import EXPERT
from ..network.model import SHIPPED, Model
from ..network.packed import Packed, output, packed
from ..network.weights import Layer
from .rollouts import Players, favourite_card, new_players, run_rivals

# The guesser's outputs are three rivals' logits for each card, then these.
_PASS_LOGITS, _MEMORY = 3 * 52, 4 * 52
_PASS_ODDS = [exp(0.25 * (card % 13)) for card in range(52)]
"""Without the guesser, a higher card is taken to be the likelier to have been passed."""
_FITTING_ROUNDS = 12


class Deals(NamedTuple):
    number: int
    rows: Ints
    kinds: Ints
    """For each deal, the kind of player in each seat. The seat to move is an expert."""


class Belief(NamedTuple):
    """What the guesser makes of one position. Rivals are counted on from the seat to move."""

    may_hold: Ints
    log_odds: Doubles
    """By rival and card, the log odds that they hold it, whatever else they hold."""
    pass_odds: Doubles
    size: int
    memory: Floats
    """`size` numbers, which sum up the cards dealt so far. This is how they start."""
    remember: Floats
    recall: Floats
    """By card and rival: what dealing it adds to the memory, and how the memory sways its odds."""


class _Room(NamedTuple):
    spaces: Ints
    memory: Floats
    odds: Doubles


class DealSampler:
    """Guesses deals for the seat to move."""

    def __init__(self, view: View, rng: Ints, model: Model = SHIPPED) -> None:
        row = self._row = seen_row(view)
        self._rng, self._model, self._rules = rng, model, view.rules
        remember, recall = model.network("memory")
        if remember.outputs % FLOAT_LANES:
            raise ValueError(f"The sampler's memory must be a multiple of {FLOAT_LANES} wide.")
        # During the pass there is nothing to go by, and a blank belief deals evenly.
        size = remember.outputs if row[STEP] >= FIRST_PLAY and four_alone(row) else 0
        possible = ints(may_hold(row, seat_on(row, row[TURN], on)) for on in range(1, row[SEATS]))
        blank = doubles(times=len(possible) * 52), doubles(_PASS_ODDS), size, floats(times=size)
        self.belief = Belief(possible, *blank, _matrix(remember), _matrix(recall))
        if size:
            _believe(packed(model.network("guesser")), ints(row), self.belief, doubles(times=3))
        elif row[STEP] >= FIRST_PLAY:
            self.belief = self.belief._replace(log_odds=_even_log_odds(row, possible))

    def deals(self, number: int) -> Deals:
        """Every hand is filled in, with the passes that experts would have made."""
        deals = self.hands(number)
        self.add_passes(deals)
        return deals

    def hands(self, number: int) -> Deals:
        """Every hand is filled in, but the deals are not fit to play before `add_passes`."""
        seats = self._row[SEATS]
        deals = Deals(number, ints(self._row, number), ints([EXPERT], seats * number))
        room = _Room(ints(times=seats), floats(self.belief.memory), doubles(times=seats))
        _deal_all(self.belief, room, deals, self._rng)
        return deals

    def add_passes(self, deals: Deals) -> int:
        """Add the rivals' passes. Returns how often a network was asked.

        In play, these are guesses at the passes made. During the pass, each rival chooses its own.
        """
        if self._row[STEP] >= FIRST_PLAY:
            return _guess_passes(self.belief.pass_odds, deals, self._rng)
        policy, rivals = self._model.rollout_policy(self._rules), self._model.network("rivals")
        return _choose_passes(new_players(policy, rivals), deals)


def _even_log_odds(row: list[int], possible: Ints) -> Doubles:
    """The odds by which all the deals that fit are about equally likely.

    Cards are dealt from the lowest, so with equal odds a rival who is bound to get many spades
    would fill their other spaces with clubs. Each rival's weight is fitted until their shares of
    the cards add up to their hand, and a card's odds are its part of the shares still to come.
    """
    rivals = range(len(possible))
    spaces = [_spaces(row, rival) for rival in rivals]
    takers = [[rival for rival in rivals if possible[rival] >> card & 1] for card in range(52)]
    weights, odds = [1.0 for _ in rivals], doubles([1], 52 * len(possible))
    for _ in range(_FITTING_ROUNDS):
        demand = [1e-6 for _ in rivals]
        for card in range(51, -1, -1):
            total = fsum([weights[rival] for rival in takers[card]])
            for rival in takers[card]:
                demand[rival] += weights[rival] / total
                odds[52 * rival + card] = weights[rival] / total / demand[rival]
        weights = [weights[rival] * (spaces[rival] + 1e-6) / demand[rival] for rival in rivals]
    return doubles(map(log, odds))


def _spaces(row: IntArray, rival: int) -> int:
    """How many cards a rival holds."""
    hand_size = (52 - count(row[LEFT_OUT])) // row[SEATS]
    return hand_size - count(row[PLAYED + seat_on(row, row[TURN], rival + 1)])


@cache
def _matrix(layer: Layer) -> Floats:
    weights = enumerate(memoryview(layer.weights).cast("b"))
    return floats(weight * layer.scales[at % layer.outputs] for at, weight in weights)


@entry
def _believe(guesser: Packed, row: Ints, belief: Belief, demand: Doubles) -> int:
    # This is the arithmetic that the guesser was trained with.
    run_rivals(guesser, row, 0)
    odds = guesser.odds
    for card in range(51, -1, -1):
        takers = 0
        for rival in range(3):
            takers |= (belief.may_hold[rival] >> card & 1) << rival
            odds[rival] = exp(output(guesser, 52 * rival + card))
        for rival in range(3):
            if takers >> rival & 1:
                alone = odds[rival] / total_of(odds, takers)
                demand[rival] += alone
                belief.log_odds[52 * rival + card] = log(alone / (demand[rival] + 1e-6))
        belief.pass_odds[card] = exp(output(guesser, _PASS_LOGITS + card))
    for index in range(belief.size):
        belief.memory[index] = output(guesser, _MEMORY + index)
    return 1


@entry
def _deal_all(belief: Belief, room: _Room, deals: Deals, rng: Ints) -> int:
    for at in range(deals.number):
        _deal(belief, room, row_at(deals.rows, at), rng)
    return 0


def _deal(belief: Belief, room: _Room, row: Ints, rng: Ints) -> None:
    spaces, memory, odds = room
    copy(belief.memory, memory, belief.size)
    rivals, left = row[SEATS] - 1, 0
    for rival in range(rivals):
        spaces[rival] = _spaces(row, rival)
        left |= belief.may_hold[rival]
    while left:
        card = lowest(left)
        left &= left - 1
        takers = _takers(rivals, belief.may_hold, spaces, card, left)
        for rival in range(rivals if takers & (takers - 1) else 0):
            recall = skip(belief.recall, (3 * card + rival) * belief.size)
            logit = belief.log_odds[52 * rival + card] + positive_dot(memory, recall, belief.size)
            odds[rival] = spaces[rival] * exp(logit)
        rival = drawn(odds, takers, uniform(rng))
        spaces[rival] -= 1
        row[HELD + seat_on(row, row[TURN], rival + 1)] |= 1 << card
        remember = skip(belief.remember, (3 * card + rival) * belief.size)
        for index in range(belief.size):
            memory[index] += remember[index]


def _takers(rivals: int, possible: Ints, spaces: Ints, card: int, left: int) -> int:
    """A bit for each rival who can be dealt this card, with the cards `left` still to come.

    Each group of rivals must keep space for the cards that nobody else may hold.
    """
    takers = 0
    for rival in range(rivals):
        takers |= (possible[rival] >> card & 1) << rival
    for group in range(1, (1 << rivals) - 1):
        theirs, space = left, 0
        for rival in range(rivals):
            if group >> rival & 1:
                space += spaces[rival]
            else:
                theirs &= ~possible[rival]
        if count(theirs) >= space:
            takers &= ~group
    return takers


@entry
def _guess_passes(odds: Doubles, deals: Deals, rng: Ints) -> int:
    """Guess the passes that the seat did not see, since the rivals' play depends on them."""
    for at in range(deals.number):
        row = row_at(deals.rows, at)
        for giver in range(row[SEATS]):
            receiver = seat_on(row, giver, row[OFFSET])
            if row[OFFSET] and row[PASSED + giver] == 0:
                for _ in range(row[PASS_SIZE]):
                    cards = (row[HELD + receiver] | row[PLAYED + receiver]) & ~row[PASSED + giver]
                    row[PASSED + giver] |= 1 << drawn(odds, cards, uniform(rng))
    return 0


@entry
def _choose_passes(players: Players, deals: Deals) -> int:
    calls = 0
    for at in range(deals.number):
        row = row_at(deals.rows, at)
        seat = row[TURN]
        for giver in range(row[SEATS]):
            for picked in range(0 if giver == seat else row[PASS_SIZE]):
                row[TURN], row[STEP] = giver, pass_step(row, giver) + min(picked, 2)
                card = favourite_card(players, row, deals.kinds[row[SEATS] * at + giver])
                row[HELD + giver] &= ~(1 << card)
                row[PASSED + giver] |= 1 << card
                calls += 1
        row[TURN], row[STEP] = seat, pass_step(row, seat)
    return calls
