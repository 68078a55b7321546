"""What a game gives the shared screens, so that none of them needs to know which game is on.

Pictures are named as in `kit.art`. All text is plain, and already in the reader's language. A `board` is the one
that the table plays on: see `Game.board_of`.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, Literal, TypeAlias

from lanternwood.core.game import A, Event, Seat, V
from lanternwood.core.setup import Setup
from lanternwood.ui.model.beats import Beats
from lanternwood.ui.model.box import GameBox
from lanternwood.ui.model.diagram import Diagram, Display, Stage
from lanternwood.ui.model.geometry import Rect
from lanternwood.ui.model.prompts import Anchor, Prompt
from lanternwood.ui.model.view_model import Avatar, ViewModel

Sound = Literal[
    "turn", "click", "dice", "step", "lift", "magic", "bump", "card", "spin",
    "place", "points", "success", "failure", "evil", "victory", "chat", "join",
    "hush", "all_clear", "nudge", "fanfare", "goblin", "gust", "relay", "ping",
]  # fmt: skip


class Guard(Enum):
    LOOK = auto()
    """The seat must lift it to go on. It is shown as a peek, whose end plays the prompt's primary choice."""
    NOTES = auto()
    """The seat may have a peek before it answers. Nothing can be chosen meanwhile, and hints do not need it."""
    HAND = auto()
    """The seat may lift it. It drops when another person here is asked, or the seat is no longer engaged."""


@dataclass(frozen=True)
class Curtain:
    guard: Guard
    text: str
    """Such as “Pass to Mia”."""
    lift: str
    """The label of the button that lifts it."""
    area: Rect | None = None
    """The part of the stage where a cloth hangs, unless it is a `Guard.LOOK`."""
    icon: str | None = None
    call: str = ""
    """What the room is told as a peek begins, if not `text`."""
    spotlights: Sequence[Rect] = ()
    """The parts of the board that a peek leaves bright."""
    aside: Rect | None = None
    """The part of the stage where a peek's picture and button cover no secret."""


@dataclass(frozen=True)
class Wording:
    title: str
    explanation: str = ""


@dataclass(frozen=True)
class OptionWording:
    title: str
    values: Mapping[str, Wording]
    picture: str | None = None
    by_character: Sequence[str] = ()
    """What it gives each of the six, if that differs."""


@dataclass(frozen=True)
class Badge:
    """A small picture, what it is in words, and perhaps a number to print beside it."""

    picture: str
    name: str
    count: int | None = None
    beneath: str | None = None
    """For the End screen: a picture of the place where it lay."""


@dataclass(frozen=True)
class SeatSummary:
    """One seat in the strip of seats."""

    score: str
    """A few characters, such as “23” or “1/3”."""
    spoken: str
    """The same in words, such as “23 points”."""
    badges: Sequence[Badge] = ()
    trophies: Sequence[str] = ()
    """The pictures of what it has won, for where there is no room for the badges."""


@dataclass(frozen=True)
class Column:
    """One part of the final score: by seat, a number or a row of pictures."""

    title: str
    cells: Sequence[int | Sequence[Badge]]


@dataclass(frozen=True)
class Reveal:
    """A group of secrets on the End screen, such as one seat's hand."""

    title: str
    things: Sequence[Badge]


@dataclass(frozen=True)
class Luck:
    """How to chart the numbers that `Event.luck` gives."""

    title: str
    faces: Mapping[int, str]
    """Every number that can come up, and its short label."""


@dataclass(frozen=True)
class Lesson(Generic[V, A]):
    """The coach shows each lesson once: whenever play comes to rest, the first one left whose `when` holds."""

    title: str
    text: str
    when: Callable[[ViewModel[V, A]], bool]
    picture: str | None = None
    points_at: Callable[[ViewModel[V, A]], Sequence[Anchor]] = lambda _: ()
    """What it speaks of. The coach points there, and never covers it."""


@dataclass(frozen=True)
class FeedLine:
    """What happened, and why."""

    text: str
    seat: Seat | None = None


@dataclass(frozen=True)
class Award:
    """Something that is true of one seat's game. `kind` is stored in the family's record, so it never changes."""

    kind: str
    picture: str
    title: str
    reason: str


