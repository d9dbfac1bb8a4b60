"""Tricks, and who takes them."""

from typing import NamedTuple

from .cards import Card, Cards

Play = tuple[int, Card]
Plays = tuple[Play, ...]


class Trick(NamedTuple):
    """Each seat's `(seat, card)` play, in the order made, and the seat that took them."""

    plays: Plays
    winner: int

    @property
    def cards(self) -> Cards:
        return tuple([card for _, card in self.plays])

    @property
    def points(self) -> int:
        """Under the standard rules. For a game's own, use `rules.points(trick.cards)`."""
        return sum([card.points for _, card in self.plays])


def winning_play(trick: Plays) -> Play:
    """The highest card of the suit led so far, with its seat."""
    best = trick[0]
    for play in trick:
        if play[1] > best[1] and play[1].suit == best[1].suit:
            best = play
    return best


def open_trick(plays: Plays, seats: int) -> Plays:
    """The plays of the trick on the table; none between tricks."""
    return plays[len(plays) - len(plays) % seats :]


def suit_led(plays: Plays, seats: int) -> int | None:
    """Of the trick on the table; None between tricks."""
    on_table = len(plays) % seats
    return plays[-on_table][1].suit if on_table else None


def finished_tricks(plays: Plays, seats: int) -> tuple[Trick, ...]:
    tricks = [plays[at : at + seats] for at in range(0, len(plays) - seats + 1, seats)]
    return tuple([Trick(trick, winning_play(trick)[0]) for trick in tricks])


def cards_taken(plays: Plays, seats: int) -> tuple[Cards, ...]:
    """Every card in each seat's own tricks, without a partner's."""
    taken: list[Cards] = [()] * seats
    for trick in finished_tricks(plays, seats):
        taken[trick.winner] += trick.cards
    return tuple(taken)
