"""Restoring a download."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

from ..formats.settings import restore_settings
from ..match.archive import Archive, parse_archive
from ..match.careers import counted
from ..match.model import Pov
from ..match.refusals import Conflict
from ..match.saves import Save
from ..progress.career import Career, Counted, absorb
from ..progress.daily import latest_day
from ..progress.joining import with_records_of, within_import_limit
from . import limits
from .caller import Caller
from .first_tries import put_career
from .importer import GameImporter
from .matches import check_room, check_size, load_games
from .open_hands import refuse_open_rivals
from .player import check_settings, put_merged_settings
from .routing import route
from .saves import load_saves
from .store import Stale, Store, retry

_GAMES_AT_ONCE = 50


@dataclass(frozen=True)
class Restored:
    """How many games and saves were new to this host."""

    games: int
    saves: int


@route("POST", "/api/me/data", where="server", queue="transfers", body_bytes=limits.ARCHIVE_BYTES)
def restore_data(caller: Caller, file: bytes) -> Restored:
    """Add a download's games, as casual, and its saves and achievements to this player's.

    Run again, after an interruption too, it adds nothing twice.
    """
    archive = parse_archive(file)
    check_settings(archive.settings or {})
    store, player = caller.store, caller.enrolled()
    opening = [pov for pov in archive.games if pov.open]
    for pov in opening[: limits.OPEN_GAMES]:
        refuse_open_rivals(caller, pov.match)
    held = set(store.game_ids(player))
    check_room(store, player, len({pov.id for pov in opening} - held))
    _new_saves(store, player, archive.saves)  # too many are refused before any game is written
    check_size(store, player)
    before, new_games, as_in_file = store.career(player), 0, True
    arriving = {pov.id for pov in archive.games} - held
    erased = {key: part for key, part in archive.career.already_counted.items() if key in arriving}
    for at in range(0, len(archive.games), _GAMES_AT_ONCE):
        some = archive.games[at : at + _GAMES_AT_ONCE]
        new, alike = retry(partial(_restore_games, store, player, some, erased))
        new_games, as_in_file = new_games + new, as_in_file and alike

    replayable = {*store.game_ids(player, open=False), *(pov.id for pov in archive.games)}
    claimed = _with_credible_tries(archive.career, replayable, latest_day(caller.runtime.now))

    def finish() -> int:
        replayed = store.career(player)
        if (
            as_in_file
            and within_import_limit(archive.career)
            and _file_covers_records(store, player, replayed, archive)
        ):
            # A replay cannot tell in what order the hands were played, and lacks withheld games.
            # So a player who had never played also takes the file's achievements alone.
            start = replayed if before.play_xp else before._replace(daily=replayed.daily)
            career = with_records_of(start, _career_in_file(archive, held, replayed))
        else:
            career = replayed
        with store.transaction(player):
            if store.career(player) != replayed:
                raise Stale
            put_career(store, player, replayed, absorb(career, claimed))
            settings = restore_settings(store.profile(player).settings, archive.settings)
            put_merged_settings(store, player, settings)
            new_saves = _new_saves(store, player, archive.saves)
            for save in reversed(new_saves):
                store.put_save(player, save)
        return len(new_saves)

    new_saves = retry(finish)
    if archive.nickname:
        caller.offer_nickname(archive.nickname)
    return Restored(new_games, new_saves)


def _restore_games(
    store: Store, player: str, games: list[Pov], erased: Mapping[str, Counted]
) -> tuple[int, bool]:
    """Gives how many were new, and whether the player's copies now count just what these do."""
    importer, alike = GameImporter(store, player), True
    importer.skip({pov.id: erased[pov.id] for pov in games if pov.id in erased})
    for pov in games:
        kept = importer.merge(pov)
        alike &= pov.match.standing == "study" or (kept.id, counted(kept)) == (pov.id, counted(pov))
    with store.transaction(player):
        importer.write()
    return importer.new, alike


def _file_covers_records(store: Store, player: str, replayed: Career, archive: Archive) -> bool:
    """Whether the file's records hold all of the player's, and no more than its games explain."""
    theirs, in_file = archive.career, {pov.id for pov in archive.games}
    absent = {key: part for key, part in theirs.already_counted.items() if key not in in_file}
    parts = [*absent.values(), *_counted(archive.games).values()]
    most = sum(part.hands for part in parts)
    # If a seat was given away, a replay also counts the hands of its earlier player.
    least = replayed.hands - sum(counted(pov).hands for pov in archive.games if pov.match.shared)
    if not least <= theirs.hands <= most or replayed.given_up > theirs.given_up:
        return False
    others = {key: part for key, part in replayed.already_counted.items() if key not in in_file}
    others |= _counted(load_games(store, player, {*store.game_ids(player)} - in_file))
    return all(part <= absent.get(key, Counted()) for key, part in others.items())


def _with_credible_tries(career: Career, games: set[str], latest: date) -> Career:
    """A first try is taken on the file's word only if a reset has erased its game.

    Its day must have begun, too: only the latest days are kept, so it would push out a real one.
    """
    claims = career.daily.tries.items()
    tries = {day: one for day, one in claims if one.game not in games and day <= latest}
    return career._replace(daily=career.daily._replace(tries=tries))


def _counted(games: list[Pov]) -> dict[str, Counted]:
    return {pov.id: counted(pov) for pov in games if pov.match.standing != "study"}


def _career_in_file(archive: Archive, held: set[str], own: Career) -> Career:
    """The file's career. Of a game that the player has and the file lacks, `own` knows better."""
    withheld, theirs = held - {pov.id for pov in archive.games}, archive.career
    parts = {key: part for key, part in theirs.already_counted.items() if key not in withheld}
    parts |= {key: part for key, part in own.already_counted.items() if key in withheld}
    return theirs._replace(already_counted=parts)


def _new_saves(store: Store, player: str, arriving: list[Save]) -> list[Save]:
    """Refuses too many. Release 0.1.0 could pass the limit, and its downloads must come back."""
    listed = {save.id for save in load_saves(store, player)}
    new = list({save.id: save for save in arriving if save.id not in listed}.values())
    if new and len(listed) + len(new) > limits.SAVES * (1 if listed else 2):
        raise Conflict("too_many_saves", limit=limits.SAVES)
    return new
