"""A pass as a whole: a sentence for each part of its plan, which accounts for all its cards."""

from collections.abc import Iterable, Iterator

from ...knowledge.certainties import queen_is_high_penalty
from ...knowledge.seat import SeatKnowledge, by_suit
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
from .claim import Remark, high_penalty_cards, remark, top_spade, valued

NINE, JACK = RANKS.index("9"), RANKS.index("J")
ENOUGH_GUARDS = 4


def plan(knowledge: SeatKnowledge, gift: Cards) -> list[Remark]:
    kept, left, said = _kept(knowledge, gift), set(gift), []
    for part, cards in _parts(knowledge, gift):
        if not left.isdisjoint(cards):
            said.append(part)
            left -= set(cards)
    guarded = QUEEN_OF_SPADES in kept[SPADES] and len(kept[SPADES]) >= ENOUGH_GUARDS
    if guarded and queen_is_high_penalty(knowledge.view.rules):
        said.insert(0, remark("keep_the_guarded_queen", count=len(kept[SPADES]) - 1))
    return said


def aims_missed(knowledge: SeatKnowledge, gift: Cards, other: Cards) -> list[Remark]:
    """The parts of the plan of `gift` that the `other` pass does not carry out as well."""

    def done(aim: Remark, cards: Cards) -> bool:
        given = [card for card in other if card.suit == cards[0].suit]
        if aim.reason in ("pass_high_hearts", "pass_high_cards"):
            return len(_high(knowledge, given)) >= len(cards)
        if aim.reason == "pass_to_shorten":
            return len(given) >= len(cards)
        return aim.reason == "pass_spare_cards" or {*cards} <= {*given}

    left_out = [aim for aim, cards in _parts(knowledge, gift) if cards and done(aim, cards)]
    return [
        aim
        for aim in plan(knowledge, gift)
        if aim not in left_out
        and (aim.reason != "keep_the_guarded_queen" or QUEEN_OF_SPADES in other)
    ]


def moon_plan(knowledge: SeatKnowledge, gift: Cards) -> Remark:
    kept = _kept(knowledge, gift)
    honours = sum(card.rank >= JACK for cards in kept for card in cards)
    return remark("keep_moon_cards", count=honours, hearts=len(kept[HEARTS]))


def _parts(knowledge: SeatKnowledge, gift: Cards) -> Iterator[tuple[Remark, Cards]]:
    """Each aim that the pass serves, with the cards that serve it. The weightiest come first."""
    given, kept = by_suit(gift), _kept(knowledge, gift)
    feared, high_penalty = (
        queen_is_high_penalty(knowledge.view.rules),
        knowledge.values.high_penalty,
    )
    if feared and QUEEN_OF_SPADES in gift:
        guards = sum(card < QUEEN_OF_SPADES for card in knowledge.mine[SPADES])
        bare = remark("pass_the_queen", count=guards, points=knowledge.penalties[QUEEN_OF_SPADES])
        yield bare if guards <= ENOUGH_GUARDS else remark("pass_her_on"), (QUEEN_OF_SPADES,)
    for card in high_penalty_cards(knowledge):
        yield Remark("pass_a_dear_card", valued(knowledge, card)), (card,) if card in gift else ()
    if feared and not any(card >= QUEEN_OF_SPADES for card in kept[SPADES]):
        yield remark("pass_top_spades"), tuple(filter(top_spade, gift))
    for suit in (DIAMONDS, CLUBS, HEARTS):
        if not kept[suit]:
            yield remark("pass_to_void", suit=SUITS[suit]), given[suit]
    for suit in (HEARTS, DIAMONDS, CLUBS, SPADES):
        high = _high(knowledge, given[suit])
        if suit in (DIAMONDS, CLUBS) and len(kept[suit]) <= (1 if high == given[suit] else 2):
            yield remark("pass_to_shorten", suit=SUITS[suit], count=len(kept[suit])), given[suit]
        if suit == HEARTS and all(knowledge.penalties[card] for card in high):
            yield remark("pass_high_hearts", count=len(high)), high
        else:
            yield remark("pass_high_cards", suit=SUITS[suit], count=len(high)), high
    for suit, cards in enumerate(given):
        low = tuple(card for card in cards if card.rank < NINE and card not in high_penalty)
        yield remark("pass_spare_cards", suit=SUITS[suit], count=len(low)), low


def _high(knowledge: SeatKnowledge, cards: Iterable[Card]) -> Cards:
    return tuple(
        card for card in cards if card.rank >= NINE and card not in knowledge.values.high_penalty
    )


def _kept(knowledge: SeatKnowledge, gift: Cards) -> tuple[Cards, ...]:
    return by_suit(card for card in knowledge.view.hand if card not in gift)
