"""The application: routes, guards and the page, over one database."""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from anyio import to_thread
from fastapi import APIRouter, FastAPI
from fastapi.routing import APIRoute
from starlette.types import Receive, Scope, Send

from ..rules.release import RELEASE
from . import upkeep
from .config import Config
from .guards import Guards
from .page import PAGE, Page
from .refusals import Unavailable, answer_refusals
from .routes import coach, devices, games, me, progress, saves
from .routes.bodies import REFUSALS
from .store import players
from .store.migrate import open_database
from .visitor import Asking, Service

_QUICK_THREADS = 40

health_check = APIRouter()


@dataclass(frozen=True)
class Health:
    database: str
    """The database's id, by which the `corazones` command knows that it is already running."""
    release: str


@health_check.get("/healthz")
def health(visitor: Asking) -> Health:
    with visitor.database.read() as connection:
        database_id = players.fact(connection, "database")
    if database_id != visitor.service.database_id:
        raise Unavailable("storage_unavailable")
    return Health(visitor.service.database_id, RELEASE)


def create_app(config: Config) -> FastAPI:
    database = open_database(config.database)
    with database.read() as connection:
        service = Service(config, database, players.fact(connection, "database") or "")
    app = api()
    app.state.service = service
    app.add_middleware(Guards, config=config)
    answer_refusals(app)
    if PAGE.is_dir():
        page, not_found = Page(), app.router.default

        async def page_or_not_found(scope: Scope, receive: Receive, send: Send) -> None:
            wanted = scope["type"] == "http" and not scope["path"].startswith("/api/")
            await (page if wanted else not_found)(scope, receive, send)

        app.router.default = page_or_not_found
    return app


def api() -> FastAPI:
    """The routes alone, which is enough for their OpenAPI description."""
    app = FastAPI(
        title="Corazones",
        version=RELEASE,
        lifespan=_lifespan,
        responses=REFUSALS,
        generate_unique_id_function=_operation_id,
        # The interactive docs load scripts from another site.
        docs_url=None,
        redoc_url=None,
    )
    for subject in (games, coach, saves, me, devices, progress):
        app.include_router(subject.router, prefix="/api")
    app.include_router(health_check)
    return app


def _operation_id(route: APIRoute) -> str:
    return route.name


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    service: Service = app.state.service
    # Requests that wait in a queue hold a thread each, and must leave some for the rest.
    threads = to_thread.current_default_thread_limiter()
    threads.total_tokens = service.thinking.threads + _QUICK_THREADS
    stop = threading.Event()
    chores = [
        threading.Thread(target=upkeep.keep_clearing, args=(service.database, stop)),
        threading.Thread(target=upkeep.prepare_search, args=(stop,)),
    ]
    for chore in chores:
        chore.start()
    try:
        yield
    finally:
        stop.set()
        for chore in chores:
            chore.join()
        service.database.close()
