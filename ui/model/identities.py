"""Which of the record's people sits at each seat of a table. docs/record.md has the rules."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.ui.model.game_results import is_bots_own
from lanternwood.ui.model.people import Person, is_default_name, same_name

UNFINISHED_KEPT = 200
"""How many unfinished games are remembered for one person."""


@dataclass(frozen=True)
class Company:
    """Those at a table, as one computer sees them."""

    lobby: Lobby
    here: int | None
    """This computer's guest number."""
    ours_elsewhere: frozenset[Seat] = frozenset()
    """The seats at other screens that are known to be of this computer's people."""
    game: str = ""
    """The id that its result will have, once a game has begun."""
    begun_by: float | None = math.inf
    """None for a game of unknown age."""

    def people(self, everyone: Iterable[Person], *, afresh: bool = False) -> dict[Seat, Person]:
        """No person has two seats. `afresh` overrules what another window took this one's own seats for."""
        everyone = sorted(everyone, key=lambda person: not person.local)
        noted = any(self._notes(person) for person in everyone)
        places, found = self.lobby.places, dict[Seat, Person]()

        def began_it(person: Person, seat: Seat) -> bool:
            return self._note(seat) in person.playing and (person.local or not (afresh and self.is_ours(seat)))

        def on_its_side(person: Person, seat: Seat) -> bool:
            return person.local == (self.is_ours(seat) and not (noted and places[seat].guest is None))

        def had_the_name_then(person: Person, seat: Seat) -> bool:
            given_up = person.names_given_up.get(places[seat].name.casefold(), -math.inf)
            return on_its_side(person, seat) and self.begun_by is not None and self.begun_by < given_up

        def joins_under_the_name(person: Person, seat: Seat) -> bool:
            return not self.is_ours(seat) and any(same_name(name, places[seat].name) for name in person.guest_names)

        def has_the_name(person: Person, seat: Seat) -> bool:
            return on_its_side(person, seat) and same_name(person.name, places[seat].name)

        def was_numbered(person: Person, seat: Seat) -> bool:
            """The lobby calls ours "Mia 2" if a guest is Mia."""
            stem, _, number = places[seat].name.rpartition(" ")
            taken = any(same_name(place.name, stem) and place.guest != self.here for place in places)
            return person.local and self.is_ours(seat) and number.isdigit() and taken and same_name(person.name, stem)

        def once_had_the_name(person: Person, seat: Seat) -> bool:
            once = any(same_name(name, places[seat].name) for name in person.former_names)
            return on_its_side(person, seat) and self.begun_by is None and once

        rules: tuple[Callable[[Person, Seat], bool], ...] = (
            began_it,
            had_the_name_then,
            joins_under_the_name,
            has_the_name,
            was_numbered,
            once_had_the_name,
        )
        for rule in rules:
            for seat in self.seats:
                free = (person for person in everyone if person not in found.values())
                if seat not in found and (person := next((each for each in free if rule(each, seat)), None)):
                    found[seat] = person
        return found

    @property
    def seats(self) -> list[Seat]:
        """Those that a person has, or had until a bot was given it."""
        places = enumerate(self.lobby.places)
        return [seat for seat, place in places if place.name and not is_bots_own(self.lobby, seat)]

    def is_ours(self, seat: Seat) -> bool:
        guest = self.lobby.places[seat].guest
        if guest is None:
            return all(each.number == self.here for each in self.lobby.guests)
        return guest == self.here or seat in self.ours_elsewhere

    def is_anyone(self, seat: Seat) -> bool:
        """Any stranger is "Guest"."""
        return self.is_ours(seat) or not is_default_name(self.lobby.places[seat].name)

    def newcomer(self, seat: Seat, key: str) -> Person:
        place = self.lobby.places[seat]
        return Person((f"{key}/{seat}",), place.name, place.colour, self.is_ours(seat))

    def playing(self, person: Person, seat: Seat, everyone: Iterable[Person]) -> Person:
        """Noted as playing this game. Whoever takes their seat to a phone is known there on later evenings too."""
        place = self.lobby.places[seat]
        guest = self.lobby.guest(place.guest)
        taken = any(same_name(name, place.name) for each in everyone for name in each.names_as_a_guest)
        if person.local and guest and guest.phone and not taken and same_name(person.name, place.name):
            person = replace(person, guest_names=(*person.guest_names, place.name))
        return replace(person, playing=tuple(dict.fromkeys((*person.playing, self._note(seat))))[-UNFINISHED_KEPT:])

    def finished(self, person: Person) -> Person:
        notes = self._notes(person)
        return replace(person, playing=tuple(note for note in person.playing if note not in notes))

    def _note(self, seat: Seat) -> str:
        return f"{self.game[:16]} {self.lobby.places[seat].name.casefold()}"

    def _notes(self, person: Person) -> list[str]:
        return [note for note in person.playing if note.startswith(f"{self.game[:16]} ")]
