"""Games that come from elsewhere: in a restore, an upload or a sign-in."""

from ..match.careers import counted, update_career
from ..match.copies import meet
from ..match.model import Pov
from .matches import check_room
from .store import Stale, Store, StoredGame


class Arrivals:
    """Meets each with the player's copy and counts it, with no lock held. `write` stores all."""

    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self.career = self._career_read = store.career(player)
        self._changes: dict[str, tuple[StoredGame | None, Pov]] = {}
        self.new = 0
        """How many were new, or went further than the player's copy."""

    def admit(self, arriving: Pov, *, replaces: str = "") -> Pov:
        """Gives the game that now holds its moves: under its id, or else as a study copy."""
        read, present = self._changes.get(arriving.id, (None, None))
        if present is None and (read := self._store.game(self._player, arriving.id)):
            present = read.pov
        kept = meet(present, arriving, replaces=replaces) if present else arriving
        if kept.id != arriving.id:
            return self.admit(kept)
        if kept is not present:
            self._changes[kept.id] = (read, kept)
            self.count(kept, present)
            self.new += not present or kept.person.version > present.person.version
        return kept

    def count(self, pov: Pov, present: Pov | None = None) -> None:
        before = self.career
        self.career, _ = update_career(before, pov, counted(present) if present else None)
        if present is None and self._store.was_forgotten(self._player, pov.id):
            # A reset took its records away, but not the experience that it gave.
            self.career = self.career._replace(
                counts=before.counts, unlocked=before.unlocked, play_xp=before.play_xp
            )

    def write(self) -> None:
        """Inside a transaction."""
        store, player = self._store, self._player
        if store.career(player) != self._career_read:
            raise Stale
        changes = self._changes.values()
        check_room(store, player, sum(pov.open for read, pov in changes if read is None))
        for read, pov in changes:
            if read:
                store.put_game(read, pov.match, pov.match.moment)
            else:
                store.add_game(pov.match, {pov.seat: player}, pov.match.moment)
        if changes or self.career != self._career_read:
            store.put_career(player, self.career)
