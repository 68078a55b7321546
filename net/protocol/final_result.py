"""How a game ended, in the few words that a guest keeps so that it never plays that game again."""

from typing import Annotated

from msgspec import Meta, Struct

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.story.book import Play
from lanternwood.net.protocol.lobby import COLOURS, Name
from lanternwood.net.protocol.roster import Epoch

ALREADY_OVER = "already_over"


class FinalResult(Struct, frozen=True):
    secret: Annotated[bytes, Meta(max_length=64)]
    """Of the dice. Only the ending gives it away, so it proves that there was one."""
    epoch: Epoch
    step: int
    winners: Annotated[tuple[Seat, ...], Meta(max_length=COLOURS)]
    names: Annotated[tuple[Name, ...], Meta(max_length=COLOURS)]
    """The winners'."""
    play: Play | None = None
    """If it was a chapter of the story: for the book of a host that has missed the end."""

    @property
    def problem(self) -> Problem:
        if not self.names:
            text = phrase("This game has already been played to its end, and nobody won.")
        elif len(self.names) == 1:
            text = phrase("This game has already been played to its end, and $names won.")
        else:
            text = phrase("This game has already been played to its end, and the win was shared: $names.")
        return Problem(ALREADY_OVER, text, names=", ".join(self.names))
