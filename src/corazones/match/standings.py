"""What a shared match adds to the standings of a table that lasts."""

from typing import NamedTuple

from .model import Pov


class Results(NamedTuple):
    games: int = 0
    wins: int = 0
    hands: int = 0
    points: int = 0

    def since(self, earlier: "Results") -> "Results":
        return Results(*[now - then for now, then in zip(self, earlier, strict=True)])


def results(pov: Pov) -> Results:
    """The hands that the person mostly played, and the game if those are at least half of it."""
    game, hands = pov.match.game, pov.played_hands
    counts = game.over and pov.person.playing and 2 * len(hands) >= len(game.past)
    points = sum(game.scores[number - game.start.hand][pov.seat] for number in hands)
    return Results(int(counts), int(counts and pov.seat in game.winners), len(hands), points)
