"""What follows for certain from one seat's view: the trick so far, and who may hold each card."""

from collections.abc import Iterable
from functools import cached_property

from ..rules.cards import HEARTS, QUEEN_OF_SPADES, SUITS, Card, Cards
from ..rules.legal import breaks_hearts
from ..rules.scoring import Scores, by_side, penalty_points
from ..rules.tricks import cards_taken, winning_play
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
        seats = len(view.totals)
        self.view = view
        self.legal = view.legal
        self.penalties = view.rules.penalties
        self.values = card_values(view.rules)
        self.mine = by_suit(view.hand)
        self.unseen = view.unseen
        self.out = by_suit(self.unseen)
        """The cards that the other seats hold, by suit and from the lowest."""
        self.trick = view.trick
        self.trick_cards = tuple([card for _, card in self.trick])
        self.first_trick = len(view.plays) < seats
        self.seats = range(seats)
        self.sides = range(len(view.rules.sides))
        """The first seat of each side. Without partners, every seat."""
        self.other_seats = tuple([(view.seat + step) % seats for step in range(1, seats)])
        """In playing order. A partner is one of them."""
        self.side, self.partner = view.rules.side(view.seat), view.rules.partner(view.seat)
        self.rivals = tuple([seat for seat in self.other_seats if seat != self.partner])
        self.behind = self.other_seats[: seats - 1 - len(self.trick)]
        """The seats that play to this trick after the seat, when it is the seat's turn."""
        self.taker: int | None = None
        self.top: Card | None = None
        """The card that is taking the trick so far. `taker` played it."""
        if self.trick:
            self.taker, self.top = winning_play(self.trick)
        self.partner_is_taking = self.partner is not None and self.taker == self.partner
        self.following = self.top is not None and bool(self.mine[self.top.suit])
        self.stake = sum([view.rules.scores[card] for card in self.trick_cards])
        """What the cards on the table add to the score of whoever takes them."""

    def is_out(self, card: Card) -> bool:
        return card in self.out[card.suit]

    def in_usual_points(self, points: int) -> float:
        """The points, scaled as if the penalty cards added up to 26."""
        return points / self.values.scale

    def above(self, card: Card) -> int:
        """How many of the other seats' cards beat this one."""
        return sum(other > card for other in self.out[card.suit])

    def below(self, card: Card) -> int:
        return sum(other < card for other in self.out[card.suit])

    def equivalent(self, one: Card, other: Card) -> bool:
        """Whether two of the seat's cards win and lose the same tricks, for the same points."""
        scores, low, high = self.view.rules.scores, min(one, other), max(one, other)
        if one.suit != other.suit or scores[one] != scores[other]:
            return False
        in_play = [*self.out[one.suit], *([self.top] if self.top else [])]
        return not any(low < card < high for card in in_play)

    def overtakes(self, card: Card) -> bool:
        """Whether the card would be taking the trick so far."""
        return self.top is None or (card.suit == self.top.suit and card > self.top)

    def takers(self, card: Card) -> tuple[int, ...]:
        """The seats that could take this trick, if the seat plays the card."""
        taker, top = winning_play((*self.trick, (self.view.seat, card)))
        higher = [other for other in self.out[top.suit] if other > top]
        return taker, *[seat for seat in self.behind if not self.possible[seat].isdisjoint(higher)]

    @cached_property
    def taken(self) -> tuple[Cards, ...]:
        """The cards in each seat's own tricks."""
        return cards_taken(self.view.plays, self.view.rules.seats)

    @cached_property
    def points(self) -> Scores:
        """The penalty points that each seat's side has taken in this hand."""
        return penalty_points(self.taken, self.view.rules)

    @cached_property
    def points_taken(self) -> int:
        """The penalty points in all of this hand's finished tricks."""
        return sum(by_side(self.points, self.view.rules))

    @cached_property
    def shooter(self) -> int | None:
        """The first seat of the side that has every point so far, while there are more to take."""
        total = self.points_taken
        alone = 0 < total < self.view.rules.moon_points and total in self.points
        return self.points.index(total) if alone else None

    @cached_property
    def held(self) -> tuple[int, ...]:
        """How many cards each seat holds. During the pass that is its whole deal."""
        view, counts = self.view, [self.view.rules.hand_size for _ in self.seats]
        for seat, _ in view.plays:
            counts[seat] -= 1
        if view.phase == "pass":
            counts[view.seat] -= len(view.passed)
            counts[self._receiver] += len(view.passed)
        return tuple(counts)

    @cached_property
    def possible(self) -> tuple[frozenset[Card], ...]:
        """For each other seat, the cards that it may still hold. The seat's own entry is empty."""
        view = self.view
        possible = [set() if seat == view.seat else set(self.unseen) for seat in self.seats]
        _apply_plays(view, possible)
        leader_has_the_two = view.phase == "play" and not view.rules.leader_known_at_the_deal
        for seat in self.other_seats:
            if seat != self._receiver:
                possible[seat].difference_update(view.passed)
            if leader_has_the_two and view.leader not in (None, seat):
                possible[seat].discard(view.rules.lowest_club)
        self._apply_hand_sizes(possible)
        return tuple(map(frozenset, possible))

    def holders(self, card: Card) -> tuple[int, ...]:
        """The other seats that may hold a card, in playing order."""
        return tuple([seat for seat in self.other_seats if card in self.possible[seat]])

    def void(self, seat: int, suit: int) -> bool:
        """Whether another seat is known to have no card of a suit."""
        return self.possible[seat].isdisjoint(self.out[suit])

    @property
    def _receiver(self) -> int:
        return (self.view.seat + self.view.pass_offset) % len(self.seats)

    def _apply_hand_sizes(self, possible: list[set[Card]]) -> None:
        """A seat with just enough possible cards has them all; a full hand has no other."""
        settled = False
        while not settled:
            before = sum(map(len, possible))
            for seat in self.other_seats:
                others = [possible[other] for other in self.other_seats if other != seat]
                if len(possible[seat]) == self.held[seat]:
                    for cards in others:
                        cards -= possible[seat]
                elif len(certain := possible[seat].difference(*others)) == self.held[seat]:
                    possible[seat] = certain
            settled = sum(map(len, possible)) == before


def _apply_plays(view: View, possible: list[set[Card]]) -> None:
    """Strike out the cards that would have made another seat's play illegal."""
    rules, seats, broken, led = view.rules, len(possible), view.rules.hearts_any_time, 0
    penalties, locked = rules.penalties, QUEEN_OF_SPADES if rules.queen_locked else None
    for at, (seat, card) in enumerate(view.plays):
        leads = at % seats == 0
        if leads:
            led = card.suit
        elif card.suit != led:
            possible[seat] = {other for other in possible[seat] if other.suit != led}
        no_points = at < seats and not rules.points_on_first_trick
        # A seat may put points on the first trick only if all its other choices have points too.
        if no_points and penalties[card] and (at or rules.first_lead != "two_of_clubs"):
            any_suit = rules.leader_known_at_the_deal if leads else card.suit != led
            possible[seat] = {
                c for c in possible[seat] if penalties[c] or not (any_suit or c.suit == led)
            }
        # A seat may lead a heart before hearts are broken only if it has no other legal lead.
        if leads and not broken and (card.suit == HEARTS or card == locked):
            barred = no_points and not penalties[card]
            possible[seat] = {
                c
                for c in possible[seat]
                if c.suit == HEARTS or c == locked or (barred and penalties[c])
            }
        broken = broken or breaks_hearts(card, rules)
