"""Choosing a port, and keeping to it: a browser's storage belongs to one address."""

import errno
import json
import os
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from ..server.store.files import create_for_folders_owner

DEFAULT_PORT = 8026
_IN_USE = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None))


class PortInUse(ValueError):
    def __init__(self, port: int) -> None:
        super().__init__(f"Port {port} is in use by another program: choose another with --port.")


def usual_port(folder: Path) -> int:
    with suppress(OSError, ValueError):
        if 0 < (port := int((folder / "port").read_text(encoding="utf-8"))) < 2**16:
            return port
    return DEFAULT_PORT


def remember_port(folder: Path, port: int) -> None:
    create_for_folders_owner(folder / "port")
    (folder / "port").write_text(f"{port}\n", encoding="utf-8")


def listen(host: str, port: int) -> socket.socket:
    """A listening socket; with port 0, on any free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except TypeError:  # how Python refuses a name that it cannot encode
        raise ValueError(f"Cannot listen on {host}, port {port}: no such address.") from None
    except OSError as error:
        if error.errno in _IN_USE:
            raise PortInUse(port) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise ValueError(f"Cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit this. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def release_on(host: str, port: int, database_id: str) -> str | None:
    """The release of the Corazones that serves this database on a local port, if one does."""
    with (
        suppress(OSError, HTTPException, ValueError, LookupError, TypeError),
        closing(HTTPConnection(host, port, timeout=3)) as connection,
    ):
        connection.request("GET", "/healthz")
        health = json.loads(connection.getresponse().read(1000))
        if health["database"] == database_id:
            return str(health["release"])
    return None
