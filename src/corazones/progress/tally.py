"""The running counts behind the records, for one level or for all of them together."""

from dataclasses import replace
from datetime import date
from typing import Annotated, NamedTuple

from ..rules.levels import Level
from ..rules.options import MAX_TARGET, SEAT_COUNTS, STANDARD, Rules
from ..rules.scoring import possible_scores
from .counts import Count, Points
from .played import PlayedGame
from .table_kinds import CLASSIC_AT, table_kind
from .under_rules import MOST_SETS, UnderRules, highest, lowest, of_game, of_hand, with_more

RECENT_GAMES = 30
_MOST_PLACES = SEAT_COUNTS[-1]

Target = Annotated[int, range(1, MAX_TARGET + 1)]
HandPoints = Annotated[int, possible_scores(Rules(jack_of_diamonds=True))]


class Streak(NamedTuple):
    current: Count = 0
    best: Count = 0

    def after(self, success: bool, *, helped: bool = False) -> "Streak":
        """A success with help neither lengthens a streak nor ends it."""
        current = self.current + (not helped) if success else 0
        return Streak(current, max(self.best, current))

    def following(self, earlier: "Streak") -> "Streak":
        return Streak(self.current, max(earlier.best, self.best))


class Extremes(NamedTuple):
    """The lowest and the highest final total, among games that can be compared."""

    target: Target
    house_rules: bool
    """Only in rows from release 0.1.0, which kept one for all other rules than the standard."""
    best: Points | None
    worst: Points


class GameResult(NamedTuple):
    day: date
    level: Level
    place: Annotated[int, range(1, _MOST_PLACES + 1)]
    total: Points
    target: Target
    helped: bool


class Tally(NamedTuple):
    """Of one kind of table. With partners, the points, queens and moons are the side's."""

    hands: Count = 0
    points: Points = 0
    clean_hands: Count = 0
    queens: Count = 0
    moons_shot: Count = 0
    moons_suffered: Count = 0
    best_hand: HandPoints | None = None
    worst_hand: HandPoints | None = None
    clean_streak: Streak = Streak()
    places: Annotated[tuple[Count, ...], range(_MOST_PLACES + 1)] = (0,) * STANDARD.seats
    """One count for each side at the table."""
    helped_games: Count = 0
    given_up: Count = 0
    win_streak: Streak = Streak()
    last_places_in_a_row: Count = 0
    extremes: Annotated[tuple[Extremes, ...], range(2 * MAX_TARGET + 1)] = ()
    recent: Annotated[tuple[GameResult, ...], range(RECENT_GAMES + 1)] = ()
    unusual_hands: Count = 0
    """Those not `scored_as_usual`. They count in neither `points` nor the best and worst hand."""
    house: Annotated[tuple[UnderRules, ...], range(MOST_SETS + 1)] = ()

    @staticmethod
    def empty(places: int) -> "Tally":
        return Tally(places=(0,) * places)

    def extremes_to(self, target: int) -> Extremes | None:
        """Under the classic rules otherwise."""
        return next((row for row in self.extremes if row[:2] == (target, False)), None)

    def best_game(self, rules: Rules) -> int | None:
        if classic_at_its_table(rules):
            return row.best if (row := self.extremes_to(rules.target)) else None
        return self._under(rules).best_game

    def best_hand_under(self, rules: Rules) -> int | None:
        return self.best_hand if scored_as_usual(rules) else self._under(rules).best_hand

    def _under(self, rules: Rules) -> UnderRules:
        return next((one for one in self.house if one.rules == rules), UnderRules(rules))

    def after_hand(self, game: PlayedGame, day: date) -> "Tally":
        hand = game.hand
        tally = self._replace(
            hands=self.hands + 1,
            clean_hands=self.clean_hands + hand.clean,
            queens=self.queens + hand.took_queen,
            moons_shot=self.moons_shot + hand.moon,
            moons_suffered=self.moons_suffered + (hand.shooter is not None and not hand.moon),
            clean_streak=self.clean_streak.after(hand.clean, helped=game.helped),
        )
        if scored_as_usual(game.rules):
            tally = tally._replace(
                points=self.points + hand.score,
                best_hand=lowest(self.best_hand, None if game.helped else hand.score),
                worst_hand=highest(self.worst_hand, hand.score),
            )
        else:
            tally = tally._replace(unusual_hands=self.unusual_hands + 1)
        if not classic_at_its_table(game.rules):
            tally = tally._replace(house=with_more(self.house, [of_hand(game)]))
        return tally.after_game(game, day) if game.over else tally

    def after_giving_up(self) -> "Tally":
        return self._replace(given_up=self.given_up + 1, win_streak=self.win_streak.after(False))

    def after_game(self, game: PlayedGame, day: date) -> "Tally":
        result = GameResult(day, game.level, game.place, game.total, game.rules.target, game.helped)
        # Games from another device can arrive after later ones.
        recent = sorted((*self.recent, result), key=lambda result: result.day)
        return self._with_total(game)._replace(
            places=tuple(n + (place == game.place) for place, n in enumerate(self.places, 1)),
            helped_games=self.helped_games + game.helped,
            win_streak=self.win_streak.after(game.first, helped=game.helped),
            last_places_in_a_row=self.last_places_in_a_row + 1 if game.last else 0,
            recent=tuple(recent[-RECENT_GAMES:]),
        )

    def _with_total(self, game: PlayedGame) -> "Tally":
        if not classic_at_its_table(game.rules):
            return self._replace(house=with_more(self.house, [of_game(game)]))
        row = Extremes(game.rules.target, False, None if game.helped else game.total, game.total)
        return self._replace(extremes=joined_extremes(*self.extremes, row))


def joined_extremes(*rows: Extremes) -> tuple[Extremes, ...]:
    by_kind: dict[tuple[int, bool], Extremes] = {}
    for row in rows:
        twin = by_kind.get(row[:2], row)
        best, worst = lowest(row.best, twin.best), max(row.worst, twin.worst)
        by_kind[row[:2]] = row._replace(best=best, worst=worst)
    return tuple(by_kind.values())


def classic_at_its_table(rules: Rules) -> bool:
    """Whether only the target and the table set these rules apart from the standard ones."""
    return replace(rules, target=STANDARD.target) == CLASSIC_AT[table_kind(rules)]


def scored_as_usual(rules: Rules) -> bool:
    """Whether a hand's score can be set beside those of the classic rules at its table."""
    return not (rules.simplest.values or rules.sun or rules.simplest.no_trick_bonus)
