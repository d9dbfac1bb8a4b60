"""What must hold of a server behind any proxy."""

from corazones.app.limits import ARCHIVE_BYTES
from corazones.server.limits import NEW_PLAYERS_PER_HOUR

from .client import download, listed, move, new_game, ok, restore
from .tables import first, join, new_table


def check_cookies_and_links(proxy):
    client = proxy.client()
    assert "Corazones" in client.get("/").text
    created = client.post("/api/games")
    assert "Secure" in created.headers["set-cookie"]
    assert move(client, ok(created, 201), 3)["version"] == 3
    assert ok(client.post("/api/me/recovery"))["link"]["url"].startswith(f"{proxy.url}/#recover=")
    assert client.post("/api/games", headers={"Origin": "https://evil.test"}).status_code == 403


def check_that_a_table_streams(proxy):
    """A proxy that buffers gives the first message only as the stream ends, so no second comes."""
    host, guest = proxy.client(), proxy.client()
    table = new_table(host)
    headers = {"Accept": "text/event-stream", "Accept-Encoding": "gzip, zstd"}
    with host.stream("GET", f"/api/tables/{table['id']}/live", headers=headers) as reply:
        assert "content-encoding" not in reply.headers
        messages = (line for line in reply.iter_lines() if line.startswith("data:"))
        assert '"Ana"' in next(messages)
        ok(join(guest, table, "Beto"))
        first(messages, lambda message: '"Beto"' in message)


def check_that_the_largest_restore_arrives(proxy):
    client, other = proxy.client(), proxy.client()
    move(client, new_game(client))
    # The spaces come first, so that a body which is cut short has lost the game.
    restore(other, download(client).rjust(ARCHIVE_BYTES))
    assert len(listed(other, "games")) == 1


def check_that_each_address_has_its_own_limits(proxy):
    """After this, no new player can come from 127.0.0.1."""
    client, statuses = proxy.client(), set()
    for number in range(NEW_PLAYERS_PER_HOUR + 10):
        client.cookies.clear()
        forged = {"X-Forwarded-For": f"192.0.2.{number}"}
        statuses.add(client.post("/api/games", headers=forged).status_code)
    assert statuses == {201, 429}
    assert proxy.client("127.0.0.2").post("/api/games").status_code == 201
