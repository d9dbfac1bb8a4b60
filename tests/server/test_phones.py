"""Letting phones join: who may, what it opens, and what a restart keeps."""

import asyncio
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection

import httpx2
import ifaddr
import pytest

from corazones.match.refusals import Conflict
from corazones.server import home_network
from corazones.server.addresses import home_addresses
from corazones.server.config import Config
from corazones.server.home_network import HomeNetwork, is_personal
from harness.servers import wait_for
from tests.support.client import new_game, ok, refused
from tests.support.phones import HOME, home_server, listens_at_home, need_home_address, owners_token
from tests.support.tables import join, new_table, stream


@pytest.fixture
def server(tmp_path):
    with home_server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output


def owner_of(server):
    client = server.client()
    ok(client.post("/api/me/owner", json={"token": owners_token(server)}))
    return client


def phone_at(server):
    client = server.client()
    client.base_url = f"http://{HOME}:{server.port}"
    return client


def turn(client, on, **headers):
    return client.put("/api/phones", json={"on": on}, headers=headers)


def test_it_is_closed_until_the_owner_opens_it_and_then_each_phone_is_its_own_player(server):
    owner, home = owner_of(server), f"http://{HOME}:{server.port}/"
    invitation = f"/api/tables/{new_table(owner)['id']}/invitation"
    code = {"code": ok(owner.post("/api/me/recovery"))["code"]}
    closed = {"link": None, "switch": "off", "problem": None, "caller": "owner"}
    assert ok(owner.get("/api/phones")) == closed
    assert ok(owner.get(invitation))["local_only"]
    assert not listens_at_home(server.port)

    assert ok(turn(owner, True))["link"]["url"] == home
    people = [owner, phone_at(server), phone_at(server)]
    for phone in people[1:]:
        new_game(phone)
    assert len({ok(person.get("/api/me"))["id"] for person in people}) == 3
    for reply in (owner.get(invitation), owner.post("/api/me/recovery/link", json=code)):
        assert ok(reply)["link"]["url"].startswith(f"{home}#")
        assert not ok(reply)["local_only"]
    assert refused(people[1].post("/api/me/recovery/link", json=code), 422) == "unknown_code"

    renamed = people[1].get("/api/me", headers={"Host": f"other.test:{server.port}"})
    assert refused(renamed, 403) == "wrong_host"
    foreign = people[1].post("/api/games", json={}, headers={"Origin": "http://other.test"})
    assert refused(foreign, 403) == "cross_site"
    ok(people[1].post("/api/games", json={}, headers={"Origin": home.rstrip("/")}), 201)


def test_nobody_but_the_owner_at_the_computer_can_use_the_switch(server):
    owner, other = owner_of(server), server.client()
    new_game(other)

    def check_refused(on):
        for client in (other, server.client()):
            assert refused(turn(client, on), 403) == "not_owner"
        assert refused(turn(owner, on, **{"X-Forwarded-For": "192.168.1.9"}), 403) == "not_owner"
        for site in ("http://other.test", f"http://{HOME}:{server.port}"):
            assert refused(turn(owner, on, Origin=site), 403) == "cross_site"
        assert listens_at_home(server.port) != on

    check_refused(True)
    assert ok(other.get("/api/phones"))["caller"] == "same_computer"
    ok(turn(owner, True))
    phone = phone_at(server)
    code = ok(owner.post("/api/me/phone"))["link"]["url"].partition("#recover=")[2]
    signed_in = ok(phone.post("/api/me/recover", json={"code": code}))
    assert signed_in["id"] == ok(owner.get("/api/me"))["id"]
    assert refused(turn(phone, False), 403) == "not_owner"
    assert refused(turn(phone, False, Host=f"127.0.0.1:{server.port}"), 403) == "wrong_host"
    check_refused(False)


def test_turning_it_off_drops_the_phones_connections_and_no_others(server):
    owner, phone = owner_of(server), phone_at(server)
    ok(turn(owner, True))
    table = new_table(owner)
    ok(join(phone, table))
    with (
        closing(HTTPConnection(HOME, server.port, timeout=30)) as idle,
        stream(phone, table) as theirs,
        stream(owner, table) as own,
    ):
        idle.request("GET", "/healthz")
        idle.getresponse().read()
        next(theirs)
        assert ok(turn(owner, False))["link"] is None
        assert not listens_at_home(server.port)
        with suppress(ConnectionResetError):
            assert idle.sock.recv(1) == b""
        with pytest.raises((httpx2.RemoteProtocolError, httpx2.ReadError)):
            list(theirs)
        ok(join(server.client(), table, "Cris"))
        assert any(message["table"]["seats"][1]["name"] == "Cris" for message in own)
    ok(turn(owner, True))
    assert ok(phone.get(f"/api/tables/{table['id']}"))["you"] == 2


