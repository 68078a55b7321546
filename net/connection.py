"""One client as the host sees it: what it asks for, and whether it may."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.table import Table, game_over, too_late
from lanternwood.net import messages as m
from lanternwood.net import seating
from lanternwood.net.texts import clean_chat
from lanternwood.net.wire import Link, pack, typed, unpack

if TYPE_CHECKING:
    from lanternwood.net.host import Host


class Connection:
    def __init__(
        self, host: "Host", link: Link, guest: int, *, hello: m.Hello | None = None, bot_seat: Seat | None = None
    ) -> None:
        self._host = host
        self.link = link
        self.guest = guest
        self.hello = hello
        """What a client from another machine said of its build."""
        self.bot_seat = bot_seat
        self.seats: tuple[Seat, ...] | None = None
        """The seats whose views it was last sent. An action is taken from these, never from the message."""

    def send(self, message: m.Message) -> None:
        self.link.send(pack(message))

    def end(self, problem: Problem, *, final: bool = True) -> None:
        self.send(m.Refused.of(problem, final=final))
        self.link.close()

    def lost(self) -> None:
        self._host.lose(self)

    def receive(self, data: bytes) -> bool:
        """True if the message answered the open question, which no rate limit should count."""
        if self not in self._host.connections:
            return False
        try:
            request = unpack(data, m.Request)
            self._grant(request)
        except Problem as problem:
            self.send(m.Refused.of(problem))
            return False
        return isinstance(request, m.Act)

    def _grant(self, request: m.Request) -> None:
        host, lobby = self._host, self._host.room.lobby
        match request:
            case m.Act(question, action):
                if self._table_at(question).asked not in (self.seats or ()):
                    raise Problem("not_asked", phrase("It is not your turn."))
                host.play(typed(action, host.game.action_type))
            case m.TakeBack(question):
                if self._table_at(question).may_take_back not in (self.seats or ()):
                    raise too_late()
                host.play("take_back")
            case m.Share(commitment, share):
                host.add_share(self.guest, commitment, share)
            case m.Sit(name):
                host.arrange(seating.sit(lobby, self.guest, name))
            case m.Dress(seat, name, colour):
                host.arrange(seating.dress(lobby, self._own(seat), name, colour))
            case m.Stand(seat):
                host.arrange(seating.open_seat(lobby, self._own(seat)))
            case m.StandIn(True):
                for seat in lobby.seats_of(self.guest):
                    lobby = seating.stand_in(lobby, seat)
                host.arrange(lobby)
            case m.StandIn(False):
                host.arrange(seating.take_seats_back(lobby, self.guest))
            case m.Pause(on):
                if not self.seats and self.hello is not None:
                    raise Problem("spectator", phrase("Only the players and the host can pause the game."))
                host.playing()
                host.arrange(replace(lobby, paused_by=host.name_of(self.guest) if on else None))
            case m.Say(text):
                host.say(self.guest, clean_chat(text))
            case m.Resync():
                host.sync(self)
            case m.HaveEnding():
                host.have_ending.add(self.guest)
                host.changed.emit()

    def _table_at(self, question: int) -> Table:
        table = self._host.playing().table
        if table.asked is None:
            raise game_over()
        if question != table.step:
            raise Problem("stale", phrase("The game has already moved on."))
        if self._host.room.lobby.paused_by is not None:
            raise Problem("paused", phrase("The game is paused."))
        return table

    def _own(self, seat: Seat) -> Seat:
        if seat not in self._host.room.lobby.seats_of(self.guest):
            raise Problem("not_yours", phrase("That is not your seat."))
        return seat
