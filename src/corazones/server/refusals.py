"""Every error, as a status and `{"reason": code}` with its arguments."""

import json
import logging
from typing import get_args

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from ..rules.options import BadRule
from ..table.refusals import Fault, Refused, refusal_of
from .store.database import DatabaseLost

log = logging.getLogger(__name__)

_STORAGE_ERRORS = (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError, DatabaseLost)
_HTTP_REASONS = {404: "not_found", 405: "method_not_allowed", 413: "too_large"}


class Forbidden(Refused):
    status = 403


class TooLarge(Refused):
    status = 413


class TooMany(Refused):
    status = 429


class Unavailable(Refused):
    """Nothing was changed, and the same request may be sent again."""

    status = 503


def reply(refusal: Refused) -> Response:
    headers = {"Retry-After": "2"} if isinstance(refusal, TooMany | Unavailable) else None
    return Response(json.dumps(refusal.body), refusal.status, headers, "application/json")


def answer_refusals(app: FastAPI) -> None:
    for kind in (Refused, *get_args(Fault), RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for failure in _STORAGE_ERRORS:
        app.add_exception_handler(failure, _storage_failed)


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case Refused():
            return reply(error)
        case _ if isinstance(error, Fault):
            return reply(refusal_of(error))
        case RequestValidationError():
            return reply(_invalid_request(error))
        case HTTPException():
            body = json.dumps({"reason": _HTTP_REASONS.get(error.status_code, "bad_request")})
            return Response(body, error.status_code, error.headers, "application/json")
    raise error


async def _storage_failed(_: Request, error: Exception) -> Response:
    # The first line alone: the rest can quote a row, and rows hold seeds.
    cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
    log.error("The database failed (%s): %s", type(error).__name__, cause)
    return reply(Unavailable("storage_unavailable"))


def _invalid_request(error: RequestValidationError) -> Refused:
    first = error.errors()[0]
    if isinstance(cause := first.get("ctx", {}).get("error"), BadRule):
        return refusal_of(cause)
    field = ".".join(part for part in first["loc"][1:] if isinstance(part, str))[:60]
    if field == "level":
        return Refused("unknown_level", level=str(first.get("input"))[:40])
    return Refused("bad_request", field=field or "body")
