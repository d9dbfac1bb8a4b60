"""Letting phones join: a second listening socket, on the home network, that its owner turns on.

The choice is a file in the data folder, so no backup of the database carries it. The file names
this computer, so a copy of the whole folder opens no other.
"""

import asyncio
import errno
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal

from anyio import to_thread
from starlette.types import Scope

from ..match.refusals import Conflict, Unavailable
from .addresses import home_addresses, url_of
from .config import Config, is_loopback
from .store.files import create_for_folders_owner

Problem = Literal["no_home_network", "home_port_taken"]
Disconnect = Callable[[], Awaitable[None]]
Accept = Callable[[socket.socket, dict[str, str]], Awaitable[Disconnect]]
"""Serves a socket, with this ASGI state on its requests. Gives the way to close all of that."""

_CHECK_SECONDS = 3
_STATE_KEY = "home_address"
# Windows says "access denied" of a port that another program holds for itself alone.
_PORT_TAKEN = (errno.EADDRINUSE, errno.EACCES, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE))


def is_personal(config: Config, workers: int) -> bool:
    """Whether a server is one person's, on their own computer. Only such a one has the switch."""
    proxied = config.public_url or config.trust_proxy
    return is_loopback(config.host) and not proxied and workers == 1


def arrived_at(scope: Scope) -> str | None:
    """The home address, if a request came in by its socket. No header can change this."""
    address: str | None = scope.get("state", {}).get(_STATE_KEY)
    return address


class HomeNetwork:
    def __init__(self, config: Config) -> None:
        """Listens at once if it was left on, so that the command can print how that went."""
        self.file = config.data_dir / "phones-may-join"
        self.address: str | None = None
        """Where it is listening now."""
        self.problem: Problem | None = None
        """Why it is not listening, though it is on."""
        self._config, self._lock = config, asyncio.Lock()
        self._accept: Accept | None = None
        self._disconnect: Disconnect | None = None
        self.on = self._was_left_on()
        self._first_socket = self._listen(home_addresses(config)) if self.on else None

    @property
    def url(self) -> str | None:
        address = self.address
        return url_of(address, self._config.port) if address else None

    async def start(self, accept: Accept) -> None:
        self._accept = accept
        async with self._lock:
            await self._serve(self._first_socket)

    async def keep_checking(self) -> None:
        """Wi-Fi comes and goes, a router may give another address, and the file may be deleted."""
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            async with self._lock:
                # Listing the adapters can fail while one of them is going away.
                with suppress(OSError):
                    if self.on:
                        await (self._open() if self.file.exists() else self._close())

    async def turn_on(self) -> None:
        """If it cannot listen it is refused, and stays as it was."""
        async with self._lock:
            await self._open()
            if problem := self.problem:
                if not self.on:
                    await self._close()
                raise Conflict(problem, port=str(self._config.port))
            if self.on:
                return
            try:
                create_for_folders_owner(self.file)
                self.file.write_text(f"{socket.gethostname()}\n", encoding="utf-8")
            except OSError:
                await self._close()
                raise Unavailable("storage_unavailable") from None
            self.on = True

    async def turn_off(self) -> None:
        async with self._lock:
            await self._close()
            try:
                self.file.unlink(missing_ok=True)
            except OSError:
                raise Conflict("phones_reopen") from None

    def _was_left_on(self) -> bool:
        """A Mac's name can change with its network. A choice left under another must not revive."""
        with suppress(OSError, ValueError):
            if self.file.read_text(encoding="utf-8").strip() == socket.gethostname():
                return True
            self.file.unlink()
        return False

    async def _open(self) -> None:
        """It keeps to an address that still works, since the phones know the game by it."""
        addresses = await to_thread.run_sync(home_addresses, self._config)
        if self.address not in addresses:
            await self._stop_listening()
            await self._serve(self._listen(addresses))

    async def _close(self) -> None:
        self.on, self.problem = False, None
        await self._stop_listening()

    def _listen(self, addresses: list[str]) -> socket.socket | None:
        if not addresses:
            self.problem = "no_home_network"
            return None
        address = addresses[0]
        try:
            listener = socket.create_server((address, self._config.port))
        except OSError as error:
            self.problem = "home_port_taken" if error.errno in _PORT_TAKEN else "no_home_network"
            return None
        # Connections inherit this. Without it a reply's body waits 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.address, self.problem = address, None
        return listener

    async def _serve(self, listener: socket.socket | None) -> None:
        if listener:
            assert self._accept, "`start` comes before any request."
            self._disconnect = await self._accept(listener, {_STATE_KEY: listener.getsockname()[0]})

    async def _stop_listening(self) -> None:
        disconnect, self._disconnect, self.address = self._disconnect, None, None
        if disconnect:
            await disconnect()
