"""A chapter at a table: its page in the lobby, and the pages after its End."""

from collections.abc import Callable, Sequence
from functools import partial

from lanternwood.core.story.book import Play
from lanternwood.core.story.chapters import Envelope, to_open
from lanternwood.core.together import HELPING_HAND
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import Place
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.controls import ToolButton, listen
from lanternwood.ui.kit.dialogs import problems_told
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import Label, Panel, Part, ShortLabel, row
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import explain, listed, tr
from lanternwood.ui.screens.lobby.start import ask_to_start
from lanternwood.ui.screens.story.reader import Reader, note_row
from lanternwood.ui.story import books, pages
from lanternwood.ui.story.pages import StoryPage


def _called(place: Place) -> str:
    return tr("$name (bot)", name=place.name) if place.bot else place.name or tr("Open seat")


class TableReader(Reader):
    def __init__(self, session: Session, record: FamilyRecord, go_back: Callable[[], object]) -> None:
        client = session.client
        super().__init__(go_back, listened_to=any(client.lobby.places[seat].listens for seat in client.seats))
        assert client.lobby.story is not None
        self._session, self._record, self._bookmark = session, record, client.lobby.story
        self._games = client.games

    def opened(self, envelope: Envelope) -> None:
        if self._bookmark.book:
            books.break_seal(self._record, self._bookmark.book, envelope)


class OpeningPages(TableReader):
    """Any envelope that is still to be opened, and then the chapter's page with the way to begin."""

    def __init__(
        self, session: Session, record: FamilyRecord, leave: Callable[[], object], show_seats: Callable[[], object]
    ) -> None:
        super().__init__(session, record, leave)
        book = self._bookmark.book and books.as_now(record, self._bookmark.book)
        self._envelopes = [pages.envelope_page(self._games, each) for each in to_open(book)] if book else []
        self._show_seats, self._lobby = show_seats, session.client.lobby
        listen(self, session.client.changed, self._follow)
        self.turn_to(0)

    def _follow(self) -> None:
        client, old = self._session.client, self._lobby
        new = client.lobby
        if not client.state and new.chapter == old.chapter and (new.places, new.options) != (old.places, old.options):
            self._lobby = new
            self.refresh()

    def pages(self) -> Sequence[StoryPage]:
        return [*self._envelopes, pages.opening_page(self._games, self._lobby)]

    def last_words(self) -> Sequence[Part]:
        book, taken = self._bookmark.book, pages.has_help(self._lobby)
        if not (taken or (self._session.service and book and book.offers_help(self._bookmark.chapter))):
            return ()
        offer = Panel(
            note_row(pages.option_note(self._games, self._lobby.game, HELPING_HAND.name)), look="note", margin=6
        )
        if self._session.service:
            picture, name = ("table/no", tr("Try without it")) if taken else ("table/yes", tr("Take the helping hand"))
            offer.body.addWidget(ToolButton(picture, name, partial(self._set_help, not taken), "plain"))
        return [offer]

    def last_foot(self) -> Sequence[Part]:
        places, game_ui = self._lobby.places, game_ui_of(self._lobby.game)
        portraits = row(*(Emblem(40, game_ui.seat_picture(place.colour)) for place in places), spacing=0)
        names = ShortLabel(listed(map(_called, places)), "strong", light=True)
        seats = ToolButton("table/seats", tr("Who plays?"), self._show_seats, "plain")
        if not self._session.service:
            return portraits, ShortLabel(tr("The host will start the game."), light=True), None, seats
        begin = ToolButton("table/play", tr("Begin"), partial(ask_to_start, self, self._session), "primary")
        return seats, portraits, names, None, begin

    def _set_help(self, on: bool) -> None:
        game, change = self._session.client.game, {HELPING_HAND.name: "on" if on else "off"}
        with problems_told(self):
            self._session.arrange(lambda lobby: seating.choose_game(lobby, game, lobby.options | change))


class ClosingPages(TableReader):
    def __init__(
        self,
        session: Session,
        record: FamilyRecord,
        play: Play,
        go_back: Callable[[], object],
        go_on: Callable[[int | None], object],
    ) -> None:
        """`go_on` gets the chapter to play next, or None to leave the table."""
        super().__init__(session, record, go_back)
        client = session.client
        assert client.state is not None
        self._pages = pages.closing_pages(self._games, client.lobby, client.state.commitment, play)
        self._play, self._go_on = play, go_on
        listen(self, client.dismissed, lambda _: self.refresh())
        self.turn_to(0)

    def pages(self) -> Sequence[StoryPage]:
        return self._pages

    def last_foot(self) -> Sequence[Part]:
        home, number = partial(self._go_on, None), pages.chapter_after(self._play)
        if not self._session.service:
            gone = self._session.client.dismissal
            text = explain(gone) if gone else tr("The host goes on with the story at the computer.")
            return ToolButton("table/home", tr("Home"), home), Label(text, light=True), None
        if number is None:
            return None, ToolButton(pages.BOOK, tr("Close the book"), home, "primary")
        picture, name = ("table/next", tr("Next chapter")) if self._play.won else ("table/again", tr("Try again"))
        stop = ToolButton("table/moon", tr("That is all for today"), home)
        return stop, None, ToolButton(picture, name, partial(self._go_on, number), "primary")
