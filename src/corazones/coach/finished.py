"""The coach shows every card, so it looks only at hands that are over."""

from collections.abc import Iterator

from ..rules.cards import Cards
from ..rules.game import Game
from ..rules.hand import Hand
from ..rules.view import View


class HandNotFinished(ValueError):
    reason = "hand_not_finished"

    def __init__(self, hand_number: int) -> None:
        super().__init__(f"This game has no finished hand {hand_number}.")
        self.arguments = {"hand": hand_number}


def finished_hand(game: Game, hand_number: int) -> Hand:
    if hand_number not in game.finished_hands:
        raise HandNotFinished(hand_number)
    return game.replay(hand_number)


def last_view(game: Game, hand_number: int, seat: int) -> View:
    """The seat's view just before a finished hand's last card."""
    moves = finished_hand(game, hand_number).record.moves
    return game.position(hand_number, len(moves) - 1).view(seat)


def before_move(game: Game, hand_number: int, move: int, seat: int) -> Game | None:
    """A finished hand just before one of the seat's moves. None if that move is not the seat's."""
    if not 0 <= move < len(finished_hand(game, hand_number).record.moves):
        return None
    position = game.position(hand_number, move)
    return position if position.turn == seat else None


def turns(game: Game, hand_number: int) -> Iterator[tuple[int, Game, Cards]]:
    """Each move of a finished hand: whose it was, the game just before it, and its cards."""
    finished_hand(game, hand_number)
    return turns_so_far(game, hand_number)


def turns_so_far(game: Game, hand_number: int) -> Iterator[tuple[int, Game, Cards]]:
    """The same for a hand that may be open. Only the holder of a save, who sees all, may ask."""
    position = game.position(hand_number, 0)
    for move in game.record(hand_number).moves:
        assert position.turn is not None
        yield position.turn, position, move
        position = position.apply(move)


def trick_number(position: Game) -> int:
    """The trick of the move that is due, counted from 1. The pass is 0."""
    hand = position.hand
    return 0 if hand.phase == "pass" else len(hand.plays) // hand.rules.seats + 1
