"""A guest's side of succession: it keeps what the host entrusts to it, and knows which host to follow."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.client.replica import Replica, Replicas
from lanternwood.net.protocol import limits
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import MalformedMessage
from lanternwood.net.protocol.fairness import commitment_to
from lanternwood.net.protocol.final_result import ALREADY_OVER, FinalResult
from lanternwood.net.protocol.lobby import COLOURS
from lanternwood.net.protocol.roster import Epoch, Lineage, last_shared_step
from lanternwood.net.protocol.sealing import SEALED_MOVE_BYTES
from lanternwood.net.signals import Signal

OLD_SHARES_KEPT = 15


class Follower:
    """Without `replicas` it keeps nothing on disk."""

    def __init__(self, client: Client, replicas: Replicas | None = None) -> None:
        self.client = client
        self.replicas = replicas
        self.replica = Replica()
        self.bound_to: Epoch | None = None
        """For a moment after its vote, it waits for that election's winner."""
        self.stranded = False
        """Its host is lost, and it has long been willing to carry on without finding a quorum."""
        self.damage: Problem | None = None
        """Why the replica on disk could not be read."""
        self.unsaved: Problem | None = None
        """Why the replica on disk is behind the one in memory."""
        self.result: FinalResult | None = None
        """Of the last game that it followed, once that has ended."""
        self.steps_lost = 0
        """What `taken_back` last said, for a listener that comes too late."""
        self.taken_back = Signal[[int]]()
        """With how many steps that it had seen the new host does not have."""
        self.offered = Signal[[m.HandOver]]()
        self._running = False
        client.entrusted.connect(self._hear)
        client.changed.connect(self._follow_lobby)
        client.ended.connect(self._ended)
        client.dismissed.connect(self._dismissed)

    def load(self) -> None:
        """Once the client has its token."""
        if self.replicas and self.client.token and not self.replica.game:
            try:
                self.replica = self.replicas.load(self.client.token) or self.replica
            except Problem as problem:
                self.damage = problem
            self._running = bool(self.replica.game)

    def change(self, **fields: object) -> None:
        self.replica = replace(self.replica, **fields)
        self.save()

    def save(self) -> None:
        self._write(lambda replicas, token: replicas.keep(token, self.replica))

    def _write(self, write: Callable[[Replicas, bytes], None]) -> None:
        if self.replicas and self.client.token and self._running:
            try:
                write(self.replicas, self.client.token)
                self.unsaved = None
            except Problem as problem:
                self.unsaved = problem

    def accepts(self, epoch: Epoch, *, over: bool) -> bool:
        """It calls on an earlier host only to tell it the ending, or to get the only ending that there will be."""
        if self.result or (over and self.stranded):
            return True
        return epoch >= max(self.replica.epoch, self.bound_to or Epoch())

    def cast(self, ballot: Epoch) -> None:
        others = (old for old in self.replica.ballots if old.winner != ballot.winner)
        self.change(ballots=(*others, ballot)[-COLOURS:])

    def host(self, game: bytes, lineage: Lineage, *, hosting: bool) -> None:
        """This machine is the host now, or was until now. Its save has all that a copy would."""
        self._follow(game, lineage)
        self.change(password=b"", shares=(), copy=None, vouchers=(), hosting=hosting)

    def keep_result(self, epoch: Epoch) -> None:
        """The client has the ending, from a host with this epoch. The result takes the place of the copy."""
        client, state, ending = self.client, self.client.state, self.client.ending
        assert state is not None and ending is not None
        names = tuple((ending.lobby or client.lobby).places[seat].name for seat in ending.winners)
        self.result = FinalResult(ending.deal.secret, epoch, state.step, ending.winners, names, client.play)
        client.keep_result(state.commitment, self.result)
        self._forget()

    def _hear(self, message: m.Entrusted) -> None:
        replica = self.replica
        match message:
            case m.Replicate():
                self._replicate(message)
            case m.Update(step=step, sealed=sealed) if replica.copy and len(sealed) == SEALED_MOVE_BYTES:
                fits = len(replica.copy.moves) < limits.HOST_MESSAGE_BYTES
                if fits and step == replica.lineage[0].step + replica.copy.steps + 1:
                    self.replica = replace(replica, copy=replace(replica.copy, moves=replica.copy.moves + sealed))
                    if not self.unsaved:  # or the move would follow a gap
                        self._write(lambda replicas, token: replicas.add_move(token, sealed))
            case m.ForgetShares(but):
                if len(replica.shares) > 1 and any(share.split == but for share in replica.shares):
                    self.change(shares=tuple(share for share in replica.shares if share.split == but))
            case m.HandOver():
                self.offered.emit(message)

    def _replicate(self, news: m.Replicate) -> None:
        result = self._result_of(news.game)
        if result and (news.step, news.winners) != (result.step, result.winners):
            self.client.decline(result)
            return
        if (news.copy is None) != (news.share is None) or (news.share and not news.share.intact):
            raise MalformedMessage("a copy that could not be opened")
        self._follow(news.game, news.lineage, news.step)
        old = [share for share in self.replica.shares if news.share and share.split != news.share.split]
        shares = (*old[:1], *old[1:][-OLD_SHARES_KEPT:], news.share) if news.share else ()
        self.change(roster=news.roster, password=news.password, shares=shares, copy=news.copy, vouchers=news.vouchers)
        if news.share:
            self.client.tell_host(m.HaveShare(news.share.split))

    def _result_of(self, game: bytes) -> FinalResult | None:
        return self.result if self.result and game == commitment_to(self.result.secret) else self.client.result_of(game)

    def _follow(self, game: bytes, lineage: Lineage, step: int | None = None) -> None:
        replica, self.result = self.replica, self._result_of(game)
        if replica.game != game:
            replica = replace(replica, game=game, lineage=lineage[:1] if self.damage else lineage, shares=())
        shared = [each for each in (last_shared_step(replica.lineage, lineage), step) if each is not None]
        lost = self.client.go_back(game, min(shared)) if shared else 0
        ballots = tuple(ballot for ballot in replica.ballots if ballot > lineage[-1].epoch)
        self.replica = replace(replica, lineage=lineage, ballots=ballots)
        self._running, self.damage, self.bound_to = self.result is None, None, None
        if lost:
            self.steps_lost = lost
            self.taken_back.emit(lost)

    def _ended(self) -> None:
        state = self.client.state
        if state and state.commitment == self.replica.game and self.result is None:
            self.keep_result(self.replica.epoch)

    def _follow_lobby(self) -> None:
        if self.client.connected:
            lobby = self.client.lobby
            if lobby.phase == "lobby":
                self._forget()
                self.change(password=b"", shares=(), copy=None, vouchers=())
            if lobby.title != self.replica.title:
                self.change(title=lobby.title)

    def _dismissed(self, problem: Problem) -> None:
        if problem.code in ("removed", "seat_gone", "closed", ALREADY_OVER):
            self._forget()

    def _forget(self) -> None:
        """On disk. In memory it can still help keepers who missed the ending."""
        if self.replicas and self.client.token and self._running:
            with suppress(Problem):
                self.replicas.delete(self.client.token)
        self._running, self.unsaved = False, None
