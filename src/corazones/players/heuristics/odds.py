"""Rough chances, from where each unseen card can be."""

from ...rules.cards import HEARTS, SPADES, Card
from .reading import Reading


def chance_to_hold(table: Reading, seat: int, card: Card) -> float:
    if card not in table.possible[seat]:
        return 0.0
    return table.held[seat] / sum([table.held[holder] for holder in table.holders(card)])


def chance_of_none(table: Reading, seat: int, cards: list[Card]) -> float:
    chance = 1.0
    for card in cards:
        chance *= 1 - chance_to_hold(table, seat, card)
    return chance


def chance_to_take(table: Reading, card: Card) -> float:
    """That a card wins this trick, if the rivals still to play duck whenever they can."""
    if not table.overtakes(card):
        return 0.0
    higher = [other for other in table.out[card.suit] if other > card]
    lower = [other for other in table.out[card.suit] if other < card]
    wanted = card in table.view.rules.bonus_cards
    chance = 1.0
    for seat in table.behind:
        cannot_duck = 1.0 if wanted else chance_of_none(table, seat, lower)
        chance *= 1 - cannot_duck * (1 - chance_of_none(table, seat, higher))
    return chance


def points_to_come(table: Reading, card: Card) -> float:
    """What the rivals still to play should add to a trick that this card wins, in usual points."""
    rules, suit, worths = table.view.rules, card.suit, table.worths
    may_discard_points = rules.points_on_first_trick or not table.first_trick
    points = 0.0
    for seat in table.behind:
        void = chance_of_none(table, seat, list(table.out[suit]))
        void = min(1.0, void + 0.04) if table.view.pass_offset and suit != SPADES else void
        if may_discard_points:
            for dear in worths.dear:
                falls = card > dear if suit == dear.suit else void
                points += worths.of[dear] * chance_to_hold(table, seat, dear) * falls
            hearts = (1 - void) if suit == HEARTS else 0.7 * void * (not table.void(seat, HEARTS))
            points += worths.heart * hearts
        for bonus in rules.bonus_cards:
            if suit == bonus.suit and card > bonus:
                points += worths.of[bonus] / 5 * chance_to_hold(table, seat, bonus)
    return points
