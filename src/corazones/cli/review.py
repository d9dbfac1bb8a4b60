"""`corazones review`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..rules.game import Game
from .replay import SaveFile, load_save

if TYPE_CHECKING:
    from ..coach.report import HandReport, Mistake


def review(
    file: SaveFile,
    seat: Annotated[int, Option(help="The seat whose moves are judged.")] = 0,
    hand: Annotated[int | None, Option(help="Only the hand with this number.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print a save's tricks, with one seat's mistakes and their costs."""
    from ..coach.report import report

    _, game = load_save(file)
    game.view(seat)
    # Each hand is printed as soon as it is judged.
    reports = (report(game, number, seat) for number in _hands(game, hand))
    if as_json:
        hands = [asdict(one) for one in reports]
        lost = round(sum((one["points_lost"] for one in hands), 0.0), 1)
        return print(json.dumps({"seat": seat, "points_lost": lost, "hands": hands}))
    lost, mistakes, judged = 0.0, 0, 0
    for one in reports:
        print("\n".join(_lines(one, seat, game.rules.seats)), end="\n\n")
        lost, mistakes, judged = lost + one.points_lost, mistakes + len(one.mistakes), judged + 1
    if not judged:
        return print("No card has been passed or played yet.")
    print(f"Seat {seat} made {_count(mistakes, 'mistake')}, and lost {lost:.1f} points in all.")


def _hands(game: Game, only: int | None) -> list[int]:
    begun = [number for number, one in enumerate(game.records, game.start.hand) if one.moves]
    if only is not None and only not in begun:
        raise ValueError(f"This save has no move in hand {only}.")
    return begun if only is None else [only]


def _lines(hand: "HandReport", seat: int, seats: int) -> list[str]:
    """A column for each seat. The card that was led has a star."""
    notes = {one.trick: _note(one) for one in hand.mistakes}
    outcome = "is not finished" if hand.score is None else f"scored {hand.score} for seat {seat}"
    lines = [f"Hand {hand.hand} {outcome}. Points lost: {hand.points_lost:.1f}."]
    if hand.passed:
        received = f", and received {' '.join(hand.received)}" if hand.received else ""
        lines.append(f"Passed {' '.join(hand.passed)}{received}.  {notes.get(0, '')}")
    if hand.tricks:
        lines.append("Trick" + "".join(f"  Seat {at}" for at in range(seats)) + "  Taker  Points")
    for number, row in enumerate(hand.tricks, 1):
        cards = {(row.leader + on) % seats: card for on, card in enumerate(row.cards)}
        cards[row.leader] = f"*{cards[row.leader]}"
        columns = "".join(f"{cards.get(at, ''):>8}" for at in range(seats))
        taker = "" if row.winner is None else row.winner
        note = notes.get(number, "")
        lines.append(f"{number:>5}{columns}{taker:>7}{row.points or '':>8}  {note}")
    return [line.rstrip() for line in lines]


def _note(mistake: "Mistake") -> str:
    costs = [f"{mistake.cost:.1f} points"] if mistake.cost else []
    if mistake.totals_decide or not costs:
        costs.append(f"chances: it wins {mistake.win:.0%} of games, against {mistake.best_win:.0%}")
    played, best = " ".join(mistake.played), " ".join(mistake.best)
    return f"Mistake: {played} instead of {best} cost {' and '.join(costs)}."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
