"""The table as this machine's players usually have it, so that they need not set it again."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from secrets import token_bytes

from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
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
    return with_new_board(lobby, game) if _wants_a_small_board(lobby, game) and lobby.board is None else lobby


def preset_of(game: AnyGame, options: Mapping[str, str]) -> str | None:
    shared = [option for option in game.options if not option.per_seat]
    for name, preset in game.presets.items():
        if all(options.get(option.name) == preset.get(option.name, option.default) for option in shared):
            return name
    return None


def with_preset(lobby: Lobby, game: AnyGame, preset: str) -> Lobby:
    """One that is for a small board deals it, and the next preset takes it away again."""
    was_small, lobby = _wants_a_small_board(lobby, game), seating.choose_game(lobby, game, game.presets[preset])
    if was_small == _wants_a_small_board(lobby, game):
        return lobby
    return seating.set_board(lobby, game, None) if was_small else with_new_board(lobby, game)


def with_new_board(lobby: Lobby, game: AnyGame) -> Lobby:
    assert game.new_board is not None
    return seating.set_board(
        lobby, game, game.new_board(SeededChance(token_bytes()), _wants_a_small_board(lobby, game))
    )


def _wants_a_small_board(lobby: Lobby, game: AnyGame) -> bool:
    return preset_of(game, lobby.options) in game.small_presets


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
    if lobby.story is None:
        settings.change(options=settings.options | {lobby.game: lobby.options}, open_hands=lobby.open_hands)
    if hosted:
        settings.change(hosted_seats=seats, title=lobby.title)
    else:
        settings.change(seats=seats)
