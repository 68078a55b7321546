"""Laptops at a table speak one protocol, and a mismatch says who should update."""

import msgpack
import pytest
from msgspec.structs import replace

from lanternwood.net.host import seating
from lanternwood.net.host.host import TurnedAway
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack, unpack
from lanternwood.net.protocol.versions import check_rules, hello_for
from lanternwood.resources import VERSION
from tests.net.rig import GAMES, Rig

TODAYS = hello_for(GAMES)


@pytest.mark.parametrize(("version", "features"), [("1.0.0", []), ("1.1.0", [["nudge", "take_back_again"]])])
def test_an_older_guest_is_told_to_update_in_a_form_that_it_reads(version, features):
    sent = msgpack.packb(["hello", 1, version, TODAYS.fingerprints, b"a visit", *features])
    refusal = pack(m.Refused.of(check_rules(unpack(sent, m.Hello), GAMES["forest"]), final=True))
    text = "You have Lanternwood $guest and the host has $host. Please update yours to join."
    assert msgpack.unpackb(refusal) == ["refused", "version", text, {"guest": version, "host": VERSION}, True]


def test_a_newer_guest_hears_that_the_host_should_update():
    hello = replace(TODAYS, protocol=m.PROTOCOL + 1, version="99.0")
    assert "The host needs to update" in str(check_rules(hello, GAMES["forest"]))


def test_a_guest_with_other_rules_for_the_next_game_is_sent_away_and_the_host_is_told_who():
    rig, told = Rig("forest"), []
    rig.host.turned_away.connect(told.append)
    other = replace(TODAYS, version="0.9", fingerprints=TODAYS.fingerprints | {"kingdom": "other"})
    old, new = rig.guest("Old", hello=other), rig.guest("New", hello=TODAYS)
    rig.arrange(seating.choose_game, GAMES["kingdom"], {})
    assert (old.dismissal.code, new.dismissal, told) == ("version", None, [TurnedAway("Old", "0.9")])
