"""How often one client may do something. Each server process counts for itself."""

import ipaddress
import threading
import time
from collections import OrderedDict
from contextlib import suppress

from starlette.types import Scope

from ..match.refusals import TooMany
from .config import Config, is_loopback

_CLIENTS = 50_000


class RateLimit:
    """A token bucket for each client: `count` at once, and `count` more in every `seconds`."""

    def __init__(self, count: int, seconds: float, reason: str) -> None:
        self._count, self._seconds, self._reason = count, seconds, reason
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, client: str | None, cost: int = 1) -> None:
        """With a cost of 0 it only refuses a client that has nothing left."""
        if client is None:
            return
        with self._lock:
            now = time.monotonic()
            left, then = self._left.pop(client, (self._count, now))
            left = min(self._count, left + (now - then) * self._count / self._seconds)
            self._left[client] = (left - cost if left >= 1 else left, now)
            if len(self._left) > _CLIENTS:
                self._left.popitem(last=False)
        if left < 1:
            raise TooMany(self._reason)

    def charge(self, client: str | None) -> None:
        """For what has been done already, and so cannot be refused."""
        with suppress(TooMany):
            self.spend(client)


def client_of(scope: Scope, config: Config) -> str | None:
    """Whose limit a request counts against; None for the machine's own browser."""
    address: str = (scope.get("client") or ("unknown",))[0]
    if is_loopback(address) and not config.public_url:
        return None
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv4Address) or parsed.ipv4_mapped:
        return address
    # One home or phone has a whole /64 of IPv6 addresses.
    return parsed.packed[:8].hex()
