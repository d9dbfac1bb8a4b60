"""Downloading all of a player's data."""

import json

from ..formats.codec import to_text
from ..match.archive import Archive, archive_to_json
from ..match.careers import counted
from ..match.permissions import may
from ..match.play import take_help
from .caller import Caller
from .matches import commit
from .routing import Download, route
from .saves import load_saves


def _join_downloads(device: Download, server: Download | None) -> Download:
    """Of a game that differs between the two, both copies go in: a restore knows what to keep."""
    if server is None:
        return device
    file, ours = json.loads(server.text), json.loads(device.text)
    hands = {game["sitting"]["id"]: game["hands"] for game in file["games"]}
    saved = {save["id"] for save in file["saves"]}
    file["games"] += [
        one for one in ours["games"] if hands.get(one["sitting"]["id"]) != one["hands"]
    ]
    file["saves"] += [one for one in ours["saves"] if one["id"] not in saved]
    return Download(to_text(file), device.file_name)


@route("POST", "/api/me/download", where="joined", join=_join_downloads, queue="transfers")
def download_data(caller: Caller) -> Download:
    """All of the player's data but an open ranked game. For other open games it counts as help."""
    store, player = caller.store, caller.enrolled()
    # Saves are read first, so that none has a game which the loop below has not marked as helped.
    saves, saved = load_saves(store, player), store.saved_games(player)
    games, withheld = [], {}
    for game_id in reversed(store.game_ids(player)):
        if not (stored := store.game(player, game_id)):
            continue
        pov = stored.pov
        if pov.open_ranked or not may(pov, "export"):
            withheld[game_id] = counted(pov)
        elif not pov.untouched or game_id in saved:
            helped = take_help(pov)
            games.append(pov if helped is pov else commit(store, stored, helped))
    profile, saves = store.profile(player), [one for one in saves if one.game.id not in withheld]
    career = caller.career()
    career = career._replace(already_counted={**career.already_counted, **withheld})
    archive = Archive(games, saves, career, profile.nickname, profile.settings)
    text = to_text(archive_to_json(archive))
    return Download(text, f"{caller.runtime.now.date()}.corazones-data.json")
