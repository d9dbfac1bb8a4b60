"""What every request passes before a route sees it, and the headers on every reply."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...match.refusals import Forbidden, Refused
from .. import limits
from ..config import Config, is_loopback
from ..home_network import HomeNetwork, arrived_at
from ..rate_limit import RateLimit, client_of
from .refusals import reply

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; worker-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_API_HEADERS = [*_HEADERS, (b"cache-control", b"no-store")]
_READS = ("GET", "HEAD", "OPTIONS")


class Guards:
    def __init__(self, app: ASGIApp, config: Config, home: HomeNetwork | None) -> None:
        self._app, self._config, self._home = app, config, home
        self._public = urlsplit((config.public_url or "").lower())
        self._requests = RateLimit(limits.REQUESTS_PER_MINUTE, 60, "too_many_requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        api = scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *(_API_HEADERS if api else _HEADERS)]
            await send(message)

        try:
            self._check(scope)
            if api:
                self._requests.spend(client_of(scope, self._config))
        except Refused as refusal:
            return await reply(refusal)(scope, receive, send_with_headers)
        await self._app(scope, receive, send_with_headers)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if is_loopback(self._config.host) and not self._is_own(host, arrived_at(scope)):
            raise Forbidden("wrong_host")
        origin = headers.get("origin")
        if scope["method"] not in _READS and origin is not None:
            site = origin.lower().partition("://")[2]
            if not site or site not in (host, self._public.netloc):
                raise Forbidden("cross_site")

    def _is_own(self, host: str, home_address: str | None) -> bool:
        """Another site can point its own name at our address, and then passes for same-origin."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if home_address:
            return self._home is not None and name == home_address == self._home.address
        return is_loopback(name) or name == self._public.hostname
