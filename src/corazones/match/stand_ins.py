"""What the computer has played in people's seats at a shared match."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ..rules.game import Game
from ..rules.options import HAND_SIZE
from .company import StandInMove
from .model import Match, Pov


@dataclass(frozen=True)
class PlayedForYou:
    passes: int
    cards: int


def played_for(pov: Pov) -> PlayedForYou | None:
    """The computer's moves for a person since their own last one, if it has made any."""
    recorded = {*pov.match.table.stand_in_moves}
    if not recorded or pov.person.given_up:
        return None
    missed = [*takewhile(recorded.__contains__, _moves_backwards(pov.match.game, pov.seat))]
    cards = sum(trick > 0 for _, _, trick in missed)
    return PlayedForYou(len(missed) - cards, cards) if missed else None


def stand_in_tricks(pov: Pov, number: int) -> tuple[int, ...]:
    """Those of a hand in which the computer played for a person. The pass is 0."""
    made = pov.match.company.stand_in_moves if pov.match.company else ()
    return tuple([trick for hand, seat, trick in made if (hand, seat) == (number, pov.seat)])


def mostly_by_computer(match: Match) -> list[int]:
    """The seats of people who played less than half of the finished hands, and so earn no result.

    A hand is a person's if they made more than half of its moves.
    """
    company, game = match.table, match.game
    if match.release == "0.2.0":
        # It recorded each person's hands and not the moves, and a download has only its owner's.
        own = {seat: len(company.guest(seat).played_hands) for seat in match.people}
    else:
        made = Counter((number, seat) for number, seat, _ in company.stand_in_moves)
        moves = {
            number: HAND_SIZE + any(record.passes)
            for number, record in zip(game.finished_hands, game.past, strict=True)
        }
        own = {
            seat: sum(2 * made[number, seat] < moves[number] for number in moves)
            for seat in company.seats
        }
    return [seat for seat, hands in own.items() if 2 * hands < len(game.past)]


def _moves_backwards(game: Game, seat: int) -> Iterator[StandInMove]:
    for number, record in reversed([*enumerate(game.records, game.start.hand)]):
        finished = number in game.finished_hands
        cards = HAND_SIZE if finished else sum(player == seat for player, _ in game.hand.plays)
        yield from [(number, seat, trick) for trick in range(cards, 0, -1)]
        if record.passes[seat]:
            yield number, seat, 0
