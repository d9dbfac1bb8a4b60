"""Rules of thumb that only house rules call for: other dear cards, bonus cards, and bare tricks.

Here a dear card is any but the queen, who has sentences of her own.
"""

from ...knowledge.certainties import sure_to_take
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import Card
from ...rules.scoring import NO_TRICK_POINTS
from .claim import Arguments, Rule, given, high_penalty_cards, high_penalty_on_the_trick, valued


def take_the_bonus(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is sure to take a trick that holds `card`, which takes `points` off a score."""
    bonuses = [
        one for one in knowledge.view.rules.bonus_cards if one in (card, *_played(knowledge))
    ]
    return valued(knowledge, bonuses[0]) if bonuses and sure_to_take(knowledge, card) else None


def keep_the_bonus(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat keeps `card`, which takes `points` off a score, and which a rival could take now."""
    bonuses = [one for one in knowledge.view.rules.bonus_cards if one in knowledge.legal]
    exposed = [one for one in bonuses if not sure_to_take(knowledge, one)]
    return valued(knowledge, exposed[0]) if exposed and card not in bonuses else None


def shed_a_dear_card(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is `card`, worth `points`, and it cannot take this trick."""
    return (
        valued(knowledge, card)
        if card in high_penalty_cards(knowledge) and not knowledge.overtakes(card)
        else None
    )


def duck_a_dear_card(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`card`, worth `points`, is in this trick, which this card cannot take."""
    high_penalty = high_penalty_on_the_trick(knowledge)
    return (
        valued(knowledge, high_penalty)
        if high_penalty is not None and not knowledge.overtakes(card)
        else None
    )


def hold_a_dear_card_back(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat keeps `card`, worth `points`, which could take this trick."""
    held = [one for one in high_penalty_cards(knowledge) if one in knowledge.legal]
    on_top = [
        one
        for one in held
        if knowledge.overtakes(one) and (knowledge.trick or knowledge.below(one))
    ]
    return valued(knowledge, on_top[0]) if on_top and card not in held else None


def stay_below_a_dear_card(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is below `card`, of its suit and worth `points`, which a rival still to play may hold."""
    coming = [
        one
        for one in high_penalty_cards(knowledge)
        if one.suit == card.suit
        and any(one in knowledge.possible[seat] for seat in knowledge.behind)
    ]
    below = coming and card < min(coming) and not knowledge.penalties[card]
    return (
        valued(knowledge, coming[0])
        if below and (knowledge.following or not knowledge.trick)
        else None
    )


def stay_trickless(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat has taken no trick, which is worth `points` off, and this card takes none."""
    open_to_it = knowledge.view.rules.no_trick_bonus and knowledge.view.seat not in _winners(
        knowledge
    )
    no_moon = knowledge.view.rules.moon_points not in knowledge.points
    return given(open_to_it and no_moon and not knowledge.overtakes(card), points=-NO_TRICK_POINTS)


def go_for_the_sun(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat has taken every trick, and every point, and is sure to take this trick."""
    return given(_sun_for(knowledge) == knowledge.view.seat and sure_to_take(knowledge, card))


def stop_the_sun(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`seat` has taken every trick, and every point, and the card is sure to take this trick."""
    seat = _sun_for(knowledge)
    if seat is None or seat == knowledge.view.seat:
        return None
    return given(sure_to_take(knowledge, card), seat=seat)


def _sun_for(knowledge: SeatKnowledge) -> int | None:
    """The seat that has made the moon, and may still double it."""
    winners, rules = _winners(knowledge), knowledge.view.rules
    made = rules.sun and len(winners) == 1 and rules.moon_points in knowledge.points
    return winners.pop() if made else None


def _winners(knowledge: SeatKnowledge) -> set[int]:
    return {trick.winner for trick in knowledge.view.tricks}


def _played(knowledge: SeatKnowledge) -> list[Card]:
    return [card for _, card in knowledge.trick]


RULES: tuple[Rule, ...] = (
    take_the_bonus,
    duck_a_dear_card,
    shed_a_dear_card,
    hold_a_dear_card_back,
    keep_the_bonus,
    go_for_the_sun,
    stop_the_sun,
)
"""They come before the usual rules of thumb, and these after those about the queen:"""
LESSER_RULES: tuple[Rule, ...] = (stay_below_a_dear_card, stay_trickless)
