"""What the computer has played in people's seats at a shared match."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ..rules.game import Game
from ..rules.hand import Hand
from .model import Match, Pov, Seat


@dataclass(frozen=True)
class PlayedForYou:
    passes: int
    cards: int


def record_move(match: Match, hand: Hand, mover: int) -> Match:
    """Notes a move that the computer made for a person and, if it ended `hand`, who missed that."""
    seat = match.seats[mover]
    if seat.kind == "person" and mover not in match.active:
        trick = sum(player == mover for player, _ in hand.plays)
        match = match.with_seat(
            mover,
            stand_in_moves=(*seat.stand_in_moves, (hand.number, trick)),
            stand_in_count=seat.stand_in_count + 1,
            # A new version, so that a card that its person chose for this turn is refused later.
            version=seat.version + 1 if seat.playing else seat.version,
        )
    for at in match.people if hand.phase == "over" else ():
        seat = match.seats[at]
        moves = hand.rules.hand_size + bool(hand.pass_offset)
        if seat.given_up or 2 * seat.stand_in_count >= moves:
            match = match.with_seat(at, missed_hands=(*seat.missed_hands, hand.number))
        match = match.with_seat(at, stand_in_count=0)
    return match


def played_for(pov: Pov) -> PlayedForYou | None:
    """The computer's moves for a person since their own last one, if it has made any."""
    recorded = {move for move in pov.person.stand_in_moves if move[0] >= pov.person.dealt_in}
    if not recorded or pov.person.given_up:
        return None
    missed = [*takewhile(recorded.__contains__, _moves_backwards(pov.match.game, pov.seat))]
    cards = sum(trick > 0 for _, trick in missed)
    return PlayedForYou(len(missed) - cards, cards) if missed else None


def stand_in_tricks(pov: Pov, number: int) -> tuple[int, ...]:
    """The tricks of a hand in which a person did not play their seat. The pass is trick 0."""
    if not pov.person.held_in(number):
        return tuple(range(pov.match.game.rules.hand_size + 1))
    return tuple([trick for hand, trick in pov.person.stand_in_moves if hand == number])


def mostly_by_computer(match: Match) -> list[int]:
    """The seats of people who played less than half of the finished hands, and so earn no result.

    A hand is a person's if they made more than half of its moves.
    """
    game = match.game
    if match.release == "0.2.0":
        # That release stored each person's hands, not the moves; its downloads, only the owner's.
        own = {at: len(Pov(match, at).played_hands) for at in match.people}
    else:
        own = {at: _own_hands(game, seat) for at, seat in enumerate(match.seats) if seat.name}
    return [at for at, hands in own.items() if 2 * hands < len(game.past)]


def _own_hands(game: Game, seat: Seat) -> int:
    by_computer = Counter(number for number, _ in seat.stand_in_moves)
    hands = zip(game.finished_hands, game.past, strict=True)
    cards = game.rules.hand_size
    return sum(
        2 * by_computer[number] < cards + any(record.passes)
        for number, record in hands
        if seat.held_in(number)
    )


def _moves_backwards(game: Game, seat: int) -> Iterator[tuple[int, int]]:
    for number, record in reversed([*enumerate(game.records, game.start.hand)]):
        finished = number in game.finished_hands
        in_open_hand = sum(player == seat for player, _ in game.hand.plays)
        cards = game.rules.hand_size if finished else in_open_hand
        yield from [(number, trick) for trick in range(cards, 0, -1)]
        if record.passes[seat]:
            yield number, 0
