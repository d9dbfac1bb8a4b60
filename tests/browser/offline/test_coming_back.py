"""Playing with the server away, and what happens when it is back."""

from playwright.sync_api import expect

from ...support.client import ok
from .steps import (
    SHORT,
    close,
    downloaded_copy,
    overwrite,
    play_into_a_trick,
    rows,
    trick,
    turn_on,
    until,
)


def games_on_server(table):
    return table.api.get("/api/records").json()["games"]


def expect_games_shown(table, count):
    games = table.menu("records").locator("[data-figure=games] dd").first
    expect(games).to_have_text(str(count))
    close(table)


def test_a_whole_game_with_the_server_stopped_is_counted_once(installed, own_server):
    table = installed(url=own_server.url, settings={"level": "expert", "rules": {"target": 27}})
    own_server.stop()
    table.page.close()
    table.page = table.context.new_page()
    table.go()
    play_into_a_trick(table)
    before = trick(table), table.hand()
    table.reload()
    assert (trick(table), table.hand()) == before
    table.play_game()
    expect(table.page.locator("[data-at-risk]")).to_be_visible()
    expect_games_shown(table, 1)

    uploads = []

    def lose_the_first_reply(route):
        reply = route.fetch()
        uploads.append(reply.json()["new"])
        route.fulfill(response=reply) if uploads[1:] else route.abort()

    own_server.start()
    table.context.route("**/api/uploads", lose_the_first_reply)
    for _ in range(2):
        expect_games_shown(table, 1)
    until(table, lambda: rows(table, "sent"))
    assert uploads == [True]
    (game,) = table.api.get("/api/history").json()["games"]
    assert (game["standing"], game["level"], games_on_server(table)) == ("casual", "expert", 1)
    assert table.api.get("/api/ranking?board=wins").json()["entries"] == []
    expect_games_shown(table, 1)


def test_a_tunnel_stops_nothing_and_the_server_never_thinks_for_the_devices_game(installed):
    table = installed(settings=SHORT | {"volume": 0.25, "coach": True})
    play_into_a_trick(table)
    table.context.set_offline(True)
    table.press(table.action("hint"))
    expect(table.page.locator("[data-hint]")).to_be_visible()
    table.play_game()
    table.context.set_offline(False)
    until(table, lambda: games_on_server(table) == 1)
    asked = []
    table.context.on("request", lambda request: asked.append(request.url))
    table.reload()
    expect(table.page.locator("[data-par]").first).to_be_visible()
    expect(table.page.locator("[data-points-lost]").first).to_be_visible()
    assert [url for url in asked if "/hands/" in url] == []

    # As Safari does after a week away: all is cleared but the cookie.
    table.page.goto("about:blank")
    kinds = "local_storage,indexeddb,service_workers,cache_storage"
    clear = {"origin": table.url, "storageTypes": kinds}
    table.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", clear)
    table.context.add_init_script("localStorage.removeItem('corazones.settings')")
    table.go()
    assert '"volume":0.25' in table.page.evaluate("localStorage['corazones.settings']")
    expect_games_shown(table, 1)
    expect(table.menu("offline").locator("[data-offline=off]")).to_be_visible()


def test_a_server_game_waits_intact_while_another_is_played(visit):
    table = visit(settings=SHORT)
    table.expect_errors("net::ERR_")
    play_into_a_trick(table)
    turn_on(table)
    waiting, hand = table.state(), table.hand()
    table.context.set_offline(True)
    table.card(table.choosable()[0]).press("Enter")
    table.press(table.action("play-offline"))
    expect(table.page.locator("[data-connection-lost]")).to_have_count(0)
    table.wait()
    table.pass_cards()
    table.context.set_offline(False)
    assert table.state() == waiting

    table.press(table.menu("save").locator("[data-save=parked] [data-action=load]").last)
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.hand() == hand
    table.play()
    table.reload()
    assert sorted(table.hand()) == sorted(table.state()["hand"])
    assert len(table.hand()) == len(hand) - 1


def test_an_illegal_upload_is_refused_and_stays_on_the_device(installed):
    table = installed()
    table.expect_errors("422")
    table.context.set_offline(True)
    table.play_game()
    ((game_id, row),) = rows(table, "ended").items()
    row["game"]["hand_times"] = []
    overwrite(table, f"ended/{game_id}", row)
    table.context.set_offline(False)
    refused = table.menu("offline").locator("[data-refused]")
    expect(refused).to_contain_text("stays on this device")
    table.check_access()
    with table.page.expect_download():
        table.press(refused.get_by_role("button", name="Export it"))
    assert rows(table, "ended")[game_id]["game"] == row["game"]
    assert games_on_server(table) == 0


def test_a_copy_holds_both_hosts_games_and_deleting_empties_both(installed, server):
    table = installed()
    table.pass_cards()
    table.menu("save")
    table.press(table.action("save"))
    (on_device,) = until(table, lambda: rows(table, "save") and rows(table, "open"))
    on_server = table.api.post("/api/games").json()["id"]
    table.api.post(f"/api/games/{on_server}/give-up")
    close(table)
    copy = downloaded_copy(table, panel="data")
    assert {game["sitting"]["id"] for game in copy["games"]} == {on_device, on_server}
    with server.client() as stranger:
        assert ok(stranger.post("/api/me/data", json=copy)) == {"games": 2, "saves": 1}

    table.press(table.menu("data").get_by_role("button", name="Delete everything"))
    with table.page.expect_navigation():
        table.press(table.panel.locator("button.danger").last)
    table.wait()
    assert on_device not in rows(table, "open")
    assert rows(table, "save") == {}
    assert table.api.get("/api/history").json()["games"] == []
