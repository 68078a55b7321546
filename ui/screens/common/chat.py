"""The log of the game and the chat. Both are plain text, whatever is written in them."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit
from shiboken6 import isValid

from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.protocol import limits
from lanternwood.net.protocol.messages import Said
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.lettering import write_lines
from lanternwood.ui.kit.main_window import Resumable
from lanternwood.ui.kit.widgets import Field, Label, announce, column
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import chat_line, explain, isolated, tr

LINES_KEPT = 300


class Draft(NamedTuple):
    text: str
    field: Field
    """Where it was last shown."""


_drafts: WeakKeyDictionary[Client, Draft] = WeakKeyDictionary()


class Lines(QTextEdit):
    """Follows its last line, unless the reader has scrolled back."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(60)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setMaximumBlockCount(LINES_KEPT)
        self.hint = ""
        """Shown while there are no lines. Qt's own placeholder is cut off after its first line."""
        self._bottom = 0
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def write(self, text: str, speaker: str = "") -> None:
        cursor, spaced, bold = QTextCursor(self.document()), QTextBlockFormat(), QTextCharFormat()
        spaced.setTopMargin(6)
        bold.setFontWeight(QFont.Weight.Bold)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock(spaced)
        direction = QTextBlockFormat()  # Qt would take it from the first letter, even from an isolated one
        direction.setLayoutDirection(self.layoutDirection())
        cursor.mergeBlockFormat(direction)
        cursor.insertText(f"{isolated(speaker)}: " if speaker else "", bold)
        cursor.insertText(isolated(text) if speaker else text, QTextCharFormat())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.document().isEmpty():
            with QPainter(self.viewport()) as painter:
                box = QRectF(self.viewport().rect().adjusted(4, 0, -4, 0))
                write_lines(painter, self.hint, box, theme.scaled(16), palette.FADED_INK, Qt.AlignmentFlag.AlignTop)

    def _follow(self, _top: int, bottom: int) -> None:
        if self.verticalScrollBar().value() >= self._bottom:
            self.verticalScrollBar().setValue(bottom)
        self._bottom = bottom


class Chat(Resumable):
    """A line that is not yet sent moves on to the next screen's chat, and so does the focus."""

    wanted = Signal()
    """Typing goes on here, so whatever has folded this chat away must open."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self.lines = Lines(tr("Chat"))
        self.field = Field(tr("Your chat line"), hint=tr("Say something…"), longest=limits.CHAT_LENGTH)
        self._typing = False
        self._take_over_draft()
        self.field.textChanged.connect(self._keep_draft)
        self.field.returnPressed.connect(self._send)
        self._problem = Label(look="problem", wrap=True)
        self.setLayout(column(self.lines, self._problem, self.field, spacing=6))
        self._problem.hide()
        self._start_over()
        listen(self, client.said, self._hear)
        listen(self, client.welcomed, self._problem.hide)
        listen(self, client.welcomed, self._start_over)

    def resume(self) -> None:
        if self._typing:
            self.wanted.emit()
        if self._typing and self.field.isVisible():
            self.field.setFocus()

    def _take_over_draft(self) -> None:
        if draft := _drafts.get(self._client):
            self.field.setText(draft.text)
            if isValid(draft.field) and draft.field.isVisible():
                self._typing = draft.field.window().focusWidget() is draft.field
                self.field.setCursorPosition(draft.field.cursorPosition())
            self._keep_draft()

    def _keep_draft(self) -> None:
        if self.field.text():
            _drafts[self._client] = Draft(self.field.text(), self.field)
        else:
            _drafts.pop(self._client, None)

    def _start_over(self) -> None:
        self.lines.clear()
        for said in self._client.chat:
            self.lines.write(said.text, said.name)

    def _hear(self, said: Said) -> None:
        self.lines.write(said.text, said.name)
        if self.isVisible():
            announce(self, chat_line(said.name, said.text))

    def _send(self) -> None:
        self._problem.hide()
        if not self.field.text().strip():
            return
        try:
            self._client.say(self.field.text())
        except Problem as problem:
            self._problem.setText(explain(problem))
            self._problem.show()
        else:
            self.field.clear()
