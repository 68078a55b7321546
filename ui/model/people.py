"""The people whom this computer remembers. `Person` is stored: see docs/contributing/formats.md."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.game import AnyGame, Games
from lanternwood.core.problems import Problem
from lanternwood.net.protocol.lobby import COLOURS, Lobby, Place
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.ui.model.settings import Seated, settings
from lanternwood.ui.model.translation import languages, reading_in, tr


class Person(Struct, frozen=True):
    ids: tuple[str, ...]
    """What results call this person: their own id first, then those of whoever was merged into them."""
    name: str
    colour: int | None = None
    local: bool = False
    """Plays at this computer, and not only at its tables."""
    help: dict[str, dict[str, str]] = {}
    """By game, the options of their seat that are not at their default."""
    listens: bool = False
    former_names: tuple[str, ...] = ()
    """Older saves may still use them."""
    names_given_up: dict[str, float] = {}
    """When, in seconds since 1970, by the former name without capitals. Release 1.1.0 did not note it."""
    guest_names: tuple[str, ...] = ()
    """A guest who joins under one of these is this person."""
    playing: tuple[str, ...] = ()
    """Their unfinished games: the start of each one's id, and their name in it."""

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def names_as_a_guest(self) -> tuple[str, ...]:
        return self.guest_names if self.local else (self.name, *self.guest_names)


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def is_among(name: str, names: Iterable[str]) -> bool:
    return any(same_name(name, each) for each in names)


def named(people: Iterable[Person], name: str) -> Person | None:
    return next((person for person in people if same_name(person.name, name)), None)


def with_id(people: Iterable[Person], key: str) -> Person | None:
    return next((person for person in people if key in person.ids), None)


def namesake(people: Iterable[Person], person: Person, new_name: str) -> Person | None:
    """Who stands in the way of a new name. One of ours may have a guest's, and anyone may change their capitals."""
    others = (other for other in people if other.local or not person.local)
    return None if same_name(person.name, new_name) else named(others, new_name)


def regulars(everyone: Iterable[Person]) -> list[Person]:
    """Those whom the lobby offers."""
    return [person for person in everyone if person.local and not is_default_name(person.name)]


def unnumbered(lobby: Lobby, place: Place) -> str:
    """The lobby calls a Mia "Mia 2" if another screen or a bot has a Mia."""
    stem, _, number = place.name.rpartition(" ")
    others = (other.name for other in lobby.places if other.guest != place.guest)
    return stem if number.isdigit() and is_among(stem, others) else place.name


def is_default_name(name: str) -> bool:
    """Such as "Player 2" or "Guest", in any language."""
    return name.rstrip(" 0123456789") in _default_stems()


@cache
def _default_stems() -> frozenset[str]:
    stems = {""}
    for code in languages():
        with reading_in(code):
            stems |= {tr("Player $number", number="").strip(), tr("Guest")}
    return frozenset(stems)


def renamed(person: Person, name: str, when: float) -> Person:
    """The old name is free for somebody else from then on."""
    return replace(
        person,
        name=name,
        former_names=_own_names(*person.former_names, person.name),
        names_given_up=person.names_given_up | {person.name.casefold(): when},
        guest_names=_own_names(*(name if same_name(old, person.name) else old for old in person.guest_names)),
    )


def merged(kept: Person, other: Person, when: float) -> Person:
    return replace(
        kept,
        ids=(*kept.ids, *other.ids),
        colour=other.colour if kept.colour is None else kept.colour,
        local=kept.local or other.local,
        help=other.help | kept.help,
        former_names=_own_names(*kept.former_names, *other.former_names, other.name),
        names_given_up=other.names_given_up | kept.names_given_up | {other.name.casefold(): when},
        guest_names=_own_names(*kept.names_as_a_guest, *other.names_as_a_guest),
        playing=(*other.playing, *kept.playing),
    )


def joining_as(person: Person, name: str) -> Person:
    """One of ours, who also plays at other screens."""
    return replace(person, local=True, guest_names=_own_names(*person.names_as_a_guest, name))


def not_joining_as(person: Person, name: str) -> Person:
    return replace(person, guest_names=tuple(each for each in person.guest_names if not same_name(each, name)))


def _own_names(*names: str) -> tuple[str, ...]:
    """Tomorrow somebody else may be "Player 1"."""
    return tuple(name for name in dict.fromkeys(names) if not is_default_name(name))


def help_in(game: AnyGame, seat: Place | Seated) -> dict[str, str]:
    return {
        option.name: value
        for option in game.options
        if option.per_seat and (value := seat.options.get(option.name)) in option.values and value != option.default
    }


def people_in_settings(games: Games) -> Iterator[Person]:
    """Release 1.0.0 remembered only the last seats, and not to which game their options belonged."""
    seats: dict[str, tuple[str, Seated]] = {}
    for seat in (*settings.seats, *settings.hosted_seats, Seated(COLOURS, settings.name)):
        with suppress(Problem):
            if not seat.bot and not is_default_name(name := clean_name(seat.name)):
                name, first = seats.get(name.casefold(), (name, seat))
                seats[name.casefold()] = name, replace(first, options=seat.options | first.options)
    for key, (name, seat) in seats.items():
        options = {game.name: own for game in games.values() if (own := help_in(game, seat))}
        yield Person((f"settings/{key}",), name, seat.colour if seat.colour in range(COLOURS) else None, True, options)


def rename_in_settings(old: str, new: str) -> None:
    """So that the next lobby does not bring the old name back. An empty `new` takes the person out."""

    def follow(seats: tuple[Seated, ...]) -> tuple[Seated, ...]:
        name = "" if any(same_name(seat.name, new) and not same_name(seat.name, old) for seat in seats) else new
        return tuple(
            seat
            if seat.bot or not same_name(seat.name, old)
            else replace(seat, name=name, options=seat.options if name else {})
            for seat in seats
        )

    name = new if same_name(settings.name, old) else settings.name
    settings.change(seats=follow(settings.seats), hosted_seats=follow(settings.hosted_seats), name=name)
