"""The server's routes, made from the use cases' declarations."""

from functools import partial

from starlette import routing

from ...app.routing import ROUTES, Route
from ..accounts import codes, others, phones, ranking
from ..tables import (
    avoiding,
    joining,
    lasting,
    listing,
    lobbies,
    open_tables,
    play_now,
    playing,
    rematches,
    results,
    settings,
    watching,
)
from . import health
from .answering import answer
from .streams import answer_or_stream

_DECLARING = (
    *(codes, others, phones, ranking, health, avoiding, joining, lasting, listing, lobbies),
    *(open_tables, play_now, playing, rematches, results, settings, watching),
)
"""The modules, besides those of `app`, whose import declares routes."""


def served_routes() -> list[Route]:
    """In the order in which they are tried, or `/tables/{id}` would match `/tables/open`."""
    served = [route for route in ROUTES if not route.path.startswith("/device/")]
    return sorted(served, key=lambda route: "{" in route.path)


def http_route(route: Route) -> routing.Route:
    handler = partial(answer_or_stream if route.use_case is playing.live else answer, route)
    return routing.Route(route.path, handler, methods=[route.method], name=route.use_case.__name__)
