import logging

import pytest
from sqlalchemy import event

from corazones.server import limits
from tests.support.client import move, new_game, ok, refused, send_move


@pytest.fixture
def local(new_site):
    return new_site().client()


def test_the_cookie_comes_with_the_first_game_and_is_renewed_on_use(new_site, local):
    assert "set-cookie" not in local.get("/api/records").headers
    first = local.post("/api/games").headers["set-cookie"]
    assert all(part in first for part in ("HttpOnly", "SameSite=lax", "Max-Age=34560000"))
    assert "Secure" not in first
    assert local.get("/api/records").headers["set-cookie"] == first
    other = new_site(public_url="https://hearts.test").client().post("/api/games")
    assert "Secure" in other.headers["set-cookie"]
    assert other.headers["set-cookie"].split("=")[0] != first.split("=")[0]


@pytest.mark.parametrize(
    "origin", ["https://evil.test", "null", "http://127.0.0.1:9", "http://127.0.0.1.evil.test"]
)
def test_a_write_from_another_site_is_refused(local, origin):
    assert refused(local.post("/api/games", headers={"Origin": origin}), 403) == "cross_site"
    assert local.post("/api/games", headers={"Origin": "http://127.0.0.1"}).status_code == 201


def test_on_loopback_only_its_own_and_the_public_name_are_answered(new_site, local):
    public = new_site(public_url="https://hearts.test").client()
    for host in ("localhost:8026", "127.0.0.1:1", "[::1]:8026"):
        assert local.get("/healthz", headers={"Host": host}).status_code == 200
    for host in ("evil.test", "hearts.test", "localhost.evil.test", "[", ""):
        assert refused(local.get("/healthz", headers={"Host": host}), 403) == "wrong_host"
    assert public.get("/healthz", headers={"Host": "hearts.test"}).status_code == 200
    assert public.post("/api/games", headers={"Origin": "https://hearts.test"}).status_code == 201


def test_every_reply_carries_the_policy(local):
    for path in ("/", "/api/me", "/api/nothing"):
        policy = local.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe-inline" not in policy
    assert refused(local.get("/api/nothing"), 404) == "not_found"
    assert refused(local.delete("/api/games"), 405) == "method_not_allowed"


def test_a_monitor_can_check_the_health_with_head(local):
    assert local.head("/healthz").status_code == 200
    assert local.head("/api/me/download").status_code == 405


def test_a_large_or_deep_body_is_refused(local):
    def post(content):
        return local.post(
            "/api/games", content=content, headers={"Content-Type": "application/json"}
        )

    assert refused(post(b" " * 20_000), 413) == "too_large"
    assert refused(post(iter([b" " * 10_000] * 3)), 413) == "too_large"
    assert post(b"[" * 15_000).json()["reason"] == "bad_request"
    assert post(b"\xff{").json()["reason"] == "bad_request"


@pytest.mark.parametrize("text", ['{"a": [[[[[1]]]]]}', '{"a": NaN}', '{"a": "\\ud800"}', "[]"])
def test_settings_that_could_not_be_sent_back_are_refused(local, text):
    reply = local.put(
        "/api/me/settings", content=text, headers={"Content-Type": "application/json"}
    )
    assert refused(reply, 422) == "bad_request"
    assert ok(local.get("/api/me"))["settings"] is None


@pytest.mark.parametrize(
    ("public_url", "address", "limited"),
    [(None, "127.0.0.1", False), (None, "192.0.2.7", True), ("https://hearts.test", "::1", True)],
)
def test_new_players_are_limited_but_for_the_machines_own_browser(
    new_site, monkeypatch, public_url, address, limited
):
    monkeypatch.setattr(limits, "NEW_PLAYERS_PER_HOUR", 2)
    site = new_site(public_url=public_url)
    replies = [
        site.client(address=address).post("/api/games", headers={"X-Forwarded-For": f"192.0.2.{n}"})
        for n in range(3)
    ]
    assert [reply.status_code for reply in replies] == [201, 201, 429 if limited else 201]
    assert site.client(address="192.0.2.8").post("/api/games").status_code == 201


def test_requests_are_limited(new_site, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_PER_MINUTE", 1)
    client = new_site().client(address="192.0.2.7")
    ok(client.get("/api/me"))
    reply = client.get("/api/me")
    assert (refused(reply, 429), reply.headers["retry-after"]) == ("too_many_requests", "2")


def test_a_full_disk_gives_503_loses_nothing_and_recovers(new_site, caplog):
    site = new_site()
    client = site.client()
    state = move(client, new_game(client))
    most_pages = [1]

    @event.listens_for(site.database.engine, "checkout")
    def limit_the_file(connection, *_):
        connection.execute(f"PRAGMA max_page_count={most_pages[0]}")

    body = {"game": state["id"], "name": "filler"}
    with caplog.at_level(logging.ERROR):
        statuses = [client.post("/api/saves", json=body).status_code for _ in range(30)]
    assert statuses[-1] == 503
    assert "disk is full" in caplog.text
    assert "computer_seed" not in caplog.text
    most_pages[0] = 2**30
    assert len(ok(client.get("/api/saves"))["saves"]) == statuses.count(201)
    assert client.post("/api/saves", json=body).status_code == 201


def test_a_lost_database_file_gives_503_until_it_is_back(new_site):
    site = new_site()
    client, file = site.client(), site.database.file
    state = new_game(client)
    site.database.close()
    away = file.rename(file.with_name("away"))
    assert refused(send_move(client, state), 503) == "storage_unavailable"
    assert client.get("/healthz").status_code == 503
    away.rename(file)
    assert move(client, state)["version"] == 1


def test_the_health_check_fails_on_a_database_that_cannot_be_written(new_site):
    site = new_site()
    ok(site.client().get("/healthz"))
    event.listen(site.database.engine, "checkout", lambda db, *_: db.execute("PRAGMA query_only=1"))
    assert refused(site.client().get("/healthz"), 503) == "storage_unavailable"
