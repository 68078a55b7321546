"""A last round and a timed-out turn last through saves, changes of host, replays and the check of the dice."""

from contextlib import closing

import pytest

from lanternwood.app.storage.store import DiskStore
from lanternwood.net.host import seating
from lanternwood.net.host.admission import guest_with
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.game_results import result_of, with_details
from lanternwood.ui.model.seat_news import seat_news
from lanternwood.ui.model.succession import tally
from tests.games import RACES, TOGETHER
from tests.net.laptops import Circle
from tests.net.rig import GAMES, Rig

both = pytest.mark.parametrize("game", [*RACES, *TOGETHER])


@both
@pytest.mark.parametrize("called", ["before", "after"])
def test_it_is_saved_resumed_verified_replayed_and_recorded(game, called, tmp_path):
    store = DiskStore(GAMES, tmp_path)
    rig = Rig(host=store.new_host(seating.set_turn_timer(seating.new_lobby(GAMES[game], "Table", 2), 30)))
    guests = rig.begin()
    rig.play(12)
    guests[1].time_out(1)
    guests[1].time_out(0)
    rig.settle()
    if called == "before":
        rig.host.play("last_round")
    rig.host.close()
    with closing(store.resume(path := store.saves()[0].path)) as rig.host:
        rig.settle()
        [rig.connect(guest) for guest in guests]
        if called == "after":
            rig.host.play("last_round")
        rig.settle()
        rig.play()
    assert [(each.check_dice().verified, each.outcome.cut_short) for each in guests] == [(True, True)] * 2
    replay = store.replay(path)
    result = with_details(result_of(b"", replay.lobby, replay.winners, 0), replay, game_ui_of(game))
    assert (result.cut_short, [seat.stood_in for seat in result.seats]) == (True, [False, True])
    assert replay.lobby.turn_seconds == 30


@both
def test_it_is_taken_over_and_everyone_is_told_who_hosts(game):
    circle = Circle(game, ("Ada", "Ben", "Cy"))
    ada, ben, cy = circle.laptops
    circle.play(8)
    cy.client.time_out(2)
    circle.settle()
    ada.host.play("last_round")
    circle.settle()
    ada.stop()
    before = cy.client.lobby
    host = circle.elect(ben, cy).host
    assert seat_news(before, cy.client.lobby) == ["Ben hosts the table now."]
    host.arrange(seating.with_stand_ins(host.room.lobby, guest_with(host, ada.token)))
    circle.play()
    assert (cy.client.check_dice().verified, cy.client.outcome.cut_short) == (True, True)
    assert 2 in cy.client.ending.lobby.stood_in


def test_the_others_are_told_who_has_chosen_to_wait():
    ada, ben, cy, di = Circle("acorns", ("Ada", "Ben", "Cy", "Di")).laptops
    ada.stop()
    ben.election.agree()
    cy.election.agree(False)
    for laptop in (ben, cy, di) * 5:
        laptop.tick()
    assert tally(ben.election) == (
        "One more computer has to agree. Cy is waiting for the host. Not heard from yet: Di."
    )
    assert not ben.host
