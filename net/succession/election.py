"""Choosing a successor. It does no I/O, and its only clock is `tick`.

1. A keeper that has agreed to carry on calls every other keeper on each tick, and says that it is `Willing`.
2. The first keeper in the roster that hears a quorum stands: it answers those calls with a `Ballot`.
3. Each caller replies with its `Vote`, which holds its shares and its copy.
4. With the vote of everyone who is willing, the candidate opens the longest copy, and has won.

Shares travel only towards the side that was called, because only its certificate has been checked.
What a keeper says is checked before it is stored: a roster by its voucher, and an epoch against a slowly rising limit.
"""

import hmac
from typing import NamedTuple

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.client.follower import Follower
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.messages import Ballot, Vote, Willing
from lanternwood.net.protocol.roster import MOST_COUNT, Epoch, Keeper, quorum, voucher
from lanternwood.net.signals import Signal
from lanternwood.net.succession.rebuild import OpenCopy, recover

HEARD_TICKS = 6
"""For how long a call counts."""
GRACE_TICKS = 3
"""How long a quorum waits for the other keepers, one of whom may have seen a step more."""
BOUND_TICKS = 10
"""For how long a voter follows nobody but its candidate, or a later one."""
STRANDED_TICKS = 100
"""For how long a willing keeper looks for a quorum before it would take an earlier host's ending."""
RETRY_TICKS = 25
"""For how long a winner that could not host leaves it to the others."""


class Victory(NamedTuple):
    epoch: Epoch
    copy: OpenCopy


