"""Rough chances, from where each unseen card can be."""

from collections import defaultdict
from math import fsum

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, SPADES, Card
from ...rules.options import STANDARD

NEGLIGIBLE = 1e-9
"""A smaller chance is only what rounding has left of 0."""


def chance_to_hold(knowledge: SeatKnowledge, seat: int, card: Card) -> float:
    if card not in knowledge.possible[seat]:
        return 0.0
    held = knowledge.held
    return held[seat] / sum([held[holder] for holder in knowledge.holders(card)])


def chance_of_none(knowledge: SeatKnowledge, seat: int, cards: list[Card]) -> float:
    chance = 1.0
    for card in cards:
        chance *= 1 - chance_to_hold(knowledge, seat, card)
    return chance


def chance_to_take(knowledge: SeatKnowledge, card: Card) -> float:
    """The chance that the seat's side wins this trick, if the later seats duck when they can."""
    top = card if knowledge.top is None or knowledge.overtakes(card) else knowledge.top
    ours = top == card or knowledge.partner_is_taking
    if not ours and knowledge.partner not in knowledge.behind:
        return 0.0
    higher = [other for other in knowledge.out[top.suit] if other > top]
    lower = [other for other in knowledge.out[top.suit] if other < top]
    wanted = card in knowledge.view.rules.bonus_cards
    chance = float(ours)
    for seat in knowledge.behind:
        cannot_duck = 1.0 if wanted else chance_of_none(knowledge, seat, lower)
        overtaken = cannot_duck * (1 - chance_of_none(knowledge, seat, higher))
        chance *= 1 - overtaken
        if seat == knowledge.partner:
            chance += overtaken
    return chance


def trick_odds(knowledge: SeatKnowledge, card: Card) -> tuple[float, float]:
    """The chance that the side takes the trick, and the usual points still to fall if it does."""
    if len(knowledge.seats) > STANDARD.seats and knowledge.overtakes(card):
        taking, voids = _card_by_card(knowledge, card)
    else:
        taking = chance_to_take(knowledge, card)
        out = list(knowledge.out[(knowledge.top or card).suit])
        voids = {seat: chance_of_none(knowledge, seat, out) for seat in knowledge.behind if taking}
    return taking, _points_to_come(knowledge, card, voids)


def _card_by_card(knowledge: SeatKnowledge, card: Card) -> tuple[float, dict[int, float]]:
    """The chance that a card holds the trick, and that each later seat is void if it does.

    `chance_to_take` judges each seat alone. That fails at five or six seats, where a suit soon has
    fewer cards out than there are seats: one higher card is sure to be in somebody's hand.
    """
    behind, out = knowledge.behind, knowledge.out[card.suit]
    holds = {it: [chance_to_hold(knowledge, seat, it) for seat in behind] for it in out}
    # The chance of each set of seats, a bit for each, being those that have a card to duck with.
    can_duck = {0: 1.0}
    for lower in [other for other in out if other < card]:
        before, can_duck = can_duck, defaultdict(float)
        for seats, chance in before.items():
            can_duck[seats] += chance * (1 - fsum(holds[lower]))
            for at, held in enumerate(holds[lower]):
                can_duck[seats | 1 << at] += chance * held
    taking, voids = 0.0, dict.fromkeys(behind, 0.0)
    for seats, chance in can_duck.items():
        others = [at for at in range(len(behind)) if not seats >> at & 1]
        for higher in [other for other in out if other > card]:
            chance *= 1 - fsum([holds[higher][at] for at in others])
        taking += chance
        for at in others:
            voids[behind[at]] += chance
    if taking < NEGLIGIBLE:
        return 0.0, {}
    return taking, {seat: chance / taking for seat, chance in voids.items()}


def _points_to_come(knowledge: SeatKnowledge, card: Card, voids: dict[int, float]) -> float:
    """What those still to play should add, given the chance that each is void in the suit led."""
    if knowledge.top is not None and not knowledge.overtakes(card):
        card = knowledge.top
    rules, suit, values = knowledge.view.rules, card.suit, knowledge.values
    may_discard_points = rules.points_on_first_trick or not knowledge.first_trick
    points = 0.0
    for seat, void in voids.items():
        void = min(1.0, void + 0.04) if knowledge.view.pass_offset and suit != SPADES else void
        if seat == knowledge.partner:
            points += _forced_from_the_partner(knowledge, seat, suit, void)
        elif may_discard_points:
            for costly in values.high_penalty:
                falls = card > costly if suit == costly.suit else void
                points += values.of[costly] * chance_to_hold(knowledge, seat, costly) * falls
            discards_a_heart = 0.7 * void * (not knowledge.void(seat, HEARTS))
            points += values.heart * (1 - void if suit == HEARTS else discards_a_heart)
        for bonus in rules.bonus_cards:
            if suit == bonus.suit and card > bonus:
                points += values.of[bonus] / 5 * chance_to_hold(knowledge, seat, bonus)
    return points


def _forced_from_the_partner(
    knowledge: SeatKnowledge, partner: int, suit: int, void: float
) -> float:
    """A partner adds points only by following suit: a heart, or a costly card that is bare."""
    out, values = knowledge.out[suit], knowledge.values
    points = values.heart * (1 - void) if suit == HEARTS else 0.0
    for costly in values.high_penalty:
        if costly in out:
            bare = chance_of_none(knowledge, partner, [card for card in out if card != costly])
            points += values.of[costly] * chance_to_hold(knowledge, partner, costly) * bare
    return points
