from lanternwood.core.forest.actions import Walk
from lanternwood.core.forest.board import board
from lanternwood.core.forest.events import Rolled, Walked
from lanternwood.net.storage.replay import Replay
from tests.net.rig import Rig


def after_two_legs():
    """The rig, the guest who has walked, and the state after its roll."""
    rig = Rig("forest")
    guests = rig.begin()
    rig.play(1)
    walker, rolled = guests[rig.table.asked], rig.table.state
    for _ in range(2):
        walks = (each for each in rig.table.choices if isinstance(each, Walk) and each.to not in board().blue_spaces)
        walker.act(rig.table.step, next(walks))
        rig.settle()
    return rig, walker, rolled


def take_back(rig, client):
    client.take_back(rig.table.step)
    rig.settle()


def test_both_legs_are_taken_back_and_read_as_never_walked():
    rig, walker, rolled = after_two_legs()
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
