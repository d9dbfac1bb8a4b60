"""The score of a hand and the end of a game. The search's engine has a fast copy of this."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import DECK, Cards
from .options import SEATS, STANDARD, Rules

NO_TRICK_POINTS = -5

Scores = tuple[int, ...]
NO_SCORES: Scores = (0,) * SEATS


class HandScore(NamedTuple):
    """A finished hand's scores, and what besides the cards' values went into them."""

    scores: Scores
    shooter: int | None
    moon_points: int
    """Added to each of the shooter's rivals or, if it is below 0, to the shooter."""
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


def penalty_points(taken: Sequence[Cards], rules: Rules) -> Scores:
    """What the penalty cards in each seat's tricks are worth, before any moon."""
    return tuple([rules.points(cards) for cards in taken])


def moon_shooter(taken: Sequence[Cards], rules: Rules) -> int | None:
    points = penalty_points(taken, rules)
    return points.index(rules.moon_points) if rules.moon_points in points else None


def tricks_still_count(taken: Sequence[Cards], rules: Rules) -> bool:
    """Whether it could change a score who takes a trick that has no points."""
    trickless = sum(not cards for cards in taken)
    if rules.no_trick_bonus and trickless and moon_shooter(taken, rules) is None:
        return True
    return rules.sun and trickless >= SEATS - 1


def score_hand(taken: Sequence[Cards], rules: Rules, totals: Scores) -> HandScore:
    """`totals` are those before the hand."""
    shooter = moon_shooter(taken, rules)
    bonuses = tuple(
        [sum([rules.scores[c] for c in rules.bonus_cards if c in pile]) for pile in taken]
    )
    if shooter is not None:
        return score_moon(shooter, rules, totals, bonuses, sun=len(taken[shooter]) == len(DECK))
    trickless = tuple([seat for seat in range(SEATS) if rules.no_trick_bonus and not taken[seat]])
    scores = add_scores(penalty_points(taken, rules), bonuses)
    scores = tuple([NO_TRICK_POINTS if seat in trickless else it for seat, it in enumerate(scores)])
    return _halved(HandScore(scores, None, 0, False, trickless), rules, totals)


def score_moon(
    shooter: int, rules: Rules, totals: Scores, bonuses: Scores = NO_SCORES, *, sun: bool = False
) -> HandScore:
    """`bonuses` are for the cards worth less than 0, and `sun` is whether it took every trick."""
    sun = sun and rules.sun
    worth = rules.moon_points * (2 if sun else 1)

    def scored(own: int, others: int) -> HandScore:
        scores = tuple([own if seat == shooter else others for seat in range(SEATS)])
        moon = HandScore(add_scores(scores, bonuses), shooter, own + others, sun, ())
        return _halved(moon, rules, totals)

    added = scored(0, worth)
    after = add_scores(totals, added.scores)
    loses = ends_game(after, rules) and after[shooter] > min(after)
    subtracts = rules.moon == "subtract" or (rules.moon == "best" and loses)
    return scored(-worth, 0) if subtracts else added


def _halved(hand: HandScore, rules: Rules, totals: Scores) -> HandScore:
    if not rules.exact_target_halves:
        return hand
    after = add_scores(totals, hand.scores)
    halved = tuple([seat for seat in range(SEATS) if after[seat] == rules.target])
    cuts = tuple([(rules.target // 2 - rules.target) * (seat in halved) for seat in range(SEATS)])
    return hand._replace(scores=add_scores(hand.scores, cuts), halved=halved)


def add_scores(totals: Scores, scores: Scores) -> Scores:
    return tuple([total + score for total, score in zip(totals, scores, strict=True)])


def ends_game(totals: Scores, rules: Rules) -> bool:
    tied = totals.count(min(totals)) > 1
    return max(totals) >= rules.target and not (tied and rules.tie == "play_on")


def places(totals: Scores) -> tuple[int, ...]:
    """Each seat's place from 1; equal totals share the better one.

    >>> places((40, 100, 40, 72))
    (1, 4, 1, 3)
    """
    return tuple(1 + sum(other < total for other in totals) for total in totals)
