"""A career's achievements and experience, as the page shows them."""

from dataclasses import dataclass

from .career import Career
from .catalogue import CATALOGUE
from .experience import TIER_XP, Bar, Tier, bar
from .feats import Feat, Rung


@dataclass(frozen=True)
class Achievement:
    id: str
    tier: Tier
    xp: int
    unlocked: bool
    day: str | None
    progress: int | None
    """Towards `goal`. Both are None where nothing counts up."""
    goal: int | None
    needs_earnest: bool
    """Only under the standard rules, above `beginner`, and with no help so far."""


@dataclass(frozen=True)
class Achievements(Bar):
    achievements: list[Achievement]


def achievements(career: Career) -> Achievements:
    counted = career._replace(counts={**career.counts, **career.practice.counts})
    listed = [_achievement(entry, counted) for entry in CATALOGUE.values()]
    return Achievements(**vars(bar(career.xp)), achievements=listed)


def _achievement(entry: Feat | Rung, career: Career) -> Achievement:
    unlock = career.unlocked.get(entry.id)
    progress = goal = None
    if isinstance(entry, Rung) and entry.goal > 1:
        progress, goal = entry.goal if unlock else entry.progress(career.counts), entry.goal
    return Achievement(
        id=entry.id,
        tier=entry.tier,
        xp=unlock.xp if unlock else TIER_XP[entry.tier],
        unlocked=unlock is not None,
        day=unlock.day.isoformat() if unlock else None,
        progress=progress,
        goal=goal,
        needs_earnest=entry.needs_earnest,
    )
