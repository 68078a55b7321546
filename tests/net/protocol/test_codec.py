"""Diffs, and readers that survive whatever they are sent."""

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import MalformedMessage, pack, unpack
from lanternwood.net.protocol.diffs import diff, patch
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
    except MalformedMessage as malformed:
        assert "makes no sense" in str(malformed)


@pytest.mark.parametrize("data", [b"\xdd\xff\xff\xff\xff", b"\xc6\xff\xff\xff\xff", b"\x91" * 5000, b"\x81\x80\x00"])
def test_huge_promises_and_deep_nesting_are_nonsense(data):
    with pytest.raises(MalformedMessage):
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
    ada.customise(0, "Ada", 3)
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
