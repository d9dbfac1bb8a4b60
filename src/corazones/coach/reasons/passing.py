"""A pass as a whole: a sentence for each aim of its plan, which accounts for all its cards."""

from collections.abc import Iterator
from typing import NamedTuple

from ...knowledge.certainties import queen_is_high_penalty
from ...knowledge.seat import by_suit
from ...rules.cards import CLUBS, DIAMONDS, HEARTS, QUEEN_OF_SPADES, RANKS, SPADES, SUITS, Cards
from .causes import MOON_IN_HAND, moon_chance
from .claim import Advice, Found, Remark, given, remark
from .facts import high_penalty_cards

NINE, JACK = RANKS.index("9"), RANKS.index("J")
ENOUGH_GUARDS = 4


class Aim(NamedTuple):
    remark: Remark
    cards: Cards
    """Those of the pass that serve it."""
    alike: Cards = ()
    """Other cards of the hand that would serve it as well."""


def keep_moon_cards(advice: Advice) -> Found:
    """The pass is made for the moon. It keeps `count` cards above the ten, and so many `hearts`."""
    kept = _kept(advice)
    honours = sum(card.rank >= JACK for cards in kept for card in cards)
    for_the_moon = moon_chance(advice.analysis) >= MOON_IN_HAND
    return given(for_the_moon, count=honours, hearts=len(kept[HEARTS]))


def keep_the_guarded_queen(advice: Advice) -> Found:
    """The seat keeps the queen with `count` other spades, where the other pass gives her away."""
    spades = _kept(advice)[SPADES]
    guarded = QUEEN_OF_SPADES in spades and len(spades) >= ENOUGH_GUARDS
    in_question = advice.alone or QUEEN_OF_SPADES in advice.other.cards
    feared = queen_is_high_penalty(advice.view.rules)
    return given(guarded and in_question and feared, count=len(spades) - 1)


def plan(advice: Advice) -> list[Remark]:
    """The first aim that each card serves, without the aims that the other pass serves as well."""
    unexplained, said = set(advice.best.cards), []
    other = set() if advice.alone else set(advice.other.cards)
    for aim in _aims(advice):
        served = len(other & {*aim.cards, *aim.alike}) >= len(aim.cards)
        if not unexplained.isdisjoint(aim.cards) and not served:
            said.append(aim.remark)
        unexplained -= set(aim.cards)
    return said


def _aims(advice: Advice) -> Iterator[Aim]:
    """In order of priority. An aim that no card of the pass serves has no cards."""
    knowledge, advised = advice.knowledge, advice.best.cards
    passed, kept = by_suit(advised), _kept(advice)
    feared = queen_is_high_penalty(advice.view.rules)
    if feared and QUEEN_OF_SPADES in advised:
        guards = sum(card < QUEEN_OF_SPADES for card in knowledge.mine[SPADES])
        bare = remark("pass_the_queen", count=guards, points=knowledge.penalties[QUEEN_OF_SPADES])
        yield Aim(bare if guards <= ENOUGH_GUARDS else remark("pass_her_on"), (QUEEN_OF_SPADES,))
    for card in high_penalty_cards(knowledge):
        if card in advised:
            costly = remark("pass_a_dear_card", card=card.name, points=knowledge.penalties[card])
            yield Aim(costly, (card,))
    if feared and not any(card >= QUEEN_OF_SPADES for card in kept[SPADES]):
        top_spades = tuple(card for card in passed[SPADES] if card > QUEEN_OF_SPADES)
        yield Aim(remark("pass_top_spades"), top_spades)
    for suit in (DIAMONDS, CLUBS, HEARTS):
        if not kept[suit]:
            yield Aim(remark("pass_to_void", suit=SUITS[suit]), passed[suit])
    plain = [card for card in advice.view.hand if card not in knowledge.values.high_penalty]
    high_cards = by_suit(card for card in plain if card.rank >= NINE)
    for suit in (HEARTS, DIAMONDS, CLUBS, SPADES):
        high = tuple(card for card in high_cards[suit] if card in advised)
        if suit in (DIAMONDS, CLUBS) and len(kept[suit]) <= (1 if high == passed[suit] else 2):
            shorter = remark("pass_to_shorten", suit=SUITS[suit], count=len(kept[suit]))
            yield Aim(shorter, passed[suit], kept[suit])
        if suit == HEARTS and all(knowledge.penalties[card] for card in high):
            shed = remark("pass_high_hearts", count=len(high))
        else:
            shed = remark("pass_high_cards", suit=SUITS[suit], count=len(high))
        yield Aim(shed, high, high_cards[suit])
    for suit, cards in enumerate(passed):
        low = tuple(card for card in cards if card.rank < NINE and card in plain)
        spare = remark("pass_spare_cards", suit=SUITS[suit], count=len(low))
        yield Aim(spare, low, advice.view.hand)


def _kept(advice: Advice) -> tuple[Cards, ...]:
    return by_suit(card for card in advice.view.hand if card not in advice.best.cards)
