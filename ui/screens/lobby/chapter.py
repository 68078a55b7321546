"""The lobby's game, when it is a chapter of the story."""

from collections.abc import Callable

from lanternwood.net.host import seating
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.dialogs import problems_told
from lanternwood.ui.kit.page import Cover
from lanternwood.ui.kit.widgets import Button, Label, Panel, Scroll
from lanternwood.ui.model.lobby_defaults import with_last_options
from lanternwood.ui.model.playing_time import playing_time
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.translation import labelled, tr
from lanternwood.ui.story import pages


class ChapterPanel(Panel):
    def __init__(self, session: Session, read: Callable[[], object]) -> None:
        assert session.client.lobby.story is not None
        self._session, page = session, pages.page_before(number := session.client.lobby.story.chapter)
        self._cover, self._length = Cover(page.picture, None, 160), Label(wrap=True)
        mission = Label(labelled(tr("Extra mission"), pages.sticker_of(number).text), wrap=True)
        note = Label(game_ui_of(session.client.lobby.game).lobby_note(), "small", wrap=True)
        words = Scroll(Label(page.title, "strong", wrap=True), mission, self._length, None, note)
        others = [Button(tr("Another game"), self._close_the_book, "quiet")] if session.service else []
        super().__init__(self._cover, words, Button(tr("To the page"), read), *others, margin=12)

    def set_compact(self, compact: bool) -> None:
        self._cover.setVisible(not compact)

    def refresh(self) -> None:
        lobby, game = self._session.client.lobby, self._session.client.game
        self._length.setText(playing_time(game_ui_of(game.name), lobby, game.board_of(lobby.board)))

    def _close_the_book(self) -> None:
        with problems_told(self):
            self._session.arrange(lambda it: with_last_options(seating.close_the_book(it), self._session.client.game))
