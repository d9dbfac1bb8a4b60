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

    def __post_init__(self) -> None:
        if self.public_url is not None:
            parts = urlsplit(self.public_url)
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError(
                    f"The public URL must look like https://example.org, not {self.public_url!r}."
                )

    @property
    def database(self) -> str | Path:
        return self.database_url or self.data_dir / DATABASE_FILE


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
