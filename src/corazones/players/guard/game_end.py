"""Cards that are sure to lose the game, or to win it, whatever the other seats hold and play."""

from collections.abc import Callable, Iterator
from itertools import product

from ...knowledge import endings
from ...knowledge.deals import possible_deals
from ...knowledge.endings import loses, max_shared_cards, wins
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import Card, Cards
from ...rules.scoring import (
    NO_TRICK_POINTS,
    Scores,
    add_scores,
    by_side,
    penalty_points,
    pooled,
    trickless_seats,
)
from ...rules.view import View
from ..engine import hand as engine
from ..engine.bits import card_set, members
from ..engine.rows import seen_row
from .own_moon import breaking_a_losing_moon

FEW_UNSEEN = 6
"""With no more cards than this in the other hands, every deal and every play is tried."""


def keeping_the_game(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    """The cards that neither throw the game away nor go on with a moon that would."""
    return breaking_a_losing_moon(knowledge, by_sure_endings(knowledge, cards))


def by_sure_endings(knowledge: SeatKnowledge, cards: Cards) -> Cards:
    """The cards that are sure to win, or else those that are not sure to lose, or else all."""
    view, rules = knowledge.view, knowledge.view.rules
    if max(view.totals) + rules.moon_points * (1 + rules.sun) < rules.target:
        return cards
    tests: list[Callable[[SeatKnowledge, Card], bool]] = []
    if len({*rules.bonus_cards} & {*view.hand, *knowledge.unseen}) <= max_shared_cards(rules):
        tests += [_surely_wins, _may_survive]
    if len(knowledge.unseen) <= FEW_UNSEEN:
        tests.append(_survives_some_deal)
    for test in tests:
        if len(cards) > 1:
            cards = tuple([card for card in cards if test(knowledge, card)]) or cards
    return cards


def _surely_wins(knowledge: SeatKnowledge, card: Card) -> bool:
    view = knowledge.view
    for totals, small in _possible_totals(knowledge, card):
        at_worst = tuple([it + small * (seat in knowledge.side) for seat, it in enumerate(totals)])
        if not (wins(view, totals) and wins(view, at_worst)) or _may_halve(view, totals, small):
            return False
    return True


def _may_survive(knowledge: SeatKnowledge, card: Card) -> bool:
    view, target = knowledge.view, knowledge.view.rules.target
    for totals, small in _possible_totals(knowledge, card):
        sides = sorted(by_side(totals, view.rules))
        if (
            (sides[-1] < target and sum([target - 1 - total for total in sides]) >= small)
            or sum([max(totals[view.seat] - total, 0) for total in sides]) <= small
            or (view.rules.tie == "play_on" and sides[1] - sides[0] <= small)
            or _may_halve(view, totals, small)
        ):
            return True
    return False


def _possible_totals(knowledge: SeatKnowledge, card: Card) -> Iterator[tuple[Scores, int]]:
    """Every way the hand could end after a card, and perhaps some ways that it could not.

    Each ending is the totals, and the points of the small cards, which may yet go to anyone.
    """
    view, rules = knowledge.view, knowledge.view.rules
    left = [other for other in (*view.hand, *knowledge.unseen) if other != card]
    bonuses = [rules.scores[other] for other in rules.bonus_cards if other in left]
    high_penalty = [rules.scores[other] for other in knowledge.values.high_penalty if other in left]
    high_penalty = high_penalty[: max_shared_cards(rules) - len(bonuses)]
    small = rules.points(left) - sum(high_penalty)
    for piles in endings.piles_after(knowledge, card):
        points = penalty_points(piles, rules)
        if rules.moon_points not in points:
            totals = add_scores(view.totals, endings.face_values(piles, rules))
            trickless = trickless_seats(piles, rules)
            extras = [{0, NO_TRICK_POINTS * (seat in trickless)} for seat in knowledge.seats]
            for extra in product(*extras):
                before = add_scores(totals, extra)
                for spread in endings.shared_out(before, high_penalty + bonuses, rules):
                    yield spread, small
        scorers = [side for side in knowledge.sides if points[side]]
        if len(scorers) <= 1:
            may_be_sun = sum(map(bool, by_side(pooled(piles, rules), rules))) == 1
            for shooter in scorers or knowledge.sides:
                for totals in endings.moon_totals(rules, view.totals, piles, shooter, may_be_sun):
                    yield totals, 0


def _may_halve(view: View, totals: Scores, small: int) -> bool:
    rules = view.rules
    return rules.exact_target_halves and any(0 <= rules.target - it <= small for it in totals)


def _survives_some_deal(knowledge: SeatKnowledge, card: Card) -> bool:
    start = seen_row(knowledge.view)
    for hands in possible_deals(knowledge):
        row = start.copy()
        for seat in knowledge.other_seats:
            row[engine.HELD + seat] = card_set(hands[seat])
        if _survives_some_play(knowledge.view, row, card):
            return True
    return False


def _survives_some_play(view: View, row: list[int], card: int) -> bool:
    row = row.copy()
    engine.move(row, card)
    if engine.decided(row):
        scores = tuple([engine.score(row, seat) for seat in range(len(view.totals))])
        return not loses(view, add_scores(view.totals, scores))
    return any(_survives_some_play(view, row, reply) for reply in members(engine.legal(row)))
