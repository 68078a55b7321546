"""The crowning: the winners step up, and the crown comes to each of them."""

import math
import random
from collections.abc import Sequence
from functools import cache
from statistics import mean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QRadialGradient, QTransform

from lanternwood.ui.board.widget_art import KeptPainting, LateArt
from lanternwood.ui.kit import art
from lanternwood.ui.kit.lettering import CENTRE, write_lines
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.kit.widgets import Label
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.together_ui import MOON
from lanternwood.ui.model.translation import tr
from lanternwood.ui.screens.table.celebration.effects import COLOURS, Scrap, draw_grown, draw_scraps, scrap, spring

WIDTH, HEIGHT = 520, 560
"""It is drawn in these units, as large as fits."""
FLOOR, HEADROOM = 400, 20
BANNER = QRectF(6, FLOOR + 22, WIDTH - 12, HEIGHT - FLOOR - 30)
HERALD = QRectF(-14, FLOOR - 244, 256, 256)
CUSHION = QPointF(HERALD.left() + 178, HERALD.top() + 178)
PLATFORM = QRectF(0, FLOOR - 4, WIDTH, HEIGHT - FLOOR + 4)
TABLEAU, ABOVE = QRectF(0, FLOOR - 106, WIDTH, 130), QRectF(WIDTH / 2 - 65, 10, 130, 130)
RAYS, BRIGHTEST = 14, 0.75


