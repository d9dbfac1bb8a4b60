"""The coach's analysis of a position: what each move leads to, and so what each costs.

Hints, reviews, warnings, puzzles and the guide all read their verdicts from here.
"""

from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Literal, NamedTuple

from ..knowledge.certainties import real_choice, same_move
from ..knowledge.seat import SeatKnowledge
from ..players.guard import sound_cards
from ..players.guard.game_end import keeping_the_game
from ..players.guard.partner import sparing_the_partner
from ..rules.cards import Cards, format_cards, parse_cards
from ..rules.scoring import point_scale
from ..rules.view import View

SMALLEST_MISTAKE = 1.5
"""The least that a mistake costs, in usual points, of which a hand has 26."""
STANDARD_ERRORS = 2.5
"""A mistake's cost must also be this many times its standard error."""
LARGEST_NUMBER = 1e6
NEGLIGIBLE = 0.05
"""A gap of less than this many usual points rounds to nothing."""
TENTH = 0.1
"""Points are shown to one decimal."""
WIN_GAIN, WIN_DROP = 0.005, 0.02
"""The least gain in the chance of winning worth paying for, and the least drop worth marking."""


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


def format_eval(move: MoveEval) -> str:
    """One line of text, which is how a puzzle stores it.

    >>> format_eval(parse_eval("KS: 2.8 0.7 0.3 0.7 0.3 0.28 0 0 0.125 0 162"))
    'KS: 2.8 0.7 0.3 0.7 0.3 0.28 0 0 0.125 0 162'
    """
    numbers = [
        *(round(one, 2) for one in move[1:6]),
        *(round(one, 3) for one in move[6:]),
    ]
    return f"{format_cards(move.cards)}: " + " ".join(f"{number:g}" for number in numbers)


def parse_eval(line: str) -> MoveEval:
    """Raises ValueError on anything that `format_eval` could not have written."""
    cards, _, rest = line.partition(":")
    points, gap, error, loss, loss_error, *chances, deals = numbers = list(map(float, rest.split()))
    win, queen, moon_for, moon_against, ends = chances
    bounded = all(abs(one) <= LARGEST_NUMBER for one in numbers) and min(error, loss_error) >= 0
    if not bounded or deals < 1 or not all(0 <= chance <= 1 for chance in chances):
        raise ValueError("A move's evaluation has a number out of range.")
    figures = points, gap, error, loss, loss_error, win, queen, moon_for, moon_against, ends
    return MoveEval(parse_cards(cards), *figures, int(deals))


