"""Every error, as a status and `{"reason": code}` with its arguments."""

import json
import logging

from fastapi import FastAPI, Request, Response
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from ...match.refusals import Refused, Unavailable
from ..rate_limit import TooMany
from ..store.database import DatabaseLost

log = logging.getLogger(__name__)

_STORAGE_ERRORS = (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError, DatabaseLost)
_HTTP_REASONS = {404: "not_found", 405: "method_not_allowed"}


class Forbidden(Refused):
    status = 403


def reply(refusal: Refused) -> Response:
    headers = {"Retry-After": "2"} if isinstance(refusal, TooMany | Unavailable) else None
    return Response(json.dumps(refusal.body), refusal.status, headers, "application/json")


def answer_refusals(app: FastAPI) -> None:
    for kind in (Refused, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for failure in _STORAGE_ERRORS:
        app.add_exception_handler(failure, _storage_failed)


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case Refused():
            return reply(error)
        case HTTPException():
            body = json.dumps({"reason": _HTTP_REASONS.get(error.status_code, "bad_request")})
            return Response(body, error.status_code, error.headers, "application/json")
    raise error


async def _storage_failed(_: Request, error: Exception) -> Response:
    # The first line alone: the rest can quote a row, and rows hold seeds.
    cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
    log.error("The database failed (%s): %s", type(error).__name__, cause)
    return reply(Unavailable("storage_unavailable"))
