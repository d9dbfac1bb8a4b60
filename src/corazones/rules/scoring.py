"""The score of a hand and the end of a game. Nothing else in the project keeps score."""

from collections.abc import Sequence

from .cards import JACK_OF_DIAMONDS, Card, Cards
from .options import Rules

ALL_POINTS = 26
JACK_POINTS = -10

Scores = tuple[int, ...]


def card_score(card: Card, rules: Rules) -> int:
    """What a card adds to the score of whoever takes it, moons aside."""
    return JACK_POINTS if rules.jack_of_diamonds and card == JACK_OF_DIAMONDS else card.points


def penalty_points(taken: Sequence[Cards]) -> Scores:
    """The hearts and the queen in each seat's tricks, before any moon."""
    return tuple([sum([card.points for card in cards]) for cards in taken])


def moon_shooter(taken: Sequence[Cards]) -> int | None:
    points = penalty_points(taken)
    return points.index(ALL_POINTS) if ALL_POINTS in points else None


def hand_scores(taken: Sequence[Cards], rules: Rules) -> Scores:
    """Points for one hand, after any moon."""
    scores = list(penalty_points(taken))
    if ALL_POINTS in scores:
        shooter, others = (0, ALL_POINTS) if rules.moon == "add" else (-ALL_POINTS, 0)
        scores = [shooter if points else others for points in scores]
    # The jack comes last: it is no part of a moon.
    if rules.jack_of_diamonds:
        for seat, cards in enumerate(taken):
            scores[seat] += JACK_POINTS * (JACK_OF_DIAMONDS in cards)
    return tuple(scores)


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
