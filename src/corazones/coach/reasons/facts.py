"""What the seat knows of a card that it may play, and of the trick, in the reasons' words.

A card that is "out" is with any other seat, which may be a partner.
"""

from functools import cached_property, lru_cache
from typing import Literal

from ...knowledge.certainties import queen_is_high_penalty, trick_points
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, RANKS, SPADES, SUITS, Card
from ...rules.view import View


class Play:
    def __init__(self, knowledge: SeatKnowledge, card: Card) -> None:
        self.knowledge, self.view, self.card = knowledge, knowledge.view, card
        self.suit, self.points = SUITS[card.suit], knowledge.penalties[card]
        self.above, self.below = knowledge.above(card), knowledge.below(card)
        self.out, self.held = self.above + self.below, len(knowledge.mine[card.suit])
        """How many cards of its suit are out, and how many the seat does."""
        self.highest = card == knowledge.mine[card.suit][-1]
        self.on_top = knowledge.overtakes(card)
        self.under_the_partner = knowledge.partner_is_taking and not self.on_top
        self.under_a_rival = not knowledge.partner_is_taking and not self.on_top
        takers = {*knowledge.takers(card)} if self.view.phase == "play" else {*knowledge.seats}
        self.sure = takers == {self.view.seat}
        self.ours, self.lost = takers <= {*knowledge.side}, takers.isdisjoint(knowledge.side)
        """Whether the seat's side is sure to take the trick, and whether a rival is."""
        self.sure_points = trick_points(knowledge, card) if self.ours else 0
        """The penalty points that the seat's side is sure to take in this trick."""
        self.trick = (card, *knowledge.trick_cards)
        self.scoreless = not any(self.view.rules.scores[one] for one in self.trick)
        self.high_penalty = card in knowledge.values.high_penalty
        self.queen = self.high_penalty and card == QUEEN_OF_SPADES
        """To a reason, a queen of spades who is worth little is a card like any other."""
        self.bonus = card in self.view.rules.bonus_cards
        self.prize = self.bonus or any(
            one.suit == card.suit and one < card and knowledge.is_out(one)
            for one in self.view.rules.bonus_cards
        )
        """Whether it is a bonus card, or could catch one that a rival holds."""
        self.low_spade = card.suit == SPADES and card < QUEEN_OF_SPADES
        self.top_spade = card.suit == SPADES and card > QUEEN_OF_SPADES
        self.height = self.below / self.out if self.out else 0.0
        """The share of the cards out in its suit that it beats."""
        self.risk = 1.0 if self.sure else self.height if self.on_top else 0.0
        """Roughly how likely it is to take this trick."""
        self.lower = knowledge.mine[card.suit].index(card)
        """How many lower cards of its suit the seat holds."""
        self.rules_tested: dict[str, list[dict[str, str | int | float]]] = {}

    @cached_property
    def voids_behind(self) -> list[int]:
        """The seats still to play that are known to have none of its suit."""
        return [seat for seat in self.knowledge.behind if self.knowledge.void(seat, self.card.suit)]

    @cached_property
    def rival_voids(self) -> list[int]:
        """Those of them who would like to throw points on the seat's trick."""
        return [seat for seat in self.voids_behind if seat != self.knowledge.partner]

    @property
    def endangers_the_partner(self) -> bool:
        """Whether its points go on the partner's trick or, if they are many, still could."""
        could = self.high_penalty and not self.on_top and not self.lost
        return bool(self.points and self.under_the_partner) or could

    @cached_property
    def covers(self) -> int:
        """How many of the seat's lower cards in its suit lose to most of those out."""
        below = map(self.knowledge.below, self.knowledge.mine[self.card.suit][: self.lower])
        return sum(2 * beaten < self.out for beaten in below)


@lru_cache(maxsize=64)
def play_of(knowledge: SeatKnowledge, card: Card) -> Play:
    """A table of options sets the same cards side by side many times."""
    return Play(knowledge, card)


