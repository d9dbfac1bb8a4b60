"""Rules of thumb that only house rules call for: other dear cards, bonus cards, and bare tricks.

Here a dear card is any but the queen, who has sentences of her own.
"""

from ...players.heuristics.reading import Reading
from ...rules.cards import Card
from ...rules.scoring import NO_TRICK_POINTS
from ..certainties import sure_to_take
from .claim import Arguments, Rule, dear_cards, dear_on_the_trick, given, valued


def take_the_bonus(table: Reading, card: Card) -> Arguments | None:
    """It is sure to take a trick that holds `card`, which takes `points` off a score."""
    bonuses = [one for one in table.view.rules.bonus_cards if one in (card, *_played(table))]
    return valued(table, bonuses[0]) if bonuses and sure_to_take(table, card) else None


def keep_the_bonus(table: Reading, card: Card) -> Arguments | None:
    """The seat keeps `card`, which takes `points` off a score, and which a rival could take now."""
    bonuses = [one for one in table.view.rules.bonus_cards if one in table.legal]
    exposed = [one for one in bonuses if not sure_to_take(table, one)]
    return valued(table, exposed[0]) if exposed and card not in bonuses else None


def shed_a_dear_card(table: Reading, card: Card) -> Arguments | None:
    """It is `card`, worth `points`, and it cannot take this trick."""
    return valued(table, card) if card in dear_cards(table) and not table.overtakes(card) else None


def duck_a_dear_card(table: Reading, card: Card) -> Arguments | None:
    """`card`, worth `points`, is in this trick, which this card cannot take."""
    dear = dear_on_the_trick(table)
    return valued(table, dear) if dear is not None and not table.overtakes(card) else None


def hold_a_dear_card_back(table: Reading, card: Card) -> Arguments | None:
    """The seat keeps `card`, worth `points`, which could take this trick."""
    held = [one for one in dear_cards(table) if one in table.legal]
    on_top = [one for one in held if table.overtakes(one) and (table.trick or table.below(one))]
    return valued(table, on_top[0]) if on_top and card not in held else None


def stay_below_a_dear_card(table: Reading, card: Card) -> Arguments | None:
    """It is below `card`, of its suit and worth `points`, which a rival still to play may hold."""
    coming = [
        one
        for one in dear_cards(table)
        if one.suit == card.suit and any(one in table.possible[seat] for seat in table.behind)
    ]
    below = coming and card < min(coming) and not table.penalties[card]
    return valued(table, coming[0]) if below and (table.following or not table.trick) else None


def stay_trickless(table: Reading, card: Card) -> Arguments | None:
    """The seat has taken no trick, which is worth `points` off, and this card takes none."""
    open_to_it = table.view.rules.no_trick_bonus and table.view.seat not in _winners(table)
    no_moon = table.view.rules.moon_points not in table.points
    return given(open_to_it and no_moon and not table.overtakes(card), points=-NO_TRICK_POINTS)


def go_for_the_sun(table: Reading, card: Card) -> Arguments | None:
    """The seat has taken every trick, and every point, and is sure to take this trick."""
    return given(_sun_for(table) == table.view.seat and sure_to_take(table, card))


def stop_the_sun(table: Reading, card: Card) -> Arguments | None:
    """`seat` has taken every trick, and every point, and the card is sure to take this trick."""
    seat = _sun_for(table)
    if seat is None or seat == table.view.seat:
        return None
    return given(sure_to_take(table, card), seat=seat)


def _sun_for(table: Reading) -> int | None:
    """The seat that has made the moon, and may still double it."""
    winners, rules = _winners(table), table.view.rules
    made = rules.sun and len(winners) == 1 and rules.moon_points in table.points
    return winners.pop() if made else None


def _winners(table: Reading) -> set[int]:
    return {trick.winner for trick in table.view.tricks}


def _played(table: Reading) -> list[Card]:
    return [card for _, card in table.trick]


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
