"""The addresses at which people reach a server."""

import socket

import ifaddr

from .config import Config, is_loopback

_EVERY_ADDRESS = ("0.0.0.0", "::")
_NOT_SHARED = ("127.", "169.254.")


def local_url(config: Config) -> str:
    """For a browser on the server's own machine."""
    return _url("127.0.0.1" if config.host in _EVERY_ADDRESS else config.host, config.port)


def phone_url(config: Config) -> str | None:
    """For another device; None while the server listens on loopback alone."""
    if config.public_url:
        return config.public_url.rstrip("/") + "/"
    if is_loopback(config.host):
        return None
    host = _network_address() if config.host in _EVERY_ADDRESS else config.host
    return _url(host, config.port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_address() -> str:
    """This machine on the home network. Routers favour 192.168; containers take 172."""
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(_NOT_SHARED)]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
    return usable[0] if usable else socket.gethostname()
