import pytest

from lanternwood.core.problems import Problem
from lanternwood.net.transport.addresses import DEFAULT_PORT, Address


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