class Election:
    def __init__(self, follower: Follower, certificate: str) -> None:
        self.certificate = certificate
        self.agreed = False
        self.waits = False
        """Its player has chosen to wait for the host, and the other keepers are told."""
        self.troubles: list[Problem] = []
        """Damaged copies and shares, and why this machine could not host."""
        self.changed = Signal[[]]()
        self.won = Signal[[Victory]]()
        self._follower = follower
        self._now = 0
        self._heard: dict[str, tuple[int, Willing]] = {}
        self._waiters: dict[str, int] = {}
        self._ballot: Epoch | None = None
        self._votes: dict[str, Vote] = {}
        self._quorate_since: int | None = None
        self._bound_until = self._unfit_until = self._inquorate_ticks = 0
        self._most_election = self._highest.election + limits.ELECTION_LEAP
        follower.client.welcomed.connect(self._host_is_back)

    @property
    def keepers(self) -> tuple[Keeper, ...]:
        return self._follower.replica.roster.keepers

    @property
    def possible(self) -> bool:
        """The host is gone, and this machine is one of several that hold a copy."""
        replica, client = self._follower.replica, self._follower.client
        holds = replica.copy is not None and self.certificate in replica.roster.certificates
        return holds and len(self.keepers) >= 2 and not (client.attached or client.dismissal)

    @property
    def willing(self) -> list[Keeper]:
        """Those who have agreed and can be heard, this one included."""
        own = self.certificate if self._taking_part else None
        return [keeper for keeper in self.keepers if keeper.certificate in (own, *self._heard)]

    @property
    def waiting(self) -> list[Keeper]:
        heard = {who for who, tick in self._waiters.items() if self._now - tick <= HEARD_TICKS}
        return [keeper for keeper in self.keepers if keeper.certificate in heard and keeper not in self.willing]

    @property
    def needed(self) -> int:
        return quorum(len(self.keepers))

    def agree(self, on: bool = True) -> None:
        self.agreed, self.waits, self.troubles = on, not on, []
        self.changed.emit()

    def close(self) -> None:
        self.agreed = False
        self._follower.client.welcomed.disconnect(self._host_is_back)

    def failed(self, problem: Problem) -> None:
        """This machine has won, but cannot host."""
        self._unfit_until = self._now + RETRY_TICKS
        self._note([problem])

    def tick(self) -> list[tuple[Keeper, Willing]]:
        """The calls to make now."""
        self._now += 1
        believed = max(self._highest.election, self._most_election if self.possible else 0)
        self._most_election = min(believed + limits.ELECTION_LEAP, MOST_COUNT - 1)
        if self._now >= self._bound_until:
            self._follower.bound_to = None
        heard = {who: call for who, call in self._heard.items() if self._now - call[0] <= HEARD_TICKS}
        if heard.keys() != self._heard.keys():
            self._heard, self._votes = heard, {who: vote for who, vote in self._votes.items() if who in heard}
            self.changed.emit()
        self._stand_or_withdraw()
        self._count()
        self._inquorate_ticks = (self._inquorate_ticks + 1) * (self._taking_part and len(self.willing) < self.needed)
        self._follower.stranded = self._inquorate_ticks > STRANDED_TICKS
        waiting = self.waits and self.possible and not self._taking_part
        if not (self._taking_part or waiting):
            return []
        replica = self._follower.replica
        call = Willing(
            replica.password, self.certificate, replica.roster, replica.vouchers, self._highest, self._eligible, waiting
        )
        return [(keeper, call) for keeper in self.keepers if keeper.certificate != self.certificate]

    # Being called

    def hear(self, call: Willing) -> Ballot | None:
        """None unless this keeper wants the caller's vote."""
        replica = self._follower.replica
        if not (replica.password and hmac.compare_digest(call.password, replica.password)):
            return None
        if call.highest.election > self._most_election:
            return None
        if call.roster.version > replica.roster.version:
            if not self._vouched_for(call):
                if replica.vouchers:  # a copy stored by release 1.1.0 has none, and neither has its caller's
                    return None
            elif not self._follower.client.attached:
                self._follower.change(roster=call.roster, vouchers=call.vouchers)
        if call.certificate == self.certificate or not self._follower.replica.roster.keeper(call.certificate):
            return None
        if call.waiting:
            self._waiters[call.certificate] = self._now
            return None
        new, self._heard[call.certificate] = call.certificate not in self._heard, (self._now, call)
        if new:
            self.changed.emit()
        self._stand_or_withdraw()
        return Ballot(self._ballot) if self._ballot and call.certificate not in self._votes else None

    def _vouched_for(self, call: Willing) -> bool:
        given = dict(zip(call.roster.certificates, call.vouchers, strict=False)).get(self.certificate, b"")
        token = self._follower.client.token
        return bool(token and hmac.compare_digest(given, voucher(call.roster, self._follower.replica.game, token)))

    def receive(self, voter: str, vote: Vote) -> None:
        if vote.ballot == self._ballot and voter in self._heard:
            self._votes[voter] = vote
            self._count()

    # Calling

    def vote(self, candidate: Keeper, ballot: Ballot) -> Vote | None:
        follower, epoch = self._follower, ballot.epoch
        free = follower.bound_to is None or follower.bound_to.winner == epoch.winner
        fresh = epoch >= self._highest and follower.replica.epoch.election < epoch.election <= self._most_election
        if not (self._taking_part and free and fresh and epoch == Epoch(epoch.election, candidate.certificate)):
            return None
        self._ballot, self._votes = None, {}
        follower.cast(epoch)
        follower.bound_to, self._bound_until = epoch, self._now + BOUND_TICKS
        return self._own_vote(epoch)

    # Standing

    @property
    def _taking_part(self) -> bool:
        """One who has the ending helps those who missed it, unasked."""
        return self.possible and (self.agreed or bool(self._follower.client.ending and self._heard))

    @property
    def _eligible(self) -> bool:
        fit = self.agreed and self._now >= self._unfit_until
        return fit and self._taking_part and len(self.willing) >= self.needed

    @property
    def _highest(self) -> Epoch:
        replica = self._follower.replica
        return max(replica.epoch, replica.roster.epoch, *replica.ballots)

    def _stand_or_withdraw(self) -> None:
        if not self._eligible:
            self._quorate_since = None
        elif self._quorate_since is None:
            self._quorate_since = self._now
        willing = [keeper.certificate for keeper in self.willing]
        if self._quorate_since is None or self._follower.bound_to:
            self._ballot = None
            return
        ahead = [self._heard[who][1] for who in willing[: willing.index(self.certificate)]]
        unopposed = not ahead and len(willing) == len(self.keepers)
        if any(call.eligible for call in ahead) or not (unopposed or self._now - self._quorate_since >= GRACE_TICKS):
            self._ballot = None
            return
        highest = max(self._highest, *(call.highest for _, call in self._heard.values()))
        if highest.election < MOST_COUNT and (self._ballot is None or self._ballot < highest):
            self._ballot, self._votes = Epoch(highest.election + 1, self.certificate), {}
            self._follower.cast(self._ballot)

    def _count(self) -> None:
        ballot, replica, willing = self._ballot, self._follower.replica, self.willing
        if ballot is None or not self._eligible:
            return
        votes = self._votes | {self.certificate: self._own_vote(ballot)}
        if any(keeper.certificate not in votes for keeper in willing):
            return
        names = {keeper.certificate: keeper.name for keeper in willing}
        copy, damaged = recover({who: votes[who] for who in names}, replica.password, names.__getitem__)
        if copy is None:
            damaged.append(Problem("no_copy", phrase("These computers cannot open the game. It takes another one.")))
        self._note(damaged)
        if copy:
            self._ballot = None
            self.won.emit(Victory(ballot, copy))

    def _own_vote(self, ballot: Epoch) -> Vote:
        replica = self._follower.replica
        assert replica.copy is not None
        return Vote(ballot, replica.epoch, replica.shares, replica.copy)

    def _note(self, troubles: list[Problem]) -> None:
        if list(map(str, troubles)) != list(map(str, self.troubles)):
            self.troubles = troubles
            self.changed.emit()

    def _host_is_back(self) -> None:
        self.agreed = self.waits = False
        self._ballot, self._quorate_since, self._heard = None, None, {}
