"""Reading the table: what follows for certain from one seat's view."""

from collections.abc import Iterable
from functools import cached_property

from ..rules.cards import HEARTS, QUEEN_OF_SPADES, SUITS, TWO_OF_CLUBS, Card, Cards
from ..rules.legal import breaks_hearts
from ..rules.options import HAND_SIZE, SEATS
from ..rules.scoring import card_score
from ..rules.tricks import winning_play
from ..rules.view import View
from .card_values import card_values

ALL_SUITS = range(len(SUITS))


def check_turn(view: View) -> None:
    if not view.legal:
        raise ValueError(f"It is not the turn of seat {view.seat}.")


def by_suit(cards: Iterable[Card]) -> tuple[Cards, ...]:
    suits: list[list[Card]] = [[] for _ in ALL_SUITS]
    for card in cards:
        suits[card.suit].append(card)
    return tuple(map(tuple, suits))


class SeatKnowledge:
    """The facts that a careful player keeps in mind. None of them is a guess."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.legal = view.legal
        self.penalties = view.rules.penalties
        self.values = card_values(view.rules)
        self.mine = by_suit(view.hand)
        self.out = by_suit(view.unseen)
        """The cards that rivals hold, by suit and from the lowest."""
        self.points = view.points
        self.trick = view.trick
        self.first_trick = len(view.plays) < SEATS
        self.rivals = tuple((view.seat + step) % SEATS for step in range(1, SEATS))
        self.behind = self.rivals[: SEATS - 1 - len(self.trick)]
        """The rivals who play to this trick after the seat, when it is the seat's turn."""
        self.taker: int | None = None
        self.top: Card | None = None
        if self.trick:
            self.taker, self.top = winning_play(self.trick)
        self.following = self.top is not None and bool(self.mine[self.top.suit])
        self.stake = sum(card_score(card, view.rules) for _, card in self.trick)
        """What the cards on the table add to the score of whoever takes them."""

    def is_out(self, card: Card) -> bool:
        return card in self.out[card.suit]

    def in_usual_points(self, points: int) -> float:
        """As if the penalty cards added up to 26."""
        return points / self.values.scale

    def above(self, card: Card) -> int:
        """How many of the rivals' cards beat this one."""
        return sum(other > card for other in self.out[card.suit])

    def below(self, card: Card) -> int:
        return sum(other < card for other in self.out[card.suit])

    def overtakes(self, card: Card) -> bool:
        """Whether the card would be taking the trick so far."""
        return self.top is None or (card.suit == self.top.suit and card > self.top)

    def takers(self, card: Card) -> tuple[int, ...]:
        """The seats that could take this trick, if the seat plays the card."""
        taker, top = winning_play((*self.trick, (self.view.seat, card)))
        higher = [other for other in self.out[top.suit] if other > top]
        return taker, *[seat for seat in self.behind if not self.possible[seat].isdisjoint(higher)]

    @cached_property
    def shooter(self) -> int | None:
        """The seat that has taken every point so far, while there are more to take."""
        total = sum(self.points)
        alone = 0 < total < self.view.rules.moon_points and total in self.points
        return self.points.index(total) if alone else None

    @cached_property
    def held(self) -> tuple[int, ...]:
        """How many cards each seat holds. During the pass that is its whole deal."""
        counts = [HAND_SIZE] * SEATS
        for seat, _ in self.view.plays:
            counts[seat] -= 1
        if self.view.phase == "pass" and self.view.passed:
            counts[self.view.seat] -= len(self.view.passed)
            counts[(self.view.seat + self.view.pass_offset) % SEATS] += len(self.view.passed)
        return tuple(counts)

    @cached_property
    def possible(self) -> tuple[frozenset[Card], ...]:
        """For each rival, the cards that it may still hold. The seat's own entry is empty."""
        view = self.view
        possible = [set() if seat == view.seat else set(view.unseen) for seat in range(SEATS)]
        _apply_plays(view, possible)
        receiver = (view.seat + view.pass_offset) % SEATS
        for seat in self.rivals:
            if seat != receiver:
                possible[seat].difference_update(view.passed)
        if view.phase == "play" and view.leader is not None:
            _apply_opening_lead(view, possible)
        self._apply_hand_sizes(possible)
        return tuple(map(frozenset, possible))

    def holders(self, card: Card) -> tuple[int, ...]:
        """The rivals who may hold a card, in playing order."""
        return tuple([seat for seat in self.rivals if card in self.possible[seat]])

    def void(self, seat: int, suit: int) -> bool:
        """Whether a rival is known to have no card of a suit."""
        return self.possible[seat].isdisjoint(self.out[suit])

    def _apply_hand_sizes(self, possible: list[set[Card]]) -> None:
        """A rival with just enough possible cards has them all; a full hand has no other."""
        settled = False
        while not settled:
            before = sum(map(len, possible))
            for seat in self.rivals:
                others = [possible[other] for other in self.rivals if other != seat]
                if len(possible[seat]) == self.held[seat]:
                    for cards in others:
                        cards -= possible[seat]
                elif len(certain := possible[seat].difference(*others)) == self.held[seat]:
                    possible[seat] = certain
            settled = sum(map(len, possible)) == before


def _apply_opening_lead(view: View, possible: list[set[Card]]) -> None:
    if not view.rules.leader_known_at_the_deal:
        for seat, cards in enumerate(possible):
            if seat != view.leader:
                cards.discard(TWO_OF_CLUBS)


def _apply_plays(view: View, possible: list[set[Card]]) -> None:
    """Strike out the cards that would have made a rival's play illegal."""
    rules, broken, led = view.rules, view.rules.hearts_any_time, 0
    penalties, locked = rules.penalties, QUEEN_OF_SPADES if rules.queen_locked else None
    for at, (seat, card) in enumerate(view.plays):
        leads = at % SEATS == 0
        if leads:
            led = card.suit
        elif card.suit != led:
            possible[seat] = {other for other in possible[seat] if other.suit != led}
        no_points = at < SEATS and not rules.points_on_first_trick
        if no_points and penalties[card] and (at or rules.first_lead != "two_of_clubs"):
            any_suit = rules.leader_known_at_the_deal if leads else card.suit != led
            possible[seat] = {
                c for c in possible[seat] if penalties[c] or not (any_suit or c.suit == led)
            }
        if leads and not broken and (card.suit == HEARTS or card == locked):
            barred = no_points and not penalties[card]
            possible[seat] = {
                c
                for c in possible[seat]
                if c.suit == HEARTS or c == locked or (barred and penalties[c])
            }
        broken = broken or breaks_hearts(card, rules)
