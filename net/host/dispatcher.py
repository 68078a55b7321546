"""The host's end of a connection: it checks each request, and carries it out."""

from contextlib import suppress

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.table import Table, game_over, too_late
from lanternwood.net.host import bot_votes, claims, seating
from lanternwood.net.host.connection import Connection
from lanternwood.net.host.ended_elsewhere import hear_of_ending
from lanternwood.net.host.hand_over import withdraw_offer
from lanternwood.net.host.host import Host
from lanternwood.net.host.replicator import with_standby
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import typed, unpack
from lanternwood.net.protocol.roster import Keeper
from lanternwood.net.protocol.user_text import clean_chat


class Dispatcher:
    def __init__(self, host: Host, connection: Connection) -> None:
        self._host = host
        self.connection = connection

    def lost(self) -> None:
        self._host.lose(self.connection)
        with suppress(Problem):  # it could not be saved, and the next vote tries again
            bot_votes.count(self._host)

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
                host.play(typed(action, host.game.action_type), connection)
            case m.TakeBack(question):
                if self._table_at(question).may_take_back not in (connection.seats or ()):
                    raise too_late()
                host.play("take_back", connection)
            case m.Share(commitment, share):
                host.add_share(connection.guest, commitment, share)
            case m.Sit(name) if host.match:
                claims.sit(host, connection.guest, name)
            case m.AskForSeat(seat, name):
                claims.claim(host, connection.guest, seat, name)
            case m.SeatCode(code):
                claims.redeem(host, connection, code)
            case m.VoteForBot(seat):
                bot_votes.vote(host, connection.guest, seat)
            case m.Sit(name):
                host.arrange(seating.sit(lobby, connection.guest, name))
            case m.Customise(seat, name, colour):
                others = (place for place in lobby.places if place.guest not in (None, connection.guest))
                if any(place.colour == colour for place in others):
                    raise Problem("taken", phrase("Somebody else has chosen that character."))
                host.arrange(seating.customise(lobby, self._own(seat), name, colour))
            case m.Stand(seat):
                host.arrange(seating.open_seat(lobby, self._own(seat)))
            case m.StandIn(seat, True):
                host.playing()
                host.arrange(seating.stand_in(lobby, self._own(seat), left=True))
            case m.StandIn(seat, False):
                host.arrange(seating.take_seat_back(lobby, self._own(seat)))
            case m.SetHelp(seat, options, listens):
                host.arrange(seating.set_help(lobby, host.game, self._own(seat), options, listens))
            case m.PlayAgain(on) if host.lobby.phase == "over":
                host.again = host.again | {connection.guest} if on else host.again - {connection.guest}
                host.tell_lobby()
            case m.TimedOut(seat) if lobby.phase == "playing" and self._own(seat) not in lobby.stood_in:
                host.arrange(replace(lobby, stood_in=(*lobby.stood_in, seat)))
            case m.Nudge():
                host.nudge(connection.guest)
            case m.PointAt(at) if (connection.seats or connection.local) and connection.pointings.left >= 1:
                connection.pointings.spend()
                alone = connection.seats[0] if connection.seats and len(connection.seats) == 1 else None
                for each in tuple(host.connections):
                    each.send(m.Pointed(self._people(), alone, at))
            case m.Pause(on):
                if not connection.seats and not connection.local:
                    raise Problem("spectator", phrase("Only the players and the host can pause the game."))
                host.playing()
                host.arrange(replace(lobby, paused_by=self._people() if on else None))
            case m.Say(text):
                host.say(connection.guest, clean_chat(text))
            case m.Resync():
                host.sync(connection)
            case m.HaveEnding():
                host.have_ending.add(connection.guest)
                host.changed.emit()
            case m.AlreadyOver(result):
                hear_of_ending(host, connection, result)
            case m.Standby(certificate, port) if connection.hosts:  # a phone has none
                room = with_standby(host.room, Keeper(connection.guest, "", certificate, connection.hosts, port))
                if room != host.room:
                    host.keep(room)
            case m.HaveShare(split):
                host.replicator.confirm(host.room, connection.guest, split, host.connections)
            case m.CannotHost():
                withdraw_offer(host, connection.guest)

    def _table_at(self, question: int) -> Table:
        table = self._host.playing().table
        if table.asked is None:
            raise game_over()
        if question != table.step:
            raise Problem("stale", phrase("The game has already moved on."))
        if self._host.room.lobby.paused_by is not None or self._host.cut_off:
            raise Problem("paused", phrase("The game is paused."))
        return table

    def _people(self) -> str:
        """Nobody can tell who pressed it at a shared laptop, so all are named."""
        names = [self._host.room.lobby.places[seat].name for seat in self.connection.seats or ()]
        return " / ".join(names)[: limits.NAME_LENGTH] or self._host.name_of(self.connection.guest)

    def _own(self, seat: Seat) -> Seat:
        places = self._host.room.lobby.places
        if seat not in range(len(places)) or places[seat].guest != self.connection.guest:
            raise Problem("not_yours", phrase("That is not your seat."))
        return seat
