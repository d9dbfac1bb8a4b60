"""A home network that any machine has: a second loopback address stands for the computer's own."""

import socket

import pytest

from corazones.server.config import Config
from corazones.server.store import keys, players
from corazones.server.store.migrate import open_database

from .forking import ForkedServer

HOME = "127.0.0.2"


def need_home_address():
    try:
        socket.create_server((HOME, 0)).close()
    except OSError:
        pytest.skip(f"this machine has no {HOME}: on macOS, `ifconfig lo0 alias {HOME}` adds it")


def home_server(folder, *flags):
    need_home_address()
    return ForkedServer(folder, "--home-address", HOME, *flags)


def owners_token(server):
    """What the `corazones` command puts in the link that it opens."""
    database = open_database(Config(data_dir=server.data_dir).database)
    try:
        with database.write() as connection:
            return keys.new_link(connection, players.owner(connection), "owner")
    finally:
        database.close()


def listens_at_home(port):
    try:
        socket.create_connection((HOME, port), timeout=60).close()
    except ConnectionError:
        return False
    return True
