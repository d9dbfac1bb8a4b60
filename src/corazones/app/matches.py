"""Loading a match, and storing it with all that it has earned. No lock is held in between."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from ..match import multiplayer, play
from ..match.careers import counted, ranked_outcome, update_career
from ..match.daily import marked_if_tried
from ..match.model import Match, Pov
from ..match.refusals import Conflict, NotFound
from ..progress.career import Counted
from . import limits
from .caller import Caller
from .first_tries import put_career
from .store import NewGameChoice, Stale, Store, StoredGame


def load_game(caller: Caller, game_id: str) -> StoredGame:
    stored = caller.store.game(caller.known(), game_id)
    if stored is None:
        raise NotFound("no_such_game")
    return stored


def load_games(store: Store, player: str, ids: Iterable[str]) -> list[Pov]:
    return [stored.pov for game_id in ids if (stored := store.game(player, game_id))]


def change_game(caller: Caller, game_id: str, change: Callable[[Pov], Pov]) -> Pov:
    stored = load_game(caller, game_id)
    if stored.pov.match.shared and stored.pov.open:
        caller.store.note_presence(stored, caller.runtime.moment)
    after = change(stored.pov)
    return after if after is stored.pov else commit(caller.store, stored, after)


def load_up_to_date(caller: Caller, game_id: str, think_ms: int | None = None) -> Pov:
    """The game after any moves that are overdue, for a caller who is there to play."""
    stored = load_game(caller, game_id)
    if stored.pov.match.shared:
        return tick_clock(caller, stored, back=True)
    return store_replies(caller, stored, play.play_on(stored.pov, caller.runtime_within(think_ms)))


def store_replies(caller: Caller, stored: StoredGame, after: Pov) -> Pov:
    """These do not make it the game last played, as the player may have opened another by now."""
    return after if after is stored.pov else commit(caller.store, stored, after, keep_place=True)


def tick_clock(caller: Caller, stored: StoredGame, *, back: bool = False) -> Pov:
    """The caller is at the table, so its clock runs. With `back`, they are there to play."""
    pov = stored.pov
    if pov.match.shared and pov.open:
        watched_since = caller.store.note_presence(stored, caller.runtime.moment)
        pov = multiplayer.come_back(pov, caller.runtime) if back else pov
        pov = multiplayer.keep_time(pov, caller.runtime, watched_since)
    return pov if pov is stored.pov else commit(caller.store, stored, pov)


def commit(store: Store, read: StoredGame, after: Pov, *, keep_place: bool = False) -> Pov:
    """One transaction writes the match, its people's careers and the boards."""
    before, match = read.pov.match, after.match
    due = [at for at in before.playing if counted(Pov(match, at)) != counted(Pov(before, at))]
    players = store.players_at(read) if due and match.shared else {after.seat: read.player}
    with _transaction(store, players.values()):
        for seat in due:
            if seat in players:
                match = _count(store, players[seat], Pov(before, seat), Pov(match, seat))
        after = Pov(match, after.seat)
        if outcome := ranked_outcome(read.pov, after):
            after = after.with_person(ranked_result=store.rate(read.player, after, outcome))
        store.put_game(read, after.match, None, keep_place=keep_place)
    return after


@contextmanager
def _transaction(store: Store, players: Iterable[str]) -> Iterator[None]:
    try:
        with store.transaction(*players):
            yield
    except NotFound:
        # Someone at the table has just been deleted, or has signed in as another player.
        raise Stale from None


def _count(store: Store, player: str, was: Pov, now: Pov) -> Match:
    # A hand that a computer finishes for someone who has just given up is not theirs.
    already = Counted(counted(now).hands) if now.person.given_up else counted(was)
    before = store.career(player)
    now = Pov(marked_if_tried(before.daily, now.match), now.seat)
    career, earned = update_career(before, now, already)
    put_career(store, player, before, career, [now])
    return now.with_person(earned=earned).match


def add_game(store: Store, match: Match, players: Mapping[int, str]) -> None:
    """Store a new match, with a player for each person's seat. It parks their other games."""
    for player in players.values() if match.standing == "study" else ():
        check_size(store, player)
    with store.transaction(*players.values()):
        for player in players.values():
            if match.standing == "ranked":
                _check_ranked(store, player)
            store.drop_untouched(player)
            check_room(store, player, int(match.open))
            if match.standing != "study":
                store.put_choice(player, NewGameChoice(match.level, match.game.rules))
        store.add_game(match, players, None)


def check_room(store: Store, player: str, opening: int) -> None:
    if opening and len(store.game_ids(player, open=True)) + opening > limits.OPEN_GAMES:
        raise Conflict("too_many_games", limit=limits.OPEN_GAMES)


def check_size(store: Store, player: str) -> None:
    """For what a file can bring: games that are played here grow far too slowly to matter."""
    if store.size(player) > limits.STORED_BYTES:
        raise Conflict("too_much_stored", megabytes=limits.STORED_BYTES // 1_000_000)


def _check_ranked(store: Store, player: str) -> None:
    if game_id := store.open_ranked(player):
        if not store.is_damaged(player, game_id):
            raise Conflict("ranked_game_open", id=game_id)
        # It is in no download, so nothing can mend it.
        store.drop_game(player, game_id)
    if store.profile(player).nickname is None:
        raise Conflict("ranked_needs_nickname")
