"""What a phone shows of the table around a game: the waiting room, and who plays which seat."""

from collections.abc import Callable, Iterator
from functools import partial

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.net.protocol.lobby import COLOURS
from lanternwood.ui.games.registry import board_ui_of, game_ui_of
from lanternwood.ui.model.last_round import last_round_notice
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.whereabouts import absence, votes_so_far
from lanternwood.ui.phone.handlers import Handlers
from lanternwood.ui.phone.messages import Control, Group, Heading, PhoneScreen, SeatRow
from lanternwood.ui.phone.story_screens import groups_of
from lanternwood.ui.phone.table_screen import status_of
from lanternwood.ui.story.pages import opening_page, power_of


def lobby_screen(client: Client, handlers: Handlers, quit: Callable[[], object]) -> PhoneScreen:
    lobby, game_ui = client.lobby, game_ui_of(client.lobby.game)
    groups = [group for seat in client.seats for group in _own_seat(client, seat, handlers)]
    page = opening_page(client.games, lobby) if lobby.story else None
    if page:
        groups[:0] = groups_of(page, page.title)
    elif lobby.board is not None:
        board = client.game.board_of(lobby.board)
        picture = board_ui_of(lobby.game).picture(board).name
        groups.insert(len(groups) and 1, Group("board", [Control(name=board.name, picture=picture)], board.name))
    choices = [handlers.control("leave", tr("Leave"), "table/home", quit)]
    if not client.seats and lobby.open_seats:
        choices.append(handlers.control("sit", tr("Take a seat"), "table/yes", partial(client.sit, _own_name(client))))
    rows = [
        SeatRow(
            place.name or tr("Open seat"),
            game_ui.seat_picture(place.colour),
            you=seat in client.seats,
            status=status_of(bool(place.bot), lobby.is_away(seat)),
        )
        for seat, place in enumerate(lobby.places)
    ]
    waiting = tr("You are in! The host will start $game.", game=game_ui.title())
    if not lobby.attended:
        waiting = tr("You are in! $game starts when every seat is taken.", game=game_ui.title())
    text = waiting if client.seats else tr("You are watching. The host can give you a seat.")
    listens = any(lobby.places[seat].listens for seat in client.seats)
    heading = Heading(text, icon=game_ui.cover, spoken=listens, aloud=page.aloud if page else "")
    return PhoneScreen("room", heading, choices=choices, groups=groups, players=rows)


def _own_seat(client: Client, seat: Seat, handlers: Handlers) -> Iterator[Group]:
    lobby, game_ui = client.lobby, game_ui_of(client.lobby.game)
    place, taken = lobby.places[seat], {each.colour for each in lobby.places if each.guest not in (None, client.guest)}
    characters = [
        handlers.control(
            f"colour {seat} {colour}",
            tr("Character $number", number=colour + 1),
            game_ui.seat_picture(colour),
            colour not in taken and partial(client.customise, seat, place.name, colour),
            colour == place.colour,
        )
        for colour in range(COLOURS)
    ]
    yield Group("pictures", characters, tr("The character of $name", name=place.name))
    if power := power_of(client.games, lobby, place.colour):
        yield Group("cards", [Control(picture=game_ui.seat_picture(place.colour), text=power)])
    switches = [_listens(client, seat, handlers)]
    for option in (each for each in client.game.options if each.per_seat and each.matters(lobby.options)):
        wording = game_ui.options(client.game.board_of(lobby.board))[option.name]
        on = (lobby.options | place.options)[option.name] == "on"
        flip = partial(client.set_help, seat, {option.name: "off" if on else "on"}, place.listens)
        id = handlers.add(f"option {seat} {option.name}", flip)
        switches.append(Control(id, wording.title, text=wording.values["on"].explanation, on=on))
    yield Group("list", switches, tr("Help for $name", name=place.name))


def _listens(client: Client, seat: Seat, handlers: Handlers) -> Control:
    on = client.lobby.places[seat].listens
    flip = partial(client.set_help, seat, {}, not on)
    return handlers.control(f"listens {seat}", tr("Cannot read yet"), "table/listen", flip, on)


def seat_menu(client: Client, handlers: Handlers) -> Group:
    lobby, question = client.lobby, client.question
    own = [seat for seat, place in enumerate(lobby.places) if place.guest == client.guest]
    controls = [_listens(client, seat, handlers) for seat in client.seats]
    for seat in own:
        place = lobby.places[seat]
        text = tr("Take my seat back") if place.bot else tr("Let a bot play for $name", name=place.name)
        controls.append(
            handlers.control(
                f"bot {seat} {bool(place.bot)}", text, "table/bot", partial(client.let_a_bot_play, seat, not place.bot)
            )
        )
    if client.seats:
        paused = lobby.paused_by is not None
        text = tr("Resume") if paused else tr("Pause")
        controls.append(handlers.control(f"pause {paused}", text, "table/clock", partial(client.pause, not paused)))
    if question and question.seat not in own and not lobby.places[question.seat].bot:
        text = tr("Nudge $name", name=lobby.places[question.seat].name)
        controls.append(handlers.control("nudge", text, "table/point", client.nudge))
    for seat, place in () if own else enumerate(lobby.places):
        if place.bot or place.open or lobby.is_away(seat):
            text, ask = (
                tr("Ask for the seat of $name", name=place.name),
                partial(client.ask_for_seat, seat, _own_name(client)),
            )
            controls.append(
                handlers.control(f"claim {seat}", text, game_ui_of(lobby.game).seat_picture(place.colour), ask)
            )
    return Group("list", controls)


def ways_on(client: Client, handlers: Handlers) -> Iterator[Control]:
    """A button for whatever the banner tells of."""
    question, lobby = client.question, client.lobby
    if question and lobby.may_vote(client.guest, question.seat):
        text = tr("Let a bot play for $name", name=lobby.places[question.seat].name)
        yield handlers.control(
            f"vote {question.seat}", text, "table/bot", partial(client.vote_for_a_bot, question.seat)
        )
    if question and lobby.paused_by is not None and client.seats and not lobby.cut_off:
        yield handlers.control("resume", tr("Resume"), "table/play", partial(client.pause, False))
    if question and client.has_stand_in and not client.seats:
        yield handlers.control("return", tr("Take my seat back"), "table/bot", partial(client.let_bots_play, False))


def banner(client: Client) -> str:
    """Why play is not going on as usual."""
    lobby = client.lobby
    if not client.connected:
        return tr("The table is out of reach. Trying to get back in…")
    if lobby.paused_by is not None:
        return tr("$name has paused the game.", name=lobby.paused_by)
    if claim := lobby.claim_of(client.guest):
        if lobby.attended:
            return tr("Waiting for the host to give you the seat…")
        return tr("The host's screen shows a code for the seat of $name.", name=lobby.places[claim.seat].name)
    if client.seats and client.question and lobby.is_missing(seat := client.question.seat):
        return f"{absence(lobby, seat)} {votes_so_far(lobby, seat)}".strip()
    if client.seats:
        return last_round_notice(client)
    return tr("A bot is playing for you.") if client.has_stand_in else tr("You are watching this game.")


def _own_name(client: Client) -> str:
    guest = client.lobby.guest(client.guest)
    return guest.name if guest else tr("Guest")
