"""What happened in a game since a cursor, told step by step for the page to animate.

A cursor is a whole number that rises with every deal and every move.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..coach.position import scoring_cards
from ..progress.earned import Earned
from ..rules.cards import card_names
from ..rules.game import Game
from ..rules.hand import Hand
from ..rules.legal import breaks_hearts
from ..rules.scoring import add_scores, places, pooled
from ..rules.tricks import winning_play
from .model import Pov

_CURSORS_A_HAND = 64
_BEFORE_THE_DEAL = -1
_MOST_HANDS_TOLD = 30


@dataclass(frozen=True)
class DealEvent:
    type: Literal["deal"]
    hand_number: int
    cards: list[str]
    pass_offset: int
    leader: int | None


@dataclass(frozen=True)
class PassEvent:
    type: Literal["pass"]
    passed: list[str]
    received: list[str]
    leader: int | None


@dataclass(frozen=True)
class PlayEvent:
    type: Literal["play"]
    seat: int
    card: str
    taking: int
    breaks_hearts: bool
    next: int | None


@dataclass(frozen=True)
class TrickEvent:
    type: Literal["trick"]
    winner: int
    points: int
    taken: list[str]
    """The cards that make up its `points`."""


@dataclass(frozen=True)
class HandOverEvent:
    type: Literal["hand_over"]
    hand_number: int
    taken: list[list[str]]
    scores: list[int]
    totals: list[int]
    moon: int | None
    """The seat that shot the moon. With partners it is 0 or 1, and stands for its side."""
    moon_points: int
    """Added to each of the shooter's rivals or, if it is below 0, to the shooter's side."""
    sun: bool
    trickless: list[int]
    """The seats that got the bonus for taking no trick."""
    halved: list[int]
    """The seats whose totals landed on the target. Their scores include the halving."""
    earned: Earned | None


@dataclass(frozen=True)
class GameOverEvent:
    type: Literal["game_over"]
    winners: list[int]
    places: list[int]
    earned: Earned | None


Event = DealEvent | PassEvent | PlayEvent | TrickEvent | HandOverEvent | GameOverEvent


def cursor_at(hand_number: int, moves: int | None) -> int:
    """After so many moves of a hand; with None, before its deal."""
    return hand_number * _CURSORS_A_HAND + (0 if moves is None else moves + 1)


def cursor_of(game: Game) -> int:
    hand = game.hand
    return cursor_at(hand.number, sum(map(bool, hand.passes)) + len(hand.plays))


def public(hand: Hand) -> Hand:
    """All that someone with no seat knows of a hand: it has no card but those played."""
    unseen = ((),) * hand.rules.seats
    return Hand(
        rules=hand.rules,
        number=hand.number,
        deal=unseen,
        drawn_leader=hand.drawn_leader,
        passes=unseen,
        plays=hand.plays,
        held=unseen,
        phase=hand.phase,
        turn=hand.turn,
        legal=(),
        hearts_broken=hand.hearts_broken,
        totals=hand.totals,
    )


def events(pov: Pov, cursor: int | None, *, watching: bool = False) -> list[Event]:
    """As the person saw them, who is shown as seat 0, or as someone `watching` from there did."""
    game, earned = pov.match.game, None if watching else pov.person.earned
    if cursor is None or cursor >= cursor_of(game):
        return []
    # A game from a file may be very long, and no page is so far behind.
    earliest = max(game.start.hand, game.hand.number - _MOST_HANDS_TOLD)
    first, step = divmod(max(cursor, cursor_at(earliest, None)), _CURSORS_A_HAND)
    told: list[Event] = []
    for number in range(first, game.hand.number + 1):
        hand = pov.hand if number == game.hand.number else game.replay(number).turned(pov.seat)
        if watching or number < pov.person.dealt_in:
            hand = public(hand)
        told += _hand_events(hand, step - 1 if number == first else _BEFORE_THE_DEAL)
        if hand.phase == "over":
            latest = not game.over and number == game.finished_hands[-1]
            told.append(_hand_over(hand, earned if latest else None))
    if game.over:
        in_order = pov.turned(places(game.totals, game.rules))
        told.append(GameOverEvent("game_over", pov.turned_seats(game.winners), in_order, earned))
    return told


def _hand_events(hand: Hand, moves: int) -> Iterator[Event]:
    seats = hand.rules.seats
    passes = seats if hand.pass_offset else 0
    if moves == _BEFORE_THE_DEAL:
        leader = hand.drawn_leader if passes else hand.leader
        yield DealEvent("deal", hand.number, card_names(hand.deal[0]), hand.pass_offset, leader)
    if passes and moves < passes and hand.phase != "pass":
        passed, received = card_names(hand.passes[0]), card_names(hand.received(0))
        yield PassEvent("pass", passed, received, hand.leader)
    plays = hand.plays
    breakers = (card for _, card in plays if breaks_hearts(card, hand.rules))
    breaker = None if hand.rules.hearts_any_time else next(breakers, None)
    for at in range(max(moves - passes, 0), len(plays)):
        seat, card = plays[at]
        trick = plays[at - at % seats : at + 1]
        taking, _ = winning_play(trick)
        following = plays[at + 1][0] if at + 1 < len(plays) else hand.turn
        yield PlayEvent("play", seat, card.name, taking, card == breaker, following)
        if len(trick) == seats:
            values = hand.rules.scores
            points = sum(values[c] for _, c in trick)
            yield TrickEvent("trick", taking, points, scoring_cards(trick, values))


def _hand_over(hand: Hand, earned: Earned | None) -> HandOverEvent:
    taken = pooled(hand.taken, hand.rules)
    scoring = [card_names(sorted(c for c in cards if hand.rules.scores[c])) for cards in taken]
    scores, shooter, moon_points, sun, trickless, halved = hand.hand_score
    return HandOverEvent(
        type="hand_over",
        hand_number=hand.number,
        taken=scoring,
        scores=[*scores],
        totals=[*add_scores(hand.totals, scores)],
        moon=shooter,
        moon_points=moon_points,
        sun=sun,
        trickless=[*trickless],
        halved=[*halved],
        earned=earned,
    )
