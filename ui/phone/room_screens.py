"""What a phone shows of the table around a game: the lobby, the End, and who plays which seat."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import structs

from lanternwood.core.game import Event, Seat
from lanternwood.net.client.client import Client
from lanternwood.net.protocol.lobby import COLOURS
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.model.view_model import AnyViewModel, ViewModel, players_of
from lanternwood.ui.model.whereabouts import absence, votes_so_far
from lanternwood.ui.phone.messages import Control, Group, Heading, PhoneScreen, SeatRow
from lanternwood.ui.phone.table_screen import player_rows

Handler = Callable[[], object]


class Handlers:
    """What each control of one screen does."""

    def __init__(self, question: str = "") -> None:
        self.question = question
        self._by_id: dict[str, Handler] = {}

    def add(self, id: str, handler: Handler) -> str:
        self._by_id[id] = handler
        return id

    def control(
        self, id: str, name: str, picture: str | None, handler: Handler | Literal[False], on: bool | None = None
    ) -> Control:
        """Without a handler it is disabled."""
        return Control(self.add(id, handler) if handler else "", name, picture, on=on)

    def press(self, id: str) -> None:
        if id in self._by_id:
            self._by_id[id]()


def lobby_screen(client: Client, handlers: Handlers) -> PhoneScreen:
    lobby, game_ui = client.lobby, game_ui_of(client.lobby.game)
    groups = [group for seat in client.seats for group in _own_seat(client, seat, handlers)]
    if not client.seats and lobby.open_seats:
        sit = handlers.control("sit", tr("Take a seat"), "table/yes", partial(client.sit, _own_name(client)))
        groups.append(Group("", [sit], "list"))
    rows = [
        SeatRow(place.name or tr("Open seat"), game_ui.seat_picture(place.colour), asked=seat in client.seats)
        for seat, place in enumerate(lobby.places)
    ]
    waiting = tr("You are in! The host will start $game.", game=game_ui.title())
    text = waiting if client.seats else tr("You are watching. The host can give you a seat.")
    return PhoneScreen("room", Heading(text, icon=game_ui.cover), groups=groups, players=rows)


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
    yield Group(tr("The character of $name", name=place.name), characters, "pictures")
    switches = [_listens(client, seat, handlers)]
    for option in (each for each in client.game.options if each.per_seat and set(each.values) == {"on", "off"}):
        wording = game_ui.options(client.game.board_of(lobby.board))[option.name]
        on = (lobby.options | place.options)[option.name] == "on"
        flip = partial(client.set_help, seat, {option.name: "off" if on else "on"}, place.listens)
        id = handlers.add(f"option {seat} {option.name}", flip)
        switches.append(Control(id, wording.title, text=wording.values["on"].explanation, on=on))
    yield Group(tr("Help for $name", name=place.name), switches, "list")


def _listens(client: Client, seat: Seat, handlers: Handlers) -> Control:
    on = client.lobby.places[seat].listens
    flip = partial(client.set_help, seat, {}, not on)
    return handlers.control(f"listens {seat}", tr("Cannot read yet"), "table/listen", flip, on)


def end_screen(client: Client, history: Sequence[Event], handlers: Handlers) -> PhoneScreen:
    """`history` is empty until the game has been played again."""
    assert client.ending is not None
    game_ui, winners, view = game_ui_of(client.lobby.game), client.ending.winners, client.view()
    players = players_of(client.ending.lobby or client.lobby)
    names = listed(players[seat].name for seat in winners)
    text = tr("$name wins!", name=names) if len(winners) == 1 else tr("$names share the win!", names=names)
    model: AnyViewModel = ViewModel(view, players, next(iter(client.seats), None))
    scores, rows = game_ui.scores(view), list(player_rows(game_ui, model))
    ranking = sorted(range(len(rows)), key=lambda seat: (seat not in winners, -scores[seat]))
    awards = game_ui.awards(history, view) if history else {}
    mine = [
        Control(picture=it.picture, title=it.title, text=it.reason)
        for seat, it in awards.items()
        if seat in client.seats
    ]
    groups = [Group(tr("Your award"), mine)] if mine else []
    for seat in client.seats:
        parts = [(part.title, part.cells[seat]) for part in game_ui.breakdown(view)[:-1]]
        sign = "+" if all(isinstance(cell, int) for _, cell in parts) else ""  # then they are points, not counts
        lines = [Control(name=f"{title}: {cell:{sign}}") for title, cell in parts if isinstance(cell, int) and cell]
        groups.append(Group(players[seat].name, lines, "list"))
    listens = any(players[seat].listens for seat in client.seats)
    heading = Heading(text, game_ui.seat_picture(players[winners[0]].colour), game_ui.trophy, spoken=listens)
    return PhoneScreen(
        "room",
        heading,
        groups=groups,
        players=[structs.replace(rows[seat], asked=seat in winners) for seat in ranking],
        finished=True,
    )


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
    return Group("", controls, "list")


def bot_votes(client: Client, handlers: Handlers) -> list[Control]:
    """For the seat that the game waits for, at a host without a window."""
    question, lobby = client.question, client.lobby
    if not (question and lobby.may_vote(client.guest, question.seat)):
        return []
    text = tr("Let a bot play for $name", name=lobby.places[question.seat].name)
    return [handlers.control(f"vote {question.seat}", text, "table/bot", partial(client.vote_for_a_bot, question.seat))]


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
        return ""
    return tr("A bot is playing for you.") if client.has_stand_in else tr("You are watching this game.")


def _own_name(client: Client) -> str:
    guest = client.lobby.guest(client.guest)
    return guest.name if guest else tr("Guest")
