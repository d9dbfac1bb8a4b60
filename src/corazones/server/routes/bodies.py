"""What the routes have in common: strict request bodies, files, and the refusals they declare."""

from collections.abc import AsyncIterator
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, Any

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict
from starlette.requests import ClientDisconnect

from ...formats.savetext import MAX_SAVE_BYTES
from ...table.refusals import Refused
from ..refusals import Unavailable


class Strict(BaseModel):
    """A request body in which neither "3" nor true passes for a number."""

    model_config = ConfigDict(strict=True)


class AtVersion(Strict):
    version: int


class Refusal(BaseModel):
    """A reason code. Its arguments, if it has any, are the other fields."""

    model_config = ConfigDict(extra="allow")

    reason: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description}
    for status, description in {
        400: "The body cannot be read",
        403: "A write from another site, or a wrong Host",
        404: "No such thing, or someone else's",
        409: "Not at this moment: a stale version, say",
        413: "The body is too large",
        422: "Bad input: an illegal move, say",
        429: "Too many requests",
        503: "Busy, or the database does not answer; nothing was changed",
    }.items()
}

FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


async def _file(request: Request) -> AsyncIterator[IO[bytes]]:
    """The body. A large one waits on disk, so that many at once cannot fill the memory."""
    with SpooledTemporaryFile(max_size=MAX_SAVE_BYTES) as file:
        try:
            async for chunk in request.stream():
                file.write(chunk)
        except ClientDisconnect:
            raise Refused("bad_request", field="body") from None
        except OSError:
            raise Unavailable("storage_unavailable") from None
        file.seek(0)
        yield file


SentFile = Annotated[IO[bytes], Depends(_file)]
