"""Games at other tables reach their own records and their own chart of par, on every host."""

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
