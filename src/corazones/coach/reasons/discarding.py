"""Reasons for a discard."""

from ...players.heuristics.reading import Reading
from ...rules.cards import HEARTS, QUEEN_OF_SPADES, Card
from ...rules.scoring import add_scores, ends_game
from .claim import (
    Arguments,
    Reason,
    given,
    highest,
    moon_in_reach,
    rival_shooter,
    suit_of,
    top_spade,
)
from .leading import keep_an_exit


def spare_a_rival(table: Reading, card: Card) -> Arguments | None:
    """It keeps the queen from `seat`, whom she would take to the target with this seat behind."""
    view, seat = table.view, table.taker
    if seat is None or card == QUEEN_OF_SPADES or QUEEN_OF_SPADES not in table.legal:
        return None
    queen = tuple(QUEEN_OF_SPADES.points * (one == seat) for one in range(len(view.totals)))
    before = add_scores(view.totals, table.points)
    after = add_scores(before, queen)
    busts = before[seat] < view.rules.target <= after[seat] and ends_game(after, view.rules)
    behind = after[view.seat] > min(after)
    return given(busts and behind and not table.overtakes(QUEEN_OF_SPADES), seat=seat)


def split_the_points(table: Reading, card: Card) -> Arguments | None:
    """`seat` has every point so far and cannot take this trick, and the card has points."""
    seat = rival_shooter(table)
    if seat is None or seat == table.taker or seat in table.behind:
        return None
    return given(card.points, seat=seat)


def discard_the_queen(table: Reading, card: Card) -> Arguments | None:
    """It is the queen."""
    return given(card == QUEEN_OF_SPADES)


def discard_a_top_spade(table: Reading, card: Card) -> Arguments | None:
    """It is a spade above the queen, whom a rival holds."""
    return given(top_spade(card) and table.is_out(QUEEN_OF_SPADES))


def keep_the_points(table: Reading, card: Card) -> Arguments | None:
    """No rival has a point, and neither the trick nor this card has one."""
    clean = not card.points and not any(played.points for _, played in table.trick)
    return given(moon_in_reach(table) and clean)


def keep_a_heart_stopper(table: Reading, card: Card) -> Arguments | None:
    """`seat` has every point so far, and this keeps `card`, the highest heart held."""
    seat, hearts = rival_shooter(table), table.mine[HEARTS]
    if seat is None or not hearts or table.above(hearts[-1]) > table.below(hearts[-1]):
        return None
    return given(card != hearts[-1], seat=seat, card=hearts[-1].name)


def discard_a_high_heart(table: Reading, card: Card) -> Arguments | None:
    """It is the seat's highest heart, and beats `count` of the rivals'."""
    count = table.below(card)
    high = highest(table, card) and count and count >= table.above(card)
    return given(card.suit == HEARTS and high, count=count)


def discard_to_void(table: Reading, card: Card) -> Arguments | None:
    """It is the seat's last card of `suit`."""
    useful = len(table.view.hand) > 2 and table.out[card.suit]
    return given(useful and len(table.mine[card.suit]) == 1, suit=suit_of(card))


def discard_a_winner(table: Reading, card: Card) -> Arguments | None:
    """No rival holds a higher card of its `suit`."""
    return given(table.below(card) and not table.above(card), suit=suit_of(card))


def discard_a_high_card(table: Reading, card: Card) -> Arguments | None:
    """It beats `count` of the `total` cards of `suit` that rivals hold: half or more."""
    count, total = table.below(card), len(table.out[card.suit])
    return given(count and 2 * count >= total, suit=suit_of(card), count=count, total=total)


def discard_a_heart(table: Reading, card: Card) -> Arguments | None:
    """It is a heart."""
    return given(card.suit == HEARTS)


def discard_to_shorten(table: Reading, card: Card) -> Arguments | None:
    """It leaves `count` cards of `suit`."""
    count = len(table.mine[card.suit]) - 1
    useful = len(table.view.hand) > 4 and table.out[card.suit]
    return given(useful and 0 < count < 3, suit=suit_of(card), count=count)


def discard_the_highest(table: Reading, card: Card) -> Arguments | None:
    """It is the seat's highest of `suit`."""
    return given(highest(table, card), suit=suit_of(card))


REASONS: tuple[Reason[Card], ...] = (
    spare_a_rival,
    split_the_points,
    discard_the_queen,
    discard_a_top_spade,
    keep_the_points,
    keep_a_heart_stopper,
    discard_a_high_heart,
    discard_to_void,
    discard_a_winner,
    discard_a_high_card,
    discard_a_heart,
    discard_to_shorten,
    keep_an_exit,
    discard_the_highest,
)
