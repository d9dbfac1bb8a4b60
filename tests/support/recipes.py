"""The manual's recipe for a host, which the tests read in place of keeping a copy."""

import re
import ssl
import textwrap
from dataclasses import dataclass
from pathlib import Path

import httpx2

from .forking import ROOT, ForkedServer

HOSTING = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
DOMAIN = "hearts.example.org"


def recipe(language, under="# Hosting"):
    """The first block of code in that language after that heading."""
    block = re.search(rf"{under}\n.*?```{language}\n(.*?)```", HOSTING, re.S)[1]
    return textwrap.dedent(block).strip()


def recipes_server(folder, public_url):
    """A server with the flags that the manual's systemd unit gives it for a proxy."""
    flags = re.search(r"--public-url .*", recipe("ini"))[0]
    return ForkedServer(folder, *flags.replace(f"https://{DOMAIN}", public_url).split())


@dataclass(frozen=True)
class Proxy:
    port: int
    certificate: Path
    """What a client has to trust."""
    plain_port: int | None = None

    @property
    def url(self):
        return f"https://localhost:{self.port}"

    def client(self, address="127.0.0.1"):
        """A new visitor, who connects from that loopback address."""
        trusted = ssl.create_default_context(cafile=self.certificate)
        transport = httpx2.HTTPTransport(verify=trusted, local_address=address)
        headers = {"Origin": self.url}
        return httpx2.Client(base_url=self.url, transport=transport, headers=headers, timeout=120)
