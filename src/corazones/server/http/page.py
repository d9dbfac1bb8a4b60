"""The built page, served gzipped."""

import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

PAGE = Path(__file__).parents[2] / "page"

# Windows takes these from its registry, where a script is often "text/plain".
_COMPRESSED_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".ftl": "text/plain",
    ".zip": "application/zip",
}
for _ending, _type in _COMPRESSED_TYPES.items():
    mimetypes.add_type(_type, _ending)


class Page(StaticFiles):
    def __init__(self, directory: Path = PAGE) -> None:
        super().__init__(directory=directory, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Vite puts a hash of the content in each asset's name; all else must be asked for anew.
        hashed = Path(path).parts[:1] == ("assets",)
        caching = {
            "cache-control": "public, max-age=31536000, immutable" if hashed else "no-cache",
            "vary": "accept-encoding",
        }
        response.headers.update(caching)
        if not isinstance(response, FileResponse):
            return response
        file = Path(response.path)
        accepted = Headers(scope=scope).get("accept-encoding", "")
        if "gzip" not in accepted or file.suffix not in _COMPRESSED_TYPES:
            return response
        body = await run_in_threadpool(_gzipped, file, response.headers["etag"])
        headers = caching | {"content-encoding": "gzip", "etag": response.headers["etag"]}
        return Response(body, headers=headers, media_type=response.media_type)


@lru_cache(maxsize=256)
def _gzipped(file: Path, etag: str) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)
