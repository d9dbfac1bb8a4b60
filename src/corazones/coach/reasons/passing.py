"""A pass as a whole: a sentence for each part of its plan, which accounts for all its cards."""

from collections.abc import Iterable, Iterator

from ...players.heuristics.reading import Reading, by_suit
from ...rules.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    RANKS,
    SPADES,
    SUITS,
    Card,
    Cards,
)
from ..certainties import queen_is_dear
from .claim import Remark, dear_cards, remark, top_spade, valued

NINE, JACK = RANKS.index("9"), RANKS.index("J")
ENOUGH_GUARDS = 4


def plan(table: Reading, gift: Cards) -> list[Remark]:
    kept, left, said = _kept(table, gift), set(gift), []
    for part, cards in _parts(table, gift):
        if not left.isdisjoint(cards):
            said.append(part)
            left -= set(cards)
    guarded = QUEEN_OF_SPADES in kept[SPADES] and len(kept[SPADES]) >= ENOUGH_GUARDS
    if guarded and queen_is_dear(table.view.rules):
        said.insert(0, remark("keep_the_guarded_queen", count=len(kept[SPADES]) - 1))
    return said


def aims_missed(table: Reading, gift: Cards, other: Cards) -> list[Remark]:
    """The parts of the plan of `gift` that the `other` pass does not carry out as well."""

    def done(aim: Remark, cards: Cards) -> bool:
        given = [card for card in other if card.suit == cards[0].suit]
        if aim.reason in ("pass_high_hearts", "pass_high_cards"):
            return len(_high(table, given)) >= len(cards)
        if aim.reason == "pass_to_shorten":
            return len(given) >= len(cards)
        return aim.reason == "pass_spare_cards" or {*cards} <= {*given}

    left_out = [aim for aim, cards in _parts(table, gift) if cards and done(aim, cards)]
    return [
        aim
        for aim in plan(table, gift)
        if aim not in left_out
        and (aim.reason != "keep_the_guarded_queen" or QUEEN_OF_SPADES in other)
    ]


def moon_plan(table: Reading, gift: Cards) -> Remark:
    kept = _kept(table, gift)
    honours = sum(card.rank >= JACK for cards in kept for card in cards)
    return remark("keep_moon_cards", count=honours, hearts=len(kept[HEARTS]))


def _parts(table: Reading, gift: Cards) -> Iterator[tuple[Remark, Cards]]:
    """Each aim that the pass serves, with the cards that serve it. The weightiest come first."""
    given, kept = by_suit(gift), _kept(table, gift)
    feared, dear = queen_is_dear(table.view.rules), table.worths.dear
    if feared and QUEEN_OF_SPADES in gift:
        guards = sum(card < QUEEN_OF_SPADES for card in table.mine[SPADES])
        bare = remark("pass_the_queen", count=guards, points=table.penalties[QUEEN_OF_SPADES])
        yield bare if guards <= ENOUGH_GUARDS else remark("pass_her_on"), (QUEEN_OF_SPADES,)
    for card in dear_cards(table):
        yield Remark("pass_a_dear_card", valued(table, card)), (card,) if card in gift else ()
    if feared and not any(card >= QUEEN_OF_SPADES for card in kept[SPADES]):
        yield remark("pass_top_spades"), tuple(filter(top_spade, gift))
    for suit in (DIAMONDS, CLUBS, HEARTS):
        if not kept[suit]:
            yield remark("pass_to_void", suit=SUITS[suit]), given[suit]
    for suit in (HEARTS, DIAMONDS, CLUBS, SPADES):
        high = _high(table, given[suit])
        if suit in (DIAMONDS, CLUBS) and len(kept[suit]) <= (1 if high == given[suit] else 2):
            yield remark("pass_to_shorten", suit=SUITS[suit], count=len(kept[suit])), given[suit]
        if suit == HEARTS and all(table.penalties[card] for card in high):
            yield remark("pass_high_hearts", count=len(high)), high
        else:
            yield remark("pass_high_cards", suit=SUITS[suit], count=len(high)), high
    for suit, cards in enumerate(given):
        low = tuple(card for card in cards if card.rank < NINE and card not in dear)
        yield remark("pass_spare_cards", suit=SUITS[suit], count=len(low)), low


def _high(table: Reading, cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.rank >= NINE and card not in table.worths.dear)


def _kept(table: Reading, gift: Cards) -> tuple[Cards, ...]:
    return by_suit(card for card in table.view.hand if card not in gift)
