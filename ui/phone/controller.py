"""Which screen a phone shows, and where each of its requests goes."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.tasks import Tasks
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.result import Result, result_of
from lanternwood.ui.model.seat_news import seat_news
from lanternwood.ui.model.translation import best_language, explain, language, tr
from lanternwood.ui.phone import room_screens, story_screens
from lanternwood.ui.phone.announcer import Announcer
from lanternwood.ui.phone.end_screen import end_screen
from lanternwood.ui.phone.handlers import Handlers
from lanternwood.ui.phone.messages import (
    ChatLine,
    Heading,
    Inspect,
    Join,
    PageHello,
    PageRequest,
    PhoneScreen,
    PointAt,
    Press,
    SawEnd,
)
from lanternwood.ui.phone.surroundings import Surroundings
from lanternwood.ui.phone.table_controller import TableController
from lanternwood.ui.story.pages import closing_pages

CHAT_LINES = 50
OPENING, TABLE = -2, -1
TIMELY = "choice", "undo", "hint"
"""These ids mean something else in each question."""


class PhoneController:
    def __init__(
        self, client: Client, surroundings: Surroundings, changed: Callable[[], object], quit: Callable[[], object]
    ) -> None:
        self._client, self._surroundings, self._changed, self._quit = client, surroundings, changed, quit
        self._announcer, self._handlers = Announcer(changed), Handlers()
        self._table: TableController | None = None
        self._lobby: Lobby | None = None
        self._result: tuple[object, Result | None] | None = None
        """With the ending and the language that it is for. It is None while the game is being played again."""
        self._page = TABLE
        """Or one of those that close a chapter of the story."""
        self._trail: Sequence[str] = ()
        self._tasks = Tasks()
        client.updated.connect(self._hear)
        client.changed.connect(self._follow_lobby)
        client.ended.connect(changed)
        client.refused.connect(self._refused)
        client.said.connect(lambda said: changed() if said.name == self._own_name else self._announcer.play("chat"))
        client.nudged.connect(self._nudged)

    def stop(self) -> None:
        table, self._table = self._table, None
        if table:
            table.close()

    def come_back(self, hello: PageHello) -> None:
        """A new socket."""
        self._announcer.forget()
        self._announcer.language = best_language(hello.languages)
        self._trail = () if self._table else hello.trail
        if self._table:
            self._table.cover()

    def screen(self) -> PhoneScreen:
        client, table = self._client, self._table
        self._handlers = handlers = Handlers(self._question())
        if self._lobby is None:
            return PhoneScreen("connecting", Heading("", icon="app/icon"))
        if table is None:
            screen = room_screens.lobby_screen(client, handlers, self._quit)
        elif result := self._finished(table):
            screen = self._ending(table, result)
        elif self._page == OPENING and client.lobby.story:
            screen = story_screens.opening_screen(client, handlers, partial(self._turn_to, TABLE))
        else:
            screen = table.screen(handlers)
            screen.choices = [*screen.choices, *room_screens.ways_on(client, handlers)]
            screen.menu = [*screen.menu, room_screens.seat_menu(client, handlers)]
            screen.banner = room_screens.banner(client)
        return structs.replace(
            screen,
            game=client.lobby.game,
            question=handlers.question,
            notice=self._announcer.notice(),
            cue=self._announcer.take_cue(),
            chat=[(said.name, said.text) for said in client.chat][-CHAT_LINES:],
            rulebook=f"rulebooks/{client.lobby.game}.{language()}.html",
            last=screen.kind in ("end", "page") and client.dismissal is not None,
        )

    def _ending(self, table: TableController, result: Result) -> PhoneScreen:
        client, handlers = self._client, self._handlers
        closing = closing_pages(client.games, client.lobby, table.commitment, play) if (play := client.play) else []
        if 0 <= self._page < len(closing):
            return story_screens.closing_screen(client, closing, self._page, handlers, self._turn_to)
        screen = end_screen(client, result, self._surroundings, handlers)
        if closing and client.lobby.attended and not client.dismissal:
            screen.choices, screen.latest = [story_screens.turn_button(closing, 0, handlers, self._turn_to)], ""
        elif closing:  # its host is about to go, and could turn no page
            screen.groups = [*story_screens.groups_of(closing[0], closing[0].title), *screen.groups]
        return screen

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._announcer.play("card")

    def handle(self, request: PageRequest) -> bool:
        """True if it answered the open question."""
        client, waiting = self._client, self._client.waiting
        try:
            match request:
                case ChatLine(text):
                    client.say(text)
                case Press(question, id) if (
                    not id.startswith(TIMELY) or question == self._handlers.question == self._question()
                ):
                    self._handlers.press(id)
                case Inspect() if self._table:
                    self._table.inspect(request)
                case PointAt(at) if self._table:
                    self._table.pings.point_at(at)
                case Join(name) if self._lobby and not client.state and client.seats:
                    client.customise(seat := client.seats[0], name, client.lobby.places[seat].colour)
                case SawEnd() if client.ending:
                    client.confirm_ending()
        except Problem as problem:
            self._refused(problem)
        return client.waiting and not waiting

    @property
    def _own_name(self) -> str:
        return self._client.lobby.name_of(self._client.guest or 0)

    def _question(self) -> str:
        return self._table.question if self._table else "lobby"

    def _finished(self, table: TableController) -> Result | None:
        """Once the last beat has been shown, and the game has been played again."""
        if self._client.ending is None:
            return None
        wanted = table.commitment, language()
        if self._result is None or self._result[0] != wanted:
            self._result = wanted, None
            self._tasks.start(self._recall(wanted))
        return None if table.playback.busy else self._result[1]

    async def _recall(self, wanted: object) -> None:
        result = await result_of(self._client, game_ui_of(self._client.lobby.game), checked=False)
        if self._result and self._result[0] == wanted:
            self._result = (wanted, result) if result else None
            self._changed()

    def _hear(self, change: ViewChange) -> None:
        state = self._client.state
        if not (self._table and state and self._table.commitment == state.commitment):
            self.stop()
            # A host without a window starts as the last seat is taken, before that phone has shown the page.
            self._page = TABLE if self._client.lobby.attended else OPENING
            self._table = TableController(self._client, self._surroundings, self._announcer, self._changed)
        self._table.hear(change)
        trail, self._trail = self._trail, ()
        self._table.retrace(trail)

    def _follow_lobby(self) -> None:
        old, new = self._lobby, self._client.lobby
        self._lobby = new
        if self._client.state is None:
            self.stop()
        if old and seat_news(old, new):
            self._announcer.note(lambda: " ".join(seat_news(old, new)))
        if self._table and old and _bearing(old) != _bearing(new):
            self._table.ask_again()
        elif self._table:
            self._table.keep_time()
        self._changed()

    def _nudged(self, name: str) -> None:
        self._announcer.note(lambda: tr("$name is waiting for you.", name=name), "table/point")
        self._announcer.play("nudge")

    def _refused(self, problem: Problem) -> None:
        if self._table:
            self._table.refused()
        self._announcer.note(partial(explain, problem), "table/away")


def _bearing(lobby: Lobby) -> object:
    """What of a lobby bears on how a question is put."""
    return lobby.paused_by, [place.listens for place in lobby.places]
