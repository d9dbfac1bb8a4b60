"""The seat's own moon, at totals where it would lose the game."""

from itertools import product

from ...rules.cards import Card, Cards
from ...rules.scoring import add_scores, reckon_moon
from ...rules.tricks import cards_taken
from ..heuristics.reading import Reading
from .endings import MOST_PRIZES, bonuses_taken, loses, shared_out

PLAIN_POINTS = 13
"""With so many points of 26, and nobody else with one, the seat must break a moon that loses."""


def moon_is_sure_to_lose(table: Reading) -> bool:
    """Whether the seat can still shoot the moon, and any way of doing so loses the game."""
    view, rules = table.view, table.view.rules
    taken = cards_taken(view.plays)
    left = [rules.scores[c] for c in rules.bonus_cards if not any(c in pile for pile in taken)]
    if any(table.points[seat] for seat in table.rivals) or len(left) > MOST_PRIZES:
        return False
    suns = {False, not any(taken[seat] for seat in table.rivals)}
    moons = (
        reckon_moon(view.seat, rules, view.totals, bonuses, sun=sun)
        for bonuses, sun in product(shared_out(bonuses_taken(taken, rules), left), suns)
    )
    return all(loses(view, add_scores(view.totals, moon.scores)) for moon in moons)


def breaking_a_losing_moon(table: Reading, cards: Cards) -> Cards:
    """Those that are sure to break it, or else those that leave a way to; or else all."""
    view = table.view
    in_reach = table.points[view.seat] + view.rules.points(card for _, card in table.trick)
    if table.in_usual_points(in_reach) < PLAIN_POINTS or not moon_is_sure_to_lose(table):
        return cards
    for test in _surely_breaks, _leaves_a_way_out:
        cards = tuple([card for card in cards if test(table, card)]) or cards
    return cards


def _surely_breaks(table: Reading, card: Card) -> bool:
    """Whether a rival must take this trick, and it has a point."""
    trick = (*[played for _, played in table.trick], card)
    return table.view.rules.points(trick) > 0 and _surely_loses_the_trick(table, card)


def _surely_loses_the_trick(table: Reading, card: Card) -> bool:
    if not table.overtakes(card):
        return True
    # A rival with no lower card must overtake, unless the higher ones can all be elsewhere.
    out = table.out[card.suit]
    cannot_duck = {
        seat for seat in table.behind if not any(c < card for c in table.possible[seat] & {*out})
    }
    return any(other > card and cannot_duck.issuperset(table.holders(other)) for other in out)


def _leaves_a_way_out(table: Reading, card: Card) -> bool:
    """Whether the seat could still lose this trick or a later one, before the last point falls."""
    view, trick = table.view, (*[played for _, played in table.trick], card)
    if table.takers(card) != (view.seat,):
        return True
    if table.points[view.seat] + view.rules.points(trick) == view.rules.moon_points:
        return False
    return any(table.above(other) for other in view.hand if other != card)
