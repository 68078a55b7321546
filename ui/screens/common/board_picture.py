"""A board's picture in a widget. It is painted in the background, and the last one stays until then."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from lanternwood.core.boards import BaseBoard
from lanternwood.ui.board.painting import paint_shapes
from lanternwood.ui.games.registry import board_ui_of
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import line
from lanternwood.ui.model import palette
from lanternwood.ui.model.board_ui import board_name
from lanternwood.ui.model.diagram import Sprite

POLL_MS, CORNER = 15, 10
LEGIBLE = 0.45
"""The scale below which labels are left out."""


class BoardPicture(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._image = widget, QImage()
        self.shown: BaseBoard | None = None
        self._ordered: tuple[BaseBoard, QSize] | None = None
        self._rendering: Future[QImage] | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._rendering is not None

    def to_widget(self, board: BaseBoard) -> QTransform:
        """From the board's units. It is as large as fits, in the middle."""
        area, room = QRectF(*board_ui_of(board.game).area(board)), QRectF(self._widget.rect())
        scale = max(min(room.width() / area.width(), room.height() / area.height()), 0.01)
        return QTransform(scale, 0, 0, scale, *(room.center() - area.center() * scale).toTuple())

    def paint(self, painter: QPainter, board: BaseBoard) -> None:
        """It leaves the painter in the board's units."""
        board_ui, transform = board_ui_of(board.game), self.to_widget(board)
        area = QRectF(*board_ui.area(board))
        size = (
            (QSizeF(transform.mapRect(area).size()) * self._widget.devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))
        )
        if not self.busy and self._ordered != (board, size):
            self._ordered = board, size
            self._rendering = art.render_in_background(board_ui.picture(board).name, size, QRect(QPoint(), size))
            self._timer.start()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(transform)
        frame = QPainterPath()
        frame.addRoundedRect(area, CORNER / transform.m11(), CORNER / transform.m11())
        painter.fillPath(frame, QColor(palette.NIGHT))
        painter.setClipPath(frame)
        if self.shown is not None and self.shown.game == board.game:
            painter.drawImage(QRectF(*board_ui.area(self.shown)), self._image)
            paint_sprites(painter, board_ui.labels(self.shown) if transform.m11() > LEGIBLE else ())

    def _collect(self) -> None:
        if self._rendering and self._ordered and self._rendering.done():
            rendering, self._rendering = self._rendering, None
            self._timer.stop()
            self._image, self.shown = rendering.result(), self._ordered[0]
            self._widget.update()


def paint_sprites(painter: QPainter, sprites: Iterable[Sprite]) -> None:
    for sprite in sprites:
        painter.save()
        painter.translate(*sprite.pose.at)
        paint_shapes(painter, QRectF(), sprite.shapes)
        painter.restore()


class BoardButton(QAbstractButton):
    def __init__(self, on_press: Callable[[], object], height: int) -> None:
        super().__init__()
        self.picture = BoardPicture(self)
        self._board: BaseBoard | None = None
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(lambda _: on_press())

    def show_board(self, board: BaseBoard) -> None:
        self._board = board
        self.setAccessibleName(board_name(board))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._board is not None:
            with QPainter(self) as painter:
                self.picture.paint(painter, self._board)
                if self.hasFocus():
                    painter.setPen(line(palette.FOCUS, 7 / painter.transform().m11()))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawPath(painter.clipPath())
