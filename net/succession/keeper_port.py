"""An election over TLS: the port at which a keeper hears the others, and its own calls to them."""

import asyncio
from contextlib import suppress

from lanternwood.core.problems import Problem
from lanternwood.net.client.follower import Follower
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.messages import Ballot, Standby, Vote, Willing
from lanternwood.net.protocol.roster import Keeper
from lanternwood.net.succession.election import Election
from lanternwood.net.tasks import Tasks
from lanternwood.net.transport.acceptor import Acceptor, listen
from lanternwood.net.transport.addresses import Address
from lanternwood.net.transport.channel import Channel
from lanternwood.net.transport.dial import dial
from lanternwood.net.transport.tls import host_context, new_identity, own_id

CALL_SECONDS = 3.0


class KeeperPort:
    def __init__(self, follower: Follower, bind: str | None) -> None:
        """A keeper that is started again has its old certificate and, if it can, its old port."""
        identity = follower.replica.identity or new_identity()
        context = host_context(identity)
        sock = listen(bind, None, follower.replica.port)
        self._acceptor = Acceptor(sock, context, self._answer, limits.KEEPER_CONNECTIONS)
        self._calls = Tasks()
        self._calling: set[Address] = set()
        self.election = Election(follower, own_id(identity))
        self.standby = Standby(self.election.certificate, self._acceptor.port)
        follower.change(identity=identity, port=self._acceptor.port)
        self._acceptor.open()

    def tick(self) -> None:
        for keeper, willing in self.election.tick():
            for address in {Address(host, keeper.port) for host in keeper.hosts} - self._calling:
                self._calling.add(address)
                self._calls.start(self._call(keeper, address, willing))

    async def close(self) -> None:
        await self._calls.stop()
        await self._acceptor.close()
        self.election.close()

    async def _answer(self, channel: Channel, address: str) -> None:
        willing: Willing = await channel.expect(Willing)
        if ballot := self.election.hear(willing):
            channel.most_bytes = limits.VOTE_BYTES
            channel.tell(ballot)
            self.election.receive(willing.certificate, await channel.expect(Vote))
        channel.close()

    async def _call(self, keeper: Keeper, address: Address, willing: Willing) -> None:
        channel = None
        try:
            with suppress(OSError, Problem):  # hanging up is the usual answer, and the next tick calls again
                async with asyncio.timeout(CALL_SECONDS):
                    channel = await dial(address, keeper.certificate, limits.GUEST_MESSAGE_BYTES)
                    channel.tell(willing)
                    if vote := self.election.vote(keeper, await channel.expect(Ballot)):
                        channel.tell(vote)
                        await channel.gone.wait()
        finally:
            self._calling.remove(address)
            if channel:
                channel.abort()
