"""Par: what a deal is worth to a seat, which splits a score into luck and skill."""

from dataclasses import dataclass
from statistics import fmean

from ..rules.game import Game
from .finished import finished_hand


@dataclass(frozen=True)
class Par:
    hand_number: int
    par: float
    """The seat's mean score when the expert plays this deal in every seat."""
    score: int
    """As it would be from totals of 0, like par: some house rules score by the totals."""
    luck: float
    """The table's mean par minus the seat's: positive for good cards."""
    skill: float
    """Par minus the score: positive for doing better than par."""


def par(game: Game, hand_number: int, seat: int) -> Par:
    """The totals play no part, so a deal has the same par in a game and in a challenge."""
    hand = finished_hand(game, hand_number)
    from ..players.par import par as playouts

    pars = playouts(hand.deal, hand.rules, hand_number, leader=hand.drawn_leader)
    own, score = round(pars[seat], 1), hand._replace(totals=hand.rules.no_scores).scores[seat]
    return Par(hand_number, own, score, round(fmean(pars) - own, 1), round(own - score, 1))
