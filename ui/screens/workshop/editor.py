"""The page on which a board is changed."""

import asyncio
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QGridLayout, QSizePolicy

from lanternwood.core.board_file import SUFFIX
from lanternwood.core.boards import BaseBoard
from lanternwood.core.problems import Problem
from lanternwood.core.verdict import Verdict
from lanternwood.ui.games.registry import board_ui_of, game_ui_of
from lanternwood.ui.kit import art, sound, speech, theme
from lanternwood.ui.kit.controls import IconButton
from lanternwood.ui.kit.dialogs import confirm, problems_told, tell
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Page
from lanternwood.ui.kit.tasks import spawn
from lanternwood.ui.kit.widgets import Button, Label, Panel, add, announce, column, restyle, row, set_tip
from lanternwood.ui.model.board_ui import Entry
from lanternwood.ui.model.draft import Draft, verdicts
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.playing_time import about
from lanternwood.ui.model.session import Environment
from lanternwood.ui.model.translation import explain, tr, worded
from lanternwood.ui.screens.workshop.canvas import Canvas
from lanternwood.ui.screens.workshop.form import Form

PAUSE = 0.4
"""Seconds without a change before the bots begin."""


class EditorPage(Page):
    def __init__(
        self, env: Environment, draft: Draft, back: Callable[[], object], play: Callable[[BaseBoard], object]
    ) -> None:
        self.draft, board = draft, draft.board
        self._env, self._board_ui, self._back, self._play = env, board_ui_of(board.game), back, play
        self._mood = ""
        self._trial: asyncio.Task[None] | None = None
        self.canvas, self.form = Canvas(self._board_ui, board), Form(self._enter)
        self.canvas.stroked.connect(self._apply)
        self._how, self.status, self._face = Label(look="small", wrap=True), Label(look="strong", wrap=True), Emblem(40)
        words = column(self.status, self._how, spacing=0)
        report = Panel(row(self._face, words), margin=8)
        self.status.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        report.setMinimumHeight(theme.scaled(62) + 16)  # so that the board keeps its place under the hand
        self._tools = {key: Button("", partial(self._take, key)) for key in self._board_ui.tools()}
        middle = column(self.canvas, report)
        middle.setStretch(0, 1)
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self._keys = Label(self.canvas.accessibleDescription(), "small", wrap=True)
        self._side = Panel(self._grid, self.form, self._keys, margin=10)
        parts = row(self._side, middle)
        parts.setStretch(1, 1)
        super().__init__(tr("Workshop"), self._leave, parts)
        self._undo = IconButton("table/undo", tr("Undo"), partial(self._step, self.draft.undo))
        self._redo = IconButton("table/redo", tr("Redo"), partial(self._step, self.draft.redo))
        self.play_button = Button(tr("Play it"), self._play_pressed, "primary")
        add(self.bar, self._undo, self._redo, Button(tr("Export…"), self._ask_to_export, "dusk"), self.play_button)
        for button, tool in zip(self._tools.values(), self._board_ui.tools().values(), strict=True):
            button.setCheckable(True)
            button.setIcon(art.icon(tool.picture, 34))
            button.setIconSize(QSize(34, 34))
            button.setStyleSheet("QPushButton { padding: 2px 4px; min-height: 40px; text-align: left; }")
            button.setAccessibleName(tool.name)
            set_tip(button, f"{tool.name}\n{tool.how}")
        self.setFocusProxy(self.canvas)
        self._take(self.canvas.tool)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keys.setVisible(not self.compact)
        self._side.setFixedWidth(240 if self.compact else theme.scaled(170) + 120)
        for number, (key, tool) in enumerate(self._board_ui.tools().items()):
            self._tools[key].setText("" if self.compact else tool.name)
            self._grid.addWidget(self._tools[key], *divmod(number, 4 if self.compact else 2))
        self.order_tabs()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._step(self.draft.undo)
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._step(self.draft.redo)
        elif (number := event.key() - Qt.Key.Key_1) in range(len(self._tools)):
            self._take([*self._tools][number])
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._judge()

    def hideEvent(self, event: QHideEvent) -> None:
        self.form.commit()
        if self._trial:
            self._trial.cancel()

    def _take(self, tool: str) -> None:
        self.canvas.tool = tool
        for key, button in self._tools.items():
            button.setChecked(key == tool)
        self._say_how()
        self._tell(self._how.text())

    def _say_how(self, refusal: str = "") -> None:
        self._how.setText(refusal or self._board_ui.tools()[self.canvas.tool].how)
        restyle(self._how, "problem" if refusal else "small")

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before = self.draft.board
        try:
            yield
        except Problem as problem:
            self._say_how(explain(problem))
            self._tell(explain(problem))
        else:
            self._say_how()
        self._refresh()
        if self.draft.board is not before:
            self._judge()

    def _apply(self, stroke: Sequence[Vector]) -> None:
        with self._changing():
            self.draft.change(self._board_ui.apply(self.draft.board, self.canvas.tool, [Vector(*at) for at in stroke]))
            sound.play("place")

    def _enter(self, key: str, text: str) -> None:
        with self._changing():
            self.draft.enter(key, text)

    def _step(self, step: Callable[[], None]) -> None:
        with self._changing():
            self.form.commit()
            step()

    def _refresh(self) -> None:
        draft, board = self.draft, self.draft.board
        self._marks = draft.marks()
        self.title.setText(board.name)
        self.canvas.show_board(board, self._marks)
        self.form.show_entries({"name": Entry(tr("Name"), board.name), **self._board_ui.entries(board)})
        self._undo.setEnabled(bool(draft.earlier))
        self._redo.setEnabled(bool(draft.undone))
        self.play_button.setEnabled(draft.playable)
        self.order_tabs()

    def _judge(self) -> None:
        if self._trial:
            self._trial.cancel()
        if self.draft.unsaved:
            self._say("table/no", explain(self.draft.unsaved))
        elif self._marks:
            self._say("table/no", worded(self._marks[0].text, self._marks[0].details))
        elif self.isVisible():
            self._say("table/bot", tr("The bots are trying your board…"))
            self._trial = spawn(self._try_out(self.draft.board))

    async def _try_out(self, board: BaseBoard) -> None:
        await asyncio.sleep(PAUSE)
        async for verdict in verdicts(self._env.games[board.game], board, self._board_ui.bots):
            self._say("table/no" if verdict.given_up else "table/yes", self._in_words(verdict), quietly=True)

    def _in_words(self, verdict: Verdict) -> str:
        if verdict.given_up:
            return tr("The bots could not finish a game on this board.")
        length = about(verdict.median_turns * game_ui_of(self.draft.board.game).seconds_a_turn / 60)
        seat, games = verdict.favoured, verdict.games
        fairness = (
            tr("In $games games the seats were fair.", games=games)
            if seat is None
            else tr("In $games games, seat $seat won too often.", games=games, seat=seat + 1)
        )
        return f"{tr('$length for four players.', length=length)} {fairness}"

    def _say(self, face: str, text: str, *, quietly: bool = False) -> None:
        """`quietly`, it is spoken only if the face changes."""
        if not quietly or face != self._mood:
            self._tell(text)
        self._mood = face
        self._face.change(face)
        self.status.setText(text)

    def _tell(self, text: str) -> None:
        announce(self, text)
        speech.say(text)

    def _play_pressed(self) -> None:
        self.form.commit()
        if self.draft.playable:
            self.draft.save()
            self._unless_unsaved(partial(self._play, self.draft.board))

    def _leave(self) -> None:
        self.form.commit()
        if self.draft.unsaved:
            self.draft.save()
        self._unless_unsaved(self._back)

    def _unless_unsaved(self, go: Callable[[], object]) -> None:
        if problem := self.draft.unsaved:
            confirm(self, tr("This board is not saved"), explain(problem), tr("Leave anyway"), go)
        else:
            go()

    def _ask_to_export(self) -> None:
        self.form.commit()
        name = "-".join(re.findall(r"\w+", self.draft.board.name)) or self.draft.board.game
        dialog = QFileDialog(
            self.window(), tr("Export"), str(Path.home() / f"{name}{SUFFIX}"), f"Lanternwood (*{SUFFIX})"
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.fileSelected.connect(self._export)
        dialog.open()

    def _export(self, target: str) -> None:
        with problems_told(self):
            self._env.shelf.write(self.draft.board, Path(target))
            tell(self, tr("Exported"), tr("Send $file to a friend, who opens it in their workshop.", file=target))
