"""A moon that anyone can see coming: stop it if that is cheap, or keep the card that can."""

from ...knowledge.certainties import points_left, points_on_the_table
from ...knowledge.endings import wins
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, Card, Cards
from ...rules.scoring import add_scores, score_moon

OBVIOUS_MOON = 20
"""A moon is obvious once a side has this many points of 26, and no other has one.

Before that, the expert's own judgement does better than these rules.
"""


def against_the_moon(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    """The cards that stop an obvious moon, or else those that keep a chance of stopping it."""
    shooter = threatening(knowledge)
    if shooter is None:
        return cards
    if (last := last_stop_on_the_partner(knowledge)) in cards:
        # A bonus card on the same trick may gain more than the moon is likely to cost.
        return tuple([it for it in cards if it == last or it in knowledge.view.rules.bonus_cards])
    if knowledge.in_usual_points(points_in_reach(knowledge, shooter)) < OBVIOUS_MOON:
        return cards
    stops = sure_stops(knowledge, shooter, cards) or _last_stops(knowledge, shooter, cards)
    return stops or _keeping_the_stopper(knowledge, cards)


def threatening(knowledge: SeatKnowledge) -> int | None:
    """The rival side that has every point so far, unless its moon would win the seat the game."""
    view, shooter = knowledge.view, knowledge.shooter
    if shooter is None or shooter in knowledge.side:
        return None
    scores = score_moon(shooter, view.rules, view.totals).scores
    return None if wins(view, add_scores(view.totals, scores)) else shooter


def points_in_reach(knowledge: SeatKnowledge, seat: int) -> int:
    """The points of a seat's side, with those on the table if it is taking them."""
    taking = knowledge.taker in knowledge.view.rules.side(seat)
    return knowledge.points[seat] + (points_on_the_table(knowledge) if taking else 0)


def sure_stops(knowledge: SeatKnowledge, shooter: int, cards: Cards) -> Cards:
    """The cards after which another side must take a point, and the seat's no high penalty."""
    view, high_penalty = knowledge.view, {*knowledge.values.high_penalty}
    one_may_fall = any(high_penalty & knowledge.possible[seat] for seat in knowledge.behind)

    def stops(card: Card) -> bool:
        trick, takers = (*knowledge.trick_cards, card), {*knowledge.takers(card)}
        risky = takers & {*knowledge.side} and (one_may_fall or high_penalty & {*trick})
        stopped = view.rules.points(trick) > 0 and takers.isdisjoint(view.rules.side(shooter))
        return stopped and not risky

    return tuple([card for card in cards if stops(card)])


def last_stop_on_the_partner(knowledge: SeatKnowledge) -> Card | None:
    """The one penalty card that the rivals lack, if the seat can add it to its partner's trick.

    Keeping it saves nothing: either the side takes it later, or the rivals shoot the moon.
    """
    if knowledge.behind or not knowledge.partner_is_taking or threatening(knowledge) is None:
        return None
    left = points_left(knowledge)
    return next((card for card in knowledge.legal if knowledge.penalties[card] == left), None)


def _last_stops(knowledge: SeatKnowledge, shooter: int, cards: Cards) -> Cards:
    """The cards that win a trick with the last points, if those cost less than half a moon."""
    rules = knowledge.view.rules
    left = rules.moon_points - knowledge.points[shooter]
    if knowledge.taker not in rules.side(shooter) or 2 * left >= rules.moon_points:
        return ()
    if points_in_reach(knowledge, shooter) < rules.moon_points:
        return ()
    return tuple([card for card in cards if knowledge.overtakes(card)])


def _keeping_the_stopper(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    """Leave out the best heart while it could win a trick and another card could not."""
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
