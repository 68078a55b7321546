"""Which of the record's people sits at each seat of a table. docs/saves.md has the rules."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.ui.model.game_results import is_bots_own
from lanternwood.ui.model.people import Person, is_among, is_default_name, same_name, unnumbered

UNFINISHED_KEPT = 200
"""How many unfinished games are remembered for one person."""


@dataclass(frozen=True)
class Company:
    """Those at a table, as one computer sees them."""

    lobby: Lobby
    here: int | None
    """This computer's guest number."""
    game: str = ""
    """The id that its result will have, once a game has begun."""
    begun_by: float | None = math.inf
    """It began no later than this, in seconds since 1970. None for a game of unknown age."""

    def people(self, everyone: Iterable[Person], *, afresh: bool = False) -> dict[Seat, Person]:
        """No person has two seats. `afresh` overrules what another window took this one's own seats for."""
        everyone = sorted(everyone, key=lambda person: not person.local)
        places, found = self.lobby.places, dict[Seat, Person]()

        def began_it(person: Person, seat: Seat) -> bool:
            return self._note(seat) in person.playing and (person.local or not (afresh and self.is_ours(seat)))

        def had_the_name_then(person: Person, seat: Seat) -> bool:
            given_up = person.names_given_up.get(places[seat].name.casefold(), -math.inf)
            return person.local == self.is_ours(seat) and self.begun_by is not None and self.begun_by < given_up

        def sits_here(person: Person, seat: Seat) -> bool:
            return person.local and self.is_ours(seat) and same_name(person.name, places[seat].name)

        def was_numbered(person: Person, seat: Seat) -> bool:
            return person.local and self.is_ours(seat) and same_name(person.name, unnumbered(self.lobby, places[seat]))

        def joins_as_a_guest(person: Person, seat: Seat) -> bool:
            return not self.is_ours(seat) and is_among(places[seat].name, person.names_as_a_guest)

        def once_had_the_name(person: Person, seat: Seat) -> bool:
            once = is_among(places[seat].name, person.former_names)
            return person.local == self.is_ours(seat) and self.begun_by is None and once

        for rule in began_it, had_the_name_then, sits_here, was_numbered, joins_as_a_guest, once_had_the_name:
            for seat in self.seats:
                free = (person for person in everyone if person not in found.values())
                if seat not in found and (person := next((each for each in free if rule(each, seat)), None)):
                    found[seat] = person
        return found

    def namesakes(self, everyone: Sequence[Person]) -> Iterator[tuple[Seat, Person]]:
        """Who may be at a seat without it being known: one of ours at another screen, or a former guest at this one."""
        known = self.people(everyone)
        absent = [person for person in everyone if person not in known.values() and not is_default_name(person.name)]
        for seat in self.seats:
            if seat not in known or not known[seat].local:
                for person in absent:
                    if person.local != self.is_ours(seat) and same_name(person.name, self.lobby.places[seat].name):
                        yield seat, person

    @property
    def seats(self) -> list[Seat]:
        """Those that a person has, or had until a bot was given it."""
        places = enumerate(self.lobby.places)
        return [seat for seat, place in places if place.name and not is_bots_own(self.lobby, seat)]

    def is_ours(self, seat: Seat) -> bool:
        guest = self.lobby.places[seat].guest
        if guest is None:
            return all(each.number == self.here for each in self.lobby.guests)
        return guest == self.here

    def is_anyone(self, seat: Seat) -> bool:
        """Any stranger is "Guest"."""
        return self.is_ours(seat) or not is_default_name(self.lobby.places[seat].name)

    def newcomer(self, seat: Seat, key: str) -> Person:
        place = self.lobby.places[seat]
        name = unnumbered(self.lobby, place) if self.is_ours(seat) else place.name
        return Person((f"{key}/{seat}",), name, place.colour, self.is_ours(seat))

    def playing(self, person: Person, seat: Seat) -> Person:
        return replace(person, playing=tuple(dict.fromkeys((*person.playing, self._note(seat))))[-UNFINISHED_KEPT:])

    def finished(self, person: Person) -> Person:
        notes = self._notes(person)
        return replace(person, playing=tuple(note for note in person.playing if note not in notes))

    def _note(self, seat: Seat) -> str:
        return f"{self.game[:16]} {self.lobby.places[seat].name.casefold()}"

    def _notes(self, person: Person) -> list[str]:
        return [note for note in person.playing if note.startswith(f"{self.game[:16]} ")]
