from types import SimpleNamespace

import pytest

from lanternwood.core.problems import Problem
from lanternwood.net.transport import adapters
from lanternwood.net.transport.adapters import default_in_bsd_route, default_in_linux_routes
from lanternwood.net.transport.addresses import DEFAULT_PORT, Address, outward_addresses


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.168.1.20 ", ("192.168.1.20", DEFAULT_PORT)),
        ("192.168.1.20 : 5000", ("192.168.1.20", 5000)),
        ("１９２.１６８.１.２０：５０００", ("192.168.1.20", 5000)),
        ("Mums-Laptop.local", ("mums-laptop.local", DEFAULT_PORT)),
        ("http://10.0.0.2:80/", ("10.0.0.2", 80)),
        ("::1", ("::1", DEFAULT_PORT)),
        ("[fe80::1%eth0]:9", ("fe80::1%eth0", 9)),
    ],
)
def test_addresses_as_people_type_them(typed, address):
    assert Address.typed(typed) == address


@pytest.mark.parametrize("typed", ["", ":", "host:port", "host:70000", "host:0", "a..b", "[::1", "a\x00b"])
def test_what_is_no_address_says_so(typed):
    with pytest.raises(Problem, match="is not an address"):
        Address.typed(typed)


def test_the_cheapest_default_route_wins_and_half_the_internet_is_no_default():
    table = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
        eth0 00000000 014DA8C0 0003 0 0 100 00000000 0 0 0"""
    assert default_in_linux_routes(table) == "eth0"
    assert default_in_linux_routes(table.splitlines()[0]) is None
    assert default_in_bsd_route("destination: default\n  interface: en0\n      flags: <UP>") == "en0"
    assert default_in_bsd_route("") is None


@pytest.mark.parametrize(
    ("other", "address", "default", "first"),
    [
        ("WireGuard Tunnel", "10.2.0.2", 1, "192.168.1.20"),
        ("TAP-Windows Adapter V9", "192.168.0.6", 1, "192.168.1.20"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", 0, "192.168.137.1"),
        ("Intel(R) Wi-Fi 6 AX201", "192.168.8.3", 1, "192.168.8.3"),
    ],
)
def test_the_likeliest_address_on_windows_where_adapters_are_named_by_guid(monkeypatch, other, address, default, first):
    found = [
        SimpleNamespace(name=f"{{{index}}}", nice_name=description, index=index, ips=[SimpleNamespace(ip=ip)])
        for index, (description, ip) in enumerate([("Realtek PCIe GbE", "192.168.1.20"), (other, address)])
    ]
    monkeypatch.setattr(adapters, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(adapters.ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(adapters, "_default_adapter", lambda _: default)
    monkeypatch.setattr(adapters, "_is_up", lambda *_: True)
    assert outward_addresses()[0] == first
