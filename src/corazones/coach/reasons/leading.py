"""Rules of thumb for a lead."""

from ...knowledge.certainties import (
    points_left,
    points_on_the_table,
    queen_is_high_penalty,
    sure_to_take,
)
from ...knowledge.seat import SeatKnowledge
from ...rules.cards import QUEEN_OF_SPADES, SPADES, SUITS, Card
from ...rules.options import SEATS
from .causes import Cause
from .claim import Arguments, Rule, given, no_rival_has_a_point, rival_shooter, suit_of, top_spade


def stop_the_moon(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`seat` has every point so far, and the card is sure to take one."""
    seat = rival_shooter(knowledge)
    points = knowledge.penalties[card] or points_on_the_table(knowledge)
    return {"seat": seat} if seat is not None and points and sure_to_take(knowledge, card) else None


def go_for_the_moon(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """No rival has a point, and the card is sure to take the trick."""
    return given(no_rival_has_a_point(knowledge) and sure_to_take(knowledge, card))


def lead_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the queen, and every spade that rivals hold is above her."""
    return given(card == QUEEN_OF_SPADES and knowledge.above(card) and not knowledge.below(card))


def flush_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """A rival holds the queen, and this is a spade below her."""
    low_spade = card.suit == SPADES and card < QUEEN_OF_SPADES
    exposed = any(map(top_spade, knowledge.mine[SPADES])) and len(knowledge.mine[SPADES]) < 4
    return given(low_spade and knowledge.is_out(QUEEN_OF_SPADES) and not exposed)


def give_up_the_lead(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """Rivals hold cards of its `suit`, all higher."""
    return given(knowledge.above(card) and not knowledge.below(card), suit=suit_of(card))


def lead_to_void(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the seat's last card of `suit`."""
    useful = (
        len(knowledge.view.hand) > 2
        and knowledge.out[card.suit]
        and card not in knowledge.values.high_penalty
    )
    return given(useful and len(knowledge.mine[card.suit]) == 1, suit=suit_of(card))


def lead_low(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """Of the `total` cards of `suit` that rivals hold, `count` are higher: over half."""
    count, total = knowledge.above(card), len(knowledge.out[card.suit])
    return given(2 * count > total, suit=suit_of(card), count=count, total=total)


def lead_a_fresh_suit(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """Nobody has led `suit` yet, and rivals hold `count` of it."""
    led = {played.suit for _, played in knowledge.view.plays[::SEATS]}
    count = len(knowledge.out[card.suit])
    catches = any(
        high_penalty.suit == card.suit and high_penalty <= card
        for high_penalty in knowledge.values.high_penalty
    )
    safe = not knowledge.penalties[card] and not catches
    return given(safe and card.suit not in led and count >= 7, suit=suit_of(card), count=count)


def lead_while_holding_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat holds the queen, and other spades, and this is no spade."""
    spades = knowledge.mine[SPADES]
    guarded = (
        queen_is_high_penalty(knowledge.view.rules)
        and QUEEN_OF_SPADES in spades
        and len(spades) > 1
    )
    return given(guarded and card.suit != SPADES)


def lead_where_all_may_follow(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """No rival is known to be out of `suit`."""
    voids = any(knowledge.void(seat, card.suit) for seat in knowledge.rivals)
    return given(not voids and len(knowledge.out[card.suit]) >= 3, suit=suit_of(card))


def lead_a_beatable_card(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """Rivals hold `count` cards that beat it."""
    return given(knowledge.above(card), count=knowledge.above(card))


def keep_an_exit(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat keeps `card`, its only card below all that rivals hold of its suit."""
    exits = [c for c in knowledge.view.hand if knowledge.above(c) and not knowledge.below(c)]
    return given(card not in exits, card=exits[0].name) if len(exits) == 1 else None


def lead_no_top_spade(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is no spade above the queen, whom a rival holds."""
    return given(knowledge.is_out(QUEEN_OF_SPADES) and not top_spade(card))


def lead_not_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat keeps the queen, under whom rivals hold `count` spades."""
    count = knowledge.below(QUEEN_OF_SPADES)
    return given(
        QUEEN_OF_SPADES in knowledge.legal and card != QUEEN_OF_SPADES and count, count=count
    )


def avoid_a_void(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`seat` has none of `suit`, and nobody is known to be out of this card's."""
    for suit in sorted({legal.suit for legal in knowledge.legal}):
        for seat in knowledge.rivals:
            if knowledge.void(seat, suit) and points_left(knowledge):
                safer = not any(knowledge.void(rival, card.suit) for rival in knowledge.rivals)
                return given(safer, suit=SUITS[suit], seat=seat)
    return None


RULES: dict[Cause, tuple[Rule, ...]] = {
    "own_moon": (go_for_the_moon,),
    "rival_moon": (stop_the_moon,),
    "queen": (lead_the_queen, lead_no_top_spade, lead_not_the_queen, flush_the_queen),
    "points": (
        give_up_the_lead,
        avoid_a_void,
        lead_low,
        lead_to_void,
        lead_while_holding_the_queen,
        lead_a_fresh_suit,
        lead_a_beatable_card,
        keep_an_exit,
        lead_where_all_may_follow,
    ),
}
