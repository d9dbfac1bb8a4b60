"""What each card leads to on a few guessed deals, played out crudely, as inputs to the estimate."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...knowledge.certainties import cards_left, points_left
from ...knowledge.deals import dealing_order
from ...knowledge.seat import ALL_SUITS, SeatKnowledge
from ...rules.cards import QUEEN_OF_SPADES, Card, Cards
from ...rules.options import SEATS
from .playouts import (
    BONUS,
    BONUSES,
    BROKEN,
    COSTLY,
    LEFT,
    LIVE,
    NOBODY,
    PLAYED,
    POINTS,
    QUEEN,
    STAKE,
    TAKER,
    TOP,
    TURN,
    WIDTH,
    play_out,
)

DEALS, MOON_DEALS = 48, 16


class Prospect(NamedTuple):
    """Means over the deals, in usual points."""

    margin: float = 0
    """The table's mean score minus the seat's."""
    points: float = 0
    queen: float = 0
    moon_against: float = 0
    tried_margin: float = 0
    """The margin when a seat goes for the moon: the one with every point so far, or this one."""
    tried_moon: float = 0


SUMS = len(Prospect._fields)
Kernel = Callable[..., object]


def try_cards(
    start: list[int],
    unseen: list[int],
    room: list[int],
    scores: list[int],
    cards: list[int],
    sums: list[int],
    moon: int,
    shooter: int,
    dealt: list[int],
    state: list[int],
) -> None:
    """Adds up each card's `Prospect` in `sums`, with margins in quarters of a point.

    `dealt` and `state` are working memory.
    """
    seat, random = start[TURN], 1
    for deal in range(DEALS):
        dealt[:] = start
        random = _deal(dealt, unseen, room, state, random)
        for at in range(len(cards)):
            for tried in range(2 if deal < MOON_DEALS and shooter != NOBODY else 1):
                state[:] = dealt
                play_out(state, scores, cards[at], shooter if tried else NOBODY)
                own, total, made = _score(state, seat, moon)
                first = SUMS * at
                if tried:
                    sums[first + 4] += total - SEATS * own
                    sums[first + 5] += state[POINTS + shooter] == moon
                else:
                    sums[first] += total - SEATS * own
                    sums[first + 1] += own
                    sums[first + 2] += state[QUEEN] == seat
                    sums[first + 3] += made * (state[POINTS + seat] == 0)


def _score(state: list[int], seat: int, moon: int) -> tuple[int, int, int]:
    """The seat's score, the table's, and whether there was a moon, which always adds here."""
    own, total, made, bonuses = state[POINTS + seat], moon, 0, 0
    for taker in range(SEATS):
        bonuses += state[BONUSES + taker]
        if state[POINTS + taker] == moon:
            own, total, made = moon - own, 3 * moon, 1
    return own + state[BONUSES + seat], total + bonuses, made


def _deal(
    state: list[int], unseen: list[int], room: list[int], left: list[int], random: int
) -> int:
    """Give out the unseen cards. Each has its number in the low 6 bits, and its holders above.

    Unlike `possible_deals` it never backtracks, so a card whose holders are full goes to anyone.
    The weights were fitted to these draws, and training compiles this function.
    """
    for seat in range(SEATS):
        left[seat] = room[seat]
    for at in range(len(unseen)):
        card, holders, places = unseen[at] & 63, unseen[at] >> 6, 0
        for seat in range(SEATS):
            places += left[seat] * (holders >> seat & 1)
        if not places:
            holders, places = 15, left[0] + left[1] + left[2] + left[3]
        random = random * 75 % 65537
        place, seat = random % places - left[0] * (holders & 1), 0
        while place >= 0:
            seat += 1
            place -= left[seat] * (holders >> seat & 1)
        left[seat] -= 1
        state[4 * seat + card // 13] |= 1 << card % 13
    return random


def prospects(knowledge: SeatKnowledge, moves: Sequence[Cards], kernel: Kernel) -> list[Prospect]:
    """`kernel` is `try_cards`, which may be compiled. Passes are not looked into."""
    view, scale = knowledge.view, knowledge.values.scale
    if view.phase == "pass" or len(moves) < 2:
        return [Prospect()] * len(moves)
    cards = [int(move[0]) for move in moves]
    unseen = [
        card | sum(64 << seat for seat in holders) for card, holders in dealing_order(knowledge)
    ]
    room = [held * (seat != view.seat) for seat, held in enumerate(knowledge.held)]
    shooter = knowledge.shooter if any(knowledge.points) else view.seat
    sums, rules = [0] * (SUMS * len(cards)), view.rules
    kernel(
        _start(knowledge),
        unseen,
        room,
        [*rules.scores],
        cards,
        sums,
        rules.moon_points,
        NOBODY if shooter is None else shooter,
        [0] * WIDTH,
        [0] * WIDTH,
    )
    units = (4 * scale * DEALS, scale * DEALS, DEALS, DEALS, 4 * scale * MOON_DEALS, MOON_DEALS)
    return [
        Prospect(*(sums[SUMS * at + n] / unit for n, unit in enumerate(units)))
        for at in range(len(cards))
    ]


def _start(knowledge: SeatKnowledge) -> list[int]:
    view, scores, state = knowledge.view, knowledge.view.rules.scores, [0] * WIDTH

    def bits(cards: Sequence[Card], suit: int) -> int:
        return sum(1 << card.rank for card in cards if card.suit == suit)

    def bonuses(cards: Sequence[Card]) -> int:
        return sum(min(scores[card], 0) for card in cards)

    for suit in ALL_SUITS:
        state[4 * view.seat + suit] = bits(view.hand, suit)
        state[LIVE + suit] = bits((*view.hand, *knowledge.out[suit]), suit)
        state[COSTLY + suit] = bits(knowledge.values.high_penalty, suit)
    trick = knowledge.trick_cards
    state[QUEEN] = SEATS if QUEEN_OF_SPADES in trick else NOBODY
    for seat, taken in enumerate(knowledge.taken):
        state[POINTS + seat], state[BONUSES + seat] = knowledge.points[seat], bonuses(taken)
        state[QUEEN] = seat if QUEEN_OF_SPADES in taken else state[QUEEN]
    state[TURN], state[PLAYED] = view.seat, len(view.plays)
    state[TOP], state[TAKER] = int(knowledge.top or 0), knowledge.taker or 0
    state[STAKE], state[BONUS] = view.rules.points(trick), bonuses(trick)
    state[BROKEN] = int(view.hearts_broken or view.rules.hearts_any_time)
    state[LEFT] = points_left(knowledge) - bonuses(cards_left(view))
    return state
