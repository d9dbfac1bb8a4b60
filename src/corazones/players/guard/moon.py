"""A moon that anyone can see coming: stop it if that is cheap, or keep the card that can."""

from ...rules.cards import HEARTS, Card, Cards
from ...rules.scoring import add_scores, reckon_moon
from ..heuristics.reading import Reading
from .endings import wins

PLAIN_POINTS = 20
"""A moon is plain once a rival has this many points of 26, and nobody else has one.

Any sooner, and the expert's own judgement does better than these rules.
"""


def against_the_moon(table: Reading, cards: Cards) -> Cards:
    shooter = threatening(table)
    if shooter is None or table.in_usual_points(points_in_reach(table, shooter)) < PLAIN_POINTS:
        return cards
    stops = sure_stops(table, shooter, cards) or _last_stops(table, shooter, cards)
    return stops or _keeping_the_stopper(table, cards)


def threatening(table: Reading) -> int | None:
    """The rival who has every point so far, unless their moon would win the seat the game."""
    view, shooter = table.view, table.shooter
    if shooter is None or shooter == view.seat:
        return None
    scores = reckon_moon(shooter, view.rules, view.totals).scores
    return None if wins(view, add_scores(view.totals, scores)) else shooter


def points_in_reach(table: Reading, seat: int) -> int:
    """A seat's points, with those on the table if it is taking them."""
    on_table = sum(table.penalties[card] for _, card in table.trick) if table.taker == seat else 0
    return table.points[seat] + on_table


def sure_stops(table: Reading, shooter: int, cards: Cards) -> Cards:
    """Those after which someone else must take a point, and the seat risks no dear card."""
    trick = [card for _, card in table.trick]
    dear = {*table.worths.dear}
    dear_behind = any(dear & table.possible[seat] for seat in table.behind)

    def stops(card: Card) -> bool:
        takers = table.takers(card)
        risky = table.view.seat in takers and (dear_behind or dear & {*trick, card})
        return table.view.rules.points((*trick, card)) > 0 and shooter not in takers and not risky

    return tuple([card for card in cards if stops(card)])


def _last_stops(table: Reading, shooter: int, cards: Cards) -> Cards:
    """Those that win a trick with the last points, where they cost less than half a moon."""
    rules = table.view.rules
    left = rules.moon_points - table.points[shooter]
    if table.taker != shooter or 2 * left >= rules.moon_points:
        return ()
    if points_in_reach(table, shooter) < rules.moon_points:
        return ()
    return tuple([card for card in cards if table.overtakes(card)])


def _keeping_the_stopper(table: Reading, cards: Cards) -> Cards:
    """The best heart is not thrown away while it could win a trick, and another card could not."""
    hearts = table.mine[HEARTS]
    if not hearts or not table.below(best := hearts[-1]) or table.overtakes(best):
        return cards
    if not table.penalties[best]:
        return cards
    if len(hearts) > 1 and table.above(hearts[-2]) == table.above(best):
        return cards
    if table.above(best) >= len(hearts):
        return cards
    others = tuple([card for card in cards if card != best])
    return others if any(table.above(it) or not table.below(it) for it in others) else cards
