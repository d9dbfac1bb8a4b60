"""Limits are for what comes in. Whatever play can produce is stored, listed and restored."""

import json
from datetime import UTC, datetime

import pytest
from sqlalchemy import select, update

from corazones import Game, Rules
from corazones.formats.savefile import LARGEST_START
from corazones.rules.game import seeded_hand
from corazones.server.store import schema
from corazones.server.store.schema import SECOND
from harness.positions import set_up
from tests.support.client import (
    career,
    download,
    import_game,
    listed,
    move,
    new_game,
    ok,
    play_game,
    play_hand,
    refused,
    restore,
    save,
    short_game,
)
from tests.support.device import DeviceClient

pytestmark = pytest.mark.both_databases

CLUBS = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC"
"""Whoever holds them all takes every trick."""
HEAVY = dict.fromkeys(CLUBS.split(), 30)


def check_all_opens(client, elsewhere):
    games = {*listed(client, "games"), *listed(client, "history")}
    restore(elsewhere, download(client))
    assert {*listed(elsewhere, "games"), *listed(elsewhere, "history")} == games
    assert career(elsewhere) == career(client)
    ok(client.delete("/api/me"), 204)


def starting_at(hand, total):
    rules = Rules(passing=False)
    return Game.set_up(seeded_hand(rules, 1, hand), seed=1, totals=(total,) * 4)


def retry(client, state, hand):
    """From the player's first card."""
    path = f"/api/games/{state['id']}/hands/{hand}/retry"
    replies = (client.post(path, json={"move": number}) for number in range(4))
    return next(one for one in replies if one.json().get("reason") != "not_your_move")


@pytest.mark.parametrize(
    ("held", "rules", "totals", "score"),
    [
        ((CLUBS,), Rules(values=HEAVY, moon="subtract"), (0, 0, 0, 0), -416),
        (("", CLUBS), Rules(values=HEAVY), (0, 0, 0, 0), 416),
        (("", CLUBS), Rules(target=500, exact_target_halves=True), (474, 0, 0, 0), -224),
    ],
)
def test_a_hand_of_any_score_is_retried_and_sent_as_a_challenge(
    client, new_client, held, rules, totals, score
):
    state = play_hand(client, import_game(client, set_up(*held, rules=rules, totals=totals)))
    path = f"/api/games/{state['id']}/hands/4"
    again = retry(client, state, 4)
    assert play_game(client, ok(again, 201))["challenge"]["score_to_beat"] == score
    link = client.post("/api/challenges", json=ok(client.get(f"{path}/challenge")))
    play_game(client, ok(link, 201))
    check_all_opens(client, new_client())


def test_a_puzzle_from_a_very_low_total_breaks_nothing(client, new_client, quick_coach):
    state = play_hand(client, import_game(client, starting_at(1, -LARGEST_START)))
    ok(client.get(f"/api/games/{state['id']}/hands/1/review"))
    puzzle = ok(client.get("/api/puzzles/next"))["puzzle"]
    assert puzzle["own"]
    other = new_client()
    check_all_opens(client, other)
    assert ok(other.get("/api/puzzles/next"))["puzzle"] == puzzle


def test_a_late_hand_is_retried_only_if_a_file_can_hold_it(client, new_client):
    state = import_game(client, starting_at(1_000_000, 0))
    state = play_hand(client, play_hand(client, state))
    again = ok(retry(client, state, 1_000_001), 201)
    file = client.post(f"/api/games/{again['id']}/export").content
    ok(client.post("/api/games/import", content=file), 201)
    state = import_game(client, starting_at(LARGEST_START, 0))
    state = play_hand(client, play_hand(client, state))
    assert refused(retry(client, state, LARGEST_START + 1), 409) == "too_far_to_retry"
    check_all_opens(client, new_client())


@pytest.mark.parametrize("year", [1601, 1969, 1971, 4500])
def test_a_game_played_under_a_wrong_clock_is_restored(device, new_client, year, quick_coach):
    device.now = datetime(year, 1, 1, tzinfo=UTC)
    state = short_game(device)
    save(device, state)
    ok(device.get(f"/api/games/{state['id']}/hands/1/review"))
    check_all_opens(device, new_client())


