"""Advice on a hand from a real table, which the player enters."""

from dataclasses import dataclass

from ..coach.entry import HandEntry, Need, holdings, read_entry
from ..coach.hints import Hint, hint_from
from ..coach.position import Position, position
from ..rules.legal import IllegalMove, Reason
from .analyses import analysis_for
from .caller import Caller
from .open_hands import tables_to_tell, tell_tables
from .routing import route


@dataclass(frozen=True)
class Entered:
    need: Need
    position: Position


@route("POST", "/api/entries/check")
def check_entry(caller: Caller, body: HandEntry) -> Entered:
    """Referees as much of a hand as has been entered, and says what comes next. Nothing is kept."""
    need, view = read_entry(body)
    return Entered(need, position(view))


@route("POST", "/api/entries/hint", where="server_first", queue="hints")
def entry_hint(caller: Caller, body: HandEntry) -> Hint:
    """The hint for an entry that stops at the player's pass or turn."""
    _, view = read_entry(body)
    if not view.legal:
        raise IllegalMove(Reason.NOT_YOUR_TURN)
    tables = tables_to_tell(caller, holdings(view))
    advice = hint_from(analysis_for(caller, view))
    tell_tables(caller, tables)
    return advice
