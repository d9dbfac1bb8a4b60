"""The score of a hand and the end of a game. The search's engine has a fast copy of this."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from .cards import Cards
from .options import STANDARD, Rules

NO_TRICK_POINTS = -5

Scores = tuple[int, ...]
T = TypeVar("T")


class HandScore(NamedTuple):
    """A finished hand's scores, and what besides the cards' values went into them."""

    scores: Scores
    shooter: int | None
    """With partners, the first seat of the side: both shot the moon."""
    moon_points: int
    """Added to each of the shooter's rivals or, if it is below 0, to the shooter's side."""
    sun: bool
    trickless: tuple[int, ...]
    """The seats that got the bonus for taking no trick."""
    halved: tuple[int, ...] = ()
    """The seats whose totals landed on the target. Their scores include the halving."""


def point_scale(rules: Rules) -> float:
    """How many points stand for one under the standard rules, which have 26 a hand."""
    return rules.moon_points / STANDARD.moon_points


def possible_scores(rules: Rules) -> range:
    """No hand's score lies outside these, if it starts from totals of 0."""
    moon = rules.moon_points * (1 + rules.sun)
    bonuses = sum([rules.scores[card] for card in rules.bonus_cards])
    return range(min(bonuses - moon, NO_TRICK_POINTS), moon + 1)


def pooled(taken: Sequence[Cards], rules: Rules) -> Sequence[Cards]:
    """For each seat, the cards in its side's tricks. `taken` has each seat's own."""
    return [taken[0] + taken[2], taken[1] + taken[3]] * 2 if rules.partners else taken


def by_side(of_seats: Sequence[T], rules: Rules) -> tuple[T, ...]:
    """One entry for each side, where partners each show their side's."""
    return tuple(of_seats[: len(rules.sides)])


def by_seat(of_sides: Sequence[T], rules: Rules) -> tuple[T, ...]:
    """The inverse of `by_side`: for each seat, its side's entry."""
    return tuple(of_sides) * len(rules.side(0))


def penalty_points(taken: Sequence[Cards], rules: Rules) -> Scores:
    """For each seat, what the penalty cards in its side's tricks are worth, before any moon."""
    return tuple([rules.points(cards) for cards in pooled(taken, rules)])


def moon_shooter(taken: Sequence[Cards], rules: Rules) -> int | None:
    points = penalty_points(taken, rules)
    return points.index(rules.moon_points) if rules.moon_points in points else None


def trickless_seats(taken: Sequence[Cards], rules: Rules) -> tuple[int, ...]:
    """The seats that get the bonus for taking no trick, if they take none and nobody shoots."""
    if not rules.simplest.no_trick_bonus:
        return ()
    return tuple([seat for seat, cards in enumerate(taken) if not cards])


def tricks_still_count(taken: Sequence[Cards], rules: Rules) -> bool:
    """Whether it could change a score who takes a trick that has no points."""
    if trickless_seats(taken, rules) and moon_shooter(taken, rules) is None:
        return True
    return rules.sun and sum(map(bool, by_side(pooled(taken, rules), rules))) <= 1


def score_hand(taken: Sequence[Cards], rules: Rules, totals: Scores) -> HandScore:
    """`totals` are those before the hand."""
    shooter, piles = moon_shooter(taken, rules), pooled(taken, rules)
    bonuses = tuple(
        [sum([rules.scores[c] for c in rules.bonus_cards if c in pile]) for pile in piles]
    )
    if shooter is not None:
        sun = len(piles[shooter]) == len(rules.deck)
        return score_moon(shooter, rules, totals, bonuses, sun=sun)
    trickless = trickless_seats(taken, rules)
    scores = add_scores(penalty_points(taken, rules), bonuses)
    scores = tuple([NO_TRICK_POINTS if seat in trickless else it for seat, it in enumerate(scores)])
    return _halved(HandScore(scores, None, 0, False, trickless), rules, totals)


def score_moon(
    shooter: int, rules: Rules, totals: Scores, bonuses: Scores = (), *, sun: bool = False
) -> HandScore:
    """`bonuses` are for the cards worth less than 0, and `sun` is whether it took every trick."""
    sun, side = sun and rules.sun, rules.side(shooter)
    worth = rules.moon_points * (2 if sun else 1)

    def scored(own: int, others: int) -> HandScore:
        scores = tuple([own if seat in side else others for seat in range(rules.seats)])
        scores = add_scores(scores, bonuses or rules.no_scores)
        return _halved(HandScore(scores, side[0], own + others, sun, ()), rules, totals)

    added = scored(0, worth)
    after = add_scores(totals, added.scores)
    loses = ends_game(after, rules) and after[shooter] > min(after)
    subtracts = rules.moon == "subtract" or (rules.moon == "best" and loses)
    return scored(-worth, 0) if subtracts else added


def _halved(hand: HandScore, rules: Rules, totals: Scores) -> HandScore:
    if not rules.exact_target_halves:
        return hand
    after, seats = add_scores(totals, hand.scores), range(rules.seats)
    halved = tuple([seat for seat in seats if after[seat] == rules.target])
    cuts = tuple([(rules.target // 2 - rules.target) * (seat in halved) for seat in seats])
    return hand._replace(scores=add_scores(hand.scores, cuts), halved=halved)


def add_scores(totals: Scores, scores: Scores) -> Scores:
    return tuple([total + score for total, score in zip(totals, scores, strict=True)])


def ends_game(totals: Scores, rules: Rules) -> bool:
    tied = by_side(totals, rules).count(min(totals)) > 1
    return max(totals) >= rules.target and not (tied and rules.tie == "play_on")


def places(totals: Scores, rules: Rules) -> tuple[int, ...]:
    """Each seat's place among the sides, from 1; equal totals share the better one.

    >>> places((40, 100, 40, 72), STANDARD)
    (1, 4, 1, 3)
    """
    sides = by_side(totals, rules)
    return tuple(1 + sum(other < total for other in sides) for total in totals)
