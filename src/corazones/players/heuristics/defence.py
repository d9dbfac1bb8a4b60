"""Stopping a rival's moon, from the first signs of one."""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, RANKS, Card
from ..guard.moon import sure_stops, threatening
from .danger import relief

ALARM = 6
"""This many signs make a rival a suspect. Acting sooner stops more moons, but costs more."""
JACK, SIX = RANKS.index("J"), RANKS.index("6")


def suspect(knowledge: SeatKnowledge) -> int | None:
    """A rival who has every point, if there are any, and plays as if it wanted the rest."""
    if any(knowledge.points):
        seats = [seat for seat in knowledge.rivals if seat == threatening(knowledge)]
    else:
        seats = list(knowledge.rivals)
    return next((seat for seat in seats if _signs(knowledge, seat) >= ALARM), None)


def _signs(knowledge: SeatKnowledge, seat: int) -> int:
    """One for each point card taken and two for each high lead, less one for each low lead."""
    leads = [card.rank for by, card in knowledge.view.plays[:: len(knowledge.seats)] if by == seat]
    taken = knowledge.taken[seat] if knowledge.points[seat] else ()
    if taken and knowledge.taker == seat:
        taken += knowledge.trick_cards
    point_cards = sum(knowledge.penalties[card] > 0 for card in taken)
    return point_cards + sum(2 * (rank >= JACK) - (rank <= SIX) for rank in leads)


def stop_the_moon(knowledge: SeatKnowledge) -> Card | None:
    """Take a cheap trick or give a heart to someone else, and keep the cards that might."""
    legal, high_penalty = knowledge.legal, knowledge.values.high_penalty
    if (shooter := suspect(knowledge)) is None:
        return None
    if stops := sure_stops(knowledge, shooter, legal):
        return max(stops, key=lambda c: (c in high_penalty, -knowledge.overtakes(c), c.rank))
    if not knowledge.trick or shooter not in (knowledge.taker, *knowledge.behind):
        return None
    if knowledge.following:
        winners = [c for c in legal if knowledge.overtakes(c) and c not in high_penalty]
        if winners and 0 < knowledge.in_usual_points(knowledge.stake) < knowledge.values.costliest:
            return winners[-1] if knowledge.behind else winners[0]
        return legal[0]
    return min(legal, key=lambda c: (_stopping_power(knowledge, c), -relief(knowledge, c)))


def _stopping_power(knowledge: SeatKnowledge, card: Card) -> float:
    """How much the seat's chance of taking a later trick rests on a card, or on what it guards."""
    holding = knowledge.mine[card.suit]
    best = holding[-1]
    if not knowledge.below(best):
        return 0
    spare = len(holding) - 1 - knowledge.above(best)
    if card == best and spare >= 0:
        power = 4.0
    elif spare == 0:
        power = 3
    elif spare < 0:
        power = 1 + card.rank / 13
    else:
        power = card.rank / 13
    return power * (1.5 if card.suit == HEARTS else 1)
