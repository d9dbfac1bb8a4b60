"""One career from two that have no game in common, without replaying their games."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Any

from .career import Career, Unlock, absorb
from .catalogue import rungs_reached
from .counts import LARGEST_IMPORTED
from .experience import TIER_XP
from .ladders import add_counts, take_counts
from .tally import RECENT_GAMES, Tally, joined_extremes
from .under_rules import highest, lowest, with_less, with_more

_SUMS = (
    *("hands", "points", "clean_hands", "queens", "moons_shot", "moons_suffered"),
    *("helped_games", "given_up", "unusual_hands"),
)


def join(mine: Career, theirs: Career, today: date) -> Career:
    """A run of wins or clean hands goes on from whichever career has the latest game."""
    sums = add_counts(mine.counts, theirs.counts)
    counts = {name: min(number, LARGEST_IMPORTED) for name, number in sums.items()}
    reached = {rung.id: Unlock(today, TIER_XP[rung.tier]) for rung in rungs_reached(counts)}
    both = absorb(mine, theirs)
    for table, tallies in theirs.by_table.items():
        both = both.with_tallies(table, mine.tallies(table).paired(tallies, _joined_tally))
    return both._replace(
        days=mine.days.joined(theirs.days),
        counts=counts,
        unlocked={**reached, **both.unlocked},
        play_xp=min(mine.play_xp + theirs.play_xp, LARGEST_IMPORTED),
    )


def without(career: Career, part: Career) -> Career:
    """`career` less the sums of some of its games, ready to `join` one that has those already.

    Their bests, days and achievements stay, as joining takes those only once anyway.
    """
    for table, tallies in career.by_table.items():
        career = career.with_tallies(table, tallies.paired(part.tallies(table), _less))
    return career._replace(
        counts=take_counts(career.counts, part.counts),
        play_xp=max(0, career.play_xp - part.play_xp),
    )


def with_records_of(career: Career, other: Career) -> Career:
    """`career` with the other's records in place of its own. Achievements and practice stay."""
    return career._replace(
        overall=other.overall,
        levels=other.levels,
        friends=other.friends,
        tables=other.tables,
        days=other.days,
        already_counted=other.already_counted,
    )


def within_import_limit(career: Career) -> bool:
    """Whether no number in its records is over `LARGEST_IMPORTED`, as an edited file's may be."""
    tallies = tuple([one.each for one in career.by_table.values()])
    return max(map(abs, _numbers((tallies, career.days)))) <= LARGEST_IMPORTED


def _numbers(value: object) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _numbers(item)


def _less(tally: Tally, part: Tally) -> Tally:
    sums: dict[str, Any] = {
        name: max(0, getattr(tally, name) - getattr(part, name)) for name in _SUMS
    }
    sums["points"] = tally.points - part.points
    return tally._replace(
        **sums,
        house=with_less(tally.house, part.house),
        places=tuple([max(0, a - b) for a, b in zip(tally.places, part.places, strict=True)]),
        recent=tuple((Counter(tally.recent) - Counter(part.recent)).elements()),
    )


def _joined_tally(one: Tally, other: Tally) -> Tally:
    earlier, later = sorted((one, other), key=lambda t: ([r.day for r in t.recent[-1:]], t.hands))
    recent = sorted((*earlier.recent, *later.recent), key=lambda result: result.day)
    return later._replace(
        **{name: getattr(one, name) + getattr(other, name) for name in _SUMS},
        best_hand=lowest(one.best_hand, other.best_hand),
        worst_hand=highest(one.worst_hand, other.worst_hand),
        clean_streak=later.clean_streak.following(earlier.clean_streak),
        win_streak=later.win_streak.following(earlier.win_streak),
        places=tuple(map(sum, zip(one.places, other.places, strict=True))),
        extremes=joined_extremes(*one.extremes, *other.extremes),
        house=with_more(one.house, other.house),
        recent=tuple(recent[-RECENT_GAMES:]),
    )
