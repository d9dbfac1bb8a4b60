"""The application: routes, guards and the page, over one database."""

import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from anyio import to_thread
from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from .. import limits, upkeep
from ..config import Config
from ..home_network import HomeNetwork
from ..service import Service
from ..store.migrate import open_database
from ..store.watching import keep_watching
from .guards import Guards
from .openapi import describe_api
from .page import PAGE, Page
from .refusals import answer_refusals
from .rooms import Rooms
from .routes import http_route, served_routes
from .signals import on_stop_signal

_QUICK_THREADS = 40
_SWITCH_SECONDS = 0.0002


def create_app(config: Config, home: HomeNetwork | None = None) -> FastAPI:
    service = Service(config, open_database(config.database, may_migrate=True), home)
    # The interactive docs load scripts from another site.
    app = FastAPI(lifespan=_lifespan, docs_url=None, redoc_url=None)
    app.router.routes += map(http_route, served_routes())
    app.openapi = cache(describe_api)  # type: ignore[method-assign]
    app.state.service = service
    app.state.rooms = Rooms(service)
    app.add_middleware(Guards, config=config, home=home)
    answer_refusals(app)
    if PAGE.is_dir():
        page, not_found = Page(), app.router.default

        async def page_or_not_found(scope: Scope, receive: Receive, send: Send) -> None:
            wanted = scope["type"] == "http" and not scope["path"].startswith("/api/")
            await (page if wanted else not_found)(scope, receive, send)

        app.router.default = page_or_not_found
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    service: Service = app.state.service
    threads = to_thread.current_default_thread_limiter()
    workers = sum(queue.at_once for queue in (*service.queues.values(), service.large_files))
    # A request keeps its thread while it waits for the master, and a whole queue may do so.
    threads.total_tokens = _QUICK_THREADS + workers + limits.WAITING_FOR_ALL
    # A request gives up the interpreter at each query, and would wait 5 ms to get it back each time
    # that slow work is running.
    sys.setswitchinterval(_SWITCH_SECONDS)
    stop = threading.Event()
    rooms: Rooms = app.state.rooms
    rooms.open()
    chores = [
        threading.Thread(target=upkeep.keep_clearing, args=(service.database, stop)),
        threading.Thread(target=keep_watching, args=(service.database, rooms, stop)),
    ]
    for chore in chores:
        chore.start()
    service.warmup.start()
    # The server waits for every reply before it stops, and some may be waiting for the search.
    on_stop_signal(service.warmup.stop)
    try:
        yield
    finally:
        stop.set()
        service.warmup.stop()
        service.warmup.join()
        for chore in chores:
            chore.join()
        service.database.close()
