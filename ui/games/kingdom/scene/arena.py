"""A fight on its stage: heroes and foe either side of the wheel, and a bar that fills towards the target."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import LEFT, clipped, headline, paper, plate, write
from lanternwood.ui.board.scene import Layer
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fight_report import Addend, FightReport
from lanternwood.ui.games.kingdom.scene.shapes import MAP, around, square
from lanternwood.ui.games.kingdom.scene.wheel import Wheel
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.model import palette

AREA = QRectF(*layout.ARENA)
BACKDROP = QRectF(AREA.left(), AREA.top(), AREA.width(), AREA.width() * 440 / 760)
HEROES, FOE = AREA.topLeft() + QPointF(123, 340), AREA.topLeft() + QPointF(595, 340)
"""Where their feet are."""
HUB = QPointF(AREA.center().x(), AREA.top() + 200)
TITLE, FOOT = QRectF(AREA.left() + 104, AREA.top() + 12, AREA.width() - 208, 48), AREA.adjusted(0, 340, 0, 0)
SUMS = QRectF(AREA.left() + 14, BACKDROP.bottom() + 6, AREA.width() - 28, 48)
BAR = QRectF(SUMS.left(), SUMS.bottom() + 2, SUMS.width(), 44)
VERDICT = QRectF(SUMS.left(), BAR.bottom(), SUMS.width(), AREA.bottom() - BAR.bottom() - 4)
SIDE = QRectF(-112, -215, 224, 225)
BAR_COLOURS = ("#3f8f4f", "#2f6f9f", "#b86a14", "#7a4fb0")
TARGET_AT = 0.8
"""How far along the bar the flag stands."""


class Arena(Layer):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._scenery = CachedItem(MAP, self)
        self._scenery.depict(_paint_scenery)
        self.ground = CachedItem(AREA, self)
        """Only to be pointed at."""
        self._title, self._words = CachedItem(TITLE, self, lingers=True), CachedItem(FOOT, self, lingers=True)
        self.heroes, self.foe = (CachedItem(SIDE, self, feet, lingers=True) for feet in (HEROES, FOE))
        self.wheel = Wheel(self, HUB)
        self._bar = CachedItem(BAR, self, lingers=True)
        self._total = CachedItem(around(150, 56), self, HEROES + QPointF(0, 42), lingers=True)
        self.stamp = CachedItem(around(360, 300), self, HUB + QPointF(0, 64))
        self.report: FightReport | None = None
        self.filled = 0.0
        self.hide()

    def prepare(self, ratio: float) -> None:
        self._scenery.prepare(ratio)

    def present(self, report: FightReport | None, filled: float | None = None) -> None:
        """With the bar at the party's total, unless it is yet to be filled."""
        self.report = report
        self.setVisible(report is not None)
        self.ground.setToolTip(report.in_words() if report else "")
        self.stamp.hide()
        if report:
            self._title.depict(_paint_title, report.title)
            self._words.depict(_paint_words, report)
            self.heroes.depict(_paint_side, report.heroes)
            self.foe.depict(_paint_side, (report.foe,))
            self.wheel.show_fight(report)
            self.fill(report.total if filled is None else filled)

    def fill(self, amount: float) -> None:
        if report := self.report:
            self.filled = amount
            self._bar.depict(_paint_bar, report.ours, report.target, amount)
            self._total.depict(_paint_number, names.STRENGTH, str(int(amount)), palette.PINE)

    def show_result(self) -> None:
        if report := self.report:
            won = report.tone == "good"
            self.stamp.depict(_paint_stamp, won, report.forecast, report.if_won if won else report.if_lost)


def _paint_scenery(painter: QPainter, box: QRectF) -> None:
    plate(painter, box, tint("#120b1c", 0.55), radius=14)
    paper(painter, AREA, palette.PAPER, palette.GOLD, 16)
    frame = QPainterPath()
    frame.addRoundedRect(AREA, 16, 16)
    with clipped(painter, frame):
        art.draw(painter, names.ARENA, BACKDROP)
    painter.strokePath(frame, line(palette.GOLD, 2.5))


def _paint_title(painter: QPainter, box: QRectF, title: str) -> None:
    plate(painter, box, tint("#120b1c", 0.6), radius=12)
    write(painter, box.adjusted(8, 2, -8, -2), title, 26, palette.GLOW, bold=True)


