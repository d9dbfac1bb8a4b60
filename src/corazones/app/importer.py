"""Games that come from elsewhere: in a restore, an upload or a sign-in."""

from collections.abc import Mapping

from ..match.careers import hands_in_common, update_career, with_copy
from ..match.copies import Merged, merge_game
from ..match.model import Pov
from ..progress.career import Career, Counted
from ..progress.joining import with_records_of
from .first_tries import put_career
from .matches import check_room
from .store import Stale, Store, StoredGame


class GameImporter:
    """Merges each game with the player's copy and counts it, with no lock held, until `write`."""

    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self.career = self._career_read = store.career(player)
        self._changes: dict[str, tuple[StoredGame | None, Pov]] = {}
        self._damaged: set[str] = set()
        self._rewritten: set[str] = set()
        """Games in which a finished hand has given way to another copy's."""
        self.new = 0
        """How many were new, or went further than the player's copy."""

    @property
    def changed(self) -> list[str]:
        """The ids of the games that `write` will store."""
        return [*self._changes]

    def merge(self, arriving: Pov, *, replaces: str = "") -> Pov:
        """Gives the game that now holds the arriving moves: under its id, or as a study copy."""
        read, present = self._changes.get(arriving.id, (None, None))
        if present is None and (read := self._store.game(self._player, arriving.id)):
            present = read.pov
        kept, copy = (
            merge_game(present, arriving, replaces=replaces) if present else Merged(arriving)
        )
        if kept is not present:
            self._changes[kept.id] = (read, kept)
            if present is None and self._store.is_damaged(self._player, kept.id):
                self._damaged.add(kept.id)
                if kept.match.standing == "study":
                    # It is in no record, but may be a first try at a hand of the day.
                    self.count(kept)
                self._count_again()
            else:
                self.count(kept, present)
            if present and hands_in_common(kept, present) < len(present.match.game.past):
                self._rewritten.add(kept.id)
                self._count_again()
            self.new += not present or kept.person.version > present.person.version
        if copy is None:
            return kept
        copy = self.merge(copy)
        return copy if kept is present else kept

    def skip(self, parts: Mapping[str, Counted]) -> None:
        """Do not count these parts of games that are new to the player, by game id."""
        self.career = self.career._replace(already_counted={**parts, **self.career.already_counted})

    def count(self, pov: Pov, present: Pov | None = None) -> None:
        before = self.career
        self.career = with_copy(before, pov, present)
        if present is None and self._store.forgotten(self._player, [pov.id]):
            # A reset took its records away, but not the experience that it gave.
            self.career = self.career._replace(
                counts=before.counts, unlocked=before.unlocked, play_xp=before.play_xp
            )

    def _count_again(self) -> None:
        """Rebuild the records from all the games, as nothing else takes back a best or a streak.

        The records stay as they are if they include hands whose games are missing. While another
        game is still damaged, they are rebuilt only if that adds hands to them.
        """
        store, player, career = (
            self._store,
            self._player,
            Career(already_counted=self.career.already_counted),
        )
        ids = dict.fromkeys([*reversed(store.game_ids(player)), *self._changes])
        if career.already_counted.keys() - ids:
            return
        whole = True
        for game_id in ids:
            if game_id in self._changes:
                career, _ = update_career(career, self._changes[game_id][1])
            elif stored := store.game(player, game_id):
                career, _ = update_career(career, stored.pov)
            elif self._damaged:
                whole = False
            else:
                return
        if not whole and career.hands <= self.career.hands:
            return
        # If a seat at a table was given away, its game is gone while its hands stay counted.
        if career.with_friends == self.career.with_friends:
            self.career = with_records_of(self.career, career)

    def write(self) -> None:
        """Inside a transaction."""
        store, player = self._store, self._player
        if store.career(player) != self._career_read:
            raise Stale
        changes = self._changes.values()
        for game_id in self._damaged:
            store.drop_game(player, game_id)
        for game_id in self._damaged | self._rewritten:
            store.drop_cached_analyses(player, game_id)
        check_room(store, player, sum(pov.open for read, pov in changes if read is None))
        for read, pov in changes:
            if read:
                store.put_game(read, pov.match, pov.match.moment)
            else:
                store.add_game(pov.match, {pov.seat: player}, pov.match.moment)
        if changes or self.career != self._career_read:
            put_career(store, player, self._career_read, self.career, [pov for _, pov in changes])
