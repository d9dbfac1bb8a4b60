"""What the seat knows of a card that it may play, and of the trick, in the reasons' words."""

from ...knowledge.certainties import queen_is_high_penalty, sure_points, sure_to_take
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import QUEEN_OF_SPADES, SPADES, SUITS, Card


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
        self.low_spade = card.suit == SPADES and card < QUEEN_OF_SPADES
        self.top_spade = card.suit == SPADES and card > QUEEN_OF_SPADES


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
