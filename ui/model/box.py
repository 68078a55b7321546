"""A game's box, which is all that Home needs of it."""

from abc import ABC, abstractmethod


class GameBox(ABC):
    name: str
    """As in the core's registry. It also names the game's rulebook in `resources/rulebooks`."""
    cover: str
    """The picture on its lid."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str:
        """One line for Home."""
