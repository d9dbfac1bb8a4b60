"""Reasons for a pass."""

from ...players.heuristics.reading import Reading, by_suit
from ...rules.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    RANKS,
    SPADES,
    SUITS,
    Cards,
)
from .claim import Arguments, Reason, given, highest, top_spade

NINE, JACK = RANKS.index("9"), RANKS.index("J")


def _kept(table: Reading, gift: Cards) -> tuple[Cards, ...]:
    return by_suit(card for card in table.view.hand if card not in gift)


def pass_for_the_moon(table: Reading, gift: Cards) -> Arguments | None:
    """It keeps all of the hand's `count` cards above the ten."""
    honours = [card for card in table.view.hand if card.rank >= JACK]
    return given(len(honours) >= 6 and not set(honours) & set(gift), count=len(honours))


def pass_the_queen(table: Reading, gift: Cards) -> Arguments | None:
    """It gives the queen away, who has `count` lower spades to guard her."""
    guards = sum(card < QUEEN_OF_SPADES for card in table.mine[SPADES])
    return given(QUEEN_OF_SPADES in gift and guards <= 4, count=guards)


def pass_top_spades(table: Reading, gift: Cards) -> Arguments | None:
    """It gives away every spade above the queen, whom the seat does not hold."""
    tops = [card for card in table.mine[SPADES] if top_spade(card)]
    return given(tops and set(tops) <= set(gift) and table.is_out(QUEEN_OF_SPADES))


def pass_to_void(table: Reading, gift: Cards) -> Arguments | None:
    """It gives away all of `suit`."""
    kept = _kept(table, gift)
    for suit in (DIAMONDS, CLUBS, HEARTS):
        if table.mine[suit] and not kept[suit]:
            return {"suit": SUITS[suit]}
    return None


def keep_the_guarded_queen(table: Reading, gift: Cards) -> Arguments | None:
    """It keeps the queen with `count` other spades."""
    spades = _kept(table, gift)[SPADES]
    return given(QUEEN_OF_SPADES in spades and len(spades) > 3, count=len(spades) - 1)


def pass_high_heart(table: Reading, gift: Cards) -> Arguments | None:
    """It gives away the seat's highest heart, `card`."""
    for card in gift:
        if card.suit == HEARTS and card.rank >= NINE and highest(table, card):
            return {"card": card.name}
    return None


def pass_to_shorten(table: Reading, gift: Cards) -> Arguments | None:
    """It shortens `suit` to `count` cards."""
    kept = _kept(table, gift)
    for suit in sorted((DIAMONDS, CLUBS), key=lambda suit: len(kept[suit])):
        if 0 < len(kept[suit]) < min(3, len(table.mine[suit])):
            return {"suit": SUITS[suit], "count": len(kept[suit])}
    return None


def keep_the_jack(table: Reading, gift: Cards) -> Arguments | None:
    """It keeps the jack of diamonds, which scores."""
    kept = JACK_OF_DIAMONDS in _kept(table, gift)[DIAMONDS]
    return given(table.view.rules.jack_of_diamonds and kept)


def pass_high_card(table: Reading, gift: Cards) -> Arguments | None:
    """It gives away `card`, the seat's highest of its suit."""
    tops = [card for card in gift if card.rank >= NINE and highest(table, card)]
    return {"card": max(tops, key=lambda card: card.rank).name} if tops else None


def keep_low_spades(table: Reading, gift: Cards) -> Arguments | None:
    """It keeps every spade below the queen."""
    guards = [card for card in table.mine[SPADES] if card < QUEEN_OF_SPADES]
    return given(guards and not set(guards) & set(gift))


REASONS: tuple[Reason[Cards], ...] = (
    pass_for_the_moon,
    pass_the_queen,
    pass_top_spades,
    pass_to_void,
    keep_the_guarded_queen,
    pass_high_heart,
    pass_to_shorten,
    keep_the_jack,
    pass_high_card,
    keep_low_spades,
)
