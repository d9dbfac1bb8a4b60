"""Starting games, playing them, and listing them."""

from dataclasses import dataclass, replace
from typing import Annotated

from ..formats.savefile import format_document, read_document
from ..formats.savekeys import misspelt_keys
from ..formats.savetext import MAX_SAVE_BYTES
from ..match import play
from ..match.exported import ID, exported_to_json, import_document
from ..match.model import Match, Pov
from ..match.permissions import require
from ..match.refusals import Conflict, NotFound, Refused
from ..match.state import GameSummary, State, state, summary
from ..rules.levels import DEFAULT_LEVEL, Level
from ..rules.options import MAX_HAND_SIZE, STANDARD, Rules
from . import limits
from .caller import Caller
from .joins import latest_first
from .matches import (
    add_game,
    change_game,
    commit,
    load_game,
    load_games,
    load_up_to_date,
    store_replies,
)
from .open_hands import refuse_open_rivals
from .routing import Download, route

GAME = "/api/games/{id}"


@dataclass(frozen=True)
class NewGame:
    rules: Rules = STANDARD
    level: Level = DEFAULT_LEVEL
    ranked: bool = False


@dataclass(frozen=True)
class AtVersion:
    version: int


@dataclass(frozen=True)
class Move(AtVersion):
    cards: Annotated[list[str], range(MAX_HAND_SIZE + 1)]
    after: int | None = None
    think_ms: int | None = None


@dataclass(frozen=True)
class Finish(AtVersion):
    after: int | None = None
    think_ms: int | None = None


@dataclass(frozen=True)
class NextStep(AtVersion):
    after: int | None = None
    think_ms: int = 0


@dataclass(frozen=True)
class Games:
    games: list[GameSummary]
    partial: bool = False
    """The server is out of reach, so these are only the device's."""


@dataclass(frozen=True)
class History:
    games: list[GameSummary]
    next: str | None
    """Give this as `before` for the next page."""
    partial: bool = False


@dataclass(frozen=True)
class Imported(State):
    misspelt: dict[str, str]
    """Keys of the file that were ignored, each with the key that it looks like."""


@route("POST", "/api/games", 201)
def new_game(caller: Caller, body: NewGame | None = None) -> State:
    choice = body or NewGame()
    if choice.ranked and caller.player is None:
        raise Conflict("ranked_needs_nickname")
    return opened(
        caller, play.start(caller.runtime, choice.rules, choice.level, ranked=choice.ranked)
    )


@route("GET", "/device/levels")
def levels_at_hand(caller: Caller) -> list[Level]:
    """The page asks this of its device, which lacks the master if the search did not load."""
    return [*caller.runtime.levels]


def _join_games(device: Games, server: Games | None) -> Games:
    # The server drops a game never moved in when it deals another, but cannot know of ours.
    theirs = [game for game in server.games if not game.untouched] if server else []
    return Games(latest_first(device.games, theirs, lambda game: game.played), server is None)


@route("GET", "/api/games", where="joined", join=_join_games)
def open_games(caller: Caller) -> Games:
    """The player's unfinished games, the last played first."""
    if (player := caller.player) is None:
        return Games([])
    store = caller.store
    saved, found = store.saved_games(player), store.game_ids(player, open=True)
    return Games(
        [
            replace(summary(pov), untouched=pov.untouched and pov.id not in saved)
            for pov in load_games(store, player, found)
        ]
    )


def _join_history(device: History, server: History | None) -> History:
    return server or replace(device, partial=True)


@route("GET", "/api/history", where="joined", join=_join_history)
def history(caller: Caller, before: str | None = None) -> History:
    """Games finished or given up, the latest first."""
    if before is not None and not ID.fullmatch(before):
        raise Refused("bad_request", field="before")
    if (player := caller.player) is None:
        return History([], None)
    size = limits.HISTORY_PAGE
    ids = caller.store.game_ids(player, open=False, limit=size + 1, before=before or "")
    page = [summary(pov) for pov in load_games(caller.store, player, ids[:size])]
    return History(page, ids[size - 1] if len(ids) > size else None)


