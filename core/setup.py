"""What is agreed before a game begins."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.problems import Problem, phrase

CHARACTERS = 6


class Option(Struct, frozen=True):
    name: str
    values: tuple[str, ...]
    default: str
    per_seat: bool = False
    """Whether each seat may have a value of its own."""
    most_seats: dict[str, int] = {}
    """Values that are offered only up to some number of seats."""
    moot_if: dict[str, str] = {}
    """The other options' values under which this one changes nothing."""

    def matters(self, options: Mapping[str, str]) -> bool:
        return not any(options.get(name) == value for name, value in self.moot_if.items())

    def offered(self, seats: int) -> tuple[str, ...]:
        return tuple(value for value in self.values if seats <= self.most_seats.get(value, seats))


def switch(name: str) -> Option:
    return Option(name, ("off", "on"), "off")


class Setup(Struct, frozen=True):
    seats: int
    options: dict[str, str]
    """A missing option means its default: see `with_defaults`."""
    first: int | None = None
    """The seat that begins. None picks one at random."""
    seat_options: tuple[dict[str, str], ...] = ()
    """By seat, the options in which it differs from the table. Empty if none does."""
    guided: bool = False
    """Start from the prepared position of the guided game."""
    board: Any = None
    """A board of the game, or its plain data once it has travelled: see `Game.board_of`. None is the built-in one."""
    characters: tuple[int, ...] = ()
    """By seat, which of the six it plays. If this is empty, each has the one of its own number."""

    def __post_init__(self) -> None:
        if self.guided and self.board is not None:
            raise ValueError("the guided game is laid out for the built-in board")
        if self.characters and (len(self.characters) != self.seats or not {*self.characters} <= {*range(CHARACTERS)}):
            raise ValueError("each seat needs one of the characters")

    def character_of(self, seat: int) -> int:
        return self.characters[seat] if self.characters else seat

    def is_on(self, name: str) -> bool:
        return self.options[name] == "on"

    def option_for(self, seat: int, name: str) -> str:
        own = self.seat_options[seat] if self.seat_options else {}
        return own.get(name, self.options[name])

    def seats_with(self, name: str) -> tuple[int, ...]:
        """Those for which this option is on."""
        return tuple(seat for seat in range(self.seats) if self.option_for(seat, name) == "on")

    def with_defaults(self, options: Sequence[Option]) -> "Setup":
        """Saves from before an option was added leave it out."""
        return replace(self, options=defaults(options) | self.options)


def defaults(options: Sequence[Option]) -> dict[str, str]:
    return {option.name: option.default for option in options}


def settle(options: Sequence[Option], chosen: Mapping[str, str], seats: int) -> dict[str, str]:
    """Every option's value: the chosen one, however it was typed, or else the default."""
    known = {option.name: option for option in options}
    settled = defaults(options)
    for typed_name, typed_value in chosen.items():
        name, value = typed_name.strip().lower().replace("-", "_"), typed_value.strip().lower()
        if name not in known:
            text = phrase("This game has no option “$name”. Its options are: $names.")
            raise Problem("option", text, name=typed_name, names=", ".join(known))
        if value not in (offered := known[name].offered(seats)):
            text = phrase("With $seats seats, $name cannot be “$value”. It can be: $values.")
            raise Problem("option", text, seats=seats, name=name, value=typed_value, values=", ".join(offered))
        settled[name] = value
    return settled
