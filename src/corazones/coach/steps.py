"""A finished hand move by move, with all cards face up."""

from dataclasses import dataclass

from ..rules.cards import Cards, card_names
from ..rules.game import Game
from .counting import Count, count
from .finished import finished_hand, trick_number, turns
from .position import PastTrick, Position, past_trick, position


@dataclass(frozen=True)
class Step:
    """One move, and the table just after it. Passed cards stay in their hand until play opens."""

    move: int
    """How many moves of the hand came before; each seat's pass is one."""
    seat: int
    cards: list[str]
    trick_number: int
    """From 1; 0 during the pass."""
    position: Position
    hands: list[list[str]]
    """The cards that each seat holds in that position."""
    legal: list[str]
    """The cards that the seat had to choose from."""
    knew: Count
    """All that the seat could tell of the other hands when it chose."""


@dataclass(frozen=True)
class Steps:
    hand_number: int
    pass_offset: int
    passes: list[list[str]]
    received: list[list[str]]
    totals: list[int]
    """Before this hand."""
    scores: list[int]
    steps: list[Step]
    tricks: list[PastTrick]
    """In order. Their points include any bonus card."""
    moon: int | None
    """The seat that shot the moon or, with partners, the first seat of the side that did."""
    stand_in_tricks: tuple[int, ...] = ()
    """At a table of friends, those in which the computer played for seat 0. The pass is 0."""


def steps(game: Game, hand_number: int) -> Steps:
    hand, dealt = finished_hand(game, hand_number), game.position(hand_number, 0)
    return Steps(
        hand_number,
        hand.pass_offset,
        [card_names(cards) for cards in hand.passes],
        [card_names(hand.received(seat)) for seat in range(len(hand.deal))],
        list(dealt.totals),
        list(hand.scores),
        [_step(dealt, move, *turn) for move, turn in enumerate(turns(game, hand_number))],
        [past_trick(trick, game.rules.scores) for trick in hand.tricks],
        hand.hand_score.shooter,
    )


def _step(dealt: Game, move: int, seat: int, before: Game, cards: Cards) -> Step:
    # The card is played in the hand alone, since the game would deal again after the last one.
    shown = dealt if before.hand.phase == "pass" else before._replace(hand=before.hand.apply(cards))
    return Step(
        move=move,
        seat=seat,
        cards=card_names(cards),
        trick_number=trick_number(before),
        position=position(shown.view(0)),
        hands=[card_names(held) for held in shown.hand.held],
        legal=card_names(before.hand.legal),
        knew=count(before.view(seat)),
    )
