"""Rules of thumb for a discard."""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card
from .causes import Cause
from .claim import (
    Arguments,
    Rule,
    given,
    highest,
    no_rival_has_a_point,
    rival_shooter,
    scoreless,
    suit_of,
    top_spade,
)
from .leading import keep_an_exit


def split_the_points(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`seat` has every point so far and cannot take this trick, and the card has points."""
    seat = rival_shooter(knowledge)
    if seat is None or seat == knowledge.taker or seat in knowledge.behind:
        return None
    return given(knowledge.penalties[card], seat=seat)


def discard_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the queen, worth `points`."""
    return given(card == QUEEN_OF_SPADES, points=knowledge.penalties[card])


def discard_a_top_spade(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is a spade above the queen, whom a rival holds."""
    return given(top_spade(card) and knowledge.is_out(QUEEN_OF_SPADES))


def keep_the_points(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """No rival has a point, and neither the trick nor this card has one."""
    return given(no_rival_has_a_point(knowledge) and scoreless(knowledge, card))


def keep_a_heart_stopper(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`seat` has every point so far, and this keeps `card`, the highest heart held."""
    seat, hearts = rival_shooter(knowledge), knowledge.mine[HEARTS]
    if seat is None or not hearts or knowledge.above(hearts[-1]) > knowledge.below(hearts[-1]):
        return None
    return given(
        card != hearts[-1] and knowledge.penalties[hearts[-1]], seat=seat, card=hearts[-1].name
    )


def discard_a_high_heart(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the seat's highest heart, and beats `count` of the rivals'."""
    count = knowledge.below(card)
    high = highest(knowledge, card) and count and count >= knowledge.above(card)
    return given(card.suit == HEARTS and knowledge.penalties[card] and high, count=count)


def discard_to_void(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the seat's last card of `suit`."""
    useful = len(knowledge.view.hand) > 2 and knowledge.out[card.suit]
    return given(useful and len(knowledge.mine[card.suit]) == 1, suit=suit_of(card))


def discard_a_winner(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """No rival holds a higher card of its `suit`."""
    return given(knowledge.below(card) and not knowledge.above(card), suit=suit_of(card))


def discard_a_high_card(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It beats `count` of the `total` cards of `suit` that rivals hold: over half."""
    count, total = knowledge.below(card), len(knowledge.out[card.suit])
    return given(2 * count > total, suit=suit_of(card), count=count, total=total)


def discard_a_heart(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is a heart, worth `points`."""
    points = knowledge.penalties[card]
    return given(card.suit == HEARTS and points, points=points)


def discard_to_shorten(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It leaves `count` cards of `suit`."""
    count = len(knowledge.mine[card.suit]) - 1
    useful = len(knowledge.view.hand) > 4 and knowledge.out[card.suit]
    return given(useful and 0 < count < 3, suit=suit_of(card), count=count)


RULES: dict[Cause, tuple[Rule, ...]] = {
    "own_moon": (keep_the_points,),
    "rival_moon": (split_the_points, keep_a_heart_stopper),
    "queen": (discard_the_queen, discard_a_top_spade),
    "points": (
        discard_a_winner,
        discard_a_high_heart,
        discard_to_void,
        discard_a_high_card,
        keep_an_exit,
        discard_to_shorten,
        discard_a_heart,
    ),
}
