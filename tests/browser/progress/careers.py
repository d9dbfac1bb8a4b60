"""Gives a page's player a past, over HTTP, since playing it in the browser would be slow."""

import json
import secrets
from datetime import datetime, timedelta

from corazones.formats.savefile import game_to_json
from corazones.match.archive import Archive, archive_to_json
from corazones.progress.career import Career
from tests.progress.built import after_each_hand
from tests.support.client import next_move


def post(table, path, body=None, method="POST"):
    reply = table.api.fetch(path, method=method, data=body)
    assert reply.ok, reply.text()
    return reply.json()


def read(table, path):
    reply = table.api.get(path)
    assert reply.ok, reply.text()
    return reply.json()


def exported(game, *, level="beginner", days_ago=0, helped=False):
    ended = datetime.now().astimezone() - timedelta(days=days_ago)
    # Begun after the page's own game was dealt, it would drop that one as untouched.
    started, when = (ended - timedelta(minutes=20)).isoformat(), ended.isoformat()
    sitting = {"id": secrets.token_hex(12), "started": started, "played": when}
    sitting |= {"hand_times": [when] * len(game.past), "helped_from": 0 if helped else None}
    return game_to_json(game) | {"level": level, "computer_seed": "1", "sitting": sitting}


def upload(table, game, **about):
    """Counts a finished game, or a script of hands, as played on the player's device."""
    if isinstance(game, list):
        *_, game = after_each_hand(game)
    post(table, "/api/uploads", json.dumps(exported(game, **about) | {"base": ""}).encode())


def play_last_card(table, script):
    """Restores a casual game that is one card short of its script, and plays it on the page."""
    *_, game = after_each_hand(script)
    hand = game.replay(len(script))
    passes = sum(map(bool, hand.passes))
    last = max(at for at, (seat, _) in enumerate(hand.plays) if seat == 0)
    # Dated tomorrow, it is the game last played, and the page opens on it.
    document = exported(game.position(hand.number, passes + last), days_ago=-1)
    backup = archive_to_json(Archive([], [], Career())) | {"games": [document]}
    post(table, "/api/me/data", json.dumps(backup).encode())
    table.go()
    table.play()


def join(table, nickname=None):
    nickname = nickname or secrets.token_hex(5)
    return post(table, "/api/me", {"nickname": nickname}, "PUT")["nickname"]


def play_until(table, state, stop):
    while not stop(state):
        state = post(table, f"/api/games/{state['id']}/moves", next_move(state))
    return state


def button(table, name):
    return table.panel.get_by_role("button", name=name, exact=True)


def press(table, *names):
    """Presses buttons of the top panel, one after another."""
    for name in names:
        table.press(button(table, name))
