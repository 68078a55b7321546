"""One client as the host sees it."""

from dataclasses import dataclass, field

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.codec import pack
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.net.protocol.messages import Hello, Message, Refused
from lanternwood.net.protocol.roster import Epoch
from lanternwood.net.transport.link import Link
from lanternwood.net.transport.rate_limit import TokenBucket


@dataclass(eq=False)
class Connection:
    link: Link
    guest: int
    hello: Hello | None = None
    """What a client from another machine said of its build."""
    bot_seat: Seat | None = None
    seats: tuple[Seat, ...] | None = None
    """The seats whose views it was last sent. An action is taken from these, never from the message."""
    hosts: tuple[str, ...] = ()
    """The addresses of its machine."""
    ballots: tuple[Epoch, ...] = ()
    keeps_copy: bool = False
    wrong_codes: TokenBucket = field(default_factory=lambda: TokenBucket(*limits.WRONG_CODES_FROM_ONE_ADDRESS))
    pointings: TokenBucket = field(default_factory=lambda: TokenBucket(*limits.POINTINGS))

    @property
    def local(self) -> bool:
        """The owner's window, or one of the host's bots."""
        return self.hello is None

    @property
    def with_public(self) -> bool:
        """The owner's screen can be the room's, so it gets the public view even beside a single seat's."""
        return self.local and self.guest == OWNER

    def send(self, message: Message) -> None:
        self.link.send(pack(message))

    def end(self, problem: Problem, *, final: bool = True) -> None:
        self.send(Refused.of(problem, final=final))
        self.link.close()
