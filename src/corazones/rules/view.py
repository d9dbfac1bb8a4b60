"""What one seat can see. A computer and the page are given this and nothing more."""

from typing import NamedTuple, Protocol

from .cards import Cards
from .hand import Hand, Phase
from .legal import breaks_hearts
from .options import Rules
from .scoring import Scores, penalty_points
from .tricks import Plays, Trick, cards_taken, finished_tricks, open_trick


class View(NamedTuple):
    """A seat's own cards, and all that has happened in the open."""

    seat: int
    rules: Rules
    totals: Scores
    hand_number: int
    phase: Phase
    turn: int | None
    hand: Cards
    legal: Cards
    """Empty off turn, and the whole hand when passing."""
    pass_offset: int
    """The receiver is this many seats on: at four seats, 1 left, 3 right, 2 across, 0 no pass."""
    passed: Cards
    received: Cards
    """Empty until all have passed."""
    leader: int | None
    """Of the first trick, once it is known."""
    plays: Plays

    @property
    def trick(self) -> Plays:
        """The plays on the table now."""
        return open_trick(self.plays, self.rules.seats)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """This hand's finished tricks."""
        return finished_tricks(self.plays, self.rules.seats)

    @property
    def points(self) -> Scores:
        """The penalty points that each seat, or with partners its side, has taken in this hand."""
        return penalty_points(cards_taken(self.plays, self.rules.seats), self.rules)

    @property
    def hearts_broken(self) -> bool:
        return any(breaks_hearts(card, self.rules) for _, card in self.plays)

    @property
    def unseen(self) -> Cards:
        """The cards that the other seats still hold, those passed to them included."""
        seen = {*self.hand, *[card for _, card in self.plays]}
        return tuple([card for card in self.rules.deck if card not in seen])


def view_of(hand: Hand, seat: int, totals: Scores) -> View:
    return View(
        seat,
        hand.rules,
        totals,
        hand.number,
        hand.phase,
        hand.turn,
        hand.held[seat],
        hand.legal if seat == hand.turn else (),
        hand.pass_offset,
        hand.passes[seat],
        hand.received(seat),
        hand.leader,
        hand.plays,
    )


class Player(Protocol):
    """Anything that turns a view into a move: the cards to pass, or one to play."""

    def choose(self, view: View) -> Cards: ...
