"""The addresses at which people reach a server."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from .config import Config, is_loopback

_NOT_SHARED = ("0.", "127.", "169.254.")
# Containers, virtual machines and VPNs have private addresses too, which no phone at home reaches.
# Windows gives an adapter's description, and other systems its short name.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-[0-9a-f]{12}|veth|virbr|lx[cd]br|podman|bridge1\d\d|vboxnet|vmnet"
    r"|u?tun|tap|ppp|wg|zt|ipsec|cscotun|gpd|nordlynx)"
    r"|virtualbox|vmware virtual|wi-fi direct"
    r"|wireguard|wintun|vpn|anyconnect|pangp|fortinet|zerotier",
    re.IGNORECASE,
)


def local_host(config: Config) -> str:
    """Where a program on the server's own machine reaches it."""
    loopback = "::1" if ":" in config.host else "127.0.0.1"
    return loopback if is_every_address(config.host) else config.host


def local_url(config: Config) -> str:
    return url_of(local_host(config), config.port)


def phone_url(config: Config) -> str | None:
    """For another device; None while the server listens on no address that one could reach."""
    if config.public_url:
        return config.public_url.rstrip("/") + "/"
    if is_loopback(config.host):
        return None
    if not is_every_address(config.host):
        return url_of(config.host, config.port)
    # A server on `::` takes no IPv4 connections.
    host = _ipv6_address() if ":" in config.host else _ipv4_address()
    return url_of(host, config.port) if host else None


def home_addresses(config: Config) -> list[str]:
    """Where to let phones in, the likeliest first. A public address would let the internet in."""
    if config.home_address:
        return [config.home_address]
    return [ip for ip in _ipv4_addresses() if IPv4Address(ip).is_private]


def is_every_address(host: str) -> bool:
    try:
        return ip_address(host).is_unspecified
    except ValueError:
        return not host


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _ipv4_address() -> str:
    return next(iter(_ipv4_addresses() or _ipv4_addresses(virtual=True)), socket.gethostname())


def _ipv4_addresses(*, virtual: bool = False) -> list[str]:
    """The likeliest for the home network first. Routers favour 192.168; containers take 172."""
    adapters = [
        one
        for one in ifaddr.get_adapters()
        if virtual or not _VIRTUAL_ADAPTER.search(one.nice_name)
    ]
    # Hyper-V's adapter is most often WSL's, but with an external switch it has the real address.
    others = [one for one in adapters if "hyper-v" not in one.nice_name.lower()]
    usable = _shared_ipv4(others) or _shared_ipv4(adapters)
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def _shared_ipv4(adapters: list[ifaddr.Adapter]) -> list[str]:
    addresses = [ip.ip for adapter in adapters for ip in adapter.ips]
    return [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(_NOT_SHARED)]


def _ipv6_address() -> str | None:
    """A private address first, as it changes least. A browser cannot open a link-local one."""
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    own = [IPv6Address(ip[0]) for ip in addresses if isinstance(ip, tuple)]
    usable = [ip for ip in own if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: not ip.is_private)
    return str(usable[0]) if usable else None
