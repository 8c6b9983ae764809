"""Which addresses other devices can open."""

from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from typing import Literal

import ifaddr

# Likeliest first: routers hand out 192.168 addresses, while containers and virtual machines take 172.16 ones.
_LOCAL_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def reach(host: str) -> Literal["local", "private", "public"]:
    """Who can open the address: `local` is this computer alone, `private` its network."""
    try:
        address = ip_address(host)
    except ValueError:
        return "local" if host.rpartition(".")[2] == "localhost" else "public"
    return "local" if address.is_loopback or address.is_unspecified else "private" if address.is_private else "public"


def own_addresses() -> list[str]:
    return [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]


def address_for_phones(addresses: Iterable[str]) -> str | None:
    """The one that the restaurant's Wi-Fi most likely reaches."""
    parsed = list(map(ip_address, addresses))
    return next((str(address) for network in _LOCAL_NETWORKS for address in parsed if address in network), None)
