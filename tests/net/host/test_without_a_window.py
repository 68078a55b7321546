"""With nobody at the host's machine, a code gives a seat back, and a vote brings a bot."""

import pytest

from lanternwood.net.protocol import limits
from tests.net.host.test_people import codes
from tests.net.rig import Rig


@pytest.fixture
def rig():
    """Mia has gone."""
    rig = Rig(seats=3)
    rig.mia, rig.ben, rig.tom = (rig.guest(name) for name in ("Mia", "Ben", "Tom"))
    rig.begin()
    rig.shown = {}
    rig.host.code_wanted.connect(lambda claim, code: rig.shown.update({claim.seat: code}))
    rig.mia.leave()
    rig.settle()
    return rig


def does(rig, deed, *args):
    deed(*args)
    rig.settle()


def test_a_lost_token_is_made_good_by_that_seats_code_which_no_guest_is_sent(rig):
    again = rig.guest(" mia ")
    assert (again.seats, list(rig.shown)) == ((), [0])
    assert not any(rig.shown[0].encode() in data for pipe in rig.pipes for data in pipe.sent)
    does(rig, again.give_seat_code, f" {rig.shown[0].replace('-', ' ')} ")
    assert (again.seats, again.lobby.places[0].name, again.lobby.claims) == ((0,), "Mia", ())


def test_a_code_opens_only_its_own_seat_and_only_once(rig):
    again, thief = rig.guest("Mia"), rig.guest("Ben")
    code = rig.shown[0]
    does(rig, thief.give_seat_code, code)
    does(rig, again.give_seat_code, code)
    does(rig, thief.ask_for_seat, 0, "Mia")
    does(rig, thief.give_seat_code, code)
    assert (again.seats, thief.seats, codes(thief)) == ((0,), (), ["wrong_seat_code"] * 2)


def test_codes_cannot_be_tried_one_after_another(rig):
    thief = rig.guest("Mia")
    for code in [*"12345", rig.shown[0]]:
        does(rig, thief.give_seat_code, code)
    assert (thief.seats, codes(thief)[-1]) == ((), "slow_down")


def test_a_bot_stands_in_once_every_player_who_is_there_agrees_and_the_seat_stays_its_owners(rig):
    watcher = rig.guest()
    for client, seat in ((watcher, 0), (rig.ben, 2), (rig.ben, 9), (rig.ben, 0), (rig.ben, 0)):
        does(rig, client.vote_for_a_bot, seat)
    assert [place.bot for place in rig.host.lobby.places] == [None] * 3
    assert (codes(watcher), codes(rig.ben)) == (["no_vote"], ["no_vote"] * 3)
    does(rig, rig.tom.vote_for_a_bot, 0)
    assert rig.tom.lobby.places[0].bot == "normal"
    does(rig, rig.connect, rig.mia, "Mia")
    assert rig.mia.seats == (0,)


def test_a_vote_is_counted_again_when_a_player_goes(rig):
    does(rig, rig.ben.vote_for_a_bot, 0)
    does(rig, rig.tom.leave)
    assert [place.bot for place in rig.ben.lobby.places] == ["normal", None, None]


def test_votes_lapse_when_the_person_returns(rig):
    does(rig, rig.ben.vote_for_a_bot, 0)
    does(rig, rig.connect, rig.mia, "Mia")
    does(rig, rig.mia.leave)
    does(rig, rig.tom.vote_for_a_bot, 0)
    assert rig.host.lobby.places[0].bot is None


def test_at_a_window_the_host_decides_and_nobody_votes(rig):
    rig.host.attended = True
    does(rig, rig.ben.vote_for_a_bot, 0)
    does(rig, rig.ben.ask_for_seat, 0, "Mia")
    assert (codes(rig.ben), rig.shown) == (["no_vote"], {})


def test_a_watcher_makes_way_at_a_crowded_table(rig, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS", 5)
    first, second = rig.guest(), rig.guest()
    again = rig.guest("Mia")
    assert (first.dismissal.code, second.dismissal, rig.ben.dismissal, again.connected) == ("crowded", None, None, True)
