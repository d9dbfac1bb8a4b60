"""A moon that anyone can see coming: stop it if that is cheap, or keep the card that can."""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, Card, Cards
from ...rules.scoring import add_scores, score_moon
from .endings import wins

PLAIN_POINTS = 20
"""A moon is plain once a rival has this many points of 26, and nobody else has one.

Any sooner, and the expert's own judgement does better than these rules.
"""


def against_the_moon(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    shooter = threatening(knowledge)
    if (
        shooter is None
        or knowledge.in_usual_points(points_in_reach(knowledge, shooter)) < PLAIN_POINTS
    ):
        return cards
    stops = sure_stops(knowledge, shooter, cards) or _last_stops(knowledge, shooter, cards)
    return stops or _keeping_the_stopper(knowledge, cards)


def threatening(knowledge: SeatKnowledge) -> int | None:
    """The rival who has every point so far, unless their moon would win the seat the game."""
    view, shooter = knowledge.view, knowledge.shooter
    if shooter is None or shooter == view.seat:
        return None
    scores = score_moon(shooter, view.rules, view.totals).scores
    return None if wins(view, add_scores(view.totals, scores)) else shooter


def points_in_reach(knowledge: SeatKnowledge, seat: int) -> int:
    """A seat's points, with those on the table if it is taking them."""
    on_table = (
        sum(knowledge.penalties[card] for _, card in knowledge.trick)
        if knowledge.taker == seat
        else 0
    )
    return knowledge.points[seat] + on_table


def sure_stops(knowledge: SeatKnowledge, shooter: int, cards: Cards) -> Cards:
    """Those after which someone else must take a point, and the seat risks no dear card."""
    trick = [card for _, card in knowledge.trick]
    high_penalty = {*knowledge.values.high_penalty}
    dear_behind = any(high_penalty & knowledge.possible[seat] for seat in knowledge.behind)

    def stops(card: Card) -> bool:
        takers = knowledge.takers(card)
        risky = knowledge.view.seat in takers and (dear_behind or high_penalty & {*trick, card})
        return (
            knowledge.view.rules.points((*trick, card)) > 0 and shooter not in takers and not risky
        )

    return tuple([card for card in cards if stops(card)])


def _last_stops(knowledge: SeatKnowledge, shooter: int, cards: Cards) -> Cards:
    """Those that win a trick with the last points, where they cost less than half a moon."""
    rules = knowledge.view.rules
    left = rules.moon_points - knowledge.points[shooter]
    if knowledge.taker != shooter or 2 * left >= rules.moon_points:
        return ()
    if points_in_reach(knowledge, shooter) < rules.moon_points:
        return ()
    return tuple([card for card in cards if knowledge.overtakes(card)])


def _keeping_the_stopper(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    """The best heart is not thrown away while it could win a trick, and another card could not."""
    hearts = knowledge.mine[HEARTS]
    if not hearts or not knowledge.below(best := hearts[-1]) or knowledge.overtakes(best):
        return cards
    if not knowledge.penalties[best]:
        return cards
    if len(hearts) > 1 and knowledge.above(hearts[-2]) == knowledge.above(best):
        return cards
    if knowledge.above(best) >= len(hearts):
        return cards
    others = tuple([card for card in cards if card != best])
    return others if any(knowledge.above(it) or not knowledge.below(it) for it in others) else cards
