"""The End screen: a celebration, with the tables and charts behind a button."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from lanternwood.ui.board.targets import PRESS_KEYS
from lanternwood.ui.kit.controls import ToolButton
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Backdrop
from lanternwood.ui.kit.widgets import Label, Panel, column, keep_room_for, row
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.result import Result
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.table.celebration.stage import Celebration
from lanternwood.ui.screens.table.details import SEALS, Details

MARGIN = 16


class _Placeholder(QWidget):
    """Hidden at first, but it keeps room for whatever it holds, so that nothing moves when it is shown."""

    def __init__(self, contents: QLayout) -> None:
        super().__init__()
        self._contents = contents
        self.setLayout(contents)
        keep_room_for(self, while_hidden=True)
        self.hide()
        contents.activate()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._contents.activate()  # Qt does so only for a visible widget
        return super().event(event)


class End(Backdrop):
    """Along its foot stand `tools`, then any `news`, then the buttons that lead `onward`."""

    shade = 110
    largest = QSize(3200, 1700)

    def __init__(
        self,
        game_ui: AnyGameUI,
        result: Result,
        tools: Sequence[ToolButton],
        news: QWidget,
        onward: Sequence[ToolButton],
    ) -> None:
        super().__init__()
        self.result = result
        self._game_ui, self.celebration = game_ui, Celebration(game_ui, result)
        self.headline = self.celebration.podium
        self.extras = row()
        """For more to say, between the show and the buttons. It appears after the show, so as to give nothing away."""
        self.details_button = ToolButton("table/chart", tr("Tables and charts"), self._turn_page)
        self.details_button.setCheckable(True)
        self._buttons = [*tools, self.details_button, *onward]
        self._pages = QStackedWidget()
        self._pages.addWidget(self.celebration)
        self._foot = row(*tools, self.details_button, news, *onward)
        self._foot.setStretchFactor(news, 1)
        page = column(*self._warning(), self._pages, self._extras_holder(), self._foot, spacing=6)
        page.setStretchFactor(self._pages, 1)
        page.setContentsMargins(MARGIN, 10, MARGIN, 10)
        self.setLayout(page)
        self.setMinimumSize(640, 400)  # whatever it holds, it never makes the window grow
        self.setAccessibleName(result.headline)
        show = self.celebration
        stops = [show.skip_button, show.awards_button, *show.cards]
        self._before_details = stops[-1]
        for earlier, later in pairwise([self, *stops, *self._buttons]):
            self.setTabOrder(earlier, later)

    @cached_property
    def details(self) -> Details:
        """Made when first wanted: its many labels take longer than all the rest of the End."""
        details = Details(self._game_ui, self.result)
        self._pages.addWidget(details)
        self.setTabOrder(self._before_details, details.scroll_area)
        return details

    @property
    def verdict(self) -> Label:
        return self.details.verdict

    def _warning(self) -> list[Panel]:
        if not self.result.warning:
            return []
        words = row(Emblem(32, SEALS[self.result.verdict.verified]), Label(self.result.warning, "problem", wrap=True))
        words.setStretch(1, 1)
        return [Panel(words, look="note", margin=6)]

    def _extras_holder(self) -> QWidget:
        holder = _Placeholder(self.extras)
        self.celebration.finished.connect(holder.show)
        return holder

    def _turn_page(self) -> None:
        self.celebration.timeline.skip()
        self._pages.setCurrentWidget(self.details if self.details_button.isChecked() else self.celebration)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The buttons give up their names from the left, until all of them fit."""
        super().resizeEvent(event)
        for button in self._buttons:
            button.fold(False)
        for button in self._buttons:
            self._foot.invalidate()
            button.fold(self._foot.minimumSize().width() > self.contentsRect().width() - 2 * MARGIN)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.details_button.isChecked():
            self.details_button.click()
        elif event.key() in (*PRESS_KEYS, Qt.Key.Key_Escape) and not event.isAutoRepeat():
            self.celebration.timeline.skip()
        else:
            super().keyPressEvent(event)
