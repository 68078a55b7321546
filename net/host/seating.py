"""Changes to a lobby. Each gives the new lobby, or raises a `Problem`."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from lanternwood.core.bots import LEVELS
from lanternwood.core.game import AnyGame, Games, Seat
from lanternwood.core.problems import Problem, phrase
from lanternwood.core.setup import Setup, settle
from lanternwood.core.story.book import Bookmark
from lanternwood.core.story.chapters import CHAPTERS
from lanternwood.core.tuples import put
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.lobby import COLOURS, Lobby, Place
from lanternwood.net.protocol.user_text import clean_name, clean_title, name_key

BOT_NAMES = ("Bramble", "Wren", "Pip", "Moss", "Thistle", "Frost")


def new_lobby(game: AnyGame, title: str, seats: int, options: Mapping[str, str] | None = None) -> Lobby:
    """A lobby whose seats are all open."""
    _check_count(game, seats)
    places = tuple(Place(colour) for colour in range(seats))
    return Lobby(clean_title(title), game.name, settle(game.options, options or {}, seats), places)


def setup_of(lobby: Lobby, game: AnyGame) -> Setup:
    _check_count(game, len(lobby.places))
    if lobby.open_seats:
        raise Problem("open_seats", phrase("Some seats are still open. Fill them or drop them first."))
    own = tuple(place.options for place in lobby.places)
    characters, first = tuple(place.colour for place in lobby.places), _first(lobby, game)
    return Setup(len(own), lobby.options, first, own if any(own) else (), board=lobby.board, characters=characters)


def _first(lobby: Lobby, game: AnyGame) -> Seat | None:
    """In a team a person begins, since a bot would move before anyone has looked at the board."""
    people = [seat for seat, place in enumerate(lobby.places) if not place.bot]
    if lobby.first is None and game.together and 0 < len(people) < len(lobby.places):
        return people[int.from_bytes(lobby.commitment) % len(people)]
    return lobby.first


# Before a game


def choose_game(lobby: Lobby, game: AnyGame, options: Mapping[str, str]) -> Lobby:
    """Set the game and its options. Those left out take their defaults. A game of the same box keeps the board."""
    _check_not_begun(lobby)
    if game.name != lobby.game:
        lobby = close_the_book(lobby)
        board, lobby = (
            lobby.board,
            replace(lobby, places=tuple(replace(p, options={}) for p in lobby.places), board=None),
        )
        with suppress(Problem):
            lobby = set_board(lobby, game, board)
    return replace(lobby, game=game.name, options=settle(game.options, options, len(lobby.places)))


def open_the_book(lobby: Lobby, games: Games, bookmark: Bookmark) -> Lobby:
    chapter = CHAPTERS[bookmark.chapter]
    game = games[chapter.game]
    lobby = choose_game(replace(lobby, story=None), game, chapter.options(bookmark.book))
    return replace(set_board(lobby, game, chapter.board(games)), story=bookmark)


def close_the_book(lobby: Lobby) -> Lobby:
    return replace(lobby, story=None, board=None) if lobby.story else lobby


def set_board(lobby: Lobby, game: AnyGame, board: object) -> Lobby:
    """None is the built-in one."""
    _check_not_begun(lobby)
    return replace(lobby, board=None if board is None else game.board_of(board))


def set_seat_option(lobby: Lobby, game: AnyGame, seat: Seat, name: str, value: str) -> Lobby:
    _check_not_begun(lobby)
    own = settle([option for option in game.options if option.per_seat], {name: value}, len(lobby.places))
    place = _place(lobby, seat)
    return _with(lobby, seat, replace(place, options=place.options | {name: own[name]}))


def set_listens(lobby: Lobby, seat: Seat, on: bool) -> Lobby:
    return _with(lobby, seat, replace(_place(lobby, seat), listens=on))


def set_first(lobby: Lobby, seat: Seat | None) -> Lobby:
    _check_not_begun(lobby)
    if seat is not None:
        _place(lobby, seat)
    return replace(lobby, first=seat)


def add_seat(lobby: Lobby, game: AnyGame) -> Lobby:
    """One more open seat. An option that is not offered to so many goes back to its default."""
    _check_not_begun(lobby)
    seats = len(lobby.places) + 1
    _check_count(game, seats)
    colour = min(set(range(COLOURS)) - {place.colour for place in lobby.places})
    kept = {o.name: lobby.options[o.name] for o in game.options if lobby.options[o.name] in o.offered(seats)}
    return replace(lobby, places=(*lobby.places, Place(colour)), options=settle(game.options, kept, seats))


def drop_seats(lobby: Lobby, game: AnyGame, *seats: Seat) -> Lobby:
    _check_not_begun(lobby)
    kept = [seat for seat in range(len(lobby.places)) if seat not in seats]
    _check_count(game, len(kept))
    first = kept.index(lobby.first) if lobby.first in kept else None
    return replace(lobby, places=tuple(lobby.places[seat] for seat in kept), first=first)


def customise(lobby: Lobby, seat: Seat, name: str, colour: int) -> Lobby:
    """Set a seat's name and colour. A seat that had the colour gets this one's in exchange."""
    _check_not_begun(lobby)
    place = _place(lobby, seat)
    if colour not in range(COLOURS):
        raise Problem("no_colour", phrase("There is no such colour."))
    places = tuple(replace(other, colour=place.colour) if other.colour == colour else other for other in lobby.places)
    name = "" if place.open else _unique(lobby, seat, name)
    return _with(replace(lobby, places=places), seat, replace(place, name=name, colour=colour))


# At any time


def set_title(lobby: Lobby, title: str) -> Lobby:
    return replace(lobby, title=clean_title(title))


def set_turn_timer(lobby: Lobby, seconds: int) -> Lobby:
    return replace(lobby, turn_seconds=seconds)


def set_open_hands(lobby: Lobby, on: bool) -> Lobby:
    return replace(lobby, open_hands=on)


def open_seat(lobby: Lobby, seat: Seat) -> Lobby:
    """Leave a seat to the next newcomer. In a game it keeps its name until then, for the log."""
    place = _place(lobby, seat)
    return _with(
        lobby, seat, replace(place, guest=None, bot=None, left=False, name="" if lobby.phase == "lobby" else place.name)
    )


def seat_person(lobby: Lobby, seat: Seat, guest: int, name: str) -> Lobby:
    place = _place(lobby, seat)
    if guest not in (known.number for known in lobby.guests):
        raise Problem("no_guest", phrase("That guest has left."))
    return _with(lobby, seat, replace(place, guest=guest, bot=None, left=False, name=_unique(lobby, seat, name)))


def seat_bot(lobby: Lobby, seat: Seat, level: str) -> Lobby:
    place = _place(lobby, seat)
    keeps_name = lobby.phase != "lobby" or (place.bot is not None and place.guest is None)
    name = place.name if keeps_name else _unique(lobby, seat, BOT_NAMES[place.colour])
    return _with(lobby, seat, replace(place, guest=None, bot=_level(level), left=False, name=name))


def stand_in(lobby: Lobby, seat: Seat, level: str = "normal", *, left: bool = False) -> Lobby:
    """A bot plays the seat until its person returns."""
    return _with(lobby, seat, replace(_place(lobby, seat), bot=_level(level), left=left))


def with_stand_ins(lobby: Lobby, guest: int) -> Lobby:
    for seat in lobby.seats_of(guest):
        lobby = stand_in(lobby, seat)
    return lobby


def let_a_bot_play(lobby: Lobby, seat: Seat, *, left: bool = False) -> Lobby:
    return seat_bot(lobby, seat, "normal") if _place(lobby, seat).guest is None else stand_in(lobby, seat, left=left)


def fill_with_bots(lobby: Lobby) -> Lobby:
    for seat in lobby.open_seats:
        lobby = seat_bot(lobby, seat, "normal")
    return lobby


def take_seat_back(lobby: Lobby, seat: Seat) -> Lobby:
    return _with(lobby, seat, replace(_place(lobby, seat), bot=None, left=False))


def take_seats_back(lobby: Lobby, guest: int, holds: Callable[[Place], bool] = lambda _: True) -> Lobby:
    for seat, place in enumerate(lobby.places):
        if place.guest == guest and holds(place):
            lobby = take_seat_back(lobby, seat)
    return lobby


def set_help(lobby: Lobby, game: AnyGame, seat: Seat, options: Mapping[str, str], listens: bool) -> Lobby:
    for name, value in options.items():
        lobby = set_seat_option(lobby, game, seat, name.strip().lower().replace("-", "_"), value)
    return set_listens(lobby, seat, listens)


def open_seat_for(lobby: Lobby, name: str, *, attended: bool = False) -> Seat:
    """The open seat that has this name, or else the first. At an `attended` table, somebody can give a seat."""
    named = seat_called(lobby, clean_name(name))
    if lobby.open_seats:
        return named if named is not None and named in lobby.open_seats else lobby.open_seats[0]
    if named is not None and lobby.phase == "playing" and lobby.places[named].guest is not None:
        text = phrase(
            "Every seat at this table is taken, and the seat of $name is kept for another device. "
            "If that is you, go back to the device that you played at, or ask the host for the seat."
        )
        raise Problem("table_full", text, name=lobby.places[named].name)
    if attended and (bot := next((place for place in lobby.places if place.guest is None), None)):
        text = phrase("Every seat at this table is taken, but a bot plays $name. You can ask the host for that seat.")
        raise Problem("table_full", text, name=bot.name)
    raise Problem("table_full", phrase("Every seat at this table is taken."))


def seat_called(lobby: Lobby, name: str) -> Seat | None:
    return next((seat for seat, place in enumerate(lobby.places) if name_key(place.name) == name_key(name)), None)


def sit(lobby: Lobby, guest: int, name: str) -> Lobby:
    return seat_person(lobby, open_seat_for(lobby, name), guest, name)


def without_guest(lobby: Lobby, guest: int) -> Lobby:
    for seat, place in enumerate(lobby.places):
        if place.guest == guest:
            lobby = seat_bot(lobby, seat, place.bot) if place.bot else open_seat(lobby, seat)
    return replace(lobby, guests=tuple(known for known in lobby.guests if known.number != guest))


def back_to_lobby(lobby: Lobby) -> Lobby:
    places = tuple(replace(place, name="") if place.open else place for place in lobby.places)
    return replace(lobby, phase="lobby", paused_by=None, places=places, stood_in=())


def _place(lobby: Lobby, seat: Seat) -> Place:
    if seat not in range(len(lobby.places)):
        raise Problem("no_seat", phrase("There is no such seat."))
    return lobby.places[seat]


def _with(lobby: Lobby, seat: Seat, place: Place) -> Lobby:
    return replace(lobby, places=put(lobby.places, seat, place))


def _unique(lobby: Lobby, seat: Seat, typed: str) -> str:
    """A second Mia becomes Mia 2."""
    name = stem = clean_name(typed)
    taken = {name_key(place.name) for other, place in enumerate(lobby.places) if other != seat}
    numbers = count(2)
    while name_key(name) in taken:
        name = f"{stem[: limits.NAME_LENGTH - 2]} {next(numbers)}"
    return name


def _level(level: str) -> str:
    if level not in LEVELS:
        raise Problem("no_bot", phrase("There is no bot called “$level”."), level=level)
    return level


def _check_count(game: AnyGame, seats: int) -> None:
    if seats not in game.seats:
        raise Problem(
            "seats", phrase("This game needs $least to $most seats."), least=game.seats[0], most=game.seats[-1]
        )


def _check_not_begun(lobby: Lobby) -> None:
    if lobby.phase != "lobby":
        raise Problem("begun", phrase("That cannot change once the game has begun."))
