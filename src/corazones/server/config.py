"""How a server is set up."""

import ipaddress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

DATABASE_FILE = "corazones.sqlite3"


@dataclass(frozen=True, kw_only=True)
class Config:
    data_dir: Path
    database_url: str | None = field(default=None, repr=False)  # it may hold a password
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None
    trust_proxy: str | None = None
    home_address: str | None = None
    """Where phones are let in, in place of the address that the server would pick."""

    def __post_init__(self) -> None:
        if self.public_url is not None:
            parts = urlsplit(self.public_url)
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError(
                    f"The public URL must look like https://example.org, not {self.public_url!r}."
                )
        if self.home_address is not None and not _is_private(self.home_address):
            raise ValueError(
                "The home address must be a private one like 192.168.1.20, "
                f"not {self.home_address!r}."
            )

    @property
    def database(self) -> str | Path:
        return self.database_url or self.data_dir / DATABASE_FILE


def _is_private(host: str) -> bool:
    try:
        address = ipaddress.IPv4Address(host)
    except ValueError:
        return False
    return address.is_private and not address.is_unspecified


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
