"""What a page and the host say to each other, as JSON. resources/phone/types.js describes the same for the page.

Both come from one build, so this is no public protocol.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from lanternwood.ui.model.diagram import Contest, Spot, Sprite
from lanternwood.ui.model.geometry import Rect, Vector
from lanternwood.ui.model.prompts import Mark, Preview

Brief: TypeAlias = Annotated[str, Meta(max_length=64)]


class PageHello(Struct, tag="hello"):
    languages: list[Brief]
    token: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")] | None = None
    """Unless the link was sealed with it."""


class Join(Struct, tag="join"):
    name: str


class Press(Struct, tag="press"):
    question: Brief
    id: Brief


class ChatLine(Struct, tag="say"):
    text: str


PageRequest: TypeAlias = Join | Press | ChatLine


class Control(Struct, omit_defaults=True):
    """Something to press or, without an `id`, only to look at."""

    id: str = ""
    name: str = ""
    picture: str | None = None
    title: str = ""
    text: str = ""
    verdict: str = ""
    explanation: str = ""
    primary: bool = False
    lit: bool = False
    on: bool | None = None
    """For a switch."""
    spots: Sequence[Spot] = ()
    """Where it lies on the board."""
    preview: Preview | None = None


class Group(Struct, omit_defaults=True):
    title: str
    controls: Sequence[Control]
    look: Literal["cards", "small", "secret", "list", "pictures"] = "cards"


class Heading(Struct, omit_defaults=True):
    text: str
    who: str | None = None
    icon: str | None = None
    mine: bool = False
    """This phone is to answer."""
    spoken: bool = False
    delay: float = 0
    """Seconds until the question answers itself."""


class SeatRow(Struct, omit_defaults=True):
    name: str
    picture: str
    score: str = ""
    about: str = ""
    badges: Sequence[Control] = ()
    asked: bool = False


class Terrain(Struct):
    bounds: Rect
    sprites: Sequence[Sprite]


class Notice(Struct):
    """Said in passing."""

    number: int
    text: str
    sound: str | None = None
    picture: str | None = None


class PhoneScreen(Struct):
    """All that a page shows. Each update holds the fields that have changed."""

    kind: Literal["name", "room", "table", "closed"]
    heading: Heading
    game: str = ""
    """Whose pictures the page needs. It fetches them all at once, so that no request tells what it shows."""
    question: str = ""
    """A press on an earlier one does nothing."""
    banner: str = ""
    notice: Notice | None = None
    choices: Sequence[Control] = ()
    tools: Sequence[Control] = ()
    groups: Sequence[Group] = ()
    menu: Sequence[Group] = ()
    players: Sequence[SeatRow] = ()
    ground: Terrain | None = None
    coloured: Sequence[Spot] | None = None
    pieces: Sequence[Sprite] = ()
    marks: Sequence[Mark] = ()
    focus: Vector | None = None
    feed: Sequence[Control] = ()
    chat: Sequence[tuple[str, str]] = ()
    contest: Contest | None = None
    rulebook: str = ""
    finished: bool = False
    """The game is over, so a host that goes is no cause for alarm."""
