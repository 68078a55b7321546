"""Diffs, and readers that survive whatever they are sent."""

import tracemalloc

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanternwood.core.chance import SeededChance
from lanternwood.core.setup import Setup
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import MalformedMessage, pack, plain, plain_each, retyped, unpack
from lanternwood.net.protocol.diffs import diff, diff_each, patch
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


def array_of(count):
    return b"\xdd" + count.to_bytes(4)


ROOM = limits.HOST_MESSAGE_BYTES - 100
FLOODS = {
    "empty maps": lambda: array_of(ROOM) + b"\x80" * ROOM,
    "in short lists": lambda: array_of(ROOM // 5005) + (array_of(5000) + b"\x80" * 5000) * (ROOM // 5005),
    "numbers in lists that end last": lambda: (array_of(600_001) + b"\xe0" * 600_000) * 27 + b"\x00",
    "a map": lambda: b"\xdf" + (ROOM // 2).to_bytes(4) + b"\x00\x80" * (ROOM // 2),
    "promises": lambda: array_of(100_000) * 1000 + bytes(100_000),
}


@pytest.mark.parametrize("kind", FLOODS)
def test_a_flood_of_tiny_values_is_refused_before_any_is_built(kind):
    client, data = Rig().guest(), FLOODS[kind]()
    tracemalloc.start()
    try:
        client.receive(data)
        _, most_memory = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "more than 1000000 values" in str(client.dismissal)
    assert most_memory < 2 * limits.HOST_MESSAGE_BYTES


def test_the_ending_of_a_very_long_game_passes():
    ending = m.Ending((0,), m.Deal(Setup(2, {}), bytes(32), (), "rules", 0), (("walk", 6, 140),) * 240_000)
    assert unpack(pack(ending), m.HostMessage) == ending


@given(values, st.integers(1, 9))
def test_a_long_message_is_read_whole_or_not_at_all(value, cut):
    data = pack((bytes(3000), value))
    assert unpack(data, object) == (bytes(3000), value)
    with pytest.raises(MalformedMessage):
        unpack(data[:-cut], object)


def test_changes_cannot_pile_up_in_a_field_that_the_guest_does_not_know():
    ada, _ = Rig("forest").begin()
    asked = unpack([data for data in ada.down.sent if b"snapshot" in data][-1], m.Snapshot).asked
    changes = [
        ({**ada.state.plain_views[0], "later": (None,) * 9},),
        *({"later": {n: bytes(99_000)}} for n in range(9)),
    ]
    for change in changes:
        ada.receive(pack(m.Update(ada.state.step + 1, (change,), (), asked, False)))
    assert (ada.state.step, "too large" in str(ada.dismissal)) == (3, True)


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


def test_a_changed_struct_has_its_changed_fields_checked_and_unknown_ones_ignored():
    old = Setup(2, {})
    assert retyped(old, plain(old) | {"seats": 3, "later": 1}, {"seats": 3, "later": 1}) == Setup(3, {})
    for data, change in ((plain(old) | {"seats": "3"}, {"seats": "3"}), (None, None), ({}, ({},))):
        with pytest.raises(MalformedMessage):
            retyped(old, data, change)


@pytest.mark.parametrize("game", ["forest", "kingdom"])
def test_views_that_share_their_work_give_the_same_bytes_as_each_by_itself(game):
    rig, chance, before = Rig(game, seats=3, seed=1), SeededChance(1), (None,) * 4
    rig.begin()
    table = rig.table
    for _ in range(150):
        views = [table.game.view(table.state, seat) for seat in (0, 1, 2, None)]
        shared = plain_each(views)
        assert pack(shared) == pack(views)
        assert pack(diff_each(before, shared)) == pack(tuple(map(diff, before, shared)))
        before, (table, _) = shared, table.after(chance.pick(table.choices))
