"""Who is asking, and of which host. Every use case is handed one."""

from dataclasses import replace
from time import monotonic

from ..match.model import Runtime
from ..match.refusals import Conflict, NotFound
from ..match.state import State
from ..progress.career import Career
from .store import Store


class Caller:
    """As it stands it is a device's one player. The server's `Visitor` adds cookies."""

    def __init__(self, store: Store, runtime: Runtime, player: str | None) -> None:
        self.store, self.runtime, self._player = store, runtime, player

    @property
    def player(self) -> str | None:
        """None for a stranger."""
        return self._player

    def known(self, missing: str = "no_such_game") -> str:
        """The player. A stranger owns nothing, so what they ask for is not found."""
        if self.player is None:
            raise NotFound(missing)
        return self.player

    def enrolled(self) -> str:
        """The player, a new one for a stranger."""
        return self.known("no_such_player")

    def runtime_within(self, think_ms: int | None) -> Runtime:
        """A runtime in which a master begins no search once `think_ms` have passed, if given."""
        if think_ms is None:
            return self.runtime
        until = monotonic() + max(0, min(think_ms, self.runtime.most_think_ms)) / 1000
        return replace(self.runtime, has_time=lambda: monotonic() < until)

    def career(self) -> Career:
        return self.store.career(self.player) if self.player else Career()

    def offer_nickname(self, nickname: str) -> None:
        """A player with no nickname takes this one, where there are boards and it is free."""

    def has_tables(self) -> bool:
        """Whether the player has a seat at a table of friends, which may have ended."""
        return False

    def watched(self, game_id: str, after: int | None) -> State:
        """A game in which the player has no seat, if they are among those who watch its table."""
        raise NotFound("no_such_game")

    @property
    def deleted(self) -> bool:
        """This browser's player was deleted, and it has yet to say that it has erased its copy."""
        return False

    def refuse_if_deleted(self) -> None:
        """Call this before taking what a browser has kept, or the deleted data would return."""
        if self.deleted:
            raise Conflict("player_deleted")

    def signed_out(self) -> None:
        """The player has been deleted."""
