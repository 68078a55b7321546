"""What everyone at a table knows about it: the game, the seats and who is here."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Seat
from lanternwood.core.setup import defaults
from lanternwood.core.story.book import Bookmark
from lanternwood.core.story.chapters import CHAPTERS, Chapter
from lanternwood.net.protocol import limits

COLOURS = 6
OWNER = 0
"""The guest number of the window at the host's own machine."""

Name: TypeAlias = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
Phase: TypeAlias = Literal["lobby", "playing", "over"]


class Place(Struct, frozen=True):
    """A seat, and who plays it. With both a guest and a bot, the bot stands in until the person returns."""

    colour: Annotated[int, Meta(ge=0, lt=COLOURS)]
    name: Name = ""
    guest: int | None = None
    bot: str | None = None
    options: dict[str, str] = {}
    """The options that are set for this seat alone."""
    listens: bool = False
    """Its player cannot read yet. That is no rule, so it bars no guest."""
    left: bool = False
    """Its person has gone while their machine was here, so the stand-in stays when the machine reconnects."""

    @property
    def open(self) -> bool:
        return self.guest is None and self.bot is None


class Guest(Struct, frozen=True):
    """One window or command at the table. It holds no seat (a spectator), one, or several."""

    number: int
    name: Name
    away: bool = False
    phone: bool = False


class Claim(Struct, frozen=True):
    """A guest's wish for a seat of a game that has begun. It waits for the host's consent."""

    guest: int
    seat: Seat
    name: Name


class BotVote(Struct, frozen=True):
    """A guest's wish that a bot plays a seat whose person is missing."""

    seat: Seat
    guest: int


class Lobby(Struct, frozen=True):
    title: Annotated[str, Meta(max_length=limits.TITLE_LENGTH)]
    game: str
    options: dict[str, str]
    places: Annotated[tuple[Place, ...], Meta(min_length=1, max_length=COLOURS)]
    guests: Annotated[tuple[Guest, ...], Meta(max_length=limits.GUESTS)] = ()
    first: Seat | None = None
    """Who begins. None picks at random."""
    open_hands: bool = False
    """No curtain at shared screens."""
    phase: Phase = "lobby"
    paused_by: Name | None = None
    commitment: bytes = b""
    """The hash of the host's secret for the next game's dice."""
    features: tuple[str, ...] = ()
    """Unused. Saves and sealed copies of release 1.1.0 have it."""
    stood_in: tuple[Seat, ...] = ()
    """The seats that both a person and a bot have had in this game."""
    claims: Annotated[tuple[Claim, ...], Meta(max_length=limits.GUESTS)] = ()
    keepers: tuple[int, ...] = ()
    """The guests whose laptops could take the table over, or be handed it."""
    cut_off: bool = False
    """Another host may have taken over, so this one waits. It also counts as a pause."""
    attended: bool = True
    """Somebody at the host's machine decides about seats."""
    bot_votes: Annotated[tuple[BotVote, ...], Meta(max_length=COLOURS**2)] = ()
    board: Any = None
    """For the next game's `Setup`."""
    again: Annotated[tuple[int, ...], Meta(max_length=limits.GUESTS)] = ()
    """After a game, the guests who would like another."""
    turn_seconds: Annotated[int, Meta(ge=0, le=limits.TURN_SECONDS)] = 0
    """How long a seat may think before a bot answers for it. 0 is for ever."""
    hosts: int = 1
    """How many machines have hosted this table in turn."""
    story: Bookmark | None = None
    """It plays a chapter of the storybook, which has set its game, board and options."""

    def __post_init__(self) -> None:
        if any(vote.seat not in range(len(self.places)) for vote in self.bot_votes):
            raise ValueError("a vote about a seat that does not exist")
        if self.chapter and self.chapter.game != self.game:
            raise ValueError("a chapter of another game")

    @property
    def chapter(self) -> Chapter | None:
        return CHAPTERS[self.story.chapter] if self.story else None

    def with_defaults(self, game: AnyGame) -> "Lobby":
        """Saves from before an option was added leave it out."""
        return replace(self, options=defaults(game.options) | self.options)

    def seats_of(self, guest: int) -> tuple[Seat, ...]:
        """The seats that a guest plays now, so not those with a stand-in."""
        return tuple(seat for seat, place in enumerate(self.places) if place.guest == guest and place.bot is None)

    def is_away(self, seat: Seat) -> bool:
        return any(guest.away for guest in self.guests if guest.number == self.places[seat].guest)

    def is_missing(self, seat: Seat) -> bool:
        """Nobody would answer for it."""
        return self.places[seat].bot is None and (self.places[seat].open or self.is_away(seat))

    def yet_to_vote(self, seat: Seat) -> tuple[int, ...]:
        """The guests who are here and play, and have not asked for a bot in this seat."""
        players = (guest.number for guest in self.guests if not guest.away and self.seats_of(guest.number))
        return tuple(guest for guest in players if BotVote(seat, guest) not in self.bot_votes)

    def may_vote(self, guest: int | None, seat: Seat) -> bool:
        asked = self.phase == "playing" and not self.attended and seat in range(len(self.places))
        return asked and self.is_missing(seat) and guest in self.yet_to_vote(seat)

    def claim_of(self, guest: int | None) -> Claim | None:
        return next((claim for claim in self.claims if claim.guest == guest), None)

    def guest(self, number: int | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.number == number), None)

    def name_of(self, number: int) -> str:
        """What to call a guest: the name of its first player who is there, if it has one."""
        guest, seats = self.guest(number), self.seats_of(number)
        return self.places[seats[0]].name if seats else guest.name if guest else ""

    @property
    def open_seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place.open)

    @property
    def spectators(self) -> tuple[Guest, ...]:
        seated = {place.guest for place in self.places}
        return tuple(guest for guest in self.guests if guest.number not in seated)
