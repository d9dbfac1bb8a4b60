"""The rating: Weng and Lin's Plackett-Luce update, against computers whose ratings are fixed.

Only the server imports this module, because it needs more than the standard library.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from statistics import fmean

from openskill.models import PlackettLuce

from ..rules.levels import Level
from ..rules.options import STANDARD

PROVISIONAL_GAMES = 20
SCALE = 400 / log(10)
"""Elo's scale: 400 points more are ten to one on finishing ahead."""

ANCHORS: dict[Level, float] = {
    "beginner": 1258,
    "intermediate": 1500,
    "expert": 1677,
    "master": 1785,
}

_ANCHOR_SIGMA = 1e-3
_DRIFT = 4
"""How far a player's strength may move between games, so that the rating never stops following."""
# The library's default gamma distrusts each result, since the rivals are usually unknown too.
_MODEL = PlackettLuce(beta=SCALE / STANDARD.seats**0.5, tau=_DRIFT, gamma=lambda *_: 1.0)


@dataclass(frozen=True)
class Rating:
    mu: float
    sigma: float
    games: int

    @property
    def value(self) -> int:
        """What the board shows. It leaves sigma out, which shrinks by just playing more."""
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


NEW_RATING = Rating(mu=1400, sigma=150, games=0)


def rate(rating: Rating, level: Level, places: Sequence[int], seat: int) -> Rating:
    """The rating after a game against three computers of a level; `places` is by seat, from 1."""
    # A shared place is worth the mean of those it covers. Ties among rivals mean nothing.
    ahead = sum(place < places[seat] for place in places)
    covered = range(ahead, ahead + places.count(places[seat]))
    outcomes = [_finishing_behind(rivals, rating, level) for rivals in covered]
    mu, sigma = fmean(one.mu for one in outcomes), fmean(one.sigma for one in outcomes)
    return Rating(mu, sigma, rating.games + 1)


def rate_as_last(rating: Rating, level: Level) -> Rating:
    """The rating after giving a game up or taking help in it."""
    return _finishing_behind(STANDARD.seats - 1, rating, level)


def _finishing_behind(rivals: int, rating: Rating, level: Level) -> Rating:
    in_order = [[_MODEL.rating(ANCHORS[level], _ANCHOR_SIGMA)] for _ in range(STANDARD.seats)]
    in_order[rivals] = [_MODEL.rating(rating.mu, rating.sigma)]
    (player,) = _MODEL.rate(in_order)[rivals]
    return Rating(player.mu, player.sigma, rating.games + 1)
