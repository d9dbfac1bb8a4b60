"""PostgreSQL behind PgBouncer in transaction mode, where a client has no session of its own."""

import threading
from contextlib import ExitStack, closing

import psycopg
import pytest

from corazones.server.store import watching
from corazones.server.store.backup import backup, restore
from corazones.server.store.migrate import open_database
from harness.postgres import behind_pgbouncer
from harness.servers import wait_for
from tests.support.client import move, new_game, ok
from tests.support.releases import EXPECTED, earlier_database
from tests.support.tables import join, new_table

SESSIONS = 3
LEFT_BEHIND = """
    SELECT name FROM pg_prepared_statements
    UNION ALL SELECT pg_listening_channels()
    UNION ALL SELECT name FROM pg_cursors WHERE name <> ''
    UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory'
    UNION ALL SELECT name FROM pg_settings WHERE source = 'session'
        AND name NOT IN ('application_name', 'client_encoding')  -- the pooler sets these itself
"""


@pytest.fixture
def pooled(postgres):
    """Puts a database behind the pooler. Afterwards, none of its sessions may hold any state."""
    with ExitStack() as held:
        urls = []

        def through_the_pooler(url):
            urls.append(held.enter_context(behind_pgbouncer(url, SESSIONS)))
            return urls[-1]

        yield through_the_pooler
        for url in urls * SESSIONS:
            # Each open transaction keeps a session, so the next gets another.
            connection = held.enter_context(closing(psycopg.connect(url)))
            assert connection.execute(LEFT_BEHIND).fetchall() == []


def test_two_servers_migrate_and_serve_a_game(postgres, pooled, new_site):
    url = pooled(earlier_database(postgres.new_database()))
    clients = [new_site(url).client() for _ in range(2)]
    for client in clients:
        client.cookies.update(EXPECTED["cookies"])
    state = new_game(clients[0], rules={"target": 1})
    while state["phase"] != "over":
        state = move(clients[state["version"] % 2], state)
    assert ok(clients[1].get("/api/history"))["games"][0]["id"] == state["id"]
    assert [client.get("/healthz").status_code for client in clients] == [200, 200]


def test_a_backup_is_taken_and_restored(postgres, pooled, new_site, tmp_path):
    site = new_site(pooled(postgres.new_database()))
    first = site.client("Ñandú 心")
    state = move(first, new_game(first))
    backup(site.database, tmp_path / "copy")
    url = pooled(postgres.new_database("ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0"))
    with closing(open_database(url)) as database:
        assert restore(tmp_path / "copy", database) == 1
    second = new_site(url).client()
    second.cookies = first.cookies
    assert ok(second.get("/api/me"))["nickname"] == "Ñandú 心"
    assert move(second, state) == move(first, state)


class Audience:
    def __init__(self):
        self.heard, self.rounds = {}, 0

    def listening(self):
        self.rounds += 1
        return {}

    def changed(self, revisions):
        self.heard |= revisions


def test_a_change_at_a_table_is_heard_without_waiting_for_the_next_round(
    postgres, pooled, new_site, monkeypatch
):
    monkeypatch.setattr(watching, "_ROUND_SECONDS", 600)
    url, audience, stop = pooled(postgres.new_database()), Audience(), threading.Event()
    site, other = new_site(url), new_site(url)
    watcher = threading.Thread(target=watching.keep_watching, args=(other.database, audience, stop))
    watcher.start()
    try:
        wait_for(lambda: audience.rounds, "the watcher")
        table = new_table(site.client())
        ok(join(site.client(), table))
        wait_for(lambda: audience.heard.get(table["id"]), "the change", 20)
    finally:
        stop.set()
        watcher.join()


def test_straight_to_postgresql_statements_are_still_prepared(postgres):
    with closing(open_database(postgres.new_database())) as database, database.read() as connection:
        count = "SELECT count(*) FROM pg_prepared_statements"
        assert [connection.exec_driver_sql(count).scalar() for _ in range(10)][-1] > 0