@route(
    *("POST", "/api/games/import", 201),
    where="server_first",
    body_bytes=MAX_SAVE_BYTES,
    too_large="save_too_large",
)
def import_game(caller: Caller, file: bytes) -> Imported:
    """A study game from a save file's bytes."""
    document = read_document(file)
    match = import_document(caller.runtime, document)
    refuse_open_rivals(caller, match)
    return Imported(**vars(opened(caller, match)), misspelt=dict(misspelt_keys(document)))


@route("GET", GAME)
def game(caller: Caller, id: str, after: int | None = None, think_ms: int | None = None) -> State:
    """With `after`, an earlier state's `cursor`, the events are all that has happened since.

    Masters whose turn it is move first, within any `think_ms`, as after a move.

    In a shared game, reading it says that the caller is there: a stand-in gives their seat back.
    A watcher, and a latecomer until their deal, get a state with an empty `hand`.
    """
    try:
        return state(load_up_to_date(caller, id, think_ms), after)
    except NotFound:
        return caller.watched(id, after)


@route("POST", f"{GAME}/resume")
def resume(caller: Caller, id: str, think_ms: int | None = None) -> State:
    """Make this the game last played, on which the page opens."""
    try:
        load_up_to_date(caller, id, think_ms)
    except NotFound:
        return caller.watched(id, None)
    stored = load_game(caller, id)
    return state(commit(caller.store, stored, stored.pov))


@route("POST", f"{GAME}/moves")
def move(caller: Caller, id: str, body: Move) -> State:
    """Pass cards or play one. The reply comes after the computers have moved.

    With `think_ms`, masters begin no search after so many milliseconds. If the reply's `turn` is
    then another seat's, `/step` goes on from it. A game with friends ignores `think_ms`.
    """
    runtime = caller.runtime_within(body.think_ms)
    moved = change_game(caller, id, lambda now: play.move(now, runtime, body.version, body.cards))
    return state(moved, body.after)


@route("POST", f"{GAME}/step")
def step(caller: Caller, id: str, body: NextStep) -> State:
    """The master whose turn it is moves, and then others until `think_ms` have passed."""
    runtime, stored = caller.runtime_within(body.think_ms), load_game(caller, id)
    stepped = play.step(stored.pov, runtime, body.version)
    return state(store_replies(caller, stored, stepped), body.after)


@route("POST", f"{GAME}/undo")
def undo(caller: Caller, id: str, body: AtVersion) -> State:
    """Take back the player's last move in this hand. It counts as help."""
    return state(change_game(caller, id, lambda now: play.undo(now, caller.runtime, body.version)))


@route("POST", f"{GAME}/finish")
def finish(caller: Caller, id: str, body: Finish) -> State:
    """Play out a hand in which the player has nothing left to choose.

    With `think_ms` it may stop early, as a move may, and `/step` then plays the rest.
    """
    runtime = caller.runtime_within(body.think_ms)
    ended = change_game(caller, id, lambda now: play.finish(now, runtime, body.version))
    return state(ended, body.after)


@route("POST", f"{GAME}/give-up")
def give_up(caller: Caller, id: str) -> State:
    return state(change_game(caller, id, lambda now: play.give_up(now, caller.runtime)))


@route("POST", f"{GAME}/export")
def export_game(caller: Caller, id: str) -> Download:
    """The game's save file. It shows every hand, so for an unfinished game it counts as help."""

    def helped(pov: Pov) -> Pov:
        require(pov, "export")
        return play.take_help(pov)

    document = exported_to_json(change_game(caller, id, helped))
    return Download(format_document(document), f"{caller.runtime.now.date()}.corazones.json")


def opened(caller: Caller, match: Match) -> State:
    """Store a new match with the caller as its one person."""
    (seat,) = match.people
    add_game(caller.store, match, {seat: caller.enrolled()})
    return state(Pov(match, seat))
