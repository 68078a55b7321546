"""Seats follow people: leaving, coming back, moving, and the host's consent."""

import pytest

from lanternwood.app.storage.store import DiskStore
from lanternwood.net.host import seating
from lanternwood.net.host.claims import answer_claim
from lanternwood.net.host.holders import seat_changes
from lanternwood.net.protocol.versions import hello_for
from tests.net.rig import GAMES, Rig

HELLO = hello_for(GAMES)


@pytest.fixture
def rig():
    """Mia and Ben share a laptop, and Tom has his own."""
    rig = Rig(seats=3)
    rig.shared, rig.tom = rig.guest("Mia", "Ben", hello=HELLO), rig.guest("Tom", hello=hello_for(GAMES))
    rig.begin()
    return rig


def codes(client):
    return [problem.code for problem in client.refusals]


def test_one_person_leaves_a_shared_laptop_and_comes_back(rig):
    rig.shared.let_a_bot_play(0)
    rig.settle()
    assert (rig.shared.seats, rig.tom.lobby.places[0].bot, rig.tom.lobby.stood_in) == ((1,), "normal", (0,))
    rig.tom.let_a_bot_play(0, False)
    rig.shared.let_a_bot_play(0, False)
    rig.settle()
    assert (rig.shared.seats, codes(rig.tom)) == ((0, 1), ["not_yours"])


def test_a_stand_in_stays_through_a_lost_link_until_its_person_joins_anew(rig):
    rig.shared.let_a_bot_play(0)
    rig.settle()
    for name, hello, seats in (
        ("Mia", HELLO, (1,)),
        ("Ben", hello_for(GAMES), (1,)),
        ("Mia", hello_for(GAMES), (0, 1)),
    ):
        rig.connect(rig.shared, name, hello)
        rig.settle()
        assert rig.shared.seats == seats


def test_a_rematch_gives_those_who_are_present_their_seats_back(rig):
    rig.shared.let_bots_play()
    rig.settle()
    rig.host.start()
    rig.settle()
    assert (rig.shared.seats, rig.tom.lobby.stood_in) == ((0, 1), ())


def test_a_seat_moves_with_its_person_to_a_laptop_that_is_already_playing(rig):
    (move,) = (change for change in seat_changes(rig.host.lobby, 0, online=True) if change.to == "machine")
    rig.arrange(move.apply)
    assert (rig.tom.seats, rig.tom.lobby.places[0].name) == ((0, 2), "Mia")


def test_without_a_window_an_open_seat_goes_to_a_newcomer_but_not_to_one_who_has_played(rig):
    rig.arrange(seating.open_seat, 0)
    rig.tom.stand(2)
    rig.tom.sit("Mia")
    rig.tom.ask_for_seat(1, "Ben")
    rig.settle()
    assert (rig.tom.seats, [claim.seat for claim in rig.tom.lobby.claims]) == ((), [1])
    assert rig.guest("Mia").seats == (0,)


@pytest.mark.parametrize("consent", [True, False])
def test_with_a_window_a_begun_seat_waits_for_consent_in_sight_of_all(rig, consent):
    rig.host.attended = True
    rig.arrange(seating.open_seat, 0)
    late = rig.guest("Noor")
    (claim,) = rig.tom.lobby.claims
    assert (late.seats, claim.seat, claim.name) == ((), 0, "Noor")
    answer_claim(rig.host, claim, consent=consent)
    rig.settle()
    assert (late.seats, codes(late), rig.tom.lobby.claims) == (((0,), [], ()) if consent else ((), ["no_consent"], ()))


def test_the_result_is_fixed_at_the_ending(tmp_path):
    store = DiskStore(GAMES, tmp_path)
    rig = Rig(host=store.new_host(seating.new_lobby(GAMES["acorns"], "Table", 2)))
    guests = rig.begin()
    rig.play()
    (winner,) = guests[0].ending.winners
    rig.host.remove(guests[winner].guest)
    late = rig.guest("Newcomer")
    rig.host.close()
    assert late.lobby.places[winner].name == "Newcomer"
    assert late.ending.lobby.places[winner].name == store.saves()[0].lobby.places[winner].name == f"Player {winner}"


def test_a_nudge_reaches_only_the_asked_seat_and_cannot_be_repeated_at_once(rig):
    heard = []
    for client in (rig.shared, rig.tom):
        client.nudged.connect(lambda by, client=client: heard.append((client, by)))
    rig.play(until=lambda: rig.table.asked == 2)
    rig.shared.nudge()
    rig.shared.nudge()
    rig.settle()
    assert heard == [(rig.tom, "Mia")]


def test_a_guest_sets_its_own_help_and_cannot_take_another_persons_character():
    rig = Rig("forest", seats=3)
    mia, tom = rig.guest("Mia"), rig.guest("Tom")
    mia.set_help(0, {"notebook": "on"}, True)
    mia.set_help(1, {"notebook": "on"}, True)
    mia.customise(0, "Mia", 1)
    mia.customise(0, "Mia", 2)
    rig.settle()
    places = [(place.colour, place.options, place.listens) for place in tom.lobby.places[:2]]
    assert (places, codes(mia)) == ([(2, {"notebook": "on"}, True), (1, {}, False)], ["not_yours", "taken"])


def test_a_pause_at_a_shared_laptop_names_everyone_there(rig):
    rig.shared.pause(True)
    rig.settle()
    assert rig.tom.lobby.paused_by == "Mia / Ben"


@pytest.mark.parametrize("attended", [True, False])
def test_a_latecomer_at_a_full_table_is_told_of_a_bots_seat_if_somebody_can_give_it(attended):
    rig = Rig(seats=2)
    rig.host.attended = attended
    rig.guest("Mia")
    rig.arrange(seating.fill_with_bots)
    rig.host.start()
    (refusal,) = rig.guest("Lars").refusals
    assert (refusal.code, "a bot plays Wren" in str(refusal)) == ("table_full", attended)
