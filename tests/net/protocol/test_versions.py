"""The protocol grows without turning released guests away for nothing."""

from dataclasses import replace

import msgpack
import pytest
from msgspec import structs

from lanternwood.core.problems import Problem
from lanternwood.core.setup import Option
from lanternwood.net.host import seating
from lanternwood.net.host.host import TurnedAway
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.versions import FIRST_TAGS, hello_for
from tests.core import acorns
from tests.net.rig import Rig

SQUIRRELS = Option("squirrels", ("off", "on"), "off", per_seat=True, newer=("on",))
GROWN = replace(acorns.GAME, options=(*acorns.GAME.options, SQUIRRELS))
TODAYS = hello_for({"acorns": GROWN})
RELEASED = structs.replace(TODAYS, version="1.0.0", features=())


class Wave(m.Message, frozen=True):
    pass


def test_no_released_tag_has_gone():
    assert m.tags_of(m.Request | m.HostMessage) >= FIRST_TAGS


def test_a_host_sends_a_new_kind_of_message_only_to_a_guest_that_lists_it_and_a_guest_skips_what_it_does_not_know():
    rig = Rig()
    old, new = rig.guest("Old", hello=RELEASED), rig.guest("New", hello=structs.replace(TODAYS, features=("wave",)))
    for connection in rig.host.connections:
        connection.send(Wave())
    rig.settle()
    assert [msgpack.packb(["wave"]) in guest.down.sent for guest in (old, new)] == [False, True]
    assert new.connected and new.dismissal is None


def test_a_released_guest_plays_while_every_new_option_is_at_its_default():
    rig = Rig(GROWN)
    old = rig.guest("Old", hello=RELEASED)
    rig.begin()
    rig.play()
    assert old.check_dice().verified


def test_a_released_guest_is_told_to_update_and_the_host_is_told_who_and_why():
    rig, told = Rig(GROWN, options={"squirrels": "on"}), []
    rig.host.turned_away.connect(told.append)
    with pytest.raises(Problem, match="Please update yours"):
        rig.guest("Old", hello=RELEASED)
    assert told == [TurnedAway("Old", "1.0.0", ["squirrels"])]
    assert rig.guest("New", hello=TODAYS).seats


def test_one_seats_new_option_sends_away_a_released_guest_who_is_already_there():
    rig, told = Rig(GROWN), []
    rig.host.turned_away.connect(told.append)
    old, new = rig.guest("Old", hello=RELEASED), rig.guest("New", hello=TODAYS)
    rig.arrange(seating.set_seat_option, GROWN, 1, "squirrels", "on")
    assert (old.dismissal.code, new.dismissal) == ("version", None)
    assert [guest.name for guest in told] == ["Old"]


def test_an_option_that_an_older_host_leaves_out_has_its_default():
    rig = Rig()
    client = rig.client()
    client.games = {"acorns": GROWN}
    rig.connect(client)
    rig.settle()
    assert client.lobby.options == {"goal": "3", "squirrels": "off"}
