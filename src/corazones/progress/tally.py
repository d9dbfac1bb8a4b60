"""The running counts behind the records, for one level or for all of them together."""

from dataclasses import replace
from datetime import date
from typing import Annotated, NamedTuple

from ..rules.levels import Level
from ..rules.options import MAX_TARGET, SEATS, STANDARD, Rules
from ..rules.scoring import ALL_POINTS, JACK_POINTS
from .counts import Count, Points
from .played import PlayedGame

RECENT_GAMES = 30

Target = Annotated[int, range(1, MAX_TARGET + 1)]
HandScore = Annotated[int, range(JACK_POINTS - ALL_POINTS, ALL_POINTS + 1)]


class Streak(NamedTuple):
    current: Count = 0
    best: Count = 0

    def after(self, success: bool, *, helped: bool = False) -> "Streak":
        """A success with help neither lengthens a streak nor ends it."""
        current = self.current + (not helped) if success else 0
        return Streak(current, max(self.best, current))


class Extremes(NamedTuple):
    """The lowest and the highest final total, among games that can be compared."""

    target: Target
    house_rules: bool
    """Whether any rule besides the target differs from the standard ones."""
    best: Points | None
    worst: Points


class Result(NamedTuple):
    day: date
    level: Level
    place: Annotated[int, range(1, SEATS + 1)]
    total: Points
    target: Target
    helped: bool


class Tally(NamedTuple):
    hands: Count = 0
    points: Points = 0
    clean_hands: Count = 0
    queens: Count = 0
    moons_shot: Count = 0
    moons_suffered: Count = 0
    best_hand: HandScore | None = None
    worst_hand: HandScore | None = None
    clean_streak: Streak = Streak()
    places: Annotated[tuple[Count, ...], range(SEATS, SEATS + 1)] = (0,) * SEATS
    helped_games: Count = 0
    given_up: Count = 0
    win_streak: Streak = Streak()
    last_places_in_a_row: Count = 0
    extremes: Annotated[tuple[Extremes, ...], range(2 * MAX_TARGET + 1)] = ()
    recent: Annotated[tuple[Result, ...], range(RECENT_GAMES + 1)] = ()

    def extremes_under(self, rules: Rules) -> Extremes | None:
        return next((row for row in self.extremes if row[:2] == _kind(rules)), None)

    def after_hand(self, game: PlayedGame, day: date) -> "Tally":
        hand = game.hand
        tally = self._replace(
            hands=self.hands + 1,
            points=self.points + hand.score,
            clean_hands=self.clean_hands + hand.clean,
            queens=self.queens + hand.took_queen,
            moons_shot=self.moons_shot + hand.moon,
            moons_suffered=self.moons_suffered + (hand.shooter not in (None, hand.seat)),
            best_hand=self.best_hand if game.helped else _lower(self.best_hand, hand.score),
            worst_hand=_higher(self.worst_hand, hand.score),
            clean_streak=self.clean_streak.after(hand.clean, helped=game.helped),
        )
        return tally.after_game(game, day) if game.over else tally

    def after_giving_up(self) -> "Tally":
        return self._replace(given_up=self.given_up + 1, win_streak=self.win_streak.after(False))

    def after_game(self, game: PlayedGame, day: date) -> "Tally":
        old = self.extremes_under(game.rules) or Extremes(*_kind(game.rules), None, game.total)
        best = old.best if game.helped else _lower(old.best, game.total)
        new = old._replace(best=best, worst=max(old.worst, game.total))
        result = Result(day, game.level, game.place, game.total, game.rules.target, game.helped)
        # Games from another device can arrive after later ones.
        recent = sorted((*self.recent, result), key=lambda result: result.day)
        return self._replace(
            places=tuple(n + (place == game.place) for place, n in enumerate(self.places, 1)),
            helped_games=self.helped_games + game.helped,
            win_streak=self.win_streak.after(game.first, helped=game.helped),
            last_places_in_a_row=self.last_places_in_a_row + 1 if game.last else 0,
            extremes=(*[row for row in self.extremes if row != old], new),
            recent=tuple(recent[-RECENT_GAMES:]),
        )


def _kind(rules: Rules) -> tuple[int, bool]:
    return rules.target, not replace(rules, target=STANDARD.target).standard


def _lower(record: int | None, score: int) -> int:
    return score if record is None else min(record, score)


def _higher(record: int | None, score: int) -> int:
    return score if record is None else max(record, score)
