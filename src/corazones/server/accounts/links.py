"""The links that a player hands to another device, with their QR codes."""

from dataclasses import dataclass

import segno

from ..addresses import is_every_address, phone_url
from ..config import is_loopback
from .visitor import Visitor


@dataclass(frozen=True)
class Link:
    url: str
    qr: list[str]
    """The QR code's rows of 0 and 1, with no quiet zone."""


def link_to(url: str) -> Link:
    rows = segno.make(url, error="m", micro=False).matrix
    return Link(url, ["".join(map(str, row)) for row in rows])


def shared_address(visitor: Visitor) -> str | None:
    """Where another device reaches the game. None while only the server's computer does."""
    service, here = visitor.service, visitor.request.base_url
    if service.home:
        return service.home.url
    name = here.hostname or ""
    # An address by which the caller came over the network is known to work.
    if not (service.config.public_url or is_loopback(name) or is_every_address(name)):
        return str(here)
    return phone_url(service.config)
