"""Diffs, and readers that survive whatever they are sent."""

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanternwood.core.problems import Problem
from lanternwood.net import messages as m
from lanternwood.net.addresses import DEFAULT_PORT, Address
from lanternwood.net.diffs import diff, patch
from lanternwood.net.limits import Allowance
from lanternwood.net.texts import code_as_password, new_code
from lanternwood.net.wire import Nonsense, pack, unpack
from tests.net.rig import Rig

scalars = st.none() | st.integers(-3, 300) | st.sampled_from(["", "a", "act", "forest"]) | st.binary(max_size=2)
keys = st.sampled_from(["a", "b", 0, 1])
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3).map(tuple) | st.dictionaries(keys, inner, max_size=3)
)


@given(values, values)
def test_a_patch_gives_the_new_value_and_leaves_the_old(old, new):
    before = pack(old)
    assert patch(old, unpack(pack(diff(old, new)), object)) == new
    assert pack(old) == before


def test_a_diff_names_only_what_changed():
    assert diff({"at": (1, 2, 3), "dice": (4, 4)}, {"at": (1, 9, 3), "dice": (4, 4)}) == {"at": {1: 9}}


@given(st.binary(max_size=40))
def test_any_bytes_are_a_request_or_nonsense(data):
    try:
        assert isinstance(unpack(data, m.Request), m.Message)
    except Nonsense as nonsense:
        assert "makes no sense" in str(nonsense)


@pytest.mark.parametrize("data", [b"\xdd\xff\xff\xff\xff", b"\xc6\xff\xff\xff\xff", b"\x91" * 5000, b"\x81\x80\x00"])
def test_huge_promises_and_deep_nesting_are_nonsense(data):
    with pytest.raises(Nonsense):
        unpack(data, m.Request)


def spoiled(draw, value):
    """The value with one part replaced by anything."""
    if not isinstance(value, list | dict) or not value or draw(st.integers(0, 5)) == 0:
        return draw(values)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = spoiled(draw, value[key])
    return value


@pytest.fixture(scope="module")
def conversation():
    rig = Rig()
    ada, _ = rig.begin()
    ada.say("hello")
    ada.dress(0, "Ada", 3)
    rig.play()
    return ada


@settings(max_examples=300)
@given(st.data())
def test_a_guest_survives_a_host_that_sends_nonsense(conversation, data):
    rig = Rig()
    client = rig.connect(rig.client())
    reports = list(conversation.down.sent)
    index = data.draw(st.integers(0, len(reports) - 1))
    reports[index] = msgpack.packb(spoiled(data.draw, msgpack.unpackb(reports[index], strict_map_key=False)))
    for report in reports:
        client.receive(report)
    assert client.dismissal is None or client.dismissal.code == "nonsense"
    if client.ending and client.check_dice().verified:
        assert (client.ending.winners, client.view()) == (conversation.ending.winners, conversation.view())


@settings(max_examples=200)
@given(st.data())
def test_a_host_survives_a_guest_that_sends_nonsense(conversation, data):
    rig = Rig()
    rig.begin()
    pest, request = rig.guest(), data.draw(st.sampled_from(conversation.up.sent))
    pest.up.send(msgpack.packb(spoiled(data.draw, msgpack.unpackb(request))))
    rig.settle()
    assert rig.table.step == 0
    rig.play()
    assert pest.ending.winners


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


def test_a_room_code_forgives_case_spaces_accents_and_look_alikes():
    assert {code_as_password(typed) for typed in ("401-710", " 4O1 7Io ", "４０１７１０", "4ol.7l0")} == {b"401710"}
    assert code_as_password("Käse 🧀") == code_as_password("KASE🧀") != code_as_password("Kase")
    assert len({new_code() for _ in range(20)}) > 1


def test_an_allowance_fills_up_again_but_not_beyond_its_size():
    now = [0.0]
    allowance = Allowance(2, 0.5, lambda: now[0])
    allowance.spend()
    allowance.spend()
    now[0] = 1
    assert allowance.left == 0.5
    now[0] = 100
    assert allowance.left == 2
