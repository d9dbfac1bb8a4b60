"""A game: its rules, its deals and its moves."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from .cards import Card, Cards, UnknownCard, parse_cards
from .deals import check_seed, deal_hand, new_seed
from .hand import Hand, HandRecord
from .legal import IllegalMove, Reason
from .options import STANDARD, Rules
from .scoring import Scores, add_scores, by_seat, by_side, ends_game
from .view import View, view_of


class Start(NamedTuple):
    """Where a game begins: later than hand 1 only in a set-up position."""

    hand: int
    totals: Scores

    @property
    def fresh(self) -> bool:
        """Whether it is the start of a game that was not set up."""
        return self.hand == 1 and not any(self.totals)


class Game(NamedTuple):
    """An immutable game. `apply` returns the next one.

    >>> game = Game.new(Rules(target=50), seed=7)
    >>> game = game.apply(game.view(0).hand[:3])
    >>> game.turn, len(game.view(0).hand)
    (1, 10)
    """

    seed: int
    start: Start
    past: tuple[HandRecord, ...]
    """The finished hands."""
    scores: tuple[Scores, ...]
    totals: Scores
    hand: Hand
    """The open hand or, once the game is over, the last one."""

    def __repr__(self) -> str:
        return f"<Game {'over' if self.over else 'in'} hand {self.hand.number}, {self.totals}>"

    @staticmethod
    def new(rules: Rules = STANDARD, *, seed: int | None = None) -> "Game":
        """A game from its first deal. With no seed it gets a secret one."""
        if not isinstance(rules, Rules):
            raise ValueError(f"A game's rules are a Rules, not a {type(rules).__name__}.")
        seed = new_seed() if seed is None else check_seed(seed)
        return Game.set_up(seeded_hand(rules, seed, 1), seed=seed)

    @staticmethod
    def set_up(hand: Hand, *, seed: int, totals: Scores = ()) -> "Game":
        """A game that begins with a given hand, at any point of it. The seed deals the rest."""
        rules, totals = hand.rules, totals or hand.rules.no_scores
        if len(totals) != rules.seats or totals != by_seat(by_side(totals, rules), rules):
            raise ValueError("The totals are one for each seat, and partners have the same.")
        return Game(seed, Start(hand.number, totals), (), (), totals, hand).with_hand(hand)

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def turn(self) -> int | None:
        return self.hand.turn

    @property
    def over(self) -> bool:
        return self.hand.turn is None

    @property
    def winners(self) -> tuple[int, ...]:
        lowest = min(self.totals)
        return tuple(
            seat for seat, total in enumerate(self.totals) if self.over and total == lowest
        )

    @property
    def records(self) -> tuple[HandRecord, ...]:
        """Every hand dealt so far, the open one too."""
        return self.past if self.over else (*self.past, self.hand.record)

    @property
    def finished_hands(self) -> range:
        """The numbers of the finished hands."""
        return range(self.start.hand, self.start.hand + len(self.past))

    def apply(self, move: Iterable[Card] | Card | str, seat: int | None = None) -> "Game":
        """The game after a seat passes its cards or plays one.

        With no `seat` it is the one whose turn it is. Seats may pass in any order.
        """
        if seat is not None:
            _check_seat(seat, self.rules.seats)
        return self.with_hand(self.hand.apply(parse_move(move), seat))

    def with_hand(self, hand: Hand) -> "Game":
        """The game with `hand` for its open hand. A finished one is scored, and the next dealt."""
        if hand.totals != self.totals:
            hand = hand._replace(totals=self.totals)
        if hand.turn is not None:
            return Game(self.seed, self.start, self.past, self.scores, self.totals, hand)
        scores, past = hand.scores, (*self.past, hand.record)
        totals = add_scores(self.totals, scores)
        if not ends_game(totals, hand.rules):
            hand = seeded_hand(hand.rules, self.seed, hand.number + 1)._replace(totals=totals)
        return Game(self.seed, self.start, past, (*self.scores, scores), totals, hand)

    def view(self, seat: int) -> View:
        _check_seat(seat, self.rules.seats)
        return view_of(self.hand, seat, self.totals)

    def record(self, hand_number: int) -> HandRecord:
        if not self.start.hand <= hand_number <= self.hand.number:
            raise ValueError(f"This game has no hand {hand_number}.")
        return self.records[hand_number - self.start.hand]

    def replay(self, hand_number: int) -> Hand:
        """A hand of this game, as far as it has been played."""
        record = self.record(hand_number)
        return Hand.replay(self.rules, hand_number, record, self.totals_before(hand_number))

    def totals_before(self, hand_number: int) -> Scores:
        return reduce(add_scores, self.scores[: hand_number - self.start.hand], self.start.totals)

    def position(self, hand_number: int, moves: int) -> "Game":
        """The game as it stood after so many moves of that hand. Each pass is one move."""
        hand = Hand.replay(self.rules, hand_number, self.record(hand_number).first(moves))
        before = hand_number - self.start.hand
        scores, totals = self.scores[:before], self.totals_before(hand_number)
        return Game(self.seed, self.start, self.past[:before], scores, totals, hand).with_hand(hand)


def seeded_hand(rules: Rules, seed: int, number: int) -> Hand:
    deal, drawn = deal_hand(seed, number, rules)
    leader = drawn if rules.first_lead == "random" else leader_by_rotation(rules, number)
    return Hand.dealt(rules, number, deal, leader)


def leader_by_rotation(rules: Rules, hand_number: int) -> int | None:
    return (hand_number - 1) % rules.seats if rules.first_lead == "rotating" else None


def _check_seat(seat: int, seats: int) -> None:
    if type(seat) is not int or not 0 <= seat < seats:
        raise ValueError(f"A seat is 0 to {seats - 1}, not {seat!r}.")


def parse_move(move: Iterable[Card | str] | Card | str) -> Cards:
    """The cards of a move, however it is written. An unknown card is an `IllegalMove`."""
    try:
        if isinstance(move, str):
            return parse_cards(move)
        if isinstance(move, Card):
            return (move,)
        if not hasattr(move, "__iter__"):
            raise IllegalMove(Reason.PLAY_ONE_CARD)
        return tuple([card if type(card) is Card else Card.parse(str(card)) for card in move])
    except UnknownCard as error:
        raise IllegalMove(Reason.UNKNOWN_CARD, card=error.text) from None