def test_a_stored_career_is_held_to_no_limit_on_files(site):
    client = site.client()
    short_game(client)
    with site.database.write() as connection:
        stored = json.loads(connection.scalar(select(schema.players.c.career)))
        stored["overall"]["worst_hand"] = 5000
        connection.execute(update(schema.players).values(career=json.dumps(stored)))
    assert ok(client.get("/api/records"))["worst_hand"] == 5000


@pytest.mark.parametrize("damage", ["", "{}", "[]", '{"format": 2, "game": 7}', '{"format": 99}'])
def test_rows_that_cannot_be_read_block_nothing_and_a_restore_mends_them(site, damage):
    client = site.client()
    good = short_game(client)
    # A download gives times in whole seconds, and a streak depends on the order of the games.
    with site.database.write() as connection:
        connection.execute(update(schema.seats).values(touched=schema.seats.c.touched - 2 * SECOND))
    bad = move(client, play_hand(client, new_game(client)))
    kept, spoilt = save(client, good), save(client, bad)
    file, records = download(client), ok(client.get("/api/records"))
    with site.database.write() as connection:
        key = select(schema.seats.c.match_key).filter_by(game_id=bad["id"]).scalar_subquery()
        connection.execute(update(schema.matches).filter_by(key=key).values(body=damage))
        connection.execute(update(schema.saves).filter_by(id=spoilt["id"]).values(body=damage))
        connection.execute(update(schema.players).values(last_choice="{"))
    assert (listed(client, "games"), listed(client, "history")) == ([], [good["id"]])
    assert listed(client, "saves", "saves") == [kept["id"]]
    assert ok(client.get("/api/me"))["game"] != bad["id"]
    assert restore(DeviceClient(), download(client)) == {"games": 1, "saves": 1}
    assert restore(client, file) == {"games": 1, "saves": 1}
    assert (listed(client, "games"), ok(client.get("/api/records"))) == ([bad["id"]], records)
    with site.database.write() as connection:
        connection.execute(update(schema.players).values(career=damage))
    assert ok(client.get("/api/records")) == records
    with site.database.write() as connection:
        connection.execute(update(schema.matches).values(body=damage))
    ok(client.delete("/api/me"), 204)
    with site.database.read() as connection:
        assert connection.scalar(select(schema.matches.c.key)) is None


def test_a_damaged_ranked_game_par_or_settings_block_nothing(site, ana):
    short_game(ana)
    assert ok(ana.get("/api/pars"))["games"]
    ranked = new_game(ana, ranked=True)
    with site.database.write() as connection:
        key = select(schema.seats.c.match_key).filter_by(game_id=ranked["id"]).scalar_subquery()
        connection.execute(update(schema.matches).filter_by(key=key).values(body="{"))
        connection.execute(update(schema.appraisals).values(body="[7"))
        connection.execute(update(schema.players).values(settings="[]"))
    me = ok(ana.get("/api/me"))
    assert (me["ranked_game"], me["settings"]) == (None, None)
    assert ok(ana.get("/api/pars"))["games"]
    assert new_game(ana, ranked=True)["standing"] == "ranked"


def test_a_row_mended_from_an_older_file_counts_its_hands_once(site):
    client = site.client()
    state = play_hand(client, new_game(client, rules={"target": 1000}))
    file = download(client)
    play_hand(client, state)
    with site.database.write() as connection:
        connection.execute(update(schema.matches).values(body=""))
    restore(client, file)
    assert ok(client.get("/api/records"))["hands"] == 1


def test_a_mended_game_counts_in_full_while_another_is_still_damaged(site):
    client, device = site.client(), DeviceClient()
    state = play_hand(client, new_game(client, rules={"target": 1000}))
    restore(device, download(client))
    play_hand(device, play_hand(device, state))
    short_game(client)
    both = download(client)
    with site.database.write() as connection:
        connection.execute(update(schema.matches).values(body="{"))
    short_game(client)
    for file, hands in ((download(device), 3 + 1), (both, 3 + 1 + 1)):
        restore(client, file)
        assert ok(client.get("/api/records"))["hands"] == hands


def test_mending_one_game_keeps_the_records_of_others_that_no_file_has(site):
    client = site.client()
    short_game(client)
    file = download(client)
    for _ in range(2):
        short_game(client)
    records = ok(client.get("/api/records"))
    with site.database.write() as connection:
        connection.execute(update(schema.matches).values(body="{"))
    assert restore(client, file)["games"] == 1
    assert ok(client.get("/api/records")) == records
