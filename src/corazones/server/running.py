"""Running the application under uvicorn, in one process or several."""

import os
import socket
import threading
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from .config import Config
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


def run(config: Config, listener: socket.socket, workers: int = 1) -> None:
    """Serve until Ctrl+C or SIGTERM, and then finish the requests in hand."""
    # Each request has its own thread, so BLAS's threads would only fight over the cores.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    settings = uvicorn.Config(
        partial(create_app, config),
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
        else:
            uvicorn.Server(settings).run([listener])
    if threading.active_count() > 1:
        # The database is closed. A normal exit would wait for a review that nobody awaits any
        # more, or unload the compiler under a thread that is still using it.
        os._exit(0)
