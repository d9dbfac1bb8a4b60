"""A rough expected score for a move, for a device that cannot run the master's search."""

import hashlib
from statistics import fmean

from ..players.heuristics.intermediate import Intermediate
from ..players.heuristics.reading import Reading
from ..rules.cards import Card, Cards
from ..rules.game import Game
from ..rules.hand import Hand
from ..rules.options import SEATS
from ..rules.view import View

PLAYOUTS = 32


def expected_points(view: View, move: Cards) -> float:
    """The seat's mean score when `intermediate` finishes the hand from guessed deals."""
    table, player = Reading(view), Intermediate()
    scores = []
    for guess in range(PLAYOUTS):
        game = _guessed_game(view, guess_hands(table, guess)).apply(move)
        while not game.scores:
            assert game.turn is not None
            game = game.apply(player.choose(game.view(game.turn)))
        scores.append(game.scores[0][view.seat])
    return fmean(scores)


def guess_hands(table: Reading, guess: int) -> tuple[Cards, ...]:
    """Every seat's cards, in a way that fits all that the view has shown."""

    def lot(*of: int) -> bytes:
        return hashlib.sha256(bytes([guess, *of])).digest()

    hands: list[list[Card]] = [[] for _ in range(SEATS)]

    def place(card: Card, tried: set[int]) -> bool:
        """Give it to a rival with room, or make room by moving one of theirs on."""
        seats = sorted(table.holders(card), key=lambda seat: lot(card, seat))
        for seat in seats:
            if len(hands[seat]) < table.held[seat]:
                hands[seat].append(card)
                return True
        for seat in seats:
            if seat not in tried:
                for other in list(hands[seat]):
                    if place(other, tried | {seat}):
                        hands[seat][hands[seat].index(other)] = card
                        return True
        return False

    for card in sorted(table.view.unseen, key=lambda card: (len(table.holders(card)), lot(card))):
        if not place(card, set()):
            raise ValueError("No deal fits this view.")
    hands[table.view.seat] = list(table.view.hand)
    return tuple([tuple(sorted(cards)) for cards in hands])


def _guessed_game(view: View, held: tuple[Cards, ...]) -> Game:
    hand = Hand(
        rules=view.rules,
        number=view.hand_number,
        deal=held,
        drawn_leader=view.leader,
        passes=tuple(view.passed if seat == view.seat else () for seat in range(SEATS)),
        plays=view.plays,
        held=held,
        phase=view.phase,
        turn=view.seat,
        legal=view.legal,
        hearts_broken=view.hearts_broken,
    )
    return Game.set_up(hand, seed=0, totals=view.totals)
