"""A game's box, which is all that Home needs of it."""

from abc import ABC, abstractmethod

TOGETHER = "table/together"


class GameBox(ABC):
    name: str
    """As in the core's registry. It also names the game's rulebook in `resources/rulebooks`."""
    race: str
    """The printed game whose box, board and folder of art it uses. That may be itself."""
    cover: str
    """The picture on its lid."""
    borrowed: tuple[str, ...] = ()
    """The pictures from other folders that its table shows."""

    @property
    def together(self) -> bool:
        return self.name != self.race

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def blurb(self) -> str:
        """One line for Home."""
