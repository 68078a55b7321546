"""Where a table is."""

import ipaddress
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from lanternwood.core.problems import Problem, phrase

DEFAULT_PORT = 47474
MOST_ADDRESSES = 16
"""How many addresses of one table are tried."""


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
    """This machine's IPv4 addresses, those of a home network first. Loopback only if there is no other."""
    if bind not in (None, "0.0.0.0", "::"):
        return (str(bind),)
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    outward = [address for address in found if not ipaddress.ip_address(address).is_loopback]
    ranked = sorted(outward, key=lambda a: (not a.startswith("192.168."), a.startswith("169.254."), a))
    return tuple(ranked) or ("127.0.0.1",)
