"""How the server is. The health check passes only if a move could be stored."""

from dataclasses import dataclass

from ...app.routing import route
from ...match.refusals import Unavailable
from ...rules.release import RELEASE
from ..accounts.visitor import Visitor
from ..store import players
from ..store.migrate import schema_of


@dataclass(frozen=True)
class Health:
    database: str
    """The database's id, by which the `corazones` command knows that it is already running."""
    release: str


@route("GET", "/healthz", where="server_only")
def health(visitor: Visitor) -> Health:
    service = visitor.service
    with service.database.read() as connection:
        found = players.fact(connection, "database"), schema_of(connection)
    # It may have been replaced, or a later release may have migrated it.
    if found != (service.database_id, service.schema):
        raise Unavailable("storage_unavailable")
    service.database.check_writable()
    return Health(service.database_id, RELEASE)


@dataclass(frozen=True)
class Search:
    compiling: bool
    """Once after an install, hints, reviews and the master's moves wait for this to end."""


@route("GET", "/api/search", where="server_only")
def search(visitor: Visitor) -> Search:
    return Search(visitor.service.warmup.compiling())
