"""`verify` calls a differing move a failure, so every way of playing must give none."""

import pytest

from corazones.coach.verify import verify
from tests.support.client import act, download, move, new_game, ok, play_game, read, restore
from tests.support.device import DeviceClient
from tests.support.tables import at_table, play_until, started


def checked(client, state, commitment):
    document = ok(act(client, read(client, state), "export"))
    result = verify(document, commitment)
    assert result.outcome == "verified", str(result)
    return document, result


@pytest.mark.parametrize("level", ["intermediate", "expert"])
def test_a_game_with_undos_that_goes_from_the_server_to_a_device_and_back(site, level):
    server, device, other = site.client(), DeviceClient(), site.client()
    first = new_game(server, level=level, rules={"target": 45, "values": {"KS": 10, "TD": -10}})
    ok(act(server, move(server, first), "undo"))
    ok(act(server, move(server, read(server, first), 4), "undo"))
    restore(device, download(server))
    ok(act(device, move(device, read(device, first), 5), "undo"))
    restore(other, download(device))
    play_game(other, read(other, first))
    _, result = checked(other, first, first["commitment"])
    assert 4 * result.moves == 3 * result.all_moves


def test_a_game_against_the_master(site):
    client = site.client()
    first = new_game(client, level="master", rules={"target": 1})
    move(client, first, 3)
    assert checked(client, first, first["commitment"])[1].moves >= 9


def test_a_shared_game_with_passes_out_of_order_a_stand_in_and_someone_who_left(people, time):
    ana, beto, cris, *_ = people
    table = started([ana, beto, cris], level="expert", rules={"target": 30}, turn_seconds=30)
    commitment = read(beto, table)["commitment"]
    for client in (beto, ana):
        move(client, read(client, table))
    time.passes(30, table, beto)
    play_until([ana, beto, cris], table, lambda state: len(state["hand"]) < 8)
    ok(at_table(cris, table, "leave"), 204)
    play_until([ana, beto], table)
    document, result = checked(beto, table, commitment)
    stand_ins = document["sitting"]["table"]["stand_in_moves"]
    assert [1, 1, 0] in stand_ins and [1, 1, 13] in stand_ins
    assert result.moves == result.all_moves // 4 + len(stand_ins)
