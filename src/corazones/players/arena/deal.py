"""One deal of a match, played in each of its seatings."""

import hashlib
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import lcm
from pathlib import Path
from statistics import fmean

from ...formats.savefile import dumps
from ...rules.deals import check_seed
from ...rules.game import Game, seeded_hand
from ...rules.legal import IllegalMove
from ...rules.options import STANDARD, Rules
from .entrants import Clock, Entrant, PlayerFailure

MAX_DEALS = 10_000_000
MAX_HANDS = 10_000
"""A game can go on for ever when moons and jacks keep lowering the totals."""


@dataclass(frozen=True)
class ArenaMatch:
    a: str
    b: str
    deals: int = 1000
    seed: int = 0
    rules: Rules = STANDARD
    whole_games: bool = False
    seats: int | None = None
    """How many seats side A takes: by default half, rounded down. The `rules` set the table."""
    save: Path | None = None
    """A folder for the games in which side A has seat 0, which is the seat that is reviewed."""

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if not 1 <= self.deals <= MAX_DEALS:
            raise ValueError(f"A match has 1 to {MAX_DEALS:,} deals, not {self.deals}.")
        table = self.rules.seats
        if self.rules.partners and self.seats not in (None, 2):
            raise ValueError(f"With partners, each side takes 2 seats, not {self.seats}.")
        if self.seats is not None and not 1 <= self.seats < table:
            raise ValueError(
                f"A side takes 1 to {table - 1} seats at a table of {table}, not {self.seats}."
                " The rule 'seats' sets the size of the table."
            )

    @property
    def seatings(self) -> list[tuple[int, ...]]:
        """Side A's seats in each playing of a deal. It holds every hand equally often."""
        table = self.rules.seats
        own = self.seats or table // 2
        if self.rules.partners:
            return list(self.rules.sides)
        if table <= 4:
            return list(combinations(range(table), own))
        # Every combination would be up to 20 playings, so one even spread goes round the table.
        spread = [slot * table // own for slot in range(own)]
        turned = [sorted([(seat + on) % table for seat in spread]) for on in range(table)]
        return sorted({*map(tuple, turned)})

    def opening(self, deal: int) -> Game:
        """Where a deal starts. Single hands take the pass directions in turn."""
        seed = self._derive("deal", deal)
        # The stored matches at four seats were dealt in rounds of four, whatever the pass cycle.
        seats = self.rules.seats
        hands = seats if seats == STANDARD.seats else lcm(seats, len(self.rules.directions))
        number = 1 if self.whole_games else deal % hands + 1
        return Game.set_up(seeded_hand(self.rules, seed, number), seed=seed)

    def entrants(self, deal: int) -> tuple[Entrant, Entrant]:
        # 31 bits suit every library's generator, and tell nothing of the cards.
        table, own = self.rules.seats, len(self.seatings[0])
        seed = self._derive("players", deal) % (2**31 - table)
        return Entrant(self.a, own, seed), Entrant(self.b, table - own, seed)

    def _derive(self, purpose: str, deal: int) -> int:
        text = f"corazones arena {purpose} {self.seed} {deal}"
        return int.from_bytes(hashlib.shake_256(text.encode("ascii")).digest(16))


@dataclass(frozen=True)
class DealResult:
    points: tuple[float, float]
    """Each side's mean score for one seat and one hand. A partner's score is the pair's."""
    a_wins: float
    """Side A's share of the wins; a shared win is split."""
    hands: int
    clocks: tuple[Clock, Clock]


def play_deal(match: ArenaMatch, deal: int) -> DealResult:
    # What a player prints must not spoil the JSON on standard output.
    with redirect_stdout(sys.stderr):
        a, b = match.entrants(deal)
        seatings, seats = match.seatings, range(match.rules.seats)
        games = [_play(match, deal, a, b, seating) for seating in seatings]
    a_points, b_points, a_wins = [], [], []
    for seating, game in zip(seatings, games, strict=True):
        if match.save and 0 in seating:
            name = f"deal-{deal + 1}-seats-{''.join(map(str, seating))}.corazones.json"
            match.save.mkdir(parents=True, exist_ok=True)
            (match.save / name).write_text(dumps(game), "utf-8")
        per_hand = [total / len(game.scores) for total in game.totals]
        a_points += [per_hand[seat] for seat in seats if seat in seating]
        b_points += [per_hand[seat] for seat in seats if seat not in seating]
        best = [seat for seat in seats if game.totals[seat] == min(game.totals)]
        a_wins.append(fmean([seat in seating for seat in best]))
    hands = sum(len(game.scores) for game in games)
    return DealResult((fmean(a_points), fmean(b_points)), fmean(a_wins), hands, (a.clock, b.clock))


@cache
def warm_up(match: ArenaMatch) -> None:
    """Once in each process, ask each side for an untimed move: the first may load or compile."""
    game = match.opening(0)
    while len((view := game.view(game.turn or 0)).legal) == 1 and not game.past:
        game = game.apply(view.legal)
    with redirect_stdout(sys.stderr):
        for entrant in match.entrants(0):
            if entrant.stateless:
                entrant.choose(0, view)


def _play(match: ArenaMatch, deal: int, a: Entrant, b: Entrant, seating: tuple[int, ...]) -> Game:
    others = [seat for seat in range(match.rules.seats) if seat not in seating]
    players = {seat: (a, slot) for slot, seat in enumerate(seating)}
    players |= {seat: (b, slot) for slot, seat in enumerate(others)}
    game = match.opening(deal)
    while game.turn is not None and len(game.scores) < (MAX_HANDS if match.whole_games else 1):
        entrant, slot = players[game.turn]
        try:
            game = game.apply(entrant.choose(slot, game.view(game.turn)))
        except PlayerFailure as error:
            error.position = dumps(game)
            raise
        except IllegalMove as error:
            where = f"{entrant.name} made an illegal move in deal {deal + 1}"
            raise PlayerFailure(f"{where}: {error}", position=dumps(game)) from error
    return game
