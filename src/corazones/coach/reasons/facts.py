"""What the seat knows of a card that it may play, and of the trick, in the reasons' words."""

from functools import cached_property, lru_cache
from typing import Literal

from ...knowledge.certainties import queen_is_high_penalty, sure_points, sure_to_take
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, RANKS, SPADES, SUITS, Card


class Play:
    def __init__(self, knowledge: SeatKnowledge, card: Card) -> None:
        self.knowledge, self.view, self.card = knowledge, knowledge.view, card
        self.suit, self.points = SUITS[card.suit], knowledge.penalties[card]
        self.above, self.below = knowledge.above(card), knowledge.below(card)
        self.out, self.held = self.above + self.below, len(knowledge.mine[card.suit])
        """How many cards of its suit the rivals hold, and how many the seat does."""
        self.highest = card == knowledge.mine[card.suit][-1]
        self.on_top = knowledge.overtakes(card)
        self.sure = self.view.phase == "play" and sure_to_take(knowledge, card)
        self.sure_points = sure_points(knowledge, card) if self.sure else 0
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
        """The share of the rivals' cards in its suit that it beats."""
        self.risk = 1.0 if self.sure else self.height if self.on_top else 0.0
        """Roughly how likely it is to take this trick."""
        self.lower = knowledge.mine[card.suit].index(card)
        """How many lower cards of its suit the seat holds."""
        self.rules_tested: dict[str, list[dict[str, str | int | float]]] = {}

    @cached_property
    def voids_behind(self) -> list[int]:
        """The rivals still to play who are known to have none of its suit."""
        return [seat for seat in self.knowledge.behind if self.knowledge.void(seat, self.card.suit)]

    @cached_property
    def covers(self) -> int:
        """How many of the seat's lower cards in its suit lose to most of the rivals' cards."""
        below = map(self.knowledge.below, self.knowledge.mine[self.card.suit][: self.lower])
        return sum(2 * beaten < self.out for beaten in below)


@lru_cache(maxsize=64)
def play_of(knowledge: SeatKnowledge, card: Card) -> Play:
    """A table of options sets the same cards side by side many times."""
    return Play(knowledge, card)


def queen_is(knowledge: SeatKnowledge) -> Literal["held", "out", "played", "gone", "cheap"]:
    """Where the queen is: with the seat, with a rival, on this trick, or taken."""
    if not queen_is_high_penalty(knowledge.view.rules):
        return "cheap"
    if QUEEN_OF_SPADES in knowledge.mine[SPADES]:
        return "held"
    if knowledge.is_out(QUEEN_OF_SPADES):
        return "out"
    return "played" if QUEEN_OF_SPADES in knowledge.trick_cards else "gone"


def passed_the_queen_to(knowledge: SeatKnowledge) -> int | None:
    """The rival who was passed the queen by the seat, and has not played her."""
    passed = QUEEN_OF_SPADES in knowledge.view.passed and knowledge.is_out(QUEEN_OF_SPADES)
    return knowledge.holders(QUEEN_OF_SPADES)[0] if passed else None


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
    """Whether a rival who is still to play to this trick may hold the card."""
    return any(card in knowledge.possible[seat] for seat in knowledge.behind)


def rival_shooter(knowledge: SeatKnowledge) -> int | None:
    """The rival who has taken every point so far."""
    return None if knowledge.shooter == knowledge.view.seat else knowledge.shooter


def no_rival_has_a_point(knowledge: SeatKnowledge) -> bool:
    return knowledge.points[knowledge.view.seat] == sum(knowledge.points)
