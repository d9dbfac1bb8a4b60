"""A pass as a whole: a sentence for each aim of its plan, which names the cards that serve it."""

from collections.abc import Iterator
from typing import NamedTuple

from ...knowledge.seat import by_suit
from ...rules.cards import (
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    QUEEN_OF_SPADES,
    RANKS,
    SPADES,
    SUITS,
    Card,
    Cards,
    format_cards,
)
from .causes import MOON_IN_HAND, moon_chance
from .claim import Advice, Remark, Topic, remark
from .facts import guards, high_penalty_cards, play_of, queen_is
from .objections import ENOUGH_GUARDS
from .plans import Plan, borne_out

NINE, JACK, KING = (RANKS.index(rank) for rank in "9JK")

PASS_TOPICS = {"pass_for_the_moon": Topic.OWN_MOON}
PASS_PLANS = {
    "pass_for_the_moon": Plan.SHOOT_THE_MOON,
    "pass_the_queen": Plan.UNLOAD_THE_QUEEN,
    "pass_her_to_the_partner": Plan.UNLOAD_THE_QUEEN,
    "pass_her_on": Plan.UNLOAD_THE_QUEEN,
    "pass_a_dear_card": Plan.DODGE_A_PENALTY,
    "pass_top_spades": Plan.DODGE_THE_QUEEN,
    "pass_to_void": Plan.MAKE_A_VOID,
    "pass_to_shorten": Plan.MAKE_A_VOID,
    "pass_high_hearts": Plan.SHED_A_DANGER,
    "pass_high_cards": Plan.SHED_A_DANGER,
    "pass_no_guard": Plan.GUARD_THE_QUEEN,
    "pass_no_cover": Plan.KEEP_A_LOW_CARD,
}


class Aim(NamedTuple):
    remark: Remark
    cards: Cards
    """Those of the pass that serve it."""


def aims(advice: Advice) -> list[Aim]:
    """The first aim that each card serves, so that every card is named once."""
    advised = advice.best.cards
    if moon_chance(advice.analysis) >= MOON_IN_HAND:
        kept = _kept(advice)
        honours = sum(card.rank >= JACK for cards in kept for card in cards)
        return [_aim("pass_for_the_moon", advised, count=honours, hearts=len(kept[HEARTS]))]
    unexplained, found = set(advised), []
    for code, cards, arguments in _aims(advice):
        if own := tuple(card for card in cards if card in unexplained):
            found.append(_aim(code, own, **arguments))
            unexplained -= set(own)
    return found


def missed(advice: Advice) -> list[Remark]:
    """The aims that the other pass serves less well, and the cards that it should have kept."""
    other, said = advice.other.cards, []
    for aim in aims(advice):
        own = [card for card in aim.cards if card not in other]
        instead = [card for card in other if card not in advice.best.cards]
        instead = [card for card in instead if card.suit == aim.cards[0].suit]
        plan = PASS_PLANS.get(aim.remark.reason)
        if plan is Plan.MAKE_A_VOID:
            ahead = len(own) > len(instead)
        else:
            ahead = bool(own) and (plan is not Plan.SHED_A_DANGER or sum(own) > sum(instead))
        if plan and ahead and borne_out(plan, advice.best, advice.other):
            said.append(aim.remark)
    kept = [card for card in other if card not in advice.best.cards]
    return said + [one for card in kept for one in _worth_keeping(advice, card)][:1]


def kept_back(advice: Advice) -> list[Remark]:
    """Why the pass keeps the card that a club player would be keenest to be rid of."""
    knowledge, kept = advice.knowledge, _kept(advice)
    if moon_chance(advice.analysis) >= MOON_IN_HAND:
        return []
    if queen_is(knowledge) == "held" and QUEEN_OF_SPADES in kept[SPADES]:
        count = len(kept[SPADES]) - 1
        return [remark("keep_the_guarded_queen", count=count)] if count >= 3 else []
    for suit in (DIAMONDS, CLUBS):
        plain = not any(knowledge.view.rules.scores[card] for card in DECK if card.suit == suit)
        if plain and len(kept[suit]) == 1 and kept[suit][0].rank >= KING:
            return [remark("pass_keep_bare", card=kept[suit][0].name)]
    for suit in (SPADES, HEARTS, DIAMONDS, CLUBS):
        if kept[suit] and kept[suit][-1].rank >= KING:
            low = sum(card.rank < (JACK + 1 if suit == SPADES else NINE) for card in kept[suit])
            top = kept[suit][-1]
            if low >= 2 and top not in knowledge.values.high_penalty:
                return [remark("pass_no_need", card=top.name, suit=SUITS[suit], count=low)]
    return []