@dataclass(frozen=True)
class Analysis:
    view: View
    evals: tuple[MoveEval, ...]
    """The advised move comes first."""

    @property
    def best(self) -> MoveEval:
        return self.evals[0]

    @cached_property
    def knowledge(self) -> SeatKnowledge:
        return SeatKnowledge(self.view)

    @cached_property
    def scale(self) -> float:
        """How many of the game's points, which evaluations are in, make one usual point."""
        return point_scale(self.view.rules)

    @property
    def smallest_mistake(self) -> float:
        return SMALLEST_MISTAKE * self.scale

    @cached_property
    def matters(self) -> bool:
        """Whether the choice of move can change a score."""
        return real_choice(self.view)

    @cached_property
    def ranked(self) -> list[MoveEval]:
        """The advised move, and then the others by how far `behind` it they are."""
        others = sorted(self.evals[1:], key=self._rank)
        return [self.best, *others]

    def find(self, cards: Cards) -> MoveEval | None:
        """Every legal card has an evaluation, but only some passes do."""
        return next((move for move in self.evals if move.cards == cards), None)

    def touches(self, move: MoveEval) -> bool:
        """Whether the move is the advised one, or a card that is equivalent to it."""
        return same_move(self.knowledge, move.cards, self.best.cards)

    def ruled_out(self, move: MoveEval) -> Literal["ending", "partner", "rival_moon"] | None:
        """Why the computers' guard against certain blunders refuses a card, if it does."""
        card, advised = move.cards[0], self.best.cards[0]
        if card in self._sound or advised not in self._sound or self.touches(move):
            return None
        kept = keeping_the_game(self.knowledge, self.view.legal)
        if card not in kept:
            return "ending"
        return "rival_moon" if card in sparing_the_partner(self.knowledge, kept) else "partner"

    def equal(self, move: MoveEval) -> bool:
        """Whether the move cannot be told from the advised move.

        A large error does not make it equal if it measures worse than a move that is not.
        """
        if self.touches(move) or not self.matters:
            return True
        return self._within_error(move) and self._points_lost(move) <= self._least_clear_cost

    def cost(self, move: MoveEval) -> float:
        """The points lost in this hand. Points paid for a better chance of winning are not lost."""
        return 0.0 if self.equal(move) else self._points_lost(move)

    def behind(self, move: MoveEval) -> float:
        """The one number that orders the moves. It is 0 for the equal moves, and for no other.

        It is the cost, unless the move is worse mainly for the chance of winning the game. Then
        it is the search's loss, which puts that chance in points. Such a loss reaches the size
        of a mistake only if it is clear.
        """
        if self.equal(move):
            return 0.0
        cost, for_the_game = self.cost(move), 0.0
        if self.throws_the_game(move):
            for_the_game = max(move.loss, self.smallest_mistake)
        elif cost < move.loss / 2:
            for_the_game = min(move.loss, self.smallest_mistake - TENTH)
        return max(cost, round(for_the_game, 1), TENTH)

    def mistake(self, move: MoveEval) -> bool:
        if self.equal(move):
            return False
        costly = self.cost(move) >= max(self.smallest_mistake, STANDARD_ERRORS * move.error)
        return costly or self.throws_the_game(move)

    def unsure(self, move: MoveEval) -> bool:
        """Whether the move measures as bad as a mistake, but too roughly to be called one."""
        return self.behind(move) >= round(self.smallest_mistake, 1) and not self.mistake(move)

    def buys_chances(self, move: MoveEval) -> bool:
        return move.win >= self.best.win + WIN_GAIN and not self.ruled_out(move)

    def throws_the_game(self, move: MoveEval) -> bool:
        """Whether the move is clearly worse, mainly because it lowers the chance of winning."""
        hopeless = move.win < WIN_GAIN and move.game_ends > 1 - WIN_GAIN
        if self.best.win - move.win < WIN_DROP:
            # So small a drop may be noise, unless the guard is sure that the card loses.
            return hopeless and self.best.win >= WIN_GAIN and self.ruled_out(move) == "ending"
        clear = move.loss >= max(self.smallest_mistake, STANDARD_ERRORS * move.loss_error)
        return hopeless or (clear and move.gap < move.loss / 2)

    def totals_decide(self, move: MoveEval) -> bool:
        """Whether this hand's points alone would rank the move and the advised one differently."""
        if self.touches(move) or not self.matters:
            return False
        apart = abs(move.gap) >= max(self.smallest_mistake, move.error)
        saves_points = apart and move.gap < 0 and move.win <= self.best.win - WIN_GAIN
        risks_more = move.loss >= self.smallest_mistake and move.gap < move.loss / 2
        costs_chances = risks_more and self.best.win - move.win >= WIN_DROP
        pays = apart and self.buys_chances(move)
        return saves_points or costs_chances or pays or self.throws_the_game(move)

    @cached_property
    def _sound(self) -> Cards:
        return sound_cards(self.knowledge)

    def _within_error(self, move: MoveEval) -> bool:
        negligible = NEGLIGIBLE * self.scale
        close = move.gap <= move.error + negligible and move.loss <= move.loss_error + negligible
        return close and not self.throws_the_game(move) and not self.ruled_out(move)

    def _points_lost(self, move: MoveEval) -> float:
        return 0.0 if self.buys_chances(move) else round(max(move.gap, 0.0), 1)

    @cached_property
    def _least_clear_cost(self) -> float:
        worse = [one for one in self.evals if not self.touches(one) and not self._within_error(one)]
        return min(filter(None, map(self._points_lost, worse)), default=inf)

    def _rank(self, move: MoveEval) -> tuple[float, bool, bool, float]:
        return self.behind(move), self.mistake(move), not self.touches(move), move.loss
