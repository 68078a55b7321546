import pytest
from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.host.admission import guest_with
from lanternwood.net.host.hand_over import hand_over
from lanternwood.net.host.seating import with_stand_ins
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.lobby import OWNER, Guest
from lanternwood.net.protocol.roster import MOST_COUNT, Epoch, Tenure, last_shared_step
from lanternwood.net.storage.records import Phones
from tests.net.laptops import Circle
from tests.net.rig import agrees


def at_step(steps, names=("Ada", "Ben", "Cy", "Di")):
    circle = Circle("forest", names, {"treasures_to_win": "1"})
    circle.play(steps)
    return circle, *circle.laptops


def finish(circle, host, *absent):
    for laptop in absent:
        host.host.arrange(with_stand_ins(host.host.room.lobby, guest_with(host.host, laptop.token)))
    circle.play()


def flipped(data, at=5):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def test_a_majority_goes_on_from_the_last_step_that_any_of_them_saw():
    circle, ada, ben, cy, di = at_step(10)
    ben.down.closed = True
    ada.host.play(ada.host.match.table.choices[0])
    circle.settle()
    ada.stop()
    assert (ben.client.state.step, cy.client.state.step) == (10, 11)
    assert circle.elect(ben, cy) is ben
    assert ben.host.match.table.step == 11
    assert di.call(ben)
    finish(circle, ben, ada)
    assert [each.client.check_dice().verified for each in (ben, cy, di)] == [True] * 3
    assert len(ben.save.moves()) == ben.host.match.table.step


def test_a_copy_from_the_latest_host_beats_a_longer_one_from_an_earlier_host():
    circle, ada, ben, cy, di, eve = at_step(10, ("Ada", "Ben", "Cy", "Di", "Eve"))
    circle.cut(lambda pipe: pipe.ends[0] in (ben, cy, di))
    circle.settle()
    ada.host.play_on()
    for _ in range(3):
        ada.host.play(ada.host.match.table.choices[0])
    circle.settle()
    ada.stop()
    assert circle.elect(ben, cy, di) is ben
    ben.host.play(ben.host.match.table.choices[-1])
    circle.settle()
    ben.stop()
    assert (cy.client.state.step, eve.client.state.step) == (11, 13)
    assert circle.elect(cy, di, eve).host.match.table.step == 11


def test_a_minority_cannot_and_neither_can_a_lone_guest():
    circle, ada, ben, cy, *_ = at_step(5, ("Ada", "Ben", "Cy", "Di", "Eve"))
    ada.stop()
    assert circle.elect(ben, cy) is None
    circle, ada, ben = at_step(5, ("Ada", "Ben"))
    ada.stop()
    assert not ben.election.possible
    assert ben.follower.replica.copy is None


def test_a_keeper_who_has_not_agreed_gives_no_share():
    circle, ada, ben, cy, _ = at_step(5)
    ada.stop()
    ben.election.agree()
    for _ in range(12):
        ben.tick()
        cy.tick()
    assert not circle.hosts
    assert [keeper.name for keeper in cy.election.willing] == ["Ben"]
    assert cy.election.vote(cy.election.keepers[0], m.Ballot(Epoch(1, "Ben"))) is None


def test_a_stranger_is_not_heard():
    _, ada, ben, *_ = at_step(5)
    ada.stop()
    ben.election.hear(m.Willing(bytes(32), "Cy", ben.follower.replica.roster, (), Epoch(), True))
    assert not ben.election.willing


@pytest.mark.parametrize("part", ["base", "moves", "share"])
def test_damage_is_named_and_another_guests_copy_or_share_is_used(part):
    circle, ada, ben, cy, di = at_step(10)
    ada.stop()
    replica = ben.follower.replica
    if part == "share":
        (share,) = replica.shares
        ben.follower.change(shares=(replace(share, pieces=tuple(map(flipped, share.pieces))),))
        assert circle.elect(ben, cy) is None
        assert "It takes another one" in str(ben.election.troubles[-1])
    else:
        ben.follower.change(copy=replace(replica.copy, **{part: flipped(getattr(replica.copy, part))}))
    told = []
    ben.election.changed.connect(lambda: told.extend(map(str, ben.election.troubles)))
    assert circle.elect(ben, cy, di).host.match.table.step == 10
    what = "part of the key" if part == "share" else "copy of the game"
    assert f"The {what} on the computer of Ben is damaged." in told


def test_a_returning_host_waits_then_gives_way_and_has_its_seats():
    circle, ada, ben, cy, di = at_step(10)
    ada.stop()
    circle.elect(ben, cy, di)
    ada.start()
    circle.settle()
    assert ada.client.lobby.cut_off
    cy.stop()
    cy.start()
    assert not cy.call(ada)
    ada.step_down()
    assert ada.call(ben)
    assert cy.call(ben)
    circle.play()
    assert ada.client.seats == (0,)
    assert ada.client.guest != OWNER
    assert ada.client.check_dice().verified is True


