"""The host's end of a connection: it checks each request, and carries it out."""

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.table import Table, game_over, too_late
from lanternwood.net.host import seating
from lanternwood.net.host.connection import Connection
from lanternwood.net.host.host import Host
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import typed, unpack
from lanternwood.net.protocol.user_text import clean_chat


class Dispatcher:
    def __init__(self, host: Host, connection: Connection) -> None:
        self._host = host
        self.connection = connection

    def lost(self) -> None:
        self._host.lose(self.connection)

    def receive(self, data: bytes) -> bool:
        """True if the message answered the open question, which no rate limit should count."""
        if self.connection not in self._host.connections:
            return False
        try:
            request = unpack(data, m.Request)
            self._handle(request)
        except Problem as problem:
            self.connection.send(m.Refused.of(problem))
            return False
        return isinstance(request, m.Act)

    def _handle(self, request: m.Request) -> None:
        host, lobby, connection = self._host, self._host.room.lobby, self.connection
        match request:
            case m.Act(question, action):
                if self._table_at(question).asked not in (connection.seats or ()):
                    raise Problem("not_asked", phrase("It is not your turn."))
                host.play(typed(action, host.game.action_type))
            case m.TakeBack(question):
                if self._table_at(question).may_take_back not in (connection.seats or ()):
                    raise too_late()
                host.play("take_back")
            case m.Share(commitment, share):
                host.add_share(connection.guest, commitment, share)
            case m.Sit(name):
                host.arrange(seating.sit(lobby, connection.guest, name))
            case m.Customise(seat, name, colour):
                host.arrange(seating.customise(lobby, self._own(seat), name, colour))
            case m.Stand(seat):
                host.arrange(seating.open_seat(lobby, self._own(seat)))
            case m.StandIn(True):
                for seat in lobby.seats_of(connection.guest):
                    lobby = seating.stand_in(lobby, seat)
                host.arrange(lobby)
            case m.StandIn(False):
                host.arrange(seating.take_seats_back(lobby, connection.guest))
            case m.Pause(on):
                if not connection.seats and not connection.local:
                    raise Problem("spectator", phrase("Only the players and the host can pause the game."))
                host.playing()
                host.arrange(replace(lobby, paused_by=host.name_of(connection.guest) if on else None))
            case m.Say(text):
                host.say(connection.guest, clean_chat(text))
            case m.Resync():
                host.sync(connection)
            case m.HaveEnding():
                host.have_ending.add(connection.guest)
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
        if seat not in self._host.room.lobby.seats_of(self.connection.guest):
            raise Problem("not_yours", phrase("That is not your seat."))
        return seat
