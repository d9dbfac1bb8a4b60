"""The guided hand: the hint's cards and reasons, after a word on what the rules ask for."""

from collections.abc import Callable
from dataclasses import dataclass

from ..rules.cards import HEARTS, QUEEN_OF_SPADES, SUITS, Card, card_names
from ..rules.game import Game
from ..rules.scoring import moon_shooter
from ..rules.tricks import winning_play
from ..rules.view import View
from .analyse import analyse
from .analysis import Analysis
from .finished import finished_hand, turns
from .position import PlayedCard, played_cards
from .reasons import MOST_WORDS, Remark, Room, briefly, length, remark

WORDING = ("guide-reason", "reason")
"""The guide has its own words for some reasons, and the hint's for the rest."""


@dataclass(frozen=True)
class Lesson:
    cards: list[str]
    duty: Remark
    """What the player is asked to do: pass, lead, follow or discard."""
    why: list[Remark]


@dataclass(frozen=True)
class CostlyTrick:
    number: int
    plays: list[PlayedCard]
    points: int
    why: Remark


@dataclass(frozen=True)
class Recap:
    scores: list[int]
    moon: int | None
    """The seat that took every point, if one did."""
    queen: int
    tricks: list[CostlyTrick]
    """The tricks that brought the player points."""


def lesson(analysis: Analysis) -> Lesson:
    duty = _duty(analysis.view)
    words = MOST_WORDS - length([duty], ("guide-duty",))
    why = [] if duty.reason == "open" else briefly(analysis, Room(words, WORDING))
    return Lesson(card_names(analysis.best.cards), duty, why)


def recap(
    game: Game, hand_number: int, seat: int, analyse: Callable[[View], Analysis] = analyse
) -> Recap:
    """It reads the same analysis as the guide, so a card that was advised is never faulted."""
    hand = finished_hand(game, hand_number)
    plays = [
        (position.view(seat), move[0])
        for mover, position, move in turns(game, hand_number)
        if mover == seat and position.hand.phase == "play"
    ]
    tricks = [
        CostlyTrick(number, played_cards(trick.plays), points, _how_taken(*play, analyse))
        for number, (trick, play) in enumerate(zip(hand.tricks, plays, strict=True), 1)
        if trick.winner == seat and (points := hand.rules.points(trick.cards))
    ]
    queen = next(trick.winner for trick in hand.tricks if QUEEN_OF_SPADES in trick.cards)
    return Recap(list(hand.scores), moon_shooter(hand.taken, hand.rules), queen, tricks)


def _duty(view: View) -> Remark:
    if view.phase == "pass":
        return remark("pass", seat=(view.seat + view.pass_offset) % len(view.totals))
    if len(view.hand) == 1:
        return remark("last")
    barred = [card for card in view.hand if card not in view.legal]
    if not view.trick:
        if not view.plays and not view.rules.leader_known_at_the_deal:
            return remark("open" if view.rules.first_lead == "two_of_clubs" else "open_clubs")
        unbroken = bool(view.plays) and any(card.suit == HEARTS for card in barred)
        if unbroken:
            return remark("lead_unbroken")
        suit, *others = {card.suit for card in view.legal}
        return remark("lead") if others else remark("lead_one_suit", suit=SUITS[suit])
    led = view.trick[0][1].suit
    if view.legal[0].suit == led:
        return remark("follow", suit=SUITS[led])
    return remark("discard_first" if barred else "discard", suit=SUITS[led])


def _how_taken(view: View, card: Card, analyse: Callable[[View], Analysis]) -> Remark:
    if not view.trick:
        return remark("led", card=card.name)
    top = winning_play(view.trick)[1]
    if view.legal[0] > top:
        return remark("only" if len(view.legal) == 1 else "all_high", card=card.name)
    analysis = analyse(view)
    (advised,), played = analysis.best.cards, analysis.find((card,))
    assert played is not None
    if analysis.equal(played):
        return remark("sound", card=card.name)
    if advised < top and analysis.mistake(played):
        return remark("could_duck", card=card.name, other=advised.name)
    return remark("highest", card=card.name)
