"""Whose presence keeps a table's clock running."""

from ..app.caller import Caller
from ..app.matches import commit
from ..match import multiplayer
from .store.presence import Presence
from .store.tables import StoredTable
from .viewers import Viewer, attendance


def keeps_time(stored: StoredTable, viewer: Viewer) -> bool:
    """A private table waits for its people. At an open one, a latecomer need not wait for ever."""
    return viewer.role == "player" or (viewer.role == "latecomer" and stored.lobby.options.open)


def tick_for_latecomer(caller: Caller, presence: Presence, stored: StoredTable) -> None:
    """With no clock, and nobody there to call a stand-in, one comes when it could be called."""
    assert stored.match is not None
    store, runtime, playing = caller.store, caller.runtime, stored.match.playing
    read = stored.game_of(playing[0])
    since = store.note_presence(read._replace(player=caller.known()), runtime.moment)
    presence.learn([stored.lobby.id], runtime.moment)
    deserted = attendance(presence, stored, runtime.moment).seats.isdisjoint(playing)
    pov = multiplayer.keep_time(read.pov, runtime, since, even_with_no_clock=deserted)
    if pov is not read.pov:
        commit(store, read, pov, keep_place=True)
