"""The `Store` on a device's rows, which are JSON by key and outlive the release that wrote them.

| Key | Row |
|---|---|
| `player` | the last choice for a new game, and the settings |
| `career` | the server's last totals, plus all that it has not been sent |
| `forgotten` | the ids of the games that a reset removed |
| `open/ID`, `ended/ID`, `sent/ID` | a game: unfinished, over, or over and on the server |
| `save/ID`, `deleted/ID` | a named save |
| `appraisal/ID` | the pars of a game's hands |
| `review/ID` | the reviews of a game's hands, for the games that were reviewed last |
"""

import json
from collections.abc import Collection, Mapping
from contextlib import nullcontext, suppress
from datetime import date
from itertools import islice

from ..app.matches import load_games
from ..app.store import NewGameChoice, Profile, StoredGame
from ..app.sync import SyncState
from ..formats.codec import from_json, to_json, to_text
from ..formats.settings import Settings
from ..match.careers import career_of
from ..match.model import Match, Pov, RankedOutcome, RankedResult
from ..match.refusals import Conflict
from ..match.saves import Save, SaveLabel
from ..match.stored import DAMAGE, Stored, match_to_json, parse_match, parse_save, save_to_json
from ..progress.career import Career, career_to_json, parse_career
from ..progress.daily import FirstTry

GAMES, SAVES = ("open", "ended", "sent"), ("save", "deleted")
REVIEWED_GAMES = 5
"""Reviews are large, and every row is in memory, so older ones are worked out again."""


