"""Real server processes: several on one database, behind a proxy, and under a flood."""

import re
import shlex
import socket
import ssl
import subprocess
from pathlib import Path

import httpx2
import ifaddr
import pytest

from corazones.server import limits
from corazones.server.addresses import local_url, phone_url
from corazones.server.config import Config
from harness.postgres import Postgres
from harness.servers import COMMAND, Server
from tests.support.caddy import behind_caddy
from tests.support.client import move, new_game, ok, refused, send_move
from tests.support.forking import ForkedServer
from tests.support.nginx import SITE, behind_nginx
from tests.support.proxy_checks import (
    check_cookies_and_links,
    check_that_a_table_streams,
    check_that_each_address_has_its_own_limits,
    check_that_the_largest_restore_arrives,
)
from tests.support.recipes import recipe


def test_one_game_is_played_alternately_through_two_processes(new_database_url, tmp_path):
    flags = ["--database-url", new_database_url()]
    with (
        ForkedServer(tmp_path / "one", *flags) as one,
        ForkedServer(tmp_path / "other", *flags) as other,
    ):
        clients = [one.client(), other.client()]
        state = new_game(clients[0], rules={"target": 40})
        clients[1].cookies = clients[0].cookies
        while state["phase"] != "over":
            state = move(clients[state["version"] % 2], state)
        records = [ok(client.get("/api/records")) for client in clients]
    assert records[0] == records[1]
    assert (records[0]["games"], records[0]["hands"]) == (1, len(state["scores"]))


def test_workers_share_a_port_and_stop_cleanly(tmp_path):
    with Server(tmp_path, "--workers", "2") as server:
        client = server.client(headers={"Connection": "close"})
        assert move(client, new_game(client), 10)["version"] == 10
    assert server.process.returncode == 0
    assert "Traceback" not in server.output


def test_a_lost_postgresql_gives_503_and_is_found_again_without_a_restart(tmp_path):
    with (
        Postgres() as postgres,
        ForkedServer(tmp_path, "--database-url", postgres.new_database()) as server,
    ):
        client = server.client()
        state = move(client, new_game(client))
        postgres.stop()
        try:
            assert refused(send_move(client, state), 503) == "storage_unavailable"
            assert client.get("/healthz").status_code == 503
        finally:
            postgres.start()
        assert move(client, state)["version"] == 2
    assert "The database failed" in server.output
    assert next(iter(client.cookies.values())) not in server.output


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        head = "POST /api/games/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000000"
        connection.sendall(f"{head}\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def test_a_server_on_every_ipv6_address_answers_at_the_one_that_it_prints(tmp_path):
    if not has_ipv6():
        pytest.skip("this machine has no IPv6")
    with Server(tmp_path, "--host", "::") as server:
        assert server.url == f"http://[::1]:{server.port}"
        again = [*COMMAND, "serve", "--host", "::", "--data-dir", server.data_dir]
        (server.data_dir / "port").write_text(str(server.port), encoding="utf-8")
        second = subprocess.run(again, capture_output=True, text=True, timeout=60)
        assert f"is already on port {server.port}" in second.stderr


@pytest.mark.parametrize(
    ("host", "ipv6", "local", "phone"),
    [
        ("0.0.0.0", ["fd00::7"], "127.0.0.1", "http://192.168.1.7:80/"),
        ("::", ["::1", "fe80::7", "2a00::7", "fd00::7"], "[::1]", "http://[fd00::7]:80/"),
        ("::0", ["fe80::7", "2a00::7"], "[::1]", "http://[2a00::7]:80/"),
        ("::", ["::1", "fe80::7"], "[::1]", None),
        ("fd00::7", ["fd00::7"], "[fd00::7]", "http://[fd00::7]:80/"),
    ],
)
def test_the_addresses_given_are_of_the_kind_that_it_listens_on(
    monkeypatch, host, ipv6, local, phone
):
    own = ["127.0.0.1", "172.17.0.1", "192.168.1.7", *[(ip, 0, 0) for ip in ipv6]]
    adapter = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP(ip, 24, "eth0") for ip in own])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    config = Config(data_dir=Path(), host=host, port=80)
    assert (local_url(config), phone_url(config)) == (f"http://{local}:80/", phone)


def test_the_service_may_open_more_files_than_it_allows_streams():
    assert int(re.search(r"LimitNOFILE=(\d+)", recipe("ini"))[1]) > 2 * limits.STREAMS_FOR_ALL


def test_the_manuals_backup_commands_work_on_the_recipes_server(own_server, postgres, tmp_path):
    new_game(own_server.client())
    program, data_dir = re.search(r"ExecStart=(\S+).* --data-dir (\S+)", recipe("ini")).groups()
    commands = recipe("sh", under="## Backups").replace("\\\n", "")
    for line in commands.splitlines():
        assert line.startswith(f"{program} ")
        assert f"--data-dir {data_dir}" in line
        line = line.replace(data_dir, own_server.data_dir.as_posix())
        line = line.replace("/var/backups", tmp_path.as_posix())
        line = re.sub(r"postgresql://\S+", lambda _: postgres.new_database(), line)
        printed = subprocess.check_output([*COMMAND, *shlex.split(line)[1:]], text=True)
        assert printed.endswith("Players: 1.\n")


@pytest.mark.parametrize("behind", [behind_caddy, behind_nginx])
def test_the_recipes_server_works_behind_a_proxy(tmp_path, behind):
    with behind(tmp_path) as proxy:
        check_cookies_and_links(proxy)
        check_that_a_table_streams(proxy)
        check_that_the_largest_restore_arrives(proxy)
        check_that_each_address_has_its_own_limits(proxy)


def test_nginx_is_reached_over_ipv6(tmp_path):
    if not has_ipv6():
        pytest.skip("this machine has no IPv6")
    with behind_nginx(tmp_path, ipv6=True) as proxy:
        trusted, host = ssl.create_default_context(cafile=proxy.certificate), {"Host": "localhost"}
        with httpx2.Client(verify=trusted, headers=host, trust_env=False) as client:
            assert client.get(f"http://[::1]:{proxy.plain_port}/").status_code == 301
            assert client.post(f"https://[::1]:{proxy.port}/api/games").status_code == 201


def test_the_manual_gives_the_lines_that_nginx_is_tested_with():
    assert " ".join(recipe("nginx").split()) in " ".join(SITE.split())
