"""A costly card, such as the queen, is not dropped on a partner's trick."""

from ...knowledge.certainties import points_on_the_table
from ...knowledge.losers import losers
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import Card, Cards
from .moon import OBVIOUS_MOON, last_stop_on_the_partner
from .own_moon import moon_is_sure_to_lose


def sparing_the_partner(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    """Leave out the costly cards, if the seat is last to play and its partner is taking the trick.

    The side takes the trick whichever card is played, so a card that is not costly is safe, unless
    it leaves the rivals' moon open and only the costly card can stop it. A costly card stays if
    there is no safe one, or if it is played for the moon.
    """
    if knowledge.behind or not knowledge.partner_is_taking:
        return cards
    costly = knowledge.values.high_penalty
    if all(card in costly for card in cards) or last_stop_on_the_partner(knowledge) in cards:
        return cards
    return tuple([card for card in cards if card not in costly or for_the_moon(knowledge, card)])


def for_the_moon(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether a side that takes this trick and this card is going for the moon.

    It has taken points already, no rival has any, and its moon is not sure to lose the game. It
    must also have grounds to expect the rest: this trick makes its moon obvious, or the seat is
    left with no card that would lose a trick.
    """
    if knowledge.shooter not in knowledge.side or moon_is_sure_to_lose(knowledge):
        return False
    points = knowledge.points_taken + points_on_the_table(knowledge) + knowledge.penalties[card]
    return knowledge.in_usual_points(points) >= OBVIOUS_MOON or {*losers(knowledge)} <= {card}
