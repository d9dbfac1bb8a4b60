"""Stopping a rival's moon, from the first signs of one."""

from ...rules.cards import HEARTS, Card
from ...rules.options import SEATS
from ...rules.tricks import cards_taken
from ..guard.moon import sure_stops, threatening
from .danger import relief
from .reading import Reading

ALARM = 6
"""So many signs make a rival a suspect. Fewer would stop more moons, and cost more in all."""
JACK, SIX = 9, 4


def suspect(table: Reading) -> int | None:
    """A rival who has every point, if there are any, and plays as if it wanted the rest."""
    if any(table.points):
        seats = [seat for seat in table.rivals if seat == threatening(table)]
    else:
        seats = list(table.rivals)
    return next((seat for seat in seats if _signs(table, seat) >= ALARM), None)


def _signs(table: Reading, seat: int) -> int:
    """One for each point card taken and two for each high lead, less one for each low lead."""
    leads = [card.rank for by, card in table.view.plays[::SEATS] if by == seat]
    taken = cards_taken(table.view.plays)[seat] if table.points[seat] else ()
    if taken and table.taker == seat:
        taken += tuple([card for _, card in table.trick])
    point_cards = sum(table.penalties[card] > 0 for card in taken)
    return point_cards + sum(2 * (rank >= JACK) - (rank <= SIX) for rank in leads)


def stop_the_moon(table: Reading) -> Card | None:
    """Take a cheap trick or give a heart to someone else, and keep the cards that might."""
    shooter, dear = suspect(table), table.worths.dear
    if shooter is None:
        return None
    if stops := sure_stops(table, shooter, table.legal):
        return max(stops, key=lambda c: (c in dear, -table.overtakes(c), c.rank))
    if not table.trick or shooter not in (table.taker, *table.behind):
        return None
    if table.following:
        winners = [c for c in table.legal if table.overtakes(c) and c not in dear]
        if winners and 0 < table.in_usual_points(table.stake) < table.worths.dearest:
            return winners[-1] if table.behind else winners[0]
        return table.legal[0]
    return min(table.legal, key=lambda card: (_stopping_power(table, card), -relief(table, card)))


def _stopping_power(table: Reading, card: Card) -> float:
    """How much the seat's chance of taking a later trick rests on a card, or on what it guards."""
    holding = table.mine[card.suit]
    best = holding[-1]
    if not table.below(best):
        return 0
    spare = len(holding) - 1 - table.above(best)
    if card == best and spare >= 0:
        power = 4.0
    elif spare == 0:
        power = 3
    elif spare < 0:
        power = 1 + card.rank / 13
    else:
        power = card.rank / 13
    return power * (1.5 if card.suit == HEARTS else 1)
