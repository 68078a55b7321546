"""Changes to the family's record. Each is worked out from the record as it stands, so none undoes another window's."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from lanternwood.core.game import AnyGame
from lanternwood.core.story.book import Book
from lanternwood.ui.model import people
from lanternwood.ui.model.game_results import GameResult, Recording
from lanternwood.ui.model.identities import Company
from lanternwood.ui.model.people import Person, help_in, is_default_name, namesake, with_id
from lanternwood.ui.model.record_store import Entries


def first_people(earlier: Iterable[Person], now: Entries) -> Entries:
    return Entries() if now.everyone else _changed(now, earlier)


def rename(person: Person, name: str, when: float, now: Entries) -> Entries:
    found = with_id(now.everyone, person.id)
    if found is None or namesake(now.everyone, found, name):
        return Entries()
    return _changed(now, [people.renamed(found, name, when)])


def merge(person: Person, into: Person, when: float, now: Entries) -> Entries:
    other, kept = with_id(now.everyone, person.id), with_id(now.everyone, into.id)
    if other is None or kept is None or other == kept:
        return Entries()
    others = (each for each in people.regulars(now.everyone) if each != other)
    if other.local and not kept.local and people.named(others, kept.name):
        kept, other = other, kept  # or two people of this computer would have one name
    return Entries(people={other.id: None, kept.id: people.merged(kept, other, when)})


def forget(person: Person, now: Entries) -> Entries:
    """Not if they have been merged with somebody meanwhile, whose games would go too."""
    found = with_id(now.everyone, person.id)
    return Entries(people={person.id: None}) if found and found.ids == person.ids else Entries()


def recognise(person: Person, name: str, now: Entries) -> Entries:
    """A guest with this name is this person, who is one of ours, and nobody else."""
    person = with_id(now.everyone, person.id) or person
    others = [each for each in people.regulars(now.everyone) if each.id != person.id]
    if people.named(others, person.name):
        return Entries()
    return _changed(now, [people.joining_as(person, name), *(people.not_joining_as(each, name) for each in others)])


def tell_apart(name: str, now: Entries) -> Entries:
    """A guest with this name is none of ours."""
    return _changed(now, (people.not_joining_as(each, name) for each in people.regulars(now.everyone)))


def remember_help(company: Company, game: AnyGame, key: str, newcomers: bool, now: Entries) -> Entries:
    """Everyone's help and character. Help alone makes a person worth keeping."""
    places, known, changed = company.lobby.places, company.people(now.everyone), []
    for seat in company.seats:
        place, own = places[seat], help_in(game, places[seat])
        begins = newcomers and company.is_ours(seat) and not is_default_name(place.name)
        if seat in known or own or place.listens or begins:
            person = known.get(seat) or company.newcomer(seat, key)
            taken = any(other.colour == person.colour and other.guest is not None for other in places)
            colour = person.colour if taken else place.colour
            changed.append(replace(person, colour=colour, help=person.help | {game.name: own}, listens=place.listens))
    return _changed(now, changed)


def note_players(company: Company, key: str, afresh: bool, now: Entries) -> Entries:
    """So that the result is theirs, whatever they are called by then and wherever they sit."""
    if company.game in now.results:
        return Entries()
    known = company.people(now.everyone, afresh=afresh)
    named = (seat for seat in company.seats if not is_default_name(company.lobby.places[seat].name))
    players = (company.playing(known.get(seat) or company.newcomer(seat, key), seat) for seat in named)
    return _changed(now, players)


def add_result(company: Company, result: GameResult, along: Entries, now: Entries) -> Entries:
    """`along` comes with it, unless the game has been counted."""
    if result.id in now.results:
        return Entries(examined=along.examined)
    known = company.people(now.everyone)
    players = {
        seat: known.get(seat) or company.newcomer(seat, result.id[:16])
        for seat in company.seats
        if company.is_anyone(seat)
    }
    seats = (
        replace(each, person=players[seat].id) if seat in players else each for seat, each in enumerate(result.seats)
    )
    everyone = _changed(now, map(company.finished, (*now.everyone, *players.values()))).people
    return replace(along, people=everyone, results={result.id: replace(result, seats=tuple(seats))})


def add_details(key: str, details: tuple[GameResult, Recording] | None, now: Entries) -> Entries:
    if details is None or key not in now.results:
        return Entries(endings={key: None})
    (detailed, recording), kept = details, now.results[key]
    seats = tuple(replace(new, person=old.person) for new, old in zip(detailed.seats, kept.seats, strict=True))
    result = replace(detailed, ended=kept.ended, seats=seats)
    return Entries(results={key: result}, endings={key: None}, recordings={key: recording})


def change_book(key: str, change: Callable[[Book], Book | None], now: Entries) -> Entries:
    book = now.books.get(key)
    changed = book and change(book)
    return Entries() if changed == book else Entries(books={key: changed})


def merge_book(copy: Book, adopt: bool, now: Entries) -> Entries:
    """One that is not here is kept only with `adopt`."""
    if adopt and now.books.get(copy.id) is None:
        return Entries(books={copy.id: copy})
    return change_book(copy.id, lambda book: book.merged(copy), now)


def _changed(now: Entries, everyone: Iterable[Person]) -> Entries:
    return Entries(people={person.id: person for person in everyone if now.people.get(person.id) != person})
