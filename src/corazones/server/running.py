"""Running the application under uvicorn, in one process or several."""

import asyncio
import os
import socket
import threading
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from .config import Config
from .home_network import Disconnect, HomeNetwork
from .http.app import create_app

_SHUTDOWN_SECONDS = 10
_LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"corazones": {"level": "INFO"}},
}


def run(
    config: Config, listener: socket.socket, home: HomeNetwork | None, workers: int = 1
) -> None:
    """Serve until Ctrl+C or SIGTERM, and then finish the requests in hand."""
    # Each request has its own thread, so BLAS's threads would only fight over the cores.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    settings = uvicorn.Config(
        partial(create_app, config, home),
        factory=True,
        workers=workers,
        log_config=_LOGGING,
        access_log=False,
        server_header=False,
        proxy_headers=config.trust_proxy is not None,
        forwarded_allow_ips=config.trust_proxy or [],
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=60,
    )
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(settings, sockets=[listener]).run()
        elif home:
            _PersonalServer(settings, home).run([listener])
        else:
            uvicorn.Server(settings).run([listener])
    if threading.active_count() > 1:
        # The database is closed. A normal exit would wait for a review that nobody awaits any
        # more, or unload the compiler under a thread that is still using it.
        os._exit(0)


class _PersonalServer(uvicorn.Server):
    """It gains and loses the home network's socket as it runs, for which uvicorn has no call."""

    def __init__(self, settings: uvicorn.Config, home: HomeNetwork) -> None:
        super().__init__(settings)
        self._home = home

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        await self._home.start(self._accept)

    async def main_loop(self) -> None:
        checking = asyncio.create_task(self._home.keep_checking())
        try:
            await super().main_loop()
        finally:
            checking.cancel()

    async def _accept(self, listener: socket.socket, marks: dict[str, str]) -> Disconnect:
        state = self.lifespan.state | marks
        protocol: Any = self.config.http_protocol_class
        connect = partial(
            protocol, config=self.config, server_state=self.server_state, app_state=state
        )
        server = await asyncio.get_running_loop().create_server(connect, sock=listener)
        self.servers.append(server)

        async def disconnect() -> None:
            self.servers.remove(server)
            server.close()
            # A connection that has just been accepted is listed only at the loop's next turn.
            await asyncio.sleep(0)
            for connection in list(self.server_state.connections):
                if getattr(connection, "app_state", None) is state:
                    connection.transport.abort()

        return disconnect