def test_a_restart_keeps_the_choice_but_not_behind_a_proxy(server):
    owner, flags = owner_of(server), server.flags

    def restart(*more):
        server.stop()
        server.flags = (*flags, *more)
        server.start()

    ok(turn(owner, True))
    restart("--public-url", "http://hearts.test")
    assert not listens_at_home(server.port)
    assert refused(turn(owner, True), 403) == "not_owner"
    restart()
    new_game(phone_at(server))
    assert '"Let phones join" is on: anyone on this network can play' in server.output
    assert f"delete {server.data_dir / 'phones-may-join'}" in server.output
    ok(turn(owner, False))
    restart()
    assert not listens_at_home(server.port)
    assert "Closed to the network" in server.output


def test_a_port_that_is_taken_at_home_is_refused_and_leaves_it_off(server):
    owner = owner_of(server)
    with socket.create_server((HOME, server.port)):
        assert ok(turn(owner, True), 409) == {"reason": "home_port_taken", "port": str(server.port)}
    assert ok(owner.get("/api/phones"))["switch"] == "off"
    assert not (server.data_dir / "phones-may-join").exists()


@pytest.mark.parametrize(
    ("settings", "workers", "personal"),
    [
        ({}, 1, True),
        ({}, 2, False),
        ({"host": "0.0.0.0"}, 1, False),
        ({"trust_proxy": "127.0.0.1"}, 1, False),
        ({"public_url": "https://hearts.test"}, 1, False),
    ],
)
def test_only_one_persons_own_server_has_the_switch(tmp_path, settings, workers, personal):
    assert is_personal(Config(data_dir=tmp_path, **settings), workers) == personal


def test_a_data_folder_from_another_computer_opens_nothing(tmp_path):
    (tmp_path / "phones-may-join").write_text(f"not-{socket.gethostname()}", encoding="utf-8")
    home = HomeNetwork(Config(data_dir=tmp_path, home_address=HOME))
    assert (home.on, home.address, home.file.exists()) == (False, None, False)


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4"}, None),
        ({"eth0": "93.184.216.34"}, None),
        ({"utun3": "10.8.0.2", "en0": "10.0.0.7"}, "10.0.0.7"),
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Wi-Fi": "192.168.1.7"}, "192.168.1.7"),
        ({"Hyper-V Virtual Ethernet Adapter": "192.168.80.1", "Intel": "10.0.0.7"}, "10.0.0.7"),
        ({"Hyper-V Virtual Ethernet Adapter #2": "192.168.1.7"}, "192.168.1.7"),
        ({"TAP-Windows Adapter V9": "10.8.0.2", "ppp0": "10.1.1.1", "ztabc": "10.2.2.2"}, None),
    ],
)
def test_the_home_address_is_private_and_of_a_real_adapter(monkeypatch, tmp_path, adapters, chosen):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert home_addresses(Config(data_dir=tmp_path)) == ([chosen] if chosen else [])


def test_it_follows_the_network_while_it_is_on_and_closes_when_its_file_goes(monkeypatch, tmp_path):
    need_home_address()
    network, listening, checks = [], set(), []

    def addresses(config):
        checks.append(found := list(network))
        if "failing" in found:
            raise OSError
        return found

    monkeypatch.setattr(home_network, "home_addresses", addresses)
    monkeypatch.setattr(home_network, "_CHECK_SECONDS", 0.01)

    async def accept(listener, state):
        listening.add(address := listener.getsockname()[0])

        async def disconnect():
            listener.close()
            listening.remove(address)

        return disconnect

    async def until(condition):
        await asyncio.to_thread(wait_for, condition, "the listener")

    async def scenario():
        home = HomeNetwork(Config(data_dir=tmp_path, port=0))
        await home.start(accept)
        checking = asyncio.create_task(home.keep_checking())
        with pytest.raises(Conflict, match="no_home_network"):
            await home.turn_on()
        assert not home.on
        network[:] = [HOME]
        await home.turn_on()
        monkeypatch.setattr(socket, "gethostname", lambda: "renamed")
        for now in (["failing"], ["127.0.0.1", HOME]):
            network[:] = now
            await until(lambda now=now: checks.count(now) > 1)
            assert listening == {HOME}
        network.clear()
        await until(lambda: home.problem == "no_home_network")
        assert (home.on, home.url, listening) == (True, None, set())
        network[:] = ["127.0.0.1"]
        await until(lambda: listening == {"127.0.0.1"})
        home.file.unlink()
        await until(lambda: not listening)
        assert not home.on
        checking.cancel()

    asyncio.run(scenario())
