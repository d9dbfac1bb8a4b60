"""The addresses at which people reach a server."""

import socket
from ipaddress import IPv6Address, ip_address

import ifaddr

from .config import Config, is_loopback

_NOT_SHARED = ("127.", "169.254.")


def local_host(config: Config) -> str:
    """Where a program on the server's own machine reaches it."""
    loopback = "::1" if ":" in config.host else "127.0.0.1"
    return loopback if _is_every_address(config.host) else config.host


def local_url(config: Config) -> str:
    return _url(local_host(config), config.port)


def phone_url(config: Config) -> str | None:
    """For another device; None while the server listens on no address that one could reach."""
    if config.public_url:
        return config.public_url.rstrip("/") + "/"
    if is_loopback(config.host):
        return None
    if not _is_every_address(config.host):
        return _url(config.host, config.port)
    # A server on `::` takes no IPv4 connections.
    host = _ipv6_address() if ":" in config.host else _ipv4_address()
    return _url(host, config.port) if host else None


def _is_every_address(host: str) -> bool:
    try:
        return ip_address(host).is_unspecified
    except ValueError:
        return not host


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _ipv4_address() -> str:
    """This machine on the home network. Routers favour 192.168; containers take 172."""
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(_NOT_SHARED)]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
    return usable[0] if usable else socket.gethostname()


def _ipv6_address() -> str | None:
    """A private address first, as it changes least. A browser cannot open a link-local one."""
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    own = [IPv6Address(ip[0]) for ip in addresses if isinstance(ip, tuple)]
    usable = [ip for ip in own if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: not ip.is_private)
    return str(usable[0]) if usable else None
