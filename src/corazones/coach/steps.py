"""A finished hand move by move, with all cards face up."""

from dataclasses import dataclass

from ..rules.cards import Cards, card_names
from ..rules.game import Game
from ..rules.options import SEATS
from ..rules.scoring import penalty_points
from ..rules.tricks import winning_play
from .counting import Count, count
from .finished import finished_hand, trick_number, turns


@dataclass(frozen=True)
class TrickCard:
    seat: int
    card: str


@dataclass(frozen=True)
class Step:
    """One move, and the table just after it. Passed cards stay in their hand until play opens."""

    move: int
    """How many moves of the hand came before; each seat's pass is one."""
    seat: int
    cards: list[str]
    trick_number: int
    """From 1; 0 during the pass."""
    held: list[list[str]]
    trick: list[TrickCard]
    taking: int | None
    points: list[int]
    legal: list[str]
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
    stand_in_tricks: tuple[int, ...] = ()
    """At a table of friends, those in which the computer played for seat 0. The pass is 0."""


def steps(game: Game, hand_number: int) -> Steps:
    hand = finished_hand(game, hand_number)
    return Steps(
        hand_number,
        hand.pass_offset,
        [card_names(cards) for cards in hand.passes],
        [card_names(hand.received(seat)) for seat in range(SEATS)],
        list(game.position(hand_number, 0).totals),
        list(hand.scores),
        [_step(move, *turn) for move, turn in enumerate(turns(game, hand_number))],
    )


def _step(move: int, seat: int, before: Game, cards: Cards) -> Step:
    passing = before.hand.phase == "pass"
    after = before.hand.apply(cards)
    trick = () if passing else (*before.hand.trick, (seat, cards[0]))
    return Step(
        move=move,
        seat=seat,
        cards=card_names(cards),
        trick_number=trick_number(before),
        held=[card_names(held) for held in (after.deal if passing else after.held)],
        trick=[TrickCard(player, card.name) for player, card in trick],
        taking=winning_play(trick)[0] if trick else None,
        points=list(penalty_points(after.taken, after.rules)),
        legal=card_names(before.hand.legal),
        knew=count(before.view(seat)),
    )
