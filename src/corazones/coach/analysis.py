"""The coach's opinion of a position: what each move leads to, and so what each costs.

Hints, reviews, warnings, puzzles and the guide all read their verdicts from here.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ..knowledge.certainties import real_choice, same_move
from ..knowledge.seat import SeatKnowledge
from ..players.guard import sound_cards
from ..players.guard.game_end import keeping_the_game
from ..rules.cards import Cards, make_cards, parse_cards
from ..rules.scoring import point_scale
from ..rules.view import View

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


class MoveEval(NamedTuple):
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


def format_eval(move_eval: MoveEval) -> str:
    """As one line, for a puzzle to keep.

    >>> format_eval(parse_eval("KS: 2.8 0.7 0.3 0.7 0.3 0.28 0 0 0.125 0 162"))
    'KS: 2.8 0.7 0.3 0.7 0.3 0.28 0 0 0.125 0 162'
    """
    numbers = [
        *(round(one, 2) for one in move_eval[1:6]),
        *(round(one, 3) for one in move_eval[6:]),
    ]
    return f"{make_cards(move_eval.cards)}: " + " ".join(f"{number:g}" for number in numbers)


def parse_eval(line: str) -> MoveEval:
    """Raises ValueError on anything that `format_eval` could not have written."""
    cards, _, rest = line.partition(":")
    points, gap, error, loss, loss_error, *chances, deals = numbers = list(map(float, rest.split()))
    win, queen, moon_for, moon_against, ends = chances
    bounded = all(abs(number) <= LARGEST for number in numbers) and min(error, loss_error) >= 0
    if not bounded or deals < 1 or not all(0 <= chance <= 1 for chance in chances):
        raise ValueError("A price has a number out of range.")
    return MoveEval(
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
class Analysis:
    view: View
    evals: tuple[MoveEval, ...]
    """The advised move first."""
    by: Source

    @property
    def best(self) -> MoveEval:
        return self.evals[0]

    @cached_property
    def knowledge(self) -> SeatKnowledge:
        return SeatKnowledge(self.view)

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
    def ranked(self) -> list[MoveEval]:
        """The advised move, and then the others from the soundest."""
        others = sorted(self.evals[1:], key=self._rank)
        return [self.best, *others]

    def find(self, move: Cards) -> MoveEval | None:
        """Every legal card has a price, but only some passes."""
        return next((move_eval for move_eval in self.evals if move_eval.cards == move), None)

    def touches(self, move_eval: MoveEval) -> bool:
        return same_move(self.knowledge, move_eval.cards, self.best.cards)

    def ruled_out(self, move_eval: MoveEval) -> Literal["ending", "rival_moon"] | None:
        """Why the computers' guard against certain blunders refuses a card, if it does."""
        card, advised = move_eval.cards[0], self.best.cards[0]
        if card in self._sound or advised not in self._sound or self.touches(move_eval):
            return None
        return (
            "rival_moon" if card in keeping_the_game(self.knowledge, self.view.legal) else "ending"
        )

    def equal(self, move_eval: MoveEval) -> bool:
        """Whether it cannot be told from the advised move."""
        if self.touches(move_eval) or not self.matters:
            return True
        trifle = TRIFLE * self.scale
        close = (
            move_eval.gap <= move_eval.error + trifle
            and move_eval.loss <= move_eval.loss_error + trifle
        )
        return close and not self.throws_the_game(move_eval) and not self.ruled_out(move_eval)

    def cost(self, move_eval: MoveEval) -> float:
        """Points lost in this hand, however the totals stand. Paying for chances costs nothing."""
        free = self.equal(move_eval) or self.buys_chances(move_eval)
        return 0.0 if free else round(max(move_eval.gap, 0.0), 1)

    def mistake(self, move_eval: MoveEval) -> bool:
        if self.equal(move_eval):
            return False
        high_penalty = self.cost(move_eval) >= max(self.smallest_mistake, ERRORS * move_eval.error)
        return high_penalty or self.throws_the_game(move_eval)

    def buys_chances(self, move_eval: MoveEval) -> bool:
        gains = self.by == "search" and move_eval.win >= self.best.win + WIN_GAIN
        return gains and not self.ruled_out(move_eval)

    def throws_the_game(self, move_eval: MoveEval) -> bool:
        """Whether it is clearly worse, and more for the chance of winning than for its points."""
        if self.by == "estimate":
            return self.ruled_out(move_eval) == "ending"
        hopeless = move_eval.win < WIN_GAIN and move_eval.game_ends > 1 - WIN_GAIN
        if self.best.win - move_eval.win < WIN_DROP:
            # So small a drop may be noise, unless the guard is sure that the card loses.
            return hopeless and self.best.win >= WIN_GAIN and self.ruled_out(move_eval) == "ending"
        clear = move_eval.loss >= max(self.smallest_mistake, ERRORS * move_eval.loss_error)
        return hopeless or (clear and move_eval.gap < move_eval.loss / 2)

    def totals_decide(self, move_eval: MoveEval) -> bool:
        """Whether this hand's points alone would rank it against the advised move another way."""
        if self.touches(move_eval) or not self.matters:
            return False
        if self.by == "estimate":
            return self.throws_the_game(move_eval)
        apart = abs(move_eval.gap) >= max(self.smallest_mistake, move_eval.error)
        saves_points = apart and move_eval.gap < 0 and move_eval.win <= self.best.win - WIN_GAIN
        risks_more = move_eval.loss >= self.smallest_mistake and move_eval.gap < move_eval.loss / 2
        costs_chances = risks_more and self.best.win - move_eval.win >= WIN_DROP
        pays = apart and self.buys_chances(move_eval)
        return saves_points or costs_chances or pays or self.throws_the_game(move_eval)

    @cached_property
    def _sound(self) -> Cards:
        return sound_cards(self.knowledge)

    def _rank(self, move_eval: MoveEval) -> tuple[bool, bool, bool, float, float]:
        others = not self.touches(move_eval), not self.equal(move_eval), self.mistake(move_eval)
        return *others, self.cost(move_eval), move_eval.loss
