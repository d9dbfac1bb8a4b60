"""How the game can stand once this hand is scored, however the rest of it is played.

The endings here include every one that can happen, and may include more. So whatever holds in
all of them is certain.

Piles are each seat's own. A total, a moon and a win are a side's: partners show the same figure,
and a side is named by its first seat.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from ..rules.cards import Card, Cards
from ..rules.options import Rules
from ..rules.scoring import (
    Scores,
    add_scores,
    by_side,
    ends_game,
    moon_shooter,
    pooled,
    score_hand,
    score_moon,
)
from ..rules.view import View
from .seat import SeatKnowledge

_UNKNOWN = 10**9
"""A moon with too many bonus cards left to share out gets bounds this wide, which say nothing."""

Piles = tuple[Cards, ...]
"""The cards in each seat's own tricks."""
Winner = int | Literal["tie", "lost", "open"]
"""A side; or that first place is shared, that the viewer loses, or that nothing is certain."""


class Ending(NamedTuple):
    """Bounds on each seat's total after the hand."""

    low: Scores
    high: Scores
    sides: int
    """How many sides there are. Any later seat repeats its partner's bounds."""


def max_shared_cards(rules: Rules) -> int:
    """For up to this many high-penalty and bonus cards, every way of sharing them is tried."""
    return 3 if len(rules.sides) <= 4 else 2  # at most 64 ways


def wins(view: View, totals: Scores) -> bool:
    """Whether these totals end the game with the seat's side alone in front."""
    own, sides = totals[view.seat], by_side(totals, view.rules)
    return ends_game(totals, view.rules) and own == min(sides) and sides.count(own) == 1


def loses(view: View, totals: Scores) -> bool:
    """Whether these totals end the game with a rival in front of the seat's side."""
    return ends_game(totals, view.rules) and totals[view.seat] > min(totals)


def face_values(piles: Piles, rules: Rules) -> Scores:
    """For each seat, what the cards in its side's tricks add up to, moons aside."""
    return tuple([sum([rules.scores[card] for card in pile]) for pile in pooled(piles, rules)])


def bonuses_left(piles: Piles, rules: Rules) -> list[int]:
    """The value of each bonus card that nobody has taken."""
    return [rules.scores[c] for c in rules.bonus_cards if not any(c in pile for pile in piles)]


def shared_out(totals: Scores, points: list[int], rules: Rules) -> Iterator[Scores]:
    """The totals after each way of giving these points to the sides."""
    for sides in product(rules.sides, repeat=len(points)):
        spread = list(totals)
        for side, amount in zip(sides, points, strict=True):
            for seat in side:
                spread[seat] += amount
        yield tuple(spread)


def moon_totals(
    rules: Rules, totals: Scores, piles: Piles, shooter: int, may_be_sun: bool
) -> Iterator[Scores]:
    """The totals after a side's moon, for each way of sharing the bonus cards that are left."""
    earned = [sum([min(rules.scores[card], 0) for card in pile]) for pile in pooled(piles, rules)]
    for bonuses in shared_out(tuple(earned), bonuses_left(piles, rules), rules):
        for sun in {False, may_be_sun and rules.sun}:
            yield add_scores(totals, score_moon(shooter, rules, totals, bonuses, sun=sun).scores)


def piles_after(knowledge: SeatKnowledge, card: Card | None) -> list[Piles]:
    """The piles for each seat that could take this card's trick, or with no card, those so far."""
    if card is None:
        return [knowledge.taken]
    trick = (*knowledge.trick_cards, card)
    return [_given(knowledge.taken, taker, trick) for taker in knowledge.takers(card)]


def by_a_moon(view: View, piles: Piles, shooter: int) -> list[Ending]:
    """The endings in which this seat's side shoots the moon. There are none if it no longer can."""
    return list(_moons(view.rules, view.totals, piles, shooter))


def by_any_moon(view: View, piles: Piles) -> list[Ending]:
    return [ending for side in view.rules.sides for ending in by_a_moon(view, piles, side[0])]


def with_no_moon(view: View, piles: Piles) -> list[Ending]:
    """The ending in which nobody shoots the moon. There is none if a moon has been made."""
    bounds = _before_halving(view, piles)
    return [_halved(bounds, view.rules)] if bounds else []


