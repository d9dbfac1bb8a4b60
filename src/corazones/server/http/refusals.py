"""Every error, as a status and `{"reason": code}` with its arguments."""

import json
import logging

from fastapi import FastAPI, Request, Response
from sqlalchemy import exc
from starlette.exceptions import HTTPException

from ...match.refusals import Refused, TooMany, Unavailable
from ..store.database import DatabaseLost, cause_of

log = logging.getLogger(__name__)

_STORAGE_ERRORS = (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError, DatabaseLost)
_HTTP_REASONS = {404: "not_found", 405: "method_not_allowed"}


def reply(refusal: Refused) -> Response:
    headers = {"Retry-After": "2"} if isinstance(refusal, TooMany | Unavailable) else None
    return Response(json.dumps(refusal.body), refusal.status, headers, "application/json")


def answer_refusals(app: FastAPI) -> None:
    for kind in (Refused, HTTPException, *_STORAGE_ERRORS):
        app.add_exception_handler(kind, _answer)


async def _answer(_: Request, error: Exception) -> Response:
    if isinstance(error, Refused):
        return reply(error)
    if isinstance(error, HTTPException):
        body = json.dumps({"reason": _HTTP_REASONS.get(error.status_code, "bad_request")})
        return Response(body, error.status_code, error.headers, "application/json")
    log.error("The database failed (%s): %s", type(error).__name__, cause_of(error))
    return reply(Unavailable("storage_unavailable"))
