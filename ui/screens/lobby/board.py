"""The lobby's board: which one, how it looks, and a new one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lanternwood.core.boards import BaseBoard
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.ui.kit.dialogs import Dialog, problems_told
from lanternwood.ui.kit.widgets import Button, DropDown, announce, column
from lanternwood.ui.model.board_ui import board_name
from lanternwood.ui.model.lobby_defaults import with_new_board
from lanternwood.ui.model.session import Session
from lanternwood.ui.model.shelf import Shelf, find
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.common.board_picture import BoardButton

USUAL, PRESENT = "usual", "present"
PICTURE = 130


class BoardPicker(QWidget):
    """Its `picture` stands elsewhere, in the place of the box's lid. A guest can keep the host's board too."""

    def __init__(self, session: Session, shelf: Shelf) -> None:
        super().__init__()
        self._session, self._shelf = session, shelf
        self._board: BaseBoard | None = None
        self.picture = BoardButton(self._enlarge, PICTURE)
        self.choice = DropDown(tr("Board"), {}, USUAL, self._choose)
        self.choice.setEnabled(session.service is not None)
        self._deal = Button(tr("A new board"), self._deal_pressed)
        self._keep = Button(tr("Keep this board"), self._keep_pressed, "quiet")
        self.setLayout(column(self.choice, self._deal, self._keep, spacing=6))
        self._deal.setVisible(session.service is not None)

    def refresh(self) -> None:
        client = self._session.client
        board, usual = client.game.board_of(client.lobby.board), client.lobby.board is None
        if board is self._board:
            return
        if self._board is not None:
            announce(self, tr("The board: $name", name=board_name(board)))
        self._board = board
        self.picture.setVisible(not usual)
        self.picture.show_board(board)
        self._list(board, usual=usual)

    def _list(self, board: BaseBoard, *, usual: bool) -> None:
        kept = None if usual else find(self._shelf, board)
        names: dict[Path | str, str] = {USUAL: tr("The usual board")}
        if not (usual or kept):
            names[PRESENT] = board.name
        names |= {it.path: it.board.name or it.path.stem for it in self._shelf.boards() if it.board.game == board.game}
        self.choice.offer(names, USUAL if usual else kept.path if kept else PRESENT)
        self._keep.setVisible(not (usual or kept))

    def _choose(self, which: Path | str) -> None:
        if which != PRESENT:
            game = self._session.client.game
            self._arrange(
                lambda it: seating.set_board(it, game, self._shelf.read(which) if isinstance(which, Path) else None)
            )
            self._board = None  # a board that was refused must not stay chosen
            self.refresh()

    def _deal_pressed(self) -> None:
        self._arrange(lambda lobby: with_new_board(lobby, self._session.client.game))

    def _keep_pressed(self) -> None:
        assert self._board is not None
        with problems_told(self):
            self._shelf.write(self._board)
            self.picture.setFocus()
            self._list(self._board, usual=False)
            announce(self, tr("It is on your shelf, in the workshop."))

    def _arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        with problems_told(self):
            self._session.arrange(change)

    def _enlarge(self) -> None:
        assert self._board is not None
        dialog = Dialog(self, board_name(self._board), width=1000)
        large = BoardButton(dialog.accept, max(self.window().height() - 210, 200))
        large.show_board(self._board)
        dialog.body.addWidget(large)
        dialog.add_button(tr("Close"), look="primary").setFocus()
        dialog.open()