class GameUI(GameBox, Generic[V, A]):
    stage: Stage
    seconds_a_turn: float
    """A guess at a family's pace."""
    trophy: str
    """The picture that crowns the winner."""
    herald: str | None = None
    """The picture of whoever does the crowning."""
    herald_cheering: str | None = None
    """The same, once the crown has left their hands."""

    @abstractmethod
    def presets(self) -> Mapping[str, Wording]: ...

    @abstractmethod
    def options(self, board: Any) -> Mapping[str, OptionWording]: ...

    def guided_setup(self, options: Mapping[str, str]) -> Setup | None:
        """The guided game that teaches these options, if the game's own does not."""
        return None

    @abstractmethod
    def expected_turns(self, setup: Setup) -> float:
        """Of all seats together. The set-up has the board itself."""

    def bounds(self, board: Any) -> Rect:
        """Of the board. If that is larger than the stage's room for it, it is shown smaller."""
        return self.stage.board

    def lobby_note(self) -> str:
        return ""

    @abstractmethod
    def seat_picture(self, colour: int) -> str: ...

    @abstractmethod
    def prompt(self, model: ViewModel[V, A], step: Hashable = None) -> Prompt:
        """What to do now, or who is deciding. `step` is that of the choice last made on the way to an answer."""

    @abstractmethod
    def diagram(self, model: ViewModel[V, A], display: Display) -> Diagram: ...

    @abstractmethod
    def beats(self, event: Event, before: ViewModel[V, A], after: ViewModel[V, A]) -> Beats:
        """`before` is the model of the last beat that was shown, and `after` that of the whole action's end.

        No beat may show a secret that `after` does not.
        """

    @abstractmethod
    def curtain(self, model: ViewModel[V, A]) -> Curtain | None:
        """What guards the asked seat's secrets at a shared screen, judged from the public view. None if it has none."""

    def is_engaged(self, view: V, seat: Seat) -> bool:
        """Whether it is this seat's turn or fight, so that its hand stays up while a bot or a guest answers."""
        return False

    @abstractmethod
    def betrays(self, action: A) -> bool:
        """Whether this choice must wait until the curtain is lifted, as playing a card must and moving need not."""

    @abstractmethod
    def sentence(self, board: Any, event: Event, players: Sequence[Avatar]) -> str | None:
        """A line for the log and for screen readers. One of a private event is announced but never logged."""

    def foe_behind(self, event: Event) -> str | None:
        """His picture, if it is no player's doing."""
        return None

    def spoken(self, board: Any, event: Event, players: Sequence[Avatar]) -> str | None:
        """What the room is told of a public event when someone in it cannot read. Most events speak for themselves."""
        return None

    def secrets_in_words(self, view: V) -> str:
        """Those that the scene shows only as pictures. It goes to screen readers, and never to the room's voice."""
        return ""

    def is_finale(self, event: Event) -> bool:
        """Whether the scores must be up to date before this event is shown."""
        return False

    @abstractmethod
    def feed(self, model: ViewModel[V, A]) -> Sequence[FeedLine]:
        """The recent past, oldest first."""

    @abstractmethod
    def news_for(self, model: ViewModel[V, A], seats: Collection[Seat]) -> Sequence[str]:
        """A sentence or two on what has befallen these seats since one of them last moved."""

    def closing_words(self, view: V) -> Wording | None:
        """Of a game played together, in place of who has won: how it went, and how near it was."""
        return None

    def awards(self, events: Sequence[Event], view: V) -> Mapping[Seat, Award]:
        """From all the public events of a finished game, and its open view."""
        return {}

    def album(self) -> Sequence[Award]:
        """Every sticker that can be earned, with how as its reason. A treasure's `kind` is empty."""
        return ()

    def treasures(self, view: V, seat: Seat) -> Sequence[Badge]:
        """What the seat has collected in a finished game, for the family's album."""
        return ()

    @abstractmethod
    def sound(self, board: Any, event: Event) -> Sound | None: ...

    @abstractmethod
    def standing(self, view: V, seat: Seat) -> SeatSummary: ...

    @abstractmethod
    def breakdown(self, view: V) -> Sequence[Column]:
        """The final score part by part. The last column is the total, in numbers."""

    @abstractmethod
    def reveals(self, view: V, players: Sequence[Avatar]) -> Sequence[Reveal]:
        """Every secret, from the open view of a finished game."""

    @abstractmethod
    def scores(self, view: V) -> Sequence[int]:
        """By seat, for the replay's graph."""

    @abstractmethod
    def luck(self, board: Any) -> Luck: ...

    @abstractmethod
    def lessons(self, board: Any) -> Sequence[Lesson[V, A]]: ...


AnyGameUI: TypeAlias = GameUI[Any, Any]
