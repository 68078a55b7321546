"""A guest's side of succession: it keeps what the host entrusts to it, and knows which host to follow."""

from msgspec.structs import replace

from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.client.replica import Replica, Replicas
from lanternwood.net.protocol import messages as m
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
        self.damage: Problem | None = None
        """Why the replica on disk could not be read."""
        self.taken_back = Signal[[int]]()
        """With how many steps that it had seen the new host does not have."""
        self.offered = Signal[[m.HandOver]]()
        self._running = False
        client.entrusted.connect(self._hear)
        client.changed.connect(self._follow_lobby)
        client.ended.connect(self._forget)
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
        if self.replicas and self.client.token and self._running:
            self.replicas.keep(self.client.token, self.replica)

    def accepts(self, epoch: Epoch) -> bool:
        return epoch >= max(self.replica.epoch, self.bound_to or Epoch())

    def cast(self, ballot: Epoch) -> None:
        others = (old for old in self.replica.ballots if old.winner != ballot.winner)
        self.change(ballots=(*others, ballot)[-COLOURS:])

    def host(self, game: bytes, lineage: Lineage) -> None:
        """This machine is the host now, or was until now. Its save has all that a copy would."""
        self._follow(game, lineage)
        self.change(password=b"", shares=(), copy=None)

    def _hear(self, message: m.Entrusted) -> None:
        replica = self.replica
        match message:
            case m.Replicate():
                self._replicate(message)
            case m.Update(step=step, sealed=sealed) if replica.copy and len(sealed) == SEALED_MOVE_BYTES:
                if step == replica.lineage[0].step + replica.copy.steps + 1:
                    self.replica = replace(replica, copy=replace(replica.copy, moves=replica.copy.moves + sealed))
                    if self.replicas and self.client.token:
                        self.replicas.add_move(self.client.token, sealed)
            case m.ForgetShares(but):
                if any(share.split != but for share in replica.shares):
                    self.change(shares=tuple(share for share in replica.shares if share.split == but))
            case m.HandOver():
                self.offered.emit(message)

    def _replicate(self, news: m.Replicate) -> None:
        self._follow(news.game, news.lineage)
        old = [share for share in self.replica.shares if news.share and share.split != news.share.split]
        shares = (*old[:1], *old[1:][-OLD_SHARES_KEPT:], news.share) if news.share else ()
        self.change(roster=news.roster, password=news.password, shares=shares, copy=news.copy)
        if news.share:
            self.client.tell_host(m.HaveShare(news.share.split))

    def _follow(self, game: bytes, lineage: Lineage) -> None:
        replica = self.replica
        if replica.game != game:
            replica = replace(replica, game=game, lineage=lineage[:1] if self.damage else lineage, shares=())
        shared = last_shared_step(replica.lineage, lineage)
        lost = 0 if shared is None else self.client.go_back(game, shared)
        ballots = tuple(ballot for ballot in replica.ballots if ballot > lineage[-1].epoch)
        self.replica = replace(replica, lineage=lineage, ballots=ballots)
        ended = self.client.ending and self.client.state and self.client.state.commitment == game
        self._running, self.damage, self.bound_to = not ended, None, None
        if lost:
            self.taken_back.emit(lost)

    def _follow_lobby(self) -> None:
        if self.client.connected:
            lobby = self.client.lobby
            if lobby.phase == "lobby":
                self._forget()
                self.change(password=b"", shares=(), copy=None)
            if lobby.title != self.replica.title:
                self.change(title=lobby.title)

    def _dismissed(self, problem: Problem) -> None:
        if problem.code in ("removed", "seat_gone", "closed"):
            self._forget()

    def _forget(self) -> None:
        """On disk. In memory it can still help keepers who missed the ending."""
        if self.replicas and self.client.token and self._running:
            self.replicas.delete(self.client.token)
        self._running = False
