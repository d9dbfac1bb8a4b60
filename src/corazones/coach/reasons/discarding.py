"""Rules of thumb for a discard."""

from ...players.heuristics.reading import Reading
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


def split_the_points(table: Reading, card: Card) -> Arguments | None:
    """`seat` has every point so far and cannot take this trick, and the card has points."""
    seat = rival_shooter(table)
    if seat is None or seat == table.taker or seat in table.behind:
        return None
    return given(table.penalties[card], seat=seat)


def discard_the_queen(table: Reading, card: Card) -> Arguments | None:
    """It is the queen, worth `points`."""
    return given(card == QUEEN_OF_SPADES, points=table.penalties[card])


def discard_a_top_spade(table: Reading, card: Card) -> Arguments | None:
    """It is a spade above the queen, whom a rival holds."""
    return given(top_spade(card) and table.is_out(QUEEN_OF_SPADES))


def keep_the_points(table: Reading, card: Card) -> Arguments | None:
    """No rival has a point, and neither the trick nor this card has one."""
    return given(no_rival_has_a_point(table) and scoreless(table, card))


def keep_a_heart_stopper(table: Reading, card: Card) -> Arguments | None:
    """`seat` has every point so far, and this keeps `card`, the highest heart held."""
    seat, hearts = rival_shooter(table), table.mine[HEARTS]
    if seat is None or not hearts or table.above(hearts[-1]) > table.below(hearts[-1]):
        return None
    return given(
        card != hearts[-1] and table.penalties[hearts[-1]], seat=seat, card=hearts[-1].name
    )


def discard_a_high_heart(table: Reading, card: Card) -> Arguments | None:
    """It is the seat's highest heart, and beats `count` of the rivals'."""
    count = table.below(card)
    high = highest(table, card) and count and count >= table.above(card)
    return given(card.suit == HEARTS and table.penalties[card] and high, count=count)


def discard_to_void(table: Reading, card: Card) -> Arguments | None:
    """It is the seat's last card of `suit`."""
    useful = len(table.view.hand) > 2 and table.out[card.suit]
    return given(useful and len(table.mine[card.suit]) == 1, suit=suit_of(card))


def discard_a_winner(table: Reading, card: Card) -> Arguments | None:
    """No rival holds a higher card of its `suit`."""
    return given(table.below(card) and not table.above(card), suit=suit_of(card))


def discard_a_high_card(table: Reading, card: Card) -> Arguments | None:
    """It beats `count` of the `total` cards of `suit` that rivals hold: over half."""
    count, total = table.below(card), len(table.out[card.suit])
    return given(2 * count > total, suit=suit_of(card), count=count, total=total)


def discard_a_heart(table: Reading, card: Card) -> Arguments | None:
    """It is a heart, worth `points`."""
    points = table.penalties[card]
    return given(card.suit == HEARTS and points, points=points)


def discard_to_shorten(table: Reading, card: Card) -> Arguments | None:
    """It leaves `count` cards of `suit`."""
    count = len(table.mine[card.suit]) - 1
    useful = len(table.view.hand) > 4 and table.out[card.suit]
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
