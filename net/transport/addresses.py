"""Where a table is."""

import ipaddress
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.transport.adapters import Interface, interfaces

DEFAULT_PORT = 47474
MOST_ADDRESSES = 16
"""How many addresses of one table are tried."""
HOTSPOTS = "192.168.137.1", "10.42.0.1"
"""What Windows and NetworkManager call a computer on the network that it shares. Phones are then on that one."""


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def typed(cls, text: str) -> "Address":
        """A name, an IPv4 or an IPv6 address, with or without a port."""
        compact = "".join(unicodedata.normalize("NFKC", text).split())
        if compact.count(":") > 1 and not compact.startswith("[") and "//" not in compact:
            compact = f"[{compact}]"
        try:
            parts = urlsplit(compact if "//" in compact else f"//{compact}")
            if parts.hostname and parts.hostname.encode("idna") and parts.hostname.isprintable() and parts.port != 0:
                return cls(parts.hostname, parts.port or DEFAULT_PORT)
        except ValueError:
            pass
        complaint = phrase("“$text” is not an address. It should look like 192.168.1.20 or 192.168.1.20:$port.")
        raise Problem("bad_address", complaint, text=text, port=DEFAULT_PORT)


def own_addresses(bind: str | None = None) -> tuple[str, ...]:
    """Where a table that is bound like this can be reached, the likeliest first. Loopback if there is no other."""
    if bind not in (None, "0.0.0.0", "::"):
        return (str(bind),)
    return outward_addresses() or ("127.0.0.1",)


def outward_addresses() -> tuple[str, ...]:
    """This machine's IPv4 addresses: its own hotspot's, the default route's, then a home network's."""
    outward = (each for each in interfaces() if not ipaddress.ip_address(each.address).is_loopback)
    return tuple(dict.fromkeys(each.address for each in sorted(outward, key=_rank)))


def _rank(interface: Interface) -> tuple[object, ...]:
    address = interface.address
    home, self_assigned = address.startswith("192.168."), address.startswith("169.254.")
    return interface.tunnel, address not in HOTSPOTS, not interface.default_route, not home, self_assigned, address
