"""Which cards may be played, and why the others may not."""

from enum import StrEnum

from .cards import CLUBS, HEARTS, QUEEN_OF_SPADES, SUITS, Card, Cards
from .options import Rules
from .tricks import Plays, suit_led


class Reason(StrEnum):
    """Why a move is refused. The page translates these codes."""

    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    ALREADY_PASSED = "already_passed"
    UNKNOWN_CARD = "unknown_card"
    PASS_THREE_CARDS = "pass_three_cards"
    WRONG_PASS_SIZE = "wrong_pass_size"
    PLAY_ONE_CARD = "play_one_card"
    CARD_NOT_HELD = "card_not_held"
    MUST_LEAD_TWO_OF_CLUBS = "must_lead_two_of_clubs"
    MUST_LEAD_A_CLUB = "must_lead_a_club"
    MUST_FOLLOW_SUIT = "must_follow_suit"
    NO_POINTS_ON_FIRST_TRICK = "no_points_on_first_trick"
    HEARTS_NOT_BROKEN = "hearts_not_broken"
    QUEEN_LOCKED = "queen_locked"


_SENTENCES = {
    Reason.GAME_OVER: "The game is over.",
    Reason.NOT_YOUR_TURN: "It is another seat's turn.",
    Reason.ALREADY_PASSED: "That seat has already passed.",
    Reason.UNKNOWN_CARD: "{card!r} is not a card.",
    Reason.PASS_THREE_CARDS: "A pass is three different cards.",
    Reason.WRONG_PASS_SIZE: "A pass is {count} different cards.",
    Reason.PLAY_ONE_CARD: "A play is one card.",
    Reason.CARD_NOT_HELD: "The seat to move does not hold {card}.",
    Reason.MUST_LEAD_TWO_OF_CLUBS: "The first trick must be led with {club}, not {card}.",
    Reason.MUST_LEAD_A_CLUB: "The first trick must be led with a club, not {card}.",
    Reason.MUST_FOLLOW_SUIT: "{card} does not follow the suit led ({suit}).",
    Reason.NO_POINTS_ON_FIRST_TRICK: "{card} has points, which the first trick does not allow.",
    Reason.HEARTS_NOT_BROKEN: "{card} cannot be led until hearts are broken.",
    Reason.QUEEN_LOCKED: "{card} is locked until hearts are broken.",
}


class IllegalMove(ValueError):
    """A move that the rules refuse: a `reason` code, and the `arguments` of its sentence."""

    def __init__(self, reason: Reason, **arguments: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.arguments = arguments

    def __str__(self) -> str:
        return _SENTENCES[self.reason].format(**self.arguments)


def legal_cards(held: Cards, rules: Rules, plays: Plays, broken: bool) -> Cards:
    """Which of the held cards may be played next. `broken` is whether hearts are broken."""
    applied = filters(held, rules, plays, broken)
    return applied[-1][1] if applied else held


def filters(held: Cards, rules: Rules, plays: Plays, broken: bool) -> list[tuple[Reason, Cards]]:
    """The filters that apply, in order, each with the cards that are left after it.

    A filter that would leave no card is skipped, which settles every edge case.
    """
    applied: list[tuple[Reason, Cards]] = []
    led, opening = suit_led(plays, rules.seats), None if plays else rules.first_lead
    if opening == "any_club" and (kept := [card for card in held if card.suit == CLUBS]):
        held = tuple(kept)
        applied.append((Reason.MUST_LEAD_A_CLUB, held))
    if opening == "two_of_clubs" and rules.lowest_club in held:
        held = (rules.lowest_club,)
        applied.append((Reason.MUST_LEAD_TWO_OF_CLUBS, held))
    if led is not None and (kept := [card for card in held if card.suit == led]):
        held = tuple(kept)
        applied.append((Reason.MUST_FOLLOW_SUIT, held))
    no_points = len(plays) < rules.seats and not rules.points_on_first_trick
    if no_points and (kept := [card for card in held if not rules.penalties[card]]):
        held = tuple(kept)
        applied.append((Reason.NO_POINTS_ON_FIRST_TRICK, held))
    if led is None and not broken and not rules.hearts_any_time:
        locked = QUEEN_OF_SPADES if rules.queen_locked else None
        if kept := [card for card in held if card.suit != HEARTS and card != locked]:
            applied.append((Reason.HEARTS_NOT_BROKEN, tuple(kept)))
    return applied


def objection(card: Card, held: Cards, rules: Rules, plays: Plays, broken: bool) -> IllegalMove:
    """Why an illegal card is refused: it is not held, or else the first filter that removes it."""
    led = suit_led(plays, rules.seats)
    for reason, kept in filters(held, rules, plays, broken) if card in held else ():
        if card in kept:
            continue
        if reason is Reason.MUST_FOLLOW_SUIT and led is not None:
            return IllegalMove(reason, card=card.name, suit=SUITS[led])
        if reason is Reason.MUST_LEAD_TWO_OF_CLUBS:
            return IllegalMove(reason, card=card.name, club=rules.lowest_club.name)
        if reason is Reason.HEARTS_NOT_BROKEN and card == QUEEN_OF_SPADES:
            return IllegalMove(Reason.QUEEN_LOCKED, card=card.name)
        return IllegalMove(reason, card=card.name)
    return IllegalMove(Reason.CARD_NOT_HELD, card=card.name)


def wrong_pass(rules: Rules) -> IllegalMove:
    if rules.pass_size == 3:
        return IllegalMove(Reason.PASS_THREE_CARDS)
    return IllegalMove(Reason.WRONG_PASS_SIZE, count=str(rules.pass_size))


def breaks_hearts(card: Card, rules: Rules) -> bool:
    return card.suit == HEARTS or (rules.queen_breaks_hearts and card == QUEEN_OF_SPADES)
