"""The moon of the seat's own side, at totals where it would lose the game."""

from ...knowledge.certainties import points_on_the_table
from ...knowledge.endings import by_a_moon, loses
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import Card, Cards
from ...rules.tricks import winning_play

OBVIOUS_MOON = 13
"""Once the side has this many points of 26 and no rival has one, it breaks a losing moon."""


def moon_is_sure_to_lose(knowledge: SeatKnowledge) -> bool:
    """Whether the seat's side can still shoot the moon, and any way of doing so loses the game."""
    view = knowledge.view
    moons = by_a_moon(view, knowledge.taken, view.seat)
    return bool(moons) and all(moon.low == moon.high and loses(view, moon.low) for moon in moons)


def breaking_a_losing_moon(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    """The cards that surely break the moon, or else those that leave a way to, or else all."""
    in_reach = knowledge.points[knowledge.view.seat] + points_on_the_table(knowledge)
    if knowledge.in_usual_points(in_reach) < OBVIOUS_MOON or not moon_is_sure_to_lose(knowledge):
        return cards
    for test in _surely_breaks, _leaves_a_way_out:
        cards = tuple([card for card in cards if test(knowledge, card)]) or cards
    return cards


def _surely_breaks(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether a rival must take this trick, and the trick has a point."""
    trick = (*knowledge.trick_cards, card)
    return knowledge.view.rules.points(trick) > 0 and _surely_loses_the_trick(knowledge, card)


def _surely_loses_the_trick(knowledge: SeatKnowledge, card: Card) -> bool:
    takers = knowledge.takers(card)
    if knowledge.partner in takers[1:]:
        return False
    if takers[0] not in knowledge.side:
        return True
    # A rival with no lower card must overtake, unless the higher ones can all be elsewhere.
    _, top = winning_play((*knowledge.trick, (knowledge.view.seat, card)))
    out = knowledge.out[top.suit]
    cannot_duck = {
        seat
        for seat in knowledge.behind
        if not any(c < top for c in knowledge.possible[seat] & {*out})
    }
    return any(other > top and cannot_duck.issuperset(knowledge.holders(other)) for other in out)


def _leaves_a_way_out(knowledge: SeatKnowledge, card: Card) -> bool:
    """Whether the side could still lose this trick or a later one, before the last point falls."""
    view, trick = knowledge.view, (*knowledge.trick_cards, card)
    if not {*knowledge.takers(card)} <= {*knowledge.side}:
        return True
    if knowledge.points[view.seat] + view.rules.points(trick) == view.rules.moon_points:
        return False
    # A partner on lead may lose a trick whatever the seat holds.
    if knowledge.takers(card) != (view.seat,):
        return True
    return any(knowledge.above(other) for other in view.hand if other != card)