def _paint_words(painter: QPainter, box: QRectF, report: FightReport) -> None:
    _paint_number(
        painter, around(150, 56).translated(FOE + QPointF(0, 42)), names.FLAG, str(report.target), palette.BERRY
    )
    for place, (picture, text) in enumerate(((names.WON, report.if_won), (names.LOST, report.if_lost))):
        stake = QRectF(HUB.x() - 152, box.top() + 2 + 35 * place, 304, 32)
        plate(painter, stake, tint("#120b1c", 0.72), radius=9)
        art.draw(painter, picture, square(QPointF(stake.left() + 18, stake.center().y()), 27))
        write(painter, stake.adjusted(37, 1, -4, -1), text, 16, palette.CREAM, LEFT, bold=True)
    pitch = min(96, (SUMS.width() - 30) / (len(report.ours) + len(report.theirs)))
    _paint_addends(painter, SUMS.left(), pitch, report.ours)
    _paint_addends(painter, SUMS.right() - pitch * len(report.theirs), pitch, report.theirs)
    ink = {"good": palette.PINE, "plain": palette.INK}.get(report.tone, palette.BERRY)
    headline(painter, VERDICT, report.forecast, 26, ink)


def _paint_addends(painter: QPainter, left: float, pitch: float, addends: Sequence[Addend]) -> None:
    for place, addend in enumerate(addends):
        chip = QRectF(left + place * pitch, SUMS.top(), pitch - 4, SUMS.height() - 2)
        plate(painter, chip, palette.CREAM, palette.BARK, 10)
        side = min(chip.height() - 6, chip.width() * 0.48)
        middle = QPointF(chip.left() + 3 + side / 2, chip.center().y()) if addend.label else chip.center()
        art.draw(painter, addend.picture, square(middle, side))
        headline(painter, chip.adjusted(side + 4, 0, -2, 0), addend.label, 26)


def _paint_side(painter: QPainter, box: QRectF, pictures: Sequence[str]) -> None:
    """The lead stands in front, nearest to the wheel."""
    side = {1: 205, 2: 156, 3: 132}.get(len(pictures), 112)
    pitch = (box.width() - side) / max(len(pictures) - 1, 1)
    for place, picture in reversed(list(enumerate(pictures))):
        x = (len(pictures) - 1) * pitch / 2 - place * pitch
        art.draw(painter, picture, square(QPointF(x, 8 - side / 2 - 22 * (place % 2)), side))


def _paint_number(painter: QPainter, box: QRectF, picture: str, text: str, fill: str) -> None:
    paper(painter, box.adjusted(10, 0, -10, 0), fill, palette.CREAM, 16)
    art.draw(painter, picture, square(QPointF(box.left() + 40, box.center().y()), 42))
    headline(painter, box.adjusted(62, 2, -16, -2), text, 46, palette.CREAM)


def _paint_bar(painter: QPainter, box: QRectF, parts: Sequence[Addend], target: int, filled: float) -> None:
    track = box.adjusted(0, 10, 0, -6)
    unit = track.width() * TARGET_AT / max(target, 1)
    outline = QPainterPath()
    outline.addRoundedRect(track, 12, 12)
    painter.fillPath(outline, tint(palette.INK, 0.16))
    start = 0
    with clipped(painter, outline):
        for place, part in enumerate(parts):
            if (length := min(part.amount, filled - start)) > 0:
                piece = QRectF(track.left() + start * unit, track.top(), length * unit, track.height()) & track
                plate(painter, piece, BAR_COLOURS[place % len(BAR_COLOURS)], palette.CREAM, 0)
                if piece.width() > 22:
                    headline(painter, piece, str(part.amount), 20, palette.CREAM)
            start += part.amount
    painter.strokePath(outline, line(palette.FADED_INK, 1.5))
    goal = track.left() + track.width() * TARGET_AT
    painter.setPen(line(palette.INK, 3))
    painter.drawLine(QPointF(goal, track.top()), QPointF(goal, track.bottom() + 3))
    art.draw(painter, names.FLAG, QRectF(goal - 4, box.top(), 40, 40))


def _paint_stamp(painter: QPainter, box: QRectF, won: bool, forecast: str, outcome: str) -> None:
    art.draw(painter, names.WON if won else names.LOST, square(QPointF(0, box.top() + 112), 200))
    ribbon = QRectF(box.left() + 24, box.bottom() - 98, box.width() - 48, 96)
    paper(painter, ribbon, palette.PINE if won else palette.BERRY, palette.CREAM, 16)
    headline(painter, ribbon.adjusted(10, 4, -10, -44), forecast, 44, palette.CREAM)
    write(painter, ribbon.adjusted(10, 50, -10, -4), outcome, 19, palette.CREAM, bold=True)
