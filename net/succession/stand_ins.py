"""What a machine with nobody at it does about missing players, so that the game can end. It does no I/O."""

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.net.host import seating
from lanternwood.net.host.host import Host

FOLLOW_SECONDS = 5.0
"""How long the players have to find a new host."""
MISSING_SECONDS = 20.0
"""How long a game waits for a missing player before a bot is proposed."""


def for_those_who_cannot_follow(host: Host) -> None:
    """Just after a take-over: the lost host's players, and the phones, which need a new link."""
    lobby = host.room.lobby
    for guest in (host.room.last_guest, *(guest.number for guest in lobby.guests if guest.phone)):
        lobby = seating.with_stand_ins(lobby, guest)
    host.arrange(lobby)


class Stragglers:
    """The players whom a new host has not seen yet, such as a successor that was lost before it."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._seats = set(range(len(host.room.lobby.places)))
        self._since: float | None = None

    def tick(self, now: float) -> None:
        """A host that is cut off drops no keeper: those may be the majority, and carrying on."""
        host, lobby = self._host, self._host.lobby
        self._seats = set(filter(lobby.is_missing, self._seats))
        if lobby.phase != "playing" or lobby.cut_off:
            self._since = None
        elif self._since is None:
            self._since = now
        elif now - self._since >= FOLLOW_SECONDS:
            for seat in sorted(self._seats):
                host.arrange(seating.let_a_bot_play(host.room.lobby, seat))


class BotProposer:
    """A guest's vote for a bot in the seat that the game has long been waiting for."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._awaited: Seat | None = None
        self._since = 0.0

    def tick(self, now: float, patience: float) -> None:
        """Time counts only while this guest hears its host, and that host is not cut off or paused."""
        client, question = self._client, self._client.question
        running = client.connected and client.lobby.paused_by is None
        seat = question.seat if running and question and client.lobby.is_missing(question.seat) else None
        if seat != self._awaited:
            self._awaited, self._since = seat, now
        overdue = now - self._since >= max(patience, MISSING_SECONDS)
        if seat is not None and overdue and client.lobby.may_vote(client.guest, seat):
            client.vote_for_a_bot(seat)


def second_votes(client: Client) -> None:
    """A bot has no opinion, and must not keep the others from agreeing."""
    for seat in {vote.seat for vote in client.lobby.bot_votes}:
        if client.lobby.may_vote(client.guest, seat):
            client.vote_for_a_bot(seat)
