"""The table as this machine's players usually have it, so that they need not set it again."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from lanternwood.core.game import AnyGame
from lanternwood.core.problems import Problem
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER, Guest, Lobby
from lanternwood.net.protocol.user_text import clean_name, clean_title
from lanternwood.ui.model.people import is_default_name, unnumbered
from lanternwood.ui.model.settings import FILES_REMEMBERED, Seated, settings
from lanternwood.ui.model.translation import tr

HOSTED_SEATS = 4


def bot_wording() -> dict[str, str]:
    return {"easy": tr("Easy bot"), "normal": tr("Normal bot"), "hard": tr("Hard bot")}


def own_name() -> str:
    """Who most likely sits at this machine. Empty if nobody has said."""
    seats = (*settings.hosted_seats, *settings.seats)
    people = (seat.name for seat in seats if not seat.bot and not is_default_name(seat.name))
    for name in (settings.name, *people):
        with suppress(Problem):
            return clean_name(name)
    return ""


def owner_name() -> str:
    return own_name() or tr("Player $number", number=1)


def new_name(lobby: Lobby) -> str:
    taken = {place.name for place in lobby.places}
    return next(name for number in count(1) if (name := tr("Player $number", number=number)) not in taken)


def empty_lobby(game: AnyGame, seats: int) -> Lobby:
    lobby = replace(seating.new_lobby(game, tr("Game night"), seats), guests=(Guest(OWNER, owner_name()),))
    with suppress(Problem):
        lobby = replace(lobby, title=clean_title(settings.title))
    return lobby


def default_lobby(game: AnyGame, *, hosted: bool) -> Lobby:
    """Whatever was remembered and no longer fits is left out."""
    seats = settings.hosted_seats if hosted else settings.seats
    if len(seats) not in game.seats:
        others = min(max(HOSTED_SEATS if hosted else 0, game.seats[0]), game.seats[-1]) - 1
        seats = (
            Seated(0, owner_name()),
            *(Seated(seat + 1, bot=None if hosted else "normal") for seat in range(others)),
        )
    lobby = replace(with_last_options(empty_lobby(game, len(seats)), game), open_hands=settings.open_hands)
    for seat, last in enumerate(seats):
        with suppress(Problem):
            lobby = seating.customise(lobby, seat, last.name, last.colour)
            if last.bot:
                lobby = seating.seat_bot(lobby, seat, last.bot)
                lobby = seating.customise(lobby, seat, last.name or lobby.places[seat].name, last.colour)
            elif last.name:
                lobby = seating.seat_person(lobby, seat, OWNER, last.name)
            for name, value in last.options.items():
                lobby = seating.set_seat_option(lobby, game, seat, name, value)
    for seat in () if hosted else lobby.open_seats:
        lobby = seating.seat_person(lobby, seat, OWNER, new_name(lobby))
    return lobby


def with_last_options(lobby: Lobby, game: AnyGame) -> Lobby:
    lobby = seating.choose_game(lobby, game, {})
    for name, value in settings.options.get(game.name, {}).items():
        with suppress(Problem):
            lobby = seating.choose_game(lobby, game, lobby.options | {name: value})
    return lobby


def guided_lobby(game: AnyGame) -> Lobby:
    """The learner, and easy bots. Its options are for the game after: the guided one brings its own."""
    assert game.guided is not None
    lobby = with_last_options(empty_lobby(game, game.guided.seats), game)
    lobby = seating.seat_person(lobby, 0, OWNER, owner_name())
    for seat in lobby.open_seats:
        lobby = seating.seat_bot(lobby, seat, "easy")
    return lobby


def remember_file(path: Path) -> None:
    files = dict.fromkeys((str(path.resolve()), *settings.opened_files))
    settings.change(opened_files=tuple(files)[:FILES_REMEMBERED])


def remember(lobby: Lobby, *, hosted: bool) -> None:
    seats = tuple(
        Seated(place.colour, unnumbered(lobby, place), None if place.guest == OWNER else place.bot, place.options)
        if place.guest in (OWNER, None)
        else Seated(place.colour)
        for place in lobby.places
    )
    settings.change(options=settings.options | {lobby.game: lobby.options}, open_hands=lobby.open_hands)
    if hosted:
        settings.change(hosted_seats=seats, title=lobby.title)
    else:
        settings.change(seats=seats)
