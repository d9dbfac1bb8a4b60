import os
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import exc, insert, text

from corazones.server.store import postgresql
from corazones.server.store.migrate import open_database
from corazones.server.store.schema import facts
from harness.servers import wait_for
from tests.support.client import move, new_game, ok, refused, send_move

freezes = pytest.mark.skipif(os.name == "nt", reason="Windows cannot stop a process by a signal")


@pytest.fixture
def database(postgres, monkeypatch):
    monkeypatch.setattr(postgresql, "POOL_SECONDS", 0.1)
    with closing(open_database(postgres.new_database())) as opened:
        yield opened


def test_a_database_made_under_the_c_locale_keeps_any_name(postgres, new_site):
    url = postgres.new_database("ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    client = new_site(url).client("Ñandú 心")
    assert move(client, new_game(client))["version"] == 1
    assert ok(client.get("/api/me"))["nickname"] == "Ñandú 心"


def test_a_database_that_takes_no_writes_is_refused_at_start_up(postgres):
    url = postgres.new_database()
    open_database(url).close()
    with pytest.raises(ValueError, match=r"cannot be written: .* read-only"):
        open_database(f"{url}?options=-c%20default_transaction_read_only%3Don")


@freezes
def test_a_server_that_stops_answering_gives_503_until_it_answers_again(
    postgres, new_site, monkeypatch
):
    monkeypatch.setattr(postgresql, "CONNECT_SECONDS", 2)  # the least that psycopg allows
    client = new_site(postgres.new_database()).client()
    state = move(client, new_game(client))
    with postgres.frozen(), monkeypatch.context() as patch:
        patch.setattr(postgresql, "SILENCE_SECONDS", 0.1)
        # The pooled connection is silent, and then a new one is.
        assert refused(send_move(client, state), 503) == "storage_unavailable"
        assert client.get("/healthz").status_code == 503
    wait_for(lambda: client.get("/healthz").status_code == 200, "the database")
    assert move(client, state)["version"] == 2


@freezes
@pytest.mark.parametrize("rows", [1, 2])
def test_a_transaction_cut_off_by_silence_is_dropped(postgres, database, monkeypatch, rows):
    with (
        ExitStack() as outage,
        pytest.raises(exc.OperationalError, match="no answer"),
        database.write() as connection,
    ):
        connection.execute(insert(facts), {"name": "lost", "value": ""})
        outage.enter_context(postgres.frozen())
        outage.enter_context(monkeypatch.context()).setattr(postgresql, "SILENCE_SECONDS", 0.1)
        connection.execute(insert(facts), [{"name": f"lost{n}", "value": ""} for n in range(rows)])
    with database.read() as connection:
        assert connection.scalar(text("SELECT count(*) FROM facts WHERE name LIKE 'lost%'")) == 0


def test_the_wait_for_a_free_connection_ends(database):
    with ExitStack() as held:
        for _ in range(database.engine.pool.size()):
            held.enter_context(database.read())
        with pytest.raises(exc.TimeoutError):
            database.check_writable()


def test_only_slow_work_may_outlast_the_silence(database, monkeypatch):
    with database.write(slow=True) as connection, monkeypatch.context() as patch:
        patch.setattr(postgresql, "SILENCE_SECONDS", 0.05)
        assert connection.scalar(text("SELECT 1 FROM pg_sleep(0.3)")) == 1
    with pytest.raises(exc.OperationalError, match="no answer"), database.write() as connection:
        monkeypatch.setattr(postgresql, "SILENCE_SECONDS", 0.05)
        connection.execute(text("SELECT pg_sleep(30)"))
