"""This release's commands, beside a server of an earlier one."""

import json
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from corazones.cli import main
from corazones.rules.release import RELEASE
from corazones.server.store import migrate
from harness.servers import Server
from tests.support.client import ok
from tests.support.releases import EXPECTED, connect, earlier_database, schema


@pytest.fixture
def corazones(monkeypatch, capsys, tmp_path):
    """Runs the command in this process: its exit status, and all that it printed."""
    monkeypatch.setattr(migrate, "WAIT_FOR_OTHERS_SECONDS", 0.1)
    monkeypatch.setattr("corazones.server.running.run", lambda *_: pytest.fail("It started."))
    monkeypatch.setattr("webbrowser.open", lambda link: True)
    monkeypatch.chdir(tmp_path)

    def run(url, *words):
        where = ["--data-dir", tmp_path, "--database-url", url]
        monkeypatch.setattr(sys, "argv", ["corazones", *map(str, [*words, *where])])
        with pytest.raises(SystemExit) as ended:
            main.main()
        return ended.value.code or 0, "".join(capsys.readouterr())

    return run


@pytest.fixture
def url(new_database_url):
    return earlier_database(new_database_url())


@contextmanager
def on_the_usual_port(folder, **health):
    """A program that answers every request with `health`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.end_headers()
            self.wfile.write(json.dumps(health).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as program:
        (folder / "port").write_text(str(program.server_port), encoding="utf-8")
        threading.Thread(target=program.serve_forever, args=(0.01,)).start()
        try:
            yield program.server_port
        finally:
            program.shutdown()


def database_id(connection):
    return connection.execute("SELECT value FROM facts WHERE name = 'database'").fetchone()[0]


def test_a_backup_keeps_the_earlier_schema_and_restores(corazones, url, new_site, tmp_path):
    with connect(url) as earlier, connect(f"sqlite:///{tmp_path / 'sample'}") as sample:
        assert corazones(url, "backup", "copy")[0] == 0
        assert schema(earlier) == "0001"
        earlier_database(f"sqlite:///{tmp_path / 'sample'}")
        layout = "SELECT name, sql FROM sqlite_master ORDER BY name"
        with connect(f"sqlite:///{tmp_path / 'copy'}") as copy:
            assert schema(copy) == "0001"
            assert copy.execute(layout).fetchall() == sample.execute(layout).fetchall()
    assert corazones(f"sqlite:///{tmp_path / 'new'}", "restore", "copy")[0] == 0
    client = new_site(f"sqlite:///{tmp_path / 'new'}").client()
    client.cookies.update(EXPECTED["cookies"])
    for path in ("/api/games", "/api/history"):
        ids = [game["id"] for game in ok(client.get(path))["games"]]
        assert ids == [game["id"] for game in EXPECTED["replies"][path]["games"]] != []


def test_no_other_command_migrates(corazones, url):
    assert corazones(url, "backup", "copy")[0] == 0
    for words in ("restore copy", "hide Ñandú", "new-code Ñandú"):
        status, said = corazones(url, *words.split())
        assert (status, "is from an earlier Corazones" in said) == (2, True), said
    with connect(url) as earlier:
        assert schema(earlier) == "0001"


def test_a_server_that_cannot_have_its_port_does_not_migrate(corazones, url, tmp_path):
    with on_the_usual_port(tmp_path) as port:
        for command in (["serve"], []):
            assert corazones(url, *command, "--port", port)[1].startswith(f"Port {port} is in use")
    with connect(url) as earlier:
        assert schema(earlier) == "0001"


def test_an_earlier_server_on_the_usual_port_is_to_be_stopped_first(corazones, url, tmp_path):
    with connect(url) as earlier:
        with on_the_usual_port(tmp_path, database=database_id(earlier), release="0.1.0") as port:
            sentence = f"Corazones 0.1.0 is already on port {port}: stop it first.\n"
            assert corazones(url, "serve") == (2, sentence)
            status, said = corazones(url)
        assert (status, "stop any earlier server" in said, schema(earlier)) == (2, True, "0001")


def test_a_free_port_is_not_enough_while_an_earlier_server_has_the_database(
    corazones, url, tmp_path
):
    with connect(url) as earlier, on_the_usual_port(tmp_path) as usual:
        assert schema(earlier) == "0001"
        for words in ([], ["serve"], ["serve", "--port", "0"]):
            status, said = corazones(url, *words)
            assert (status, said.count("\n")) == (2, 1)
            assert "another program has it open" in said
        assert (schema(earlier), (tmp_path / "port").read_text("utf-8")) == ("0001", str(usual))
    with Server(tmp_path, "--database-url", url), connect(url) as connection:
        assert schema(connection) == migrate.known_schemas()[-1]


def test_an_operators_psql_holds_up_no_migration(postgres):
    url = earlier_database(postgres.new_database())
    with connect(f"{url}?application_name=psql") as psql:
        migrate.open_database(url, may_migrate=True).close()
        assert schema(psql) == migrate.known_schemas()[-1]


def test_an_earlier_server_with_the_same_schema_is_opened_and_named(corazones, tmp_path):
    url = f"sqlite:///{tmp_path / 'database'}"
    migrate.open_database(url).close()
    with (
        connect(url) as connection,
        on_the_usual_port(tmp_path, database=database_id(connection), release="0.0.9"),
    ):
        status, said = corazones(url)
    assert status == 0
    assert f"That is release 0.0.9: stop it first to start {RELEASE}." in said
