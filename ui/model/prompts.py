"""What can be done now. Mouse, keyboard, screen reader and hints all work from this one description."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from lanternwood.core.game import Action
from lanternwood.ui.model.geometry import Vector

Anchor: TypeAlias = tuple[str, *tuple[int, ...]]
"""A sprite's key, such as ("field", 17) or ("card", 2). Each game has its own kinds."""
Tone: TypeAlias = Literal["plain", "good", "fair", "bad"]
"""How welcome a label's news is. Its words say the same."""


@dataclass(frozen=True)
class Mark:
    """A small picture or a few characters, laid on the board."""

    at: Vector
    picture: str | None = None
    text: str = ""
    tone: Tone = "plain"
    pictorial: bool = False
    """For a non-reader, a face of its `tone` stands in place of its `text`."""


@dataclass(frozen=True)
class Preview:
    """What the board shows while a choice is pointed at."""

    path: Sequence[Vector] = ()
    marks: Sequence[Mark] = ()


@dataclass(frozen=True, eq=False)
class Choice:
    """Glows on the stage if it is `at` something, and is a button of the prompt bar if not.

    Choosing it plays `action`. Without one it is a step on the way, such as picking a card before its field:
    the game is asked for its prompt again, with `step`.
    """

    name: str
    """A button's label, and what a screen reader says. No two choices of a prompt should share it."""
    action: Action | None = None
    then: tuple[Action, ...] = ()
    """Played after `action`, each as the rules ask for it. If they ask something else first, the rest is `planned`.

    For a step, what it aims the action at.
    """
    step: Hashable = None
    leads_to: Sequence[Action] = ()
    """The actions that can be reached through this step, so that a hint can point the way."""
    at: Anchor | None = None
    also_at: Sequence[Anchor] = ()
    """Wherever else the same thing is drawn. A click there chooses it too."""
    preview: Preview | None = None
    explanation: str = ""
    icon: str | None = None
    primary: bool = False
    """The routine answer: it stands out, and has the keyboard's focus first."""
    quiet: bool = False
    """One of very many, which the scene lights by itself: it glows only while it is pointed at."""
    final: bool = False
    """It cannot be taken back, so its button never appears where the last press was."""
    label: str = ""
    """A few words to write on the thing that it is `at`."""

    @property
    def goes_back(self) -> bool:
        """It is Back, or what a step has in its place, such as Cancel."""
        return not (self.action or self.step)

    def reaches(self, action: Action) -> bool:
        return action == self.action or action in self.leads_to


@dataclass(frozen=True)
class Tray:
    """Things that are laid out for one prompt, to be looked through or chosen from."""

    title: str
    things: Sequence[Anchor]


@dataclass(frozen=True)
class Prompt:
    text: str
    """One sentence: what to do now, or who is deciding what."""
    choices: Sequence[Choice] = ()
    """At most four or five of them buttons."""
    icon: str | None = None
    """Shown beside the asked seat's picture, for those who cannot read."""
    back: bool = True
    """Whether a Back button is added after a step. Escape goes back either way."""
    tray: Tray | None = None
    marks: Sequence[Mark] = ()
    """On the board for as long as the prompt stands, such as the chance of each fight in reach."""
    obstacles: Mapping[Anchor, str] = field(default_factory=dict)
    """Why each of these cannot be chosen, for whoever tries."""
    automatic: Choice | None = None
    """The client makes this choice by itself, after `delay` seconds without another."""
    delay: float = 0
