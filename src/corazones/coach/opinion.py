"""The coach's opinion of a position: what each move leads to, and so what each costs.

Hints, reviews, warnings, puzzles and the guide all read their verdicts from here.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ..players.guard import sound_cards
from ..players.guard.game_end import keeping_the_game
from ..players.heuristics.reading import Reading
from ..rules.cards import Cards, make_cards, parse_cards
from ..rules.scoring import point_scale
from ..rules.view import View
from .certainties import real_choice, same_move

Source = Literal["search", "estimate"]
"""The master's search, or the small network that stands in for it on a device."""

SMALLEST_MISTAKE = 1.5
"""In usual points, of which a hand has 26. A mistake must also be so many standard errors:"""
ERRORS = 2.5
LARGEST = 1e6
TRIFLE = 0.05
"""A gap that rounds to nothing."""
WIN_GAIN, WIN_DROP = 0.005, 0.02
"""The least change in the chance of winning that is worth paying for, and worth marking."""


class Price(NamedTuple):
    """What one move leads to, on average over the deals that fit the view."""

    cards: Cards
    points: float
    """The seat's score for the hand."""
    gap: float
    """Points behind the advised move in this hand, counting the rivals' scores too."""
    error: float
    """The gap's standard error."""
    loss: float
    """Like the gap, but late in a game it is mostly the chance of winning."""
    loss_error: float
    win: float
    queen: float
    moon_for: float
    moon_against: float
    game_ends: float
    deals: int


def make_price(price: Price) -> str:
    """As one line, for a puzzle to keep.

    >>> make_price(parse_price("KS: 2.8 0.7 0.3 0.7 0.3 0.28 0 0 0.125 0 162"))
    'KS: 2.8 0.7 0.3 0.7 0.3 0.28 0 0 0.125 0 162'
    """
    numbers = [*(round(one, 2) for one in price[1:6]), *(round(one, 3) for one in price[6:])]
    return f"{make_cards(price.cards)}: " + " ".join(f"{number:g}" for number in numbers)


def parse_price(line: str) -> Price:
    """Raises ValueError on anything that `make_price` could not have written."""
    cards, _, rest = line.partition(":")
    points, gap, error, loss, loss_error, *chances, deals = numbers = list(map(float, rest.split()))
    win, queen, moon_for, moon_against, ends = chances
    bounded = all(abs(number) <= LARGEST for number in numbers) and min(error, loss_error) >= 0
    if not bounded or deals < 1 or not all(0 <= chance <= 1 for chance in chances):
        raise ValueError("A price has a number out of range.")
    return Price(
        parse_cards(cards),
        points,
        gap,
        error,
        loss,
        loss_error,
        win,
        queen,
        moon_for,
        moon_against,
        ends,
        int(deals),
    )


@dataclass(frozen=True)
class Opinion:
    view: View
    prices: tuple[Price, ...]
    """The advised move first."""
    by: Source

    @property
    def best(self) -> Price:
        return self.prices[0]

    @cached_property
    def table(self) -> Reading:
        return Reading(self.view)

    @cached_property
    def scale(self) -> float:
        """The game's points, which prices are in, for each usual one."""
        return point_scale(self.view.rules)

    @property
    def smallest_mistake(self) -> float:
        return SMALLEST_MISTAKE * self.scale

    @cached_property
    def matters(self) -> bool:
        return real_choice(self.view)

    @cached_property
    def ranked(self) -> list[Price]:
        """The advised move, and then the others from the soundest."""
        others = sorted(self.prices[1:], key=self._rank)
        return [self.best, *others]

    def find(self, move: Cards) -> Price | None:
        """Every legal card has a price, but only some passes."""
        return next((price for price in self.prices if price.cards == move), None)

    def touches(self, price: Price) -> bool:
        return same_move(self.table, price.cards, self.best.cards)

    def ruled_out(self, price: Price) -> Literal["ending", "rival_moon"] | None:
        """Why the computers' guard against certain blunders refuses a card, if it does."""
        card, advised = price.cards[0], self.best.cards[0]
        if card in self._sound or advised not in self._sound or self.touches(price):
            return None
        return "rival_moon" if card in keeping_the_game(self.table, self.view.legal) else "ending"

    def equal(self, price: Price) -> bool:
        """Whether it cannot be told from the advised move."""
        if self.touches(price) or not self.matters:
            return True
        trifle = TRIFLE * self.scale
        close = price.gap <= price.error + trifle and price.loss <= price.loss_error + trifle
        return close and not self.throws_the_game(price) and not self.ruled_out(price)

    def cost(self, price: Price) -> float:
        """Points lost in this hand, however the totals stand. Paying for chances costs nothing."""
        free = self.equal(price) or self.buys_chances(price)
        return 0.0 if free else round(max(price.gap, 0.0), 1)

    def mistake(self, price: Price) -> bool:
        if self.equal(price):
            return False
        dear = self.cost(price) >= max(self.smallest_mistake, ERRORS * price.error)
        return dear or self.throws_the_game(price)

    def buys_chances(self, price: Price) -> bool:
        gains = self.by == "search" and price.win >= self.best.win + WIN_GAIN
        return gains and not self.ruled_out(price)

    def throws_the_game(self, price: Price) -> bool:
        """Whether it is clearly worse, and more for the chance of winning than for its points."""
        if self.by == "estimate":
            return self.ruled_out(price) == "ending"
        hopeless = price.win < WIN_GAIN and price.game_ends > 1 - WIN_GAIN
        if self.best.win - price.win < WIN_DROP:
            # So small a drop may be noise, unless the guard is sure that the card loses.
            return hopeless and self.best.win >= WIN_GAIN and self.ruled_out(price) == "ending"
        clear = price.loss >= max(self.smallest_mistake, ERRORS * price.loss_error)
        return hopeless or (clear and price.gap < price.loss / 2)

    def totals_decide(self, price: Price) -> bool:
        """Whether this hand's points alone would rank it against the advised move another way."""
        if self.touches(price) or not self.matters:
            return False
        if self.by == "estimate":
            return self.throws_the_game(price)
        apart = abs(price.gap) >= max(self.smallest_mistake, price.error)
        saves_points = apart and price.gap < 0 and price.win <= self.best.win - WIN_GAIN
        risks_more = price.loss >= self.smallest_mistake and price.gap < price.loss / 2
        costs_chances = risks_more and self.best.win - price.win >= WIN_DROP
        pays = apart and self.buys_chances(price)
        return saves_points or costs_chances or pays or self.throws_the_game(price)

    @cached_property
    def _sound(self) -> Cards:
        return sound_cards(self.table)

    def _rank(self, price: Price) -> tuple[bool, bool, bool, float, float]:
        others = not self.touches(price), not self.equal(price), self.mistake(price)
        return *others, self.cost(price), price.loss
