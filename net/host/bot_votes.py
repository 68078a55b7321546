"""At a host without a window, the players who are there can agree that a bot stands in for one who is not."""

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host
from lanternwood.net.protocol.lobby import BotVote


def vote(host: Host, guest: int, seat: Seat) -> None:
    host.playing()
    if not host.lobby.may_vote(guest, seat):
        raise Problem("no_vote", phrase("You cannot ask for a bot in that seat now."))
    host.bot_votes.add(BotVote(seat, guest))
    host.tell_lobby()
    count(host)


def count(host: Host) -> None:
    """Also when a guest goes, since the rest may all have agreed."""
    for seat in {each.seat for each in host.bot_votes}:
        if not host.lobby.yet_to_vote(seat):
            host.arrange(seating.let_a_bot_play(host.room.lobby, seat))
