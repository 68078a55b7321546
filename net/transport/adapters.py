"""What the operating system knows of its network adapters. Asking sends nothing."""

import re
import socket
import struct
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import ifaddr

SIOCGIFFLAGS, IFF_UP, IFF_POINTOPOINT, IFF_RUNNING = 0x8913, 0x1, 0x10, 0x40
"""Linux's."""
TUNNELS = re.compile(
    r"vpn|tunnel|\btap\b|wintun|wireguard|anyconnect|pangp|fortinet|juniper|zerotier|hamachi|warp", re.I
)


class Interface(NamedTuple):
    """One IPv4 address of an adapter that is up."""

    address: str
    default_route: bool
    tunnel: bool
    """As of a VPN, which may hold the default route and still lead to nobody in the room."""


def interfaces() -> list[Interface]:
    found = [(adapter, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    default = None
    with suppress(OSError, subprocess.SubprocessError):
        default = _default_adapter(tuple(address for _, address in found))
    return [
        Interface(
            address,
            default is not None and default in (adapter.name, adapter.index),
            is_tunnel(adapter.name, adapter.nice_name),
        )
        for adapter, address in found
        if _is_up(adapter.name, address)
    ]


def default_in_linux_routes(table: str) -> str | None:
    """The adapter of the cheapest default route in the text of /proc/net/route."""
    routes = (line.split() for line in table.splitlines()[1:])
    defaults = [(int(route[6]), route[0]) for route in routes if route[1] == route[7] == "00000000"]
    return min(defaults)[1] if defaults else None


def default_in_bsd_route(answer: str) -> str | None:
    """The adapter in the output of `route -n get default`."""
    found = re.search(r"^\s*interface: (\S+)", answer, re.MULTILINE)
    return found[1] if found else None


@lru_cache(maxsize=1)
def _ask_route(addresses: Sequence[str]) -> str:
    """A process is slow, so it runs again only once the addresses have changed."""
    command = ["/sbin/route", "-n", "get", "default"]
    return subprocess.run(command, capture_output=True, text=True, timeout=2, check=False).stdout


def _default_adapter(addresses: Sequence[str]) -> str | int | None:
    """Its name or, on Windows, its index."""
    if sys.platform == "linux":
        return default_in_linux_routes(Path("/proc/net/route").read_text(encoding="utf-8", errors="replace"))
    if sys.platform == "win32":
        import ctypes

        index = ctypes.c_ulong()
        return None if ctypes.windll.iphlpapi.GetBestInterface(0, ctypes.byref(index)) else index.value
    return default_in_bsd_route(_ask_route(addresses))


def _is_up(name: str, address: str) -> bool:
    try:
        if sys.platform == "linux":
            return _flags(name) & (IFF_UP | IFF_RUNNING) == IFF_UP | IFF_RUNNING
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
            sock.bind((address, 0))  # Windows lists the address of an unplugged adapter, but refuses this
    except OSError:
        return False
    return True


def is_tunnel(name: str, description: str) -> bool:
    """Windows names an adapter by a GUID, so only its description tells."""
    if sys.platform == "linux":
        with suppress(OSError):
            return bool(_flags(name) & IFF_POINTOPOINT)
    return name.startswith(("utun", "ppp", "ipsec")) or bool(TUNNELS.search(description))


if sys.platform == "linux":
    import fcntl

    def _flags(name: str) -> int:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
            answer = fcntl.ioctl(sock, SIOCGIFFLAGS, struct.pack("16s24x", name.encode()))
        return int(struct.unpack_from("16xH", answer)[0])
