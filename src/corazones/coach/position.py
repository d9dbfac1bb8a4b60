"""The cards on a table, as the page's board draws them: in a game, a puzzle or a review."""

from dataclasses import dataclass

from ..rules.cards import card_names
from ..rules.hand import Phase
from ..rules.tricks import Plays, Trick, winning_play
from ..rules.view import View


@dataclass(frozen=True)
class PlayedCard:
    seat: int
    card: str


@dataclass(frozen=True)
class PastTrick:
    plays: list[PlayedCard]
    winner: int
    points: int


@dataclass(frozen=True)
class Position:
    """What seat 0 sees of a hand. A list of numbers has one for each seat."""

    phase: Phase
    turn: int | None
    hand: list[str]
    legal: list[str]
    hand_number: int
    pass_offset: int
    passed: list[str]
    received: list[str]
    leader: int | None
    trick: list[PlayedCard]
    taking: int | None
    last_trick: PastTrick | None
    hearts_broken: bool
    held: list[int]
    tricks_won: list[int]
    points: list[int]
    """Partners each show their side's, as they do in `taken` and `totals`."""
    taken: list[list[str]]
    """By seat, the cards that make up its `points`, in the order played."""
    totals: list[int]
    partners: bool


def position(view: View, *, with_bonuses: bool = False) -> Position:
    """The points are those of the penalty cards alone, unless `with_bonuses` is set."""
    values = view.rules.scores if with_bonuses else view.rules.penalties
    seats, tricks, trick = len(view.totals), view.tricks, view.trick
    held = [view.rules.hand_size - len(tricks)] * seats
    tricks_won, points = [0] * seats, [0] * seats
    for seat, _ in trick:
        held[seat] -= 1
    taken: list[list[str]] = [[] for _ in range(seats)]
    for past in tricks:
        tricks_won[past.winner] += 1
        for seat in view.rules.side(past.winner):
            points[seat] += _points(past, values)
            taken[seat] += scoring_cards(past.plays, values)
    return Position(
        phase=view.phase,
        turn=view.turn,
        hand=card_names(view.hand),
        legal=card_names(view.legal),
        hand_number=view.hand_number,
        pass_offset=view.pass_offset,
        passed=card_names(view.passed),
        received=card_names(view.received),
        leader=view.leader,
        trick=played_cards(trick),
        taking=winning_play(trick)[0] if trick else None,
        last_trick=past_trick(tricks[-1], values) if tricks else None,
        hearts_broken=view.hearts_broken,
        held=held,
        tricks_won=tricks_won,
        points=points,
        taken=taken,
        totals=[*view.totals],
        partners=view.rules.partners,
    )


def played_cards(plays: Plays) -> list[PlayedCard]:
    return [PlayedCard(seat, card.name) for seat, card in plays]


def scoring_cards(plays: Plays, card_values: tuple[int, ...]) -> list[str]:
    return [card.name for _, card in plays if card_values[card]]


def past_trick(trick: Trick, card_values: tuple[int, ...]) -> PastTrick:
    return PastTrick(played_cards(trick.plays), trick.winner, _points(trick, card_values))


def _points(trick: Trick, card_values: tuple[int, ...]) -> int:
    return sum([card_values[card] for _, card in trick.plays])
