"""What a page and the host say to each other, as JSON. resources/phone/types.js describes the same for the page.

Both come from one build, so this is no public protocol.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from lanternwood.ui.model.geometry import Rect, Vector
from lanternwood.ui.model.spots import Spot

Brief: TypeAlias = Annotated[str, Meta(max_length=64)]


class PageHello(Struct, tag="hello"):
    languages: list[Brief]
    token: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")] | None = None
    """Unless the link was sealed with it."""
    trail: Annotated[list[Brief], Meta(max_length=16)] = []
    """That of its last screen."""


class Join(Struct, tag="join"):
    """In the waiting room it mends the name."""

    name: str


class Press(Struct, tag="press"):
    question: Brief
    id: Brief


class Inspect(Struct, tag="inspect"):
    """Asks what a choice would do, or else what lies at a point of the board."""

    id: Brief = ""
    at: tuple[float, float] | None = None


class PointAt(Struct, tag="point"):
    at: tuple[float, float]


class ChatLine(Struct, tag="say"):
    text: str


class SawEnd(Struct, tag="seen"):
    pass


PageRequest: TypeAlias = Join | Press | Inspect | PointAt | ChatLine | SawEnd


class Control(Struct, omit_defaults=True):
    """Something to press or, without an `id`, only to look at."""

    id: str = ""
    name: str = ""
    picture: str | None = None
    title: str = ""
    text: str = ""
    verdict: str = ""
    number: str = ""
    rebus: Sequence[str] = ()
    explanation: str = ""
    key: str = ""
    """Sprites fly to it, or are drawn on it, by this."""
    primary: bool = False
    final: bool = False
    quiet: bool = False
    back: bool = False
    """The browser's Back presses it."""
    on_board: bool = False
    """It has its `spots`, and no button."""
    lit: bool = False
    """Picked out, as a lifted card is."""
    hinted: bool = False
    on: bool | None = None
    """For a switch."""
    delay: float = 0
    """Seconds from the question until it is gone."""
    spots: Sequence[Spot] = ()


class Group(Struct, omit_defaults=True):
    look: Literal["hand", "shelf", "tray", "secret", "list", "pictures", "cards", "row", "board", "page", "envelope"]
    controls: Sequence[Control]
    title: str = ""


class Heading(Struct, omit_defaults=True):
    text: str
    who: str | None = None
    icon: str | None = None
    mine: bool = False
    """This phone is to answer."""
    spoken: bool = False
    aloud: str = ""
    """What is spoken, if that is more than `text`."""
    lantern: tuple[float, float] | None = None
    """The share of the turn timer that is left, and the seconds in which that burns down: 0 while it is held."""


class SeatRow(Struct, omit_defaults=True):
    name: str
    picture: str
    key: str = ""
    you: bool = False
    score: str = ""
    about: str = ""
    trophies: Sequence[str] = ()
    status: Control | None = None
    badges: Sequence[Control] = ()
    asked: bool = False


class Table(Struct):
    """A diagram, with keys such as "field 17"."""

    bounds: Rect
    background: str
    focus: Sequence[Vector]
    signs: Sequence[str] = ()
    """See `Stage.signs`."""


class BeatNews(Struct):
    number: int
    ms: int
    tracks: Sequence[object]


class CloseUpNews(Struct):
    area: Rect
    title: str
    sides: Sequence[Sequence[Control]]
    verdict: str
    notes: Sequence[Control]


class Notice(Struct):
    """Said in passing."""

    number: int
    text: str
    picture: str | None = None


class Cue(Struct):
    """What is to be heard, once."""

    number: int
    sounds: Sequence[str]
    speech: Sequence[str]


class Finale(Struct):
    """The rows are the screen's `players`."""

    parts: Sequence[tuple[str, Sequence[int]]]
    """What to count up: a title, and the points by seat."""
    winners: Sequence[int]
    trophy: str
    reason: str
    speed: float
    """What to multiply its times by, as the host's window does."""
    tableau: str | None
    """A team sits behind this picture, and nothing is counted."""


class PhoneScreen(Struct):
    """All that a page shows. Each update holds the fields that have changed, and of `sprites` only those that have."""

    kind: Literal["connecting", "name", "room", "table", "end", "page", "closed"]
    heading: Heading
    game: str = ""
    """Whose pictures the page needs. It fetches them all at once, so that no request tells what it shows."""
    question: str = ""
    """A press on an earlier one does nothing."""
    trail: Sequence[str] = ()
    """How far the player has got towards an answer. The page brings it back to a host that has started again."""
    banner: str = ""
    notice: Notice | None = None
    cue: Cue | None = None
    latest: str = ""
    news: Sequence[str] = ()
    """What has happened to this phone's players since they last moved."""
    choices: Sequence[Control] = ()
    tools: Sequence[Control] = ()
    groups: Sequence[Group] = ()
    menu: Sequence[Group] = ()
    players: Sequence[SeatRow] = ()
    table: Table | None = None
    sprites: Mapping[str, object] = {}
    labels: Mapping[str, str] = {}
    """Of the pieces, for screen readers."""
    beat: BeatNews | None = None
    ping: Vector | None = None
    """Where someone is pointing."""
    close_up: CloseUpNews | None = None
    finale: Finale | None = None
    feed: Sequence[Control] = ()
    chat: Sequence[tuple[str, str]] = ()
    rulebook: str = ""
    last: bool = False
    """The socket closes after it, and the page does not come back by itself."""
