"""Stopping a rival's moon, from the first signs of one."""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, RANKS, Card
from ...rules.options import STANDARD
from ...rules.scoring import pooled
from ..guard.moon import sure_stops, threatening
from .danger import relief

ALARM = 6
"""This many signs make a rival a suspect. Acting sooner stops more moons, but costs more."""
LARGE_TABLE_ALARM = 8
"""At five or six seats, a rival is often left with high leads and many hearts by bad luck."""
JACK, SIX = RANKS.index("J"), RANKS.index("6")


def suspect(knowledge: SeatKnowledge) -> int | None:
    """A rival side that has every point, if there are any, and plays as if it wanted the rest."""
    seats = [seat for seat in knowledge.rivals if seat in knowledge.sides]
    if any(knowledge.points):
        seats = [seat for seat in seats if seat == threatening(knowledge)]
    alarm = LARGE_TABLE_ALARM if len(knowledge.seats) > STANDARD.seats else ALARM
    return next((seat for seat in seats if _signs(knowledge, seat) >= alarm), None)


def _signs(knowledge: SeatKnowledge, seat: int) -> float:
    """One for each point card taken and two for each high lead, less one for each low lead.

    They are counted for the seat's side. A point card counts for less, the more a trick holds.
    """
    rules, side = knowledge.view.rules, knowledge.view.rules.side(seat)
    leads = [card.rank for by, card in knowledge.view.plays[:: rules.seats] if by in side]
    taken = pooled(knowledge.taken, rules)[seat] if knowledge.points[seat] else ()
    if taken and knowledge.taker in side:
        taken += knowledge.trick_cards
    point_cards = sum(knowledge.penalties[c] > 0 for c in taken) * STANDARD.seats / rules.seats
    return point_cards + sum(2 * (rank >= JACK) - (rank <= SIX) for rank in leads)


def stop_the_moon(knowledge: SeatKnowledge) -> Card | None:
    """Take a cheap trick or give a heart to someone else, and keep the cards that might."""
    legal, high_penalty = knowledge.legal, knowledge.values.high_penalty
    if (shooter := suspect(knowledge)) is None:
        return None
    if stops := sure_stops(knowledge, shooter, legal):
        return max(stops, key=lambda c: (c in high_penalty, -knowledge.overtakes(c), c.rank))
    shooters = {*knowledge.view.rules.side(shooter)}
    if not knowledge.trick or shooters.isdisjoint((knowledge.taker, *knowledge.behind)):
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
