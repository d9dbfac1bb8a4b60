"""Rough chances, from where each unseen card can be."""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, SPADES, Card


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
    """The chance that a card wins this trick, if the rivals still to play duck when they can."""
    if not knowledge.overtakes(card):
        return 0.0
    higher = [other for other in knowledge.out[card.suit] if other > card]
    lower = [other for other in knowledge.out[card.suit] if other < card]
    wanted = card in knowledge.view.rules.bonus_cards
    chance = 1.0
    for seat in knowledge.behind:
        cannot_duck = 1.0 if wanted else chance_of_none(knowledge, seat, lower)
        chance *= 1 - cannot_duck * (1 - chance_of_none(knowledge, seat, higher))
    return chance


def points_to_come(knowledge: SeatKnowledge, card: Card) -> float:
    """What the rivals still to play should add to a trick that this card wins, in usual points."""
    rules, suit, values = knowledge.view.rules, card.suit, knowledge.values
    may_discard_points = rules.points_on_first_trick or not knowledge.first_trick
    points = 0.0
    for seat in knowledge.behind:
        void = chance_of_none(knowledge, seat, list(knowledge.out[suit]))
        void = min(1.0, void + 0.04) if knowledge.view.pass_offset and suit != SPADES else void
        if may_discard_points:
            for costly in values.high_penalty:
                falls = card > costly if suit == costly.suit else void
                points += values.of[costly] * chance_to_hold(knowledge, seat, costly) * falls
            discards_a_heart = 0.7 * void * (not knowledge.void(seat, HEARTS))
            points += values.heart * (1 - void if suit == HEARTS else discards_a_heart)
        for bonus in rules.bonus_cards:
            if suit == bonus.suit and card > bonus:
                points += values.of[bonus] / 5 * chance_to_hold(knowledge, seat, bonus)
    return points