def the_rest(left: list[Aim], first: bool) -> list[Remark]:
    """Names the cards of the aims for which there is no room."""
    cards = format_cards(sorted(card for aim in left for card in aim.cards))
    return [remark("pass_these" if first else "pass_the_rest", cards=cards)] if left else []


def verdict(advice: Advice, of_the_move: Remark) -> Remark:
    """The other pass, named by the cards in which it differs, against the advised one."""
    cards = format_cards(card for card in advice.other.cards if card not in advice.best.cards)
    kinds = {"about_equal": "equal", "pays_for_chances": "sound", "slightly_better": "little"}
    return remark("pass_instead", cards=cards, kind=kinds.get(of_the_move.reason, "worse"))


def _worth_keeping(advice: Advice, card: Card) -> list[Remark]:
    play, kept = play_of(advice.knowledge, card), _kept(advice)[card.suit]
    if moon_chance(advice.analysis) >= MOON_IN_HAND:
        return []
    if play.queen:
        return [one for one in kept_back(advice) if one.reason == "keep_the_guarded_queen"]
    if play.low_spade and queen_is(advice.knowledge) != "cheap":
        guarding = borne_out(Plan.GUARD_THE_QUEEN, advice.best, advice.other)
        return [remark("pass_no_guard", card=card.name)] if guarding else []
    needed = card.rank < NINE - 2 and kept[-1].rank >= NINE
    return [remark("pass_no_cover", card=card.name, suit=play.suit)] if needed else []


def _aims(advice: Advice) -> Iterator[tuple[str, Cards, dict[str, str | int]]]:
    """In order of priority. An aim that no card of the pass serves has no cards."""
    knowledge, advised = advice.knowledge, advice.best.cards
    passed, kept, queen = by_suit(advised), _kept(advice), queen_is(knowledge)
    to_the_partner = (
        advice.view.rules.partners
        and advice.view.pass_offset == advice.view.rules.offset_of("across")
    )
    if queen == "held" and to_the_partner:
        yield "pass_her_to_the_partner", (QUEEN_OF_SPADES,), {}
    elif queen == "held" and guards(knowledge) < ENOUGH_GUARDS:
        worth = knowledge.penalties[QUEEN_OF_SPADES]
        yield "pass_the_queen", (QUEEN_OF_SPADES,), {"count": guards(knowledge), "points": worth}
    elif queen == "held":
        yield "pass_her_on", (QUEEN_OF_SPADES,), {}
    for card in high_penalty_cards(knowledge):
        yield "pass_a_dear_card", (card,), {"card": card.name, "points": knowledge.penalties[card]}
    keeps_her = queen == "held" and QUEEN_OF_SPADES in kept[SPADES]
    if queen != "cheap" and not keeps_her:
        yield (
            "pass_top_spades",
            tuple(card for card in passed[SPADES] if card > QUEEN_OF_SPADES),
            {},
        )
    for suit in (DIAMONDS, CLUBS, HEARTS):
        if not kept[suit]:
            kind = "queen" if keeps_her else "any"
            yield "pass_to_void", passed[suit], {"suit": SUITS[suit], "kind": kind}
    if to_the_partner:
        yield "pass_low_to_the_partner", tuple(c for c in advised if c.rank < NINE - 3), {}
    high = by_suit(card for card in advised if card.rank >= NINE)
    if all(knowledge.penalties[card] for card in high[HEARTS]):
        yield "pass_high_hearts", high[HEARTS], {}
    for suit in (DIAMONDS, CLUBS):
        if len(kept[suit]) <= (1 if high[suit] == passed[suit] else 2):
            yield "pass_to_shorten", passed[suit], {"suit": SUITS[suit], "count": len(kept[suit])}
    yield "pass_high_cards", tuple(card for cards in high for card in cards), {}
    yield "pass_middle_cards", tuple(card for card in advised if card.rank >= NINE - 3), {}
    yield "pass_spare_cards", advised, {}


def _aim(code: str, cards: Cards, **arguments: str | int) -> Aim:
    return Aim(remark(code, cards=format_cards(cards), **arguments), cards)


def _kept(advice: Advice) -> tuple[Cards, ...]:
    return by_suit(card for card in advice.view.hand if card not in advice.best.cards)
