"""What a device keeps: rows of JSON by key, which outlive the release that wrote them.

| Key | Row |
|---|---|
| `player` | the game last played, the last choice for a new game, and the settings |
| `career` | the server's last totals, plus all that it has not been sent |
| `forgotten` | the ids of the games that a reset removed |
| `open/ID` | an unfinished game |
| `ended/ID` | a game that is over and not on the server, with the reason if it was refused |
| `sent/ID` | a game that the server has counted |
| `save/ID`, `deleted/ID` | a named save |
"""

import json
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ..progress.career import Career, make_career, parse_career
from ..table.credit import recount
from ..table.sitting import Sitting
from ..table.stored import Stored, make_sitting, parse_sitting

Place = Literal["open", "ended", "sent"]
PLACES: tuple[Place, ...] = ("open", "ended", "sent")
Changes = dict[str, str | None]
"""New rows by key, and None for each that is deleted."""

DAMAGE = (ValueError, LookupError, TypeError)


class Kept(NamedTuple):
    sitting: Sitting
    place: Place
    touched: int
    """Milliseconds since 1970, and never the same for two writes."""
    refused: str | None = None


class Shelf:
    """One request's reading and writing. The rows stay as they are, and `changes` collects."""

    def __init__(self, rows: Mapping[str, str]) -> None:
        self._rows = rows
        self.changes: Changes = {}

    def get(self, key: str) -> Stored:
        """A row, which is empty if it is missing or damaged."""
        try:
            row = json.loads(self.changes.get(key, self._rows.get(key)) or "{}")
        except ValueError:
            return {}
        return row if isinstance(row, dict) else {}

    def put(self, key: str, row: Stored) -> None:
        self.changes[key] = json.dumps(row, separators=(",", ":"))

    def drop(self, key: str) -> None:
        if key in self._rows or key in self.changes:
            self.changes[key] = None

    def clear(self) -> None:
        self.changes = dict.fromkeys(self._rows)

    def ids(self, kind: str) -> list[str]:
        rows, prefix = {**self._rows, **self.changes}, f"{kind}/"
        return [key[len(prefix) :] for key, row in rows.items() if row and key.startswith(prefix)]

    def note(self, **fields: object) -> None:
        self.put("player", self.get("player") | fields)

    def find(self, game_id: str) -> Kept | None:
        """A game. One that cannot be read is passed over, and never deleted."""
        for place in PLACES:
            if row := self.get(f"{place}/{game_id}"):
                try:
                    sitting = parse_sitting(row["game"])
                    return Kept(sitting, place, row["touched"], row.get("refused"))
                except DAMAGE:
                    return None
        return None

    def latest_ids(self, *places: Place) -> list[str]:
        """The last played first."""
        found = [
            (self.get(f"{place}/{game_id}").get("touched", 0), game_id)
            for place in places
            for game_id in self.ids(place)
        ]
        return [game_id for _, game_id in sorted(found, reverse=True)]

    def games(self, ids: Iterable[str]) -> list[Kept]:
        return [kept for kept in map(self.find, ids) if kept]

    def keep(self, kept: Kept) -> None:
        for place in PLACES:
            self.drop(f"{place}/{kept.sitting.id}")
        row = {"game": make_sitting(kept.sitting), "touched": kept.touched, "refused": kept.refused}
        self.put(f"{kept.place}/{kept.sitting.id}", row)

    def career(self) -> Career:
        try:
            return parse_career(self.get("career"))
        except ValueError:
            return self.counted(Career(), *PLACES)

    def keep_career(self, career: Career) -> None:
        self.put("career", make_career(career))

    def counted(self, career: Career, *places: Place) -> Career:
        """A career with these games added, in the order in which they were played."""
        for kept in self.games(reversed(self.latest_ids(*places))):
            if kept.refused is None:
                career = recount(kept.sitting, career)
        return career
