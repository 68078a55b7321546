import pytest
from msgspec import structs

from lanternwood.core.forest.actions import Walk
from lanternwood.core.forest.board import blue_spaces
from lanternwood.core.forest.events import Rolled, Walked
from lanternwood.core.problems import Problem
from lanternwood.net.protocol.versions import hello_for
from lanternwood.net.storage.replay import Replay
from tests.net.rig import GAMES, Rig

TODAYS = hello_for(GAMES)
RELEASED = structs.replace(TODAYS, version="1.0.0", features=())


def after_two_legs(*hellos):
    """The rig, the guest who has walked, and the state after its roll."""
    rig = Rig("forest")
    guests = [rig.guest(f"Player {seat}", hello=hello) for seat, hello in enumerate(hellos)]
    rig.begin()
    rig.play(1)
    walker, rolled = guests[rig.table.asked], rig.table.state
    for _ in range(2):
        walks = (each for each in rig.table.choices if isinstance(each, Walk) and each.to not in blue_spaces())
        walker.act(rig.table.step, next(walks))
        rig.settle()
    return rig, walker, rolled


def take_back(rig, client):
    client.take_back(rig.table.step)
    rig.settle()


def test_both_legs_are_taken_back_and_read_as_never_walked():
    rig, walker, rolled = after_two_legs(TODAYS, TODAYS)
    take_back(rig, walker)
    take_back(rig, walker)
    assert (rig.table.state, rig.table.may_take_back) == (rolled, None)
    assert [type(client.recent[-1]) for client in (walker, rig.guest())] == [Rolled, Rolled]
    rig.play()
    assert walker.check_dice().verified
    replay = Replay.of_ending(walker.game, walker.lobby, walker.ending)
    assert len(replay) == len(walker.ending.moves) + 1 - 4
    legs = [event for event in replay.public_events(len(replay) - 1) if isinstance(event, Walked)]
    assert legs[1].path[0] == legs[0].path[-1]


def test_with_a_released_guest_at_the_table_only_one_step_is_taken_back():
    rig, walker, rolled = after_two_legs(TODAYS, RELEASED)
    take_back(rig, walker)
    assert walker.question.may_take_back is None
    take_back(rig, walker)
    assert rig.table.state != rolled
    assert [problem.code for problem in walker.refusals] == ["too_late"]


def test_a_released_guest_who_comes_between_two_take_backs_stays_and_bars_the_second():
    rig, walker, _ = after_two_legs(TODAYS, TODAYS)
    take_back(rig, walker)
    late = rig.guest(hello=RELEASED)
    take_back(rig, walker)
    assert (late.dismissal, [problem.code for problem in walker.refusals]) == (None, ["too_late"])


def test_once_used_a_second_take_back_counts_as_a_new_option_until_the_next_game():
    rig, walker, _ = after_two_legs(TODAYS, TODAYS)
    take_back(rig, walker)
    take_back(rig, walker)
    with pytest.raises(Problem, match="update yours"):
        rig.guest(hello=RELEASED)
    rig.host.start()
    assert rig.guest(hello=RELEASED).connected
