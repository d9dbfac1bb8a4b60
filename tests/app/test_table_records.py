"""Games at other tables reach their own records and their own chart of par, on every host."""

import json

from tests.support.client import act, career, download, move, new_game, ok, play_game, restore


def short_game(client, **table):
    return play_game(client, new_game(client, rules={"target": 1, **table}))


def test_each_table_has_its_records_and_a_download_restores_them(client, new_client):
    six = short_game(client, seats=6)
    short_game(client, partners=True)
    ok(act(client, move(client, new_game(client, rules={"seats": 3})), "give-up"))
    records = ok(client.get("/api/records"))
    assert (records["hands"], records["given_up"], records["places"]) == (0, 0, [0] * 4)
    assert {
        table: (len(there["places"]), there["games"], there["given_up"])
        for table, there in records["tables"].items()
    } == {"three": (3, 0, 1), "six": (6, 1, 0), "partners": (2, 1, 0)}
    assert records["tables"]["six"]["recent"][0]["total"] == six["totals"][0]

    restore(other := new_client(), download(client))
    assert career(other) == career(client)


def test_the_chart_of_par_is_of_one_table(client):
    four, five = short_game(client), short_game(client, seats=5)

    def charted(query):
        return {hand["id"] for hand in ok(client.get(f"/api/pars?new=0{query}"))["missing_hands"]}

    assert (charted(""), charted("&table=five")) == ({four["id"]}, {five["id"]})
    assert charted("&table=partners") == set()


def test_a_game_at_another_table_counts_as_a_game_and_its_review_at_that_table(client):
    state = short_game(client, seats=6)
    assert ok(client.get("/api/me"))["games"] == 1
    ok(client.get(f"/api/games/{state['id']}/hands/1/review"))
    lost = ok(client.get("/api/points-lost"))
    assert (len(lost["hands"]), len(lost["tables"]["six"]["hands"])) == (0, 1)


def test_a_file_with_more_hands_at_a_table_than_its_games_explain_is_replayed(client, new_client):
    short_game(client, seats=6)
    file = json.loads(download(client))
    file["career"]["tables"]["six"]["overall"]["hands"] = 500
    restore(other := new_client(), json.dumps(file))
    assert career(other) == career(client)
