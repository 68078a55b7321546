"""The workshop's first page: the boards to start from."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from secrets import token_bytes

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QGridLayout

from lanternwood.core.board_file import SUFFIX
from lanternwood.core.boards import BaseBoard
from lanternwood.core.chance import SeededChance
from lanternwood.core.game import AnyGame
from lanternwood.ui.games.registry import RACES, board_ui_of
from lanternwood.ui.kit.controls import IconButton
from lanternwood.ui.kit.dialogs import confirm, problems_told
from lanternwood.ui.kit.page import Page
from lanternwood.ui.kit.widgets import Button, Label, Panel, Scroll, ShortLabel, add, row
from lanternwood.ui.model.board_ui import board_name
from lanternwood.ui.model.session import Environment
from lanternwood.ui.model.shelf import named_apart
from lanternwood.ui.model.translation import explain, labelled, tr
from lanternwood.ui.screens.common.board_picture import BoardButton

ACROSS, PICTURE = 3, 180


class ShelfPage(Page):
    def __init__(
        self,
        env: Environment,
        back: Callable[[], object],
        edit: Callable[[BaseBoard, Path | None], object],
        open_file: Callable[[Path], object],
        reload: Callable[[], object],
    ) -> None:
        self._shelf, self._edit, self._reload = env.shelf, edit, reload
        scroll = Scroll(*(Panel(Label(explain(it), wrap=True), look="note", margin=8) for it in env.shelf.unreadable()))
        for box in RACES:
            game, grid = env.games[box.name], QGridLayout()
            grid.setSpacing(10)
            for column in range(ACROSS):
                grid.setColumnStretch(column, 1)
            for number, card in enumerate(self._cards(game)):
                grid.addWidget(card, *divmod(number, ACROSS))
            deals = {False: tr("A new board"), True: tr("A small new board")}
            buttons = [Button(text, partial(self._deal, game, small), "dusk") for small, text in deals.items()]
            for button in buttons:
                button.setAccessibleName(labelled(button.text(), box.title()))
            add(scroll.body, row(ShortLabel(box.title(), "heading", light=True), *buttons, None, spacing=12), grid)
        add(scroll.body, None)
        super().__init__(tr("Workshop"), back, scroll)
        self.body.insertWidget(
            1, Label(tr("Press a board to change it. The usual ones always stay as they are."), light=True, wrap=True)
        )
        add(self.bar, Button(tr("Open a file…"), partial(self._ask_for_a_file, open_file), "dusk"))
        self.setFocusProxy(self.findChildren(BoardButton)[0])
        self.order_tabs()

    def _cards(self, game: AnyGame) -> Iterator[Panel]:
        usual = game.board_of(None)
        own = ((it.board, it.path) for it in self._shelf.boards() if it.board.game == usual.game)
        for board, path in ((usual, None), *own):
            name = path.stem if path and not board.name else board_name(board)
            picture = BoardButton(partial(self._edit, board, path) if path else partial(self._copy, board), PICTURE)
            picture.show_board(board)
            line = row(ShortLabel(name, "strong"), spacing=4)
            line.setStretch(0, 1)
            add(line, IconButton("table/copy", labelled(tr("Change a copy"), name), partial(self._copy, board)))
            if path:
                add(
                    line, IconButton("table/no", labelled(tr("Delete"), name), partial(self._ask_to_delete, name, path))
                )
            yield Panel(picture, line, margin=8)

    def _copy(self, board: BaseBoard) -> None:
        self._edit(named_apart(self._shelf, board, board.name or board_ui_of(board.game).first_name()), None)

    def _deal(self, game: AnyGame, small: bool) -> None:
        assert game.new_board is not None
        self._copy(game.new_board(SeededChance(token_bytes()), small))

    def _ask_to_delete(self, name: str, path: Path) -> None:
        def delete() -> None:
            with problems_told(self):
                self._shelf.delete(path)
                self._reload()

        text = tr("Saved games that are played on it keep their board.")
        confirm(self, tr("Delete $name?", name=name), text, tr("Delete"), delete)

    def _ask_for_a_file(self, open_file: Callable[[Path], object]) -> None:
        dialog = QFileDialog(self.window(), tr("Workshop"), str(Path.home()), f"Lanternwood (*{SUFFIX} *.txt)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda file: open_file(Path(file)))
        dialog.open()
