"""A finished hand, and the game so far, from one seat's point of view."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from ..rules.cards import QUEEN_OF_SPADES, Card
from ..rules.game import Game
from ..rules.levels import Level
from ..rules.scoring import Scores, add_scores, penalty_points, places, point_scale
from ..rules.tricks import Trick
from .table_kinds import table_kind

TOP_LEVELS: tuple[Level, ...] = ("expert", "master")
SHORTEST_WIN = 50
"""The lowest target at which a win counts for achievements, with 26 points a hand."""


class PlayedHand:
    """One finished hand. `taken` is the seat's penalty points before any moon.

    With partners, the points, the queen and a moon are the side's, and the cards and tricks are the
    seat's own. No hand is then clean, since a side with no points has suffered a moon.
    """

    def __init__(self, game: Game, number: int, seat: int, totals_before: Scores) -> None:
        hand = game.replay(number)
        hand_score = hand.hand_score
        self.seat = seat
        self.side = game.rules.side(seat)
        self.totals_before = totals_before
        self.pass_offset = hand.pass_offset
        self.passed = hand.passes[seat]
        self.received = hand.received(seat)
        self.start = [card for card in hand.deal[seat] + self.received if card not in self.passed]
        """The seat's cards after the pass."""
        self.plays = hand.plays
        self.tricks = hand.tricks
        self.tricks_taken = [trick for trick in self.tricks if trick.winner == seat]
        self.rules = game.rules
        self.score = hand_score.scores[seat]
        """Without the halving of a total that landed on the target."""
        if seat in hand_score.halved:
            self.score = game.rules.target - totals_before[seat]
        self.points = penalty_points(hand.taken, game.rules)
        self.taken = self.points[seat]
        self.shooter = hand_score.shooter
        self.moon = self.shooter in self.side
        self.clean = self.taken == 0 and self.shooter is None
        self.queen_taker = next(t.winner for t in self.tricks if QUEEN_OF_SPADES in t.cards)
        self.took_queen = self.queen_taker in self.side
        self.discards = [card for trick, card in self.own_cards() if card.suit != led(trick)]

    def own_cards(self) -> Iterator[tuple[Trick, Card]]:
        """Each trick, with the card that the seat played to it."""
        return ((trick, dict(trick.plays)[self.seat]) for trick in self.tricks)

    def points_in(self, trick: Trick) -> int:
        return self.rules.points(trick.cards)

    def started_with(self, suit: int) -> int:
        return sum(card.suit == suit for card in self.start)

    def stuck_with_queen(self, seat: int) -> bool:
        """Whether that seat took the queen, and no moon to make up for it."""
        return self.queen_taker == seat % self.rules.seats and self.shooter is None

    def rival_stuck_with_queen(self, seat: int) -> bool:
        return self.stuck_with_queen(seat) and not self.took_queen


class PlayedGame:
    """A game at the moment when one of its hands has just finished."""

    def __init__(
        self, game: Game, seat: int, level: Level, helped: bool, *, with_friends: bool = False
    ) -> None:
        if not game.past:
            raise ValueError("No hand of this game is finished.")
        self._game = game
        self.seat = seat
        self.level = level
        self.helped = helped
        self.rules = game.rules
        self.table = table_kind(game.rules)
        self.over = game.over
        self.running_totals = list(accumulate(game.scores, add_scores, initial=game.start.totals))
        self.number = game.finished_hands[-1]
        self.hand = PlayedHand(game, self.number, seat, self.running_totals[-2])
        self.total = game.totals[seat]
        self.rivals = [total for at, total in enumerate(game.totals) if at not in self.hand.side]
        """The rivals' totals."""
        self.place = places(game.totals, game.rules)[seat]
        self.first = seat in game.winners
        """Also when the first place is shared."""
        self.last = game.over and not self.first and self.total >= max(self.rivals)
        shortest = SHORTEST_WIN * point_scale(game.rules)
        self.won = game.winners == self.hand.side and game.rules.target >= shortest
        self.top_level = level in TOP_LEVELS
        self.in_earnest = (
            game.rules.standard and level != "beginner" and not (helped or with_friends)
        )
        """What gold and legend achievements ask of a game."""

    @cached_property
    def hands(self) -> list[PlayedHand]:
        """Every finished hand. They are replayed only when an achievement asks."""
        earlier = zip(self._game.finished_hands[:-1], self.running_totals, strict=False)
        return [*(PlayedHand(self._game, n, self.seat, totals) for n, totals in earlier), self.hand]


def led(trick: Trick) -> int:
    return trick.plays[0][1].suit