class DeviceStore:
    """One request's copy of the rows. One that cannot be read is passed over, and never deleted."""

    def __init__(self, rows: Mapping[str, str], now: float) -> None:
        self.rows, self._now = dict(rows), now

    def get(self, key: str) -> Stored:
        with suppress(ValueError):
            if isinstance(row := json.loads(self.rows.get(key, "{}")), dict):
                return row
        return {}

    def put(self, key: str, **fields: object) -> None:
        self.rows[key] = to_text(self.get(key) | fields)

    def key(self, kinds: tuple[str, ...], row_id: str) -> str:
        """Of the game or save with that id; empty if there is none."""
        return next((key for kind in kinds if (key := f"{kind}/{row_id}") in self.rows), "")

    def move(self, old: str, new: str, **fields: object) -> None:
        self.rows[new] = self.rows.pop(old, "{}")
        self.put(new, **fields)

    def ids(self, *kinds: str, by: str = "touched") -> list[str]:
        keys = [key for key in self.rows if key.partition("/")[0] in kinds]
        keys.sort(key=lambda key: (self.get(key).get(by, 0), key), reverse=True)
        return [key.partition("/")[2] for key in keys]

    def sync_state(self, row_id: str) -> SyncState:
        row = self.get(key := self.key(GAMES + SAVES, row_id))
        sent = key.startswith("sent/")
        return SyncState(row.get("base", ""), row.get("offered", ""), row.get("refused"), sent)

    def put_sync_state(self, row_id: str, sync: SyncState) -> None:
        key = self.key(GAMES + SAVES, row_id)
        fields = {"base": sync.base, "offered": sync.offered, "refused": sync.refused}
        self.move(key, f"sent/{row_id}" if sync.sent else key, **fields)

    def sent_ids(self) -> list[str]:
        return self.ids("sent")

    def drop_game(self, player: str, game_id: str) -> None:
        self.rows.pop(self.key(GAMES, game_id), None)
        self.drop_cached_analyses(player, game_id)

    def transaction(self, *players: str) -> nullcontext[None]:
        """The worker commits a whole request, or nothing of it."""
        return nullcontext()

    def profile(self, player: str) -> Profile:
        row, choice = self.get("player"), NewGameChoice()
        with suppress(*DAMAGE):
            choice = from_json(NewGameChoice, row)
        return Profile(settings=row.get("settings"), choice=choice)

    def put_settings(self, player: str, settings: Settings | None) -> None:
        self.put("player", settings=settings)

    def put_choice(self, player: str, choice: NewGameChoice) -> None:
        self.put("player", **to_json(choice))

    def career(self, player: str) -> Career:
        with suppress(ValueError):
            return parse_career(self.get("career"), stored=True)
        ids = [one for one in reversed(self.ids(*GAMES)) if not self.sync_state(one).refused]
        return career_of(load_games(self, player, ids))

    def put_career(self, player: str, career: Career) -> None:
        self.rows["career"] = to_text(career_to_json(career))

    def remove_player(self, player: str) -> None:
        self.rows.clear()

    def size(self, player: str) -> int:
        return sum(map(len, self.rows.values()))

    def game(self, player: str, game_id: str) -> StoredGame | None:
        with suppress(*DAMAGE):
            match = parse_match(self.get(key := self.key(GAMES, game_id))["game"])
            return StoredGame(Pov(match, match.people[0]), player, key)
        return None

    def is_damaged(self, player: str, game_id: str) -> bool:
        return bool(self.key(GAMES, game_id)) and not self.game(player, game_id)

    def game_ids(
        self, player: str, *, open: bool | None = None, limit: int | None = None, before: str = ""
    ) -> list[str]:
        ids = self.ids(*(GAMES if open is None else GAMES[:1] if open else GAMES[1:]))
        if before:
            ids = ids[ids.index(before) + 1 :] if before in ids else []
        return list(islice((one for one in ids if self.game(player, one)), limit)) if limit else ids

    def open_ranked(self, player: str) -> None:
        return None

    def open_shared(self, player: str) -> list[str]:
        return []

    def players_at(self, game: StoredGame) -> Mapping[int, str]:
        return {game.pov.seat: game.player}

    def note_presence(self, game: StoredGame, moment: float) -> float:
        return moment

    def add_game(self, match: Match, players: Mapping[int, str], played: float | None) -> None:
        self.put_game(StoredGame(Pov(match, match.people[0]), ""), match, played)

    def put_game(
        self, read: StoredGame, match: Match, played: float | None, *, keep_place: bool = False
    ) -> None:
        # In milliseconds, and never the same for two moves.
        touched = int(min(played or self._now, self._now) * 1000)
        if keep_place:
            touched = self.get(read.key).get("touched", 0)
        elif played is None:
            touched = max(touched, self.get("player").get("touched", 0) + 1)
            self.put("player", touched=touched)
        kind = "open" if match.open else "ended"
        key = read.key if read.key and match == read.pov.match else f"{kind}/{match.id}"
        self.move(read.key, key, game=match_to_json(match), touched=touched)

    def drop_untouched(self, player: str) -> None:
        for game_id in set(self.ids("open")) - self.saved_games(player):
            if (stored := self.game(player, game_id)) and stored.pov.untouched:
                self.drop_game(player, game_id)

    def forget_history(self, player: str) -> None:
        for game_id in (ended := self.game_ids(player, open=False)):
            self.drop_game(player, game_id)
        self.put("forgotten", **dict.fromkeys(ended, True))

    def forgotten(self, player: str, ids: Collection[str]) -> set[str]:
        return self.get("forgotten").keys() & ids

    def rate(self, player: str, pov: Pov, outcome: RankedOutcome) -> RankedResult:
        raise Conflict("needs_server")

    def put_daily_score(self, player: str, day: date, first: FirstTry | None) -> None:
        """A device has no other players. The server takes the score from the uploaded game."""

    def save(self, player: str, save_id: str) -> Save | None:
        with suppress(*DAMAGE):
            key = self.key(SAVES, save_id)
            return parse_save(self.get(key)["save"], deleted=key.startswith("deleted"))
        return None

    def save_ids(self, player: str, *, deleted: bool = False) -> list[str]:
        return self.ids("deleted", by="changed") if deleted else self.ids("save", by="number")

    def save_labels(self, player: str) -> Mapping[str, SaveLabel]:
        labels = {}
        for save_id in self.ids(*SAVES):
            with suppress(*DAMAGE):
                key = self.key(SAVES, save_id)
                labels[save_id] = SaveLabel(
                    self.get(key)["save"]["name"], key.startswith("deleted")
                )
        return labels

    def saved_games(self, player: str) -> set[str]:
        return {self.get(self.key(SAVES, one)).get("game_id", "") for one in self.ids(*SAVES)}

    def put_save(self, player: str, save: Save) -> None:
        old, count = self.key(SAVES, save.id), self.get("player").get("saves_made", 0) + 1
        order = {"number": self.get(old).get("number", count), "changed": count}
        key = f"{SAVES[save.deleted]}/{save.id}"
        self.move(old, key, save=save_to_json(save), game_id=save.game.id, **order)
        self.put("player", saves_made=count)

    def drop_save(self, player: str, save_id: str) -> None:
        del self.rows[self.key(SAVES, save_id)]

    def cached_analysis(self, player: str, game_id: str, hand: int, kind: str) -> str | None:
        return self.get(_cache_key(game_id, kind)).get(f"{hand} {kind}")

    def put_cached_analysis(
        self, player: str, game_id: str, hand: int, kind: str, body: str | None
    ) -> None:
        key = _cache_key(game_id, kind)
        is_new = key not in self.rows
        self.put(key, **{f"{hand} {kind}": body}, touched=self._now)
        if is_new:
            for old_id in self.ids("review")[REVIEWED_GAMES:]:
                # Under a clock that was set back, the new row would be the first to go.
                if old_id != game_id:
                    del self.rows[f"review/{old_id}"]

    def drop_cached_analyses(self, player: str, game_id: str) -> None:
        for kind in ("appraisal", "review"):
            self.rows.pop(f"{kind}/{game_id}", None)


def _cache_key(game_id: str, kind: str) -> str:
    return f"appraisal/{game_id}" if kind == "par" else f"review/{game_id}"
