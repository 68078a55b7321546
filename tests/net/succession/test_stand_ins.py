"""What machines with nobody at them do about missing players."""

from lanternwood.net.succession.stand_ins import FOLLOW_SECONDS, MISSING_SECONDS, BotProposer, Stragglers, second_votes
from tests.net.host.test_without_a_window import does, rig  # noqa: F401


def bots(rig):  # noqa: F811
    return [place.bot for place in rig.host.lobby.places]


def test_a_bot_is_proposed_only_for_a_seat_that_the_running_game_has_long_waited_for(rig):  # noqa: F811
    while rig.table.asked != 0:
        rig.play(1)
    proposer, patience = BotProposer(rig.ben), MISSING_SECONDS + 5
    does(rig, proposer.tick, 100, patience)
    does(rig, rig.tom.pause, True)
    does(rig, proposer.tick, 200, patience)
    does(rig, rig.tom.pause, False)
    for now, wait in ((300, 0), (299 + MISSING_SECONDS, 0), (299 + patience, patience)):
        does(rig, proposer.tick, now, wait)
    assert not rig.host.lobby.bot_votes
    does(rig, proposer.tick, 300 + patience, patience)
    assert [vote.seat for vote in rig.host.lobby.bot_votes] == [0] and bots(rig) == [None] * 3
    does(rig, second_votes, rig.tom)
    assert bots(rig) == ["normal", None, None]


def test_a_new_host_gives_bots_only_to_those_it_has_never_seen_and_only_after_a_while(rig):  # noqa: F811
    stragglers = Stragglers(rig.host)
    does(rig, stragglers.tick, 100)
    does(rig, rig.ben.leave)
    does(rig, stragglers.tick, 99.9 + FOLLOW_SECONDS)
    assert bots(rig) == [None] * 3
    does(rig, stragglers.tick, 100 + FOLLOW_SECONDS)
    assert bots(rig) == ["normal", None, None]
