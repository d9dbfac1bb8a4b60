"""The kinds of table. Places, points and moons mean something else at each, so none are mixed."""

from typing import Literal

from ..rules.options import STANDARD, Rules

OtherTable = Literal["three", "five", "six", "partners"]
TableKind = Literal["four", OtherTable]

CLASSIC_AT: dict[TableKind, Rules] = {
    "four": STANDARD,
    "three": Rules(seats=3),
    "five": Rules(seats=5),
    "six": Rules(seats=6),
    "partners": Rules(partners=True),
}
"""Each kind of table, with no other house rule."""
OTHER_TABLES: tuple[OtherTable, ...] = ("three", "five", "six", "partners")

_KINDS = {(rules.seats, rules.partners): kind for kind, rules in CLASSIC_AT.items()}


def table_kind(rules: Rules) -> TableKind:
    return _KINDS[rules.seats, rules.partners]


def places_at(table: TableKind) -> int:
    """How many places a game has: one for each side."""
    return len(CLASSIC_AT[table].sides)