def queen_is(knowledge: SeatKnowledge) -> Literal["held", "out", "played", "gone", "cheap"]:
    """Where the queen is: with the seat, with another, on this trick, or taken."""
    if not queen_is_high_penalty(knowledge.view.rules):
        return "cheap"
    if QUEEN_OF_SPADES in knowledge.mine[SPADES]:
        return "held"
    if knowledge.is_out(QUEEN_OF_SPADES):
        return "out"
    return "played" if QUEEN_OF_SPADES in knowledge.trick_cards else "gone"


def passed_the_queen_to(knowledge: SeatKnowledge) -> int | None:
    """Whoever was passed the queen by the seat, and has not played her."""
    passed = QUEEN_OF_SPADES in knowledge.view.passed and knowledge.is_out(QUEEN_OF_SPADES)
    return knowledge.holders(QUEEN_OF_SPADES)[0] if passed else None


def partner_has_the_queen(knowledge: SeatKnowledge) -> bool:
    out = queen_is(knowledge) == "out"
    return out and knowledge.holders(QUEEN_OF_SPADES) == (knowledge.partner,)


def guards(knowledge: SeatKnowledge) -> int:
    """How many spades below the queen the seat holds."""
    return sum(card < QUEEN_OF_SPADES for card in knowledge.mine[SPADES])


def to_throw(play: Play) -> Literal["spades", "hearts", "high", "winner"] | None:
    """What the seat would most like to discard after this card, the queen aside."""
    knowledge = play.knowledge
    kept = [play_of(knowledge, card) for card in play.view.hand if card != play.card]
    if queen_is(knowledge) == "out" and any(one.top_spade for one in kept):
        return "spades"
    winners = [one for one in kept if one.below > one.above and not one.prize]
    if rival_shooter(knowledge) is not None and knowledge.mine[HEARTS]:
        # The seat's highest heart may be needed to stop that rival's moon.
        winners = [one for one in winners if one.card != knowledge.mine[HEARTS][-1]]
    high = [one for one in winners if one.card.rank >= RANKS.index("T")]
    hearts = any(play.card.suit == HEARTS and play.points for play in high)
    return "hearts" if hearts else "high" if high else "winner" if winners else None


def queen_on_the_trick(knowledge: SeatKnowledge) -> bool:
    return QUEEN_OF_SPADES in knowledge.trick_cards and queen_is_high_penalty(knowledge.view.rules)


def high_penalty_cards(knowledge: SeatKnowledge) -> list[Card]:
    """Besides the queen, from the one that is worth most."""
    others = [card for card in knowledge.values.high_penalty if card != QUEEN_OF_SPADES]
    return sorted(others, key=lambda card: -knowledge.penalties[card])


def high_penalty_on_the_trick(knowledge: SeatKnowledge) -> list[Card]:
    return [card for card in high_penalty_cards(knowledge) if card in knowledge.trick_cards]


def may_follow(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether anyone who is still to play to this trick may hold the card."""
    return any(card in knowledge.possible[seat] for seat in knowledge.behind)


def rivals_behind(knowledge: SeatKnowledge) -> list[int]:
    return [seat for seat in knowledge.behind if seat != knowledge.partner]


def as_named(knowledge: SeatKnowledge, seat: int) -> int:
    """A sentence says "you" of the seat's own side, whichever partner stands for it."""
    return knowledge.view.seat if seat in knowledge.side else seat


def rival_shooter(knowledge: SeatKnowledge) -> int | None:
    """The rival whose side has taken every point so far."""
    return None if knowledge.shooter in knowledge.side else knowledge.shooter


def no_rival_has_a_point(knowledge: SeatKnowledge) -> bool:
    return knowledge.points[knowledge.view.seat] == knowledge.points_taken


def earns_the_no_trick_bonus(view: View) -> bool:
    """Whether the rules have that bonus, and the seat has taken no trick so far."""
    bare = all(trick.winner != view.seat for trick in view.tricks)
    return view.rules.simplest.no_trick_bonus and bare
