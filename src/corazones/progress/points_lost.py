"""The points that a player has lost, as the records show them."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..coach.skills import SKILLS, Skill
from ..rules.levels import Level
from .practice import JudgedHand, Practice
from .table_kinds import OTHER_TABLES, OtherTable


@dataclass(frozen=True)
class LostInHand:
    day: str
    points_lost: float
    estimate: bool
    """Release 0.2.0 estimated it on a device. Reviewing the hand again replaces the figure."""


@dataclass(frozen=True)
class LostInSkill:
    skill: Skill
    points_lost: float
    """On average, a hand."""


@dataclass(frozen=True)
class LostAtTable:
    hands: list[LostInHand]
    """Those that have been reviewed, the oldest first."""
    mean: float
    skills: list[LostInSkill]
    """The skill that loses the most points comes first."""
    weakest: Skill | None


@dataclass(frozen=True)
class PointsLost(LostAtTable):
    """At four seats with no partners."""

    tables: dict[OtherTable, LostAtTable]


def points_lost(practice: Practice, level: Level | None = None) -> PointsLost:
    chosen = [hand for hand in practice.hands.values() if level in (None, hand.level)]
    return PointsLost(
        **vars(_lost_in(hand for hand in chosen if hand.table == "four")),
        tables={at: _lost_in(hand for hand in chosen if hand.table == at) for at in OTHER_TABLES},
    )


def _lost_in(chosen: Iterable[JudgedHand]) -> LostAtTable:
    hands = sorted(chosen, key=lambda hand: hand.moment)
    tenths = {skill: sum(hand.lost.get(skill, 0) for hand in hands) for skill in SKILLS}
    ranked, scale = sorted(SKILLS, key=lambda skill: -tenths[skill]), 10 * max(len(hands), 1)
    return LostAtTable(
        [
            LostInHand(one.day.isoformat(), sum(one.lost.values()) / 10, one.estimate)
            for one in hands
        ],
        round(sum(tenths.values()) / scale, 2),
        [LostInSkill(skill, round(tenths[skill] / scale, 2)) for skill in ranked],
        ranked[0] if tenths[ranked[0]] else None,
    )
