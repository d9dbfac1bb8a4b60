"""`corazones` and `corazones serve`."""

import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Context, Exit, Option

from ..rules.release import RELEASE
from ..server.addresses import local_host, local_url, phone_url
from ..server.config import Config
from .options import (
    DatabaseOption,
    DataDirOption,
    HomeAddressOption,
    HostOption,
    PortOption,
    PublicUrlOption,
    data_folder,
    opened_database,
)
from .ports import PortInUse, listen, release_on, remember_port, usual_port

if TYPE_CHECKING:
    from ..server.home_network import HomeNetwork


class _Running(NamedTuple):
    host: str
    release: str


def play(
    context: Context,
    host: HostOption = "127.0.0.1",
    port: PortOption = None,
    data_dir: DataDirOption = None,
    database_url: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    home_address: HomeAddressOption = None,
    version: Annotated[bool, Option("--version", help="Print the release, and exit.")] = False,
) -> None:
    """Corazones, the card game Hearts. With no command, it opens the game in your browser."""
    if version:
        print(f"corazones {RELEASE}")
        raise Exit
    if context.invoked_subcommand is not None:
        # A flag before the command counts as if it came after.
        given = {name: value for name, value in context.params.items() if value is not None}
        context.default_map = {context.invoked_subcommand: given}
        return
    from ..server.running import run

    config = Config(
        data_dir=data_folder(data_dir),
        database_url=database_url,
        host=host,
        public_url=public_url,
        home_address=home_address,
    )
    wanted = port or usual_port(config.data_dir)
    if running := _already_running(config, wanted):
        link = _owners_link(replace(config, host=running.host, port=wanted))
        print("Corazones is already running.")
        if running.release != RELEASE:
            print(f"That is release {running.release}: stop it first to start {RELEASE}.")
        if host != "127.0.0.1" or public_url or home_address:
            print("Stop it first for --host, --public-url or --home-address to take effect.")
        return _open_browser(link)
    listener = _claim_port_and_database(config, port)
    config = replace(config, port=listener.getsockname()[1])
    home = _home_network(config)
    _announce(config, home)
    # The socket is listening already, so the browser's request waits for the server.
    threading.Thread(target=_open_browser, args=(_owners_link(config),), daemon=True).start()
    run(config, listener, home)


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
    home_address: HomeAddressOption = None,
) -> None:
    """Serve the game, and open no browser."""
    from ..server.running import run

    config = Config(
        data_dir=data_folder(data_dir),
        database_url=database_url,
        host=host,
        public_url=public_url,
        trust_proxy=trust_proxy,
        home_address=home_address,
    )
    usual = usual_port(config.data_dir)
    if port is None and (running := _already_running(config, usual)):
        advice = (
            "give --port to run a second one" if running.release == RELEASE else "stop it first"
        )
        raise ValueError(f"Corazones {running.release} is already on port {usual}: {advice}.")
    listener = _claim_port_and_database(config, port)
    config = replace(config, port=listener.getsockname()[1])
    home = _home_network(config, workers)
    _announce(config, home)
    run(config, listener, home, workers)


def _already_running(config: Config, port: int) -> _Running | None:
    if database_id := _database_id(config):
        for host in dict.fromkeys([local_host(config), "127.0.0.1"]):
            if release := release_on(host, port, database_id):
                return _Running(host, release)
    return None


def _database_id(config: Config) -> str | None:
    """None for a new database. Another release's is only read, as its server may be running."""
    from ..server.store import players
    from ..server.store.database import Database, explained
    from ..server.store.migrate import known_schemas, schema_of

    with closing(Database(config.database)) as database:
        if database.file and not database.file.exists():
            return None
        with explained(f"The database {database} cannot be opened"), database.read() as connection:
            schema = schema_of(connection)
            database_id = schema and players.fact(connection, "database")
        if schema == known_schemas()[-1]:
            with explained(f"The database {database} cannot be written"):
                database.check_writable()
    return database_id


def _claim_port_and_database(config: Config, port: int | None) -> socket.socket:
    """The port comes first, so that a server which cannot listen has migrated nothing."""
    usual = usual_port(config.data_dir)
    listener = _listen_from(config.host, usual) if port is None else listen(config.host, port)
    try:
        with opened_database(config, may_migrate=True):
            pass
    except BaseException:
        listener.close()
        raise
    if port is None:
        chosen = listener.getsockname()[1]
        if chosen != usual:
            print(f"Port {usual} is in use, so Corazones takes {chosen} from now on.")
        remember_port(config.data_dir, chosen)
    return listener


def _listen_from(host: str, usual: int) -> socket.socket:
    # The next ports come before any free one, which the system may lend to a connection later.
    for candidate in (*range(usual, min(usual + 20, 2**16)), 0):
        with suppress(PortInUse):
            return listen(host, candidate)
    raise PortInUse(usual)


def _home_network(config: Config, workers: int = 1) -> "HomeNetwork | None":
    from ..server.home_network import HomeNetwork, is_personal

    return HomeNetwork(config) if is_personal(config, workers) else None


def _announce(config: Config, home: "HomeNetwork | None") -> None:
    import segno

    print(f"Corazones is at {local_url(config)}")
    print(f"Data folder: {config.data_dir}")
    if address := home.url if home else phone_url(config):
        print(f"On a phone, open {address}")
        segno.make(address, micro=False).terminal(compact="utf" in sys.stdout.encoding.lower())
    if home and home.on:
        state = {
            None: "anyone on this network can play",
            "no_home_network": "the game opens to them once this computer is on a home network",
            "home_port_taken": f"the game opens to them once port {config.port} is free there",
        }[home.problem]
        print(f'"Let phones join" is on: {state}.')
        print(f'To close it, go to "Play on your phone" in the game, or delete {home.file}')
    elif home:
        print('Closed to the network. For phones, tap "Let phones join" or use --host 0.0.0.0')
    elif not address:
        print("To play from a phone on this network, start it with --host 0.0.0.0")
    print("Ctrl+C stops it. Every move is already saved.")


def _owners_link(config: Config) -> str:
    from ..server.store import keys, players

    with opened_database(config) as database, database.write() as connection:
        token = keys.new_link(connection, players.owner(connection), "owner")
    return f"{local_url(config)}#owner={token}"


def _open_browser(link: str) -> None:
    if not webbrowser.open(link):
        print(f"No browser opened. This link signs you in, once: {link}")