class Podium(Label):
    """Its text is the headline, which shows once the winners do."""

    def __init__(
        self, headline: str, winners: Sequence[str], game_ui: AnyGameUI, *, crowned: bool, tableau: str | None
    ) -> None:
        """In a game that nobody has won, everyone steps up, and is not `crowned`. A team sits behind a `tableau`."""
        super().__init__(headline)
        self._winners, self._tableau = winners, tableau
        self._above = tableau and (game_ui.trophy if crowned else MOON)
        crowning = crowned and not tableau
        self._trophy = game_ui.trophy if crowning else None
        self._herald, self._cheering = (game_ui.herald, game_ui.herald_cheering) if crowning else (None, None)
        self._risen = self._crowned = self._cheered = 0.0
        self._art, self._platform, self._words = LateArt(self), KeptPainting(), KeptPainting()
        self._light = QImage()
        left = HERALD.right() - 10 if self._herald else 20
        self._stand = QRectF(left, 0, WIDTH - 10 - left, FLOOR - 26 if tableau else FLOOR + 8)

    def rise(self, progress: float) -> None:
        self._risen = progress
        self._update_down_to(HEIGHT)

    def crown(self, progress: float) -> None:
        self._crowned = progress
        self._update_down_to(BANNER.top())

    def cheer(self, progress: float) -> None:
        if progress != self._cheered:
            self._cheered = progress
            self._update_down_to(BANNER.top())

    def _update_down_to(self, bottom: float) -> None:
        area = QRectF(0, 0, WIDTH, bottom).adjusted(-HEADROOM, -HEADROOM, HEADROOM, 0)
        self.update(self._fitting().mapRect(area).toAlignedRect())

    def _fitting(self) -> QTransform:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        return QTransform(scale, 0, 0, scale, (self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._fitting())
            self._paint_light(painter)
            shown = self._cheering if self._crowned and self._cheering else self._herald
            for herald in filter(None, {self._herald, self._cheering}):
                draw_grown(painter, self._art, herald, HERALD, size=herald == shown)
            self._platform.draw(painter, PLATFORM, self._paint_platform)
            for picture, place in zip(self._winners, self._places(), strict=True):
                self._paint_winner(painter, picture, place)
            if self._tableau and self._above:
                draw_grown(painter, self._art, self._above, ABOVE, spring(self._risen))
                draw_grown(painter, self._art, self._tableau, TABLEAU)
            painter.setOpacity(self._risen or 1)
            self._words.draw(painter, BANNER, self._paint_words, bool(self._risen), self.text())

    def _places(self) -> list[QRectF]:
        """Many winners stand shoulder to shoulder."""
        count, stand = len(self._winners), self._stand
        largest, pitch = (230, 0.75 if count < 4 else 0.5) if self._tableau else (290, 0.75)
        side = min(largest, stand.width() / (1 + pitch * (count - 1)))
        left = stand.center().x() - side * (1 + pitch * (count - 1)) / 2
        return [QRectF(left + pitch * side * index, stand.bottom() - side, side, side) for index in range(count)]

    def _paint_light(self, painter: QPainter) -> None:
        """Copied from one image in the device's own pixels, because a gradient is slow to fill with."""
        transform = painter.deviceTransform()
        disc = transform.mapRect(QRectF(0, 0, WIDTH, WIDTH)).toRect()
        if self._light.width() != disc.width():
            self._light = _light(disc.width())
        strength = (0.3 + 0.45 * self._crowned) / BRIGHTEST
        painter.save()
        painter.setTransform(transform.inverted()[0], combine=True)
        painter.setOpacity(strength)
        painter.drawImage(disc.topLeft(), self._light)
        if self._crowned:
            painter.setOpacity(strength * self._crowned)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(self._light))
            painter.setBrushOrigin(disc.topLeft())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, self._cheered == 1)  # soft edges only at rest
            for ray in range(RAYS):
                painter.drawPie(disc, round(16 * 360 * (ray + 2 * self._cheered) / RAYS), 16 * 180 // RAYS)
        painter.restore()
        if self._crowned:
            painter.setOpacity(self._crowned)
            draw_scraps(painter, _scraps())
            painter.setOpacity(1)

    def _paint_platform(self, painter: QPainter) -> None:
        painter.setPen(line(palette.GOLD, 3))
        painter.setBrush(QColor(palette.FOREST))
        painter.drawRoundedRect(BANNER.adjusted(0, -10, 0, 0), 18, 18)
        painter.setBrush(QColor(palette.BERRY))
        painter.drawRoundedRect(QRectF(2, FLOOR - 2, WIDTH - 4, 26), 12, 12)

    def _paint_words(self, painter: QPainter) -> None:
        words, pixels = self.text(), 56 if self._trophy else 36
        if not self._risen:
            words, pixels = tr("Who will wear the crown?") if self._trophy else tr("The game is over"), 36
        write_lines(painter, words, BANNER.adjusted(16, 2, -16, 2), pixels, palette.GLOW, CENTRE, title=True)

    def _paint_winner(self, painter: QPainter, picture: str, place: QRectF) -> None:
        side = place.width()
        hop = abs(math.sin(4 * math.pi * self._cheered)) * (1 - self._cheered) * side * 0.12
        size = spring(self._risen)
        draw_grown(painter, self._art, picture, place.translated(0, side * (1 - size) / 2 - hop), size)
        if not self._trophy:
            return
        head = place.topLeft() + _top_of_head(picture) * side - QPointF(0, side * 0.06 + hop)
        flown = self._crowned
        start = CUSHION if self._herald else QPointF(WIDTH / 2, 90 + 130 * (1 - self._risen))
        at = start + (head - start) * flown - QPointF(0, (130 if self._herald else 10) * math.sin(math.pi * flown))
        crown = QRectF(0, 0, side * 0.46, side * 0.46)
        crown.moveCenter(at)
        held = self._herald and not flown
        draw_grown(painter, self._art, self._trophy, crown, size=not held, angle=-6 * flown)


def _light(side: int) -> QImage:
    light = QRadialGradient(QPointF(side / 2, side / 2), side / 2)
    light.setColorAt(0, tint(palette.GLOW, BRIGHTEST))
    light.setColorAt(1, tint(palette.GOLD, 0))
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.fillRect(image.rect(), light)
    return image


@cache
def _scraps() -> list[Scrap]:
    scatter = random.Random(2)
    within = scatter.uniform
    return [
        scrap(within(10, WIDTH - 10), within(10, FLOOR - 60), 13, within(0, 180), scatter.choice(COLOURS))
        for _ in range(46)
    ]


@cache
def _top_of_head(picture: str) -> QPointF:
    """In fractions of the picture: a duck's head is not in the middle, and a frog's eyes stick up."""
    side = 48
    image = art.pixmap(picture, side).toImage()
    solid = [(x, y) for x in range(image.width()) for y in range(side // 3) if image.pixelColor(x, y).alpha() > 200]
    across = round(mean([x for x, _ in solid] or [side / 2]))
    return QPointF(across + 0.5, min((y for x, y in solid if abs(x - across) <= side / 8), default=side / 3)) / side
