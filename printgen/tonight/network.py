"""This computer's addresses, and the `.local` name by which phones find it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Interface, ip_address
from typing import Literal

import ifaddr

EVERY_ADDRESS = "0.0.0.0"
_ASKING_MS = 700
_TTL = 60  # seconds for which a phone may remember the address
# Adapters of containers, virtual machines and VPNs, which no phone in the room can reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|virbr|vboxnet|vmnet|u?tun|tap|wg|zt|ppp)|vpn|tailscale|hyper-v|virtualbox|vmware",
    re.IGNORECASE,
)


def own_addresses() -> list[IPv4Interface]:
    """Return the addresses at which a phone might reach this computer, the likeliest first."""
    real, virtual = list[IPv4Interface](), list[IPv4Interface]()
    for adapter in ifaddr.get_adapters():
        for ip in (ip for ip in adapter.ips if ip.is_IPv4):
            address = IPv4Interface((ip.ip, ip.network_prefix))
            if not address.is_loopback and not address.is_link_local:
                (virtual if _VIRTUAL.search(adapter.nice_name) else real).append(address)
    return sorted(real, key=lambda one: not str(one).startswith("192.168.")) or virtual


def is_near(address: str, own: Sequence[IPv4Interface]) -> bool:
    """Return whether an address is a private one, or on one of this computer's own networks."""
    with suppress(ValueError):
        found = ip_address(address)
        return not found.is_global or any(found in one.network for one in own)
    return False


class Announcer:
    """Answers for a `.local` name at some of this computer's addresses, until it is closed."""

    def __init__(self, name: str, port: int, addresses: list[str]) -> None:
        from zeroconf import IPVersion, Zeroconf

        self._name, self._port, self._addresses = name, port, addresses
        self._zeroconf = Zeroconf(interfaces=addresses, ip_version=IPVersion.V4Only)

    def announce(self) -> Literal["announced", "name-taken"]:
        """Claim the name, unless another computer answers to it. This takes a second or two."""
        import zeroconf

        host, kind = f"{self._name}.local.", "_http._tcp.local."
        rival = zeroconf.AddressResolverIPv4(host)  # type: ignore[attr-defined]  # not in __all__
        rival.request(self._zeroconf, _ASKING_MS)
        if set(rival.parsed_addresses()) - set(self._addresses):
            return "name-taken"
        service = zeroconf.ServiceInfo(
            kind, f"{self._name}.{kind}", self._port, server=host, parsed_addresses=self._addresses
        )
        try:
            self._zeroconf.register_service(service, ttl=_TTL)
        except zeroconf.NonUniqueNameException:
            return "name-taken"
        return "announced"

    def close(self) -> None:
        self._zeroconf.close()