def test_a_cut_off_host_asks_and_whoever_played_on_with_it_is_taken_back():
    circle, ada, ben, cy, di = at_step(0, ("Ada", "Ben", "Cy", "Di"))
    while ada.host.match.table.step < 4 or ada.host.match.table.asked != 0:
        circle.play(1)
    step = ada.host.match.table.step
    circle.cut(lambda pipe: pipe.ends[0] in (ben, cy))
    circle.settle()
    assert di.client.lobby.cut_off
    assert di.client.lobby.paused_by == "Ada"
    ada.client.act(step, ada.client.question.choices[0])
    circle.settle()
    assert ada.host.match.table.step == step
    ada.host.play_on()
    for _ in range(6):
        ada.host.play(ada.host.match.table.choices[-1])
    circle.settle()
    circle.elect(ben, cy)
    ada.step_down()
    circle.settle()
    assert ada.call(ben)
    assert di.call(ben)
    circle.settle()
    assert (ada.steps_lost, di.steps_lost, cy.steps_lost) == (6, 6, 0)
    circle.play()
    assert [each.client.check_dice().verified for each in (ada, ben, cy, di)] == [None, True, True, None]


def test_a_host_that_hears_of_a_vote_waits_until_its_candidate_is_back():
    circle, ada, ben, cy = at_step(5, ("Ada", "Ben", "Cy"))
    ada.stop()
    for each in (ben, cy):
        each.follower.cast(Epoch(1, "Ben"))
    ada.start()
    cy.call(ada)
    assert ada.host.cut_off
    ben.call(ada)
    assert not ada.host.cut_off
    circle.play()
    assert cy.client.ending


def test_one_guest_is_enough_to_be_handed_the_table_and_to_hand_it_back():
    circle, ada, ben = at_step(10, ("Ada", "Ben"))
    for old, new in ((ada, ben), (ben, ada)):
        hand_over(old.host, new.client.guest)
        assert old.host.cut_off
        circle.settle()
        assert new.host.epoch > old.host.epoch
        old.step_down()
        assert old.call(new)
        circle.play(5)
        assert agrees(old.client, new.host.match.table)
    circle.play()
    assert [each.client.check_dice().verified for each in (ada, ben)] == [True, True]
    assert ada.host.epoch.election == 0


def test_an_offer_outlasts_a_restart_and_lapses_when_it_is_declined():
    circle, ada, ben = at_step(10, ("Ada", "Ben"))
    hand_over(ada.host, ben.client.guest)
    ada.stop()
    ada.start()
    assert ada.host.cut_off
    with pytest.raises(Problem, match="cannot be handed over"):
        hand_over(ada.host, ben.client.guest)
    ben.call(ada)
    circle.settle()
    assert not ada.host.cut_off
    hand_over(ada.host, ben.client.guest)
    ben.down.queue.clear()
    ben.client.tell_host(m.CannotHost())
    circle.settle()
    assert not ada.host.cut_off


def test_phones_keep_their_seats_at_a_successor_but_need_a_new_code():
    circle, ada, ben, cy, di = at_step(5)
    room = ada.host.room
    places = (replace(room.lobby.places[0], guest=9), *room.lobby.places[1:])
    lobby = replace(room.lobby, places=places, guests=(*room.lobby.guests, Guest(9, "Ada", phone=True)))
    ada.host.keep(replace(room, lobby=lobby, last_guest=9, phones=Phones(1, "code"), phone_tokens={9: "token"}))
    circle.settle()
    ada.stop()
    host = circle.elect(ben, cy, di).host
    assert (host.room.phones, host.room.phone_tokens) == (None, {})
    assert host.lobby.seats_of(9) == (0,)
    assert host.lobby.is_away(0)


def test_a_game_ends_for_everyone_although_its_old_steps_cannot_be_read():
    circle, ada, ben, _ = at_step(5, ("Ada", "Ben", "Cy"))
    told = []
    ada.host.save_failed.connect(told.append)

    def damaged():
        raise Problem("save_damaged", "Damaged.")

    ada.save.moves = damaged
    circle.play()
    assert ben.client.ending.moves == ()
    assert ben.client.check_dice().verified is None
    assert {problem.code for problem in told} == {"save_damaged"}


def test_where_two_histories_part():
    first, second, rival = Tenure(Epoch(), 0), Tenure(Epoch(1, "a"), 10), Tenure(Epoch(2, "b"), 8)
    assert last_shared_step((first, second), (first, second)) is None
    assert last_shared_step((first,), (first, second)) == 10
    assert last_shared_step((first, second), (first, rival)) == 8


def test_a_quorum_waits_three_ticks_for_the_last_keeper():
    circle, ada, ben, cy, _ = at_step(3)
    ada.stop()
    assert circle.elect(ben, cy, ticks=3) is None
    assert circle.elect(ben, cy, ticks=1) is ben


def test_nobody_stands_once_the_count_of_elections_is_used_up():
    _, ada, ben, cy = at_step(3, ("Ada", "Ben", "Cy"))
    ada.stop()
    ben.election.agree()
    cy.election.agree()
    ben.follower.cast(last := Epoch(MOST_COUNT, "Cy"))
    cy.tick()
    assert ben.follower.replica.ballots == (last,) and not ben.host