def game_over_with_no_moon(view: View, piles: Piles) -> Iterator[Ending]:
    """An ending for each side that can reach the target, by taking points that no other gets."""
    rules, bounds = view.rules, _before_halving(view, piles)
    if bounds is None:
        return
    out = rules.target + rules.exact_target_halves
    now = add_scores(view.totals, face_values(piles, rules))
    for losers in [side for side in rules.sides if bounds.high[side[0]] >= out]:
        spare = rules.points(_left(piles, rules)) - max(out - now[losers[0]], 0)
        low = [max(it, out) if seat in losers else it for seat, it in enumerate(bounds.low)]
        high = [
            it if seat in losers else min(it, now[seat] + spare)
            for seat, it in enumerate(bounds.high)
        ]
        yield _halved(Ending(tuple(low), tuple(high), bounds.sides), rules)


def may_end_the_game(ending: Ending, rules: Rules) -> bool:
    exact = ending.low == ending.high
    return ends_game(ending.low, rules) if exact else max(ending.high) >= rules.target


def surely_ends_the_game(endings: list[Ending], rules: Rules) -> bool:
    def ends(ending: Ending) -> bool:
        decided = rules.tie == "share" or len(_may_come_first(ending)) == 1
        return decided and max(ending.low) >= rules.target

    return bool(endings) and all(map(ends, endings))


def winner(endings: Iterable[Ending], viewer: int) -> Winner:
    """Who wins if the game ends in one of these ways. A side that wins may be the viewer's."""
    firsts = [(ending, _may_come_first(ending)) for ending in endings]
    anyone = {seat for _, seats in firsts for seat in seats}
    if len(anyone) == 1:
        return anyone.pop()
    if anyone and not any(viewer % ending.sides in seats for ending, seats in firsts):
        return "lost"
    shared = all(ending.low == ending.high and len(seats) > 1 for ending, seats in firsts)
    return "tie" if firsts and shared else "open"


@lru_cache(maxsize=64)
def _moons(rules: Rules, totals: Scores, piles: Piles, shooter: int) -> tuple[Ending, ...]:
    others = [pile for seat, pile in enumerate(piles) if seat not in rules.side(shooter)]
    if any(map(rules.points, others)):
        return ()
    if len(bonuses_left(piles, rules)) > max_shared_cards(rules):
        return (Ending((-_UNKNOWN,) * len(piles), (_UNKNOWN,) * len(piles), len(rules.sides)),)
    moons = {*moon_totals(rules, totals, piles, shooter, may_be_sun=not any(others))}
    return tuple([Ending(after, after, len(rules.sides)) for after in sorted(moons)])


def _before_halving(view: View, piles: Piles) -> Ending | None:
    """Each side's total is scored with the best, and with the worst, that it can still take."""
    rules, left = _without_halving(view.rules), _left(piles, view.rules)
    if moon_shooter(piles, rules) is not None:
        return None
    bonuses = tuple([card for card in left if card in rules.bonus_cards])
    plain = [card for card in left if card not in bonuses]
    penalties = [card for card in plain if rules.penalties[card]]
    cheapest = min(penalties, key=rules.penalties.__getitem__, default=None)

    def totals(seat: int) -> list[int]:
        # A side that takes every penalty card would have a moon, so it is spared the cheapest.
        shoots = (
            rules.points(pooled(piles, rules)[seat]) + rules.points(penalties) == rules.moon_points
        )
        worst = tuple([card for card in plain if not shoots or card != cheapest])
        takes = [(), bonuses, worst, *[(card,) for card in bonuses]]
        hands = [score_hand(_given(piles, seat, take), rules, view.totals) for take in takes]
        return [view.totals[seat] + hand.scores[seat] for hand in hands]

    reach = [totals(seat) for seat in range(len(piles))]
    return Ending(tuple(map(min, reach)), tuple(map(max, reach)), len(rules.sides))


def _halved(ending: Ending, rules: Rules) -> Ending:
    if not rules.exact_target_halves:
        return ending
    target, half = rules.target, rules.target // 2
    spans = [*zip(ending.low, ending.high, strict=True)]
    return Ending(
        tuple([min(low, half) if low <= target <= high else low for low, high in spans]),
        tuple([half if low == target == high else high for low, high in spans]),
        ending.sides,
    )


@lru_cache(maxsize=8)
def _without_halving(rules: Rules) -> Rules:
    return replace(rules, exact_target_halves=False)


def _may_come_first(ending: Ending) -> list[int]:
    return [side for side in range(ending.sides) if ending.low[side] <= min(ending.high)]


def _given(piles: Piles, taker: int, cards: Cards) -> Piles:
    return tuple([pile + cards if seat == taker else pile for seat, pile in enumerate(piles)])


def _left(piles: Piles, rules: Rules) -> list[Card]:
    taken = {card for pile in piles for card in pile}
    return [card for card in rules.deck if card not in taken]
