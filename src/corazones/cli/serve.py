"""`corazones` and `corazones serve`."""

import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Context, Exit, Option

from ..rules.release import RELEASE
from .options import (
    DatabaseOption,
    DataDirOption,
    HostOption,
    PortOption,
    PublicUrlOption,
    data_folder,
    opened_database,
)
from .ports import PortInUse, listen, remember_port, serves, usual_port

if TYPE_CHECKING:
    from ..server.config import Config


def play(
    context: Context,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
    data_dir: DataDirOption = None,
    database_url: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    version: Annotated[bool, Option("--version", help="Print the release, and exit.")] = False,
) -> None:
    """Corazones, the card game Hearts. With no command, it opens the game in your browser."""
    if version:
        _say(f"corazones {RELEASE}")
        raise Exit
    if context.invoked_subcommand is not None:
        # A flag before the command counts as if it came after.
        given = {name: value for name, value in context.params.items() if value is not None}
        context.default_map = {context.invoked_subcommand: given}
        return
    from ..server.config import Config
    from ..server.running import run

    config = Config(
        data_dir=data_folder(data_dir), database_url=database_url, host=host, public_url=public_url
    )
    running = replace(config, port=port or usual_port(config.data_dir))
    if serves(running.port, _database_id(config)):
        _say("Corazones is already running.")
        if host != "127.0.0.1" or public_url:
            _say("Stop it first for --host or --public-url to take effect.")
        return _open_browser(replace(running, host="127.0.0.1"))
    listener = _listen(config, port)
    config = _announced(config, listener)
    # The socket is listening already, so the browser's request waits for the server.
    threading.Thread(target=_open_browser, args=(config,), daemon=True).start()
    run(config, listener)


def serve(
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
    data_dir: DataDirOption = None,
    database_url: DatabaseOption = None,
    workers: Annotated[int, Option(envvar="CORAZONES_WORKERS", min=1, help="Processes.")] = 1,
    public_url: PublicUrlOption = None,
    trust_proxy: Annotated[
        str | None,
        Option(envvar="CORAZONES_TRUST_PROXY", help="The proxy whose X-Forwarded-For is believed."),
    ] = None,
) -> None:
    """Serve the game, and open no browser."""
    from ..server.config import Config
    from ..server.running import run

    config = Config(
        data_dir=data_folder(data_dir),
        database_url=database_url,
        host=host,
        public_url=public_url,
        trust_proxy=trust_proxy,
    )
    database_id, usual = _database_id(config), usual_port(config.data_dir)
    if port is None and serves(usual, database_id):
        raise ValueError(f"Corazones is already on port {usual}: give --port to run a second one.")
    listener = _listen(config, port)
    run(_announced(config, listener), listener, workers)


def _database_id(config: "Config") -> str | None:
    """Opening the database first turns any trouble with it into one sentence."""
    from ..server.store import players

    with opened_database(config) as database, database.read() as connection:
        return players.fact(connection, "database")


def _listen(config: "Config", port: int | None) -> socket.socket:
    if port is not None:
        return listen(config.host, port)
    usual = usual_port(config.data_dir)
    # The next ports come before any free one, which the system may lend to a connection later.
    for candidate in (*range(usual, min(usual + 20, 2**16)), 0):
        with suppress(PortInUse):
            listener = listen(config.host, candidate)
            chosen = listener.getsockname()[1]
            if chosen != usual:
                _say(f"Port {usual} is in use, so Corazones takes {chosen} from now on.")
            remember_port(config.data_dir, chosen)
            return listener
    raise PortInUse(usual)


def _announced(config: "Config", listener: socket.socket) -> "Config":
    import segno

    from ..server.addresses import local_url, phone_url

    config = replace(config, port=listener.getsockname()[1])
    _say(f"Corazones is at {local_url(config)}")
    _say(f"Data folder: {config.data_dir}")
    if address := phone_url(config):
        _say(f"On a phone, open {address}")
        segno.make(address, micro=False).terminal(compact="utf" in sys.stdout.encoding.lower())
    else:
        _say("To play from a phone on this network, start it with --host 0.0.0.0")
    _say("Ctrl+C stops it. Every move is already saved.")
    return config


def _open_browser(config: "Config") -> None:
    from ..server.addresses import local_url
    from ..server.store import keys, players

    with opened_database(config) as database, database.write() as connection:
        token = keys.new_link(connection, players.owner(connection), "owner")
    link = f"{local_url(config)}#owner={token}"
    if not webbrowser.open(link):
        _say(f"No browser opened. This link signs you in, once: {link}")


def _say(line: str) -> None:
    print(line, flush=True)
