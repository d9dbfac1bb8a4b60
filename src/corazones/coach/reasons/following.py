"""Rules of thumb for a card that follows suit."""

from ...knowledge.seat import SeatKnowledge
from ...rules.cards import QUEEN_OF_SPADES, SPADES, Card
from .causes import Cause
from .claim import (
    Arguments,
    Rule,
    given,
    highest,
    queen_on_the_trick,
    rival_shooter,
    scoreless,
    suit_of,
    top_spade,
)
from .leading import go_for_the_moon, stop_the_moon


def _ducks(knowledge: SeatKnowledge, card: Card, **arguments: str | int) -> Arguments | None:
    return given(not knowledge.overtakes(card), card=str(knowledge.top), **arguments)


def _queen_may_follow(knowledge: SeatKnowledge) -> bool:
    return any(QUEEN_OF_SPADES in knowledge.possible[seat] for seat in knowledge.behind)


def drop_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the queen, worth `points`, under `card`."""
    return (
        _ducks(knowledge, card, points=knowledge.penalties[card])
        if card == QUEEN_OF_SPADES
        else None
    )


def duck_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is under `card`, and the queen is in this trick."""
    return _ducks(knowledge, card) if queen_on_the_trick(knowledge) else None


def duck_the_points(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is under `card`, and the cards on the table are worth `points`."""
    return _ducks(knowledge, card, points=knowledge.stake) if knowledge.stake > 0 else None


def duck_before_a_void(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is under `card`, and `seat`, still to play, has none of `suit`."""
    void = [seat for seat in knowledge.behind if knowledge.void(seat, card.suit)]
    to_come = knowledge.view.rules.points(knowledge.view.unseen)
    return _ducks(knowledge, card, seat=void[0], suit=suit_of(card)) if void and to_come else None


def shed_a_top_spade(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is above the queen, who is out, but not with anyone still to play."""
    safe = knowledge.is_out(QUEEN_OF_SPADES) and not _queen_may_follow(knowledge)
    return given(top_spade(card) and safe and not knowledge.penalties[card])


def stay_below_the_queen(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is a spade below the queen, whom a rival still to play may hold."""
    return given(card.suit == SPADES and card < QUEEN_OF_SPADES and _queen_may_follow(knowledge))


def hold_the_queen_back(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is not the queen, who would be the highest card of the trick."""
    on_top = QUEEN_OF_SPADES in knowledge.legal and knowledge.overtakes(QUEEN_OF_SPADES)
    return given(on_top and card != QUEEN_OF_SPADES)


def take_a_clean_trick(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the trick's last card and takes it, with no points."""
    return given(not knowledge.behind and scoreless(knowledge, card) and knowledge.overtakes(card))


def play_high_on_the_first_trick(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the seat's highest of `suit`, on a first trick that bars points."""
    safe = knowledge.first_trick and not knowledge.view.rules.points_on_first_trick
    return given(
        safe and scoreless(knowledge, card) and highest(knowledge, card), suit=suit_of(card)
    )


def duck_high(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the seat's highest card under `card`, and it keeps a lower one."""
    under = [other for other in knowledge.legal if not knowledge.overtakes(other)]
    return _ducks(knowledge, card) if len(under) > 1 and card == under[-1] else None


def duck(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is under `card`."""
    return _ducks(knowledge, card)


def overtake_the_shooter(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`seat` has every point so far and is taking this trick, and the card is higher."""
    seat = rival_shooter(knowledge)
    taking = seat is not None and seat == knowledge.taker
    return {"seat": seat} if seat is not None and taking and knowledge.overtakes(card) else None


def cannot_duck_so_play_high(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat has nothing under `card`, and this is its highest."""
    forced = all(map(knowledge.overtakes, knowledge.legal))
    return given(forced and highest(knowledge, card), card=str(knowledge.top))


def cannot_duck_so_play_low(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """The seat has nothing under `card`; this is its lowest, and a rival may yet beat it."""
    forced = all(map(knowledge.overtakes, knowledge.legal))
    higher = [other for other in knowledge.out[card.suit] if other > card]
    hope = any(not knowledge.possible[seat].isdisjoint(higher) for seat in knowledge.behind)
    return given(forced and hope and card == knowledge.legal[0], card=str(knowledge.top))


def shed_high_while_clean(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """It is the seat's highest of `suit`, and the trick has no points so far."""
    exposed = top_spade(card) and _queen_may_follow(knowledge)
    return given(
        scoreless(knowledge, card) and not exposed and highest(knowledge, card), suit=suit_of(card)
    )


def keep_a_stopper(knowledge: SeatKnowledge, card: Card) -> Arguments | None:
    """`seat` has every point so far, and this keeps `card`, the highest of the suit held."""
    seat, best = rival_shooter(knowledge), knowledge.legal[-1]
    return {"seat": seat, "card": best.name} if seat is not None and card != best else None


RULES: dict[Cause, tuple[Rule, ...]] = {
    "own_moon": (go_for_the_moon,),
    "rival_moon": (stop_the_moon, overtake_the_shooter, keep_a_stopper),
    "queen": (
        drop_the_queen,
        duck_the_queen,
        shed_a_top_spade,
        stay_below_the_queen,
        hold_the_queen_back,
    ),
    "points": (
        duck_the_points,
        duck_before_a_void,
        play_high_on_the_first_trick,
        take_a_clean_trick,
        duck,
        duck_high,
        cannot_duck_so_play_high,
        cannot_duck_so_play_low,
        shed_high_while_clean,
    ),
}
