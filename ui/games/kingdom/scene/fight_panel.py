"""The panel under the spinner: a fight as two sums, a look at the fight ahead, or else the race for the Crown."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from lanternwood.core.kingdom.components import Colour, Tile
from lanternwood.ui.board.painting import LEFT, headline, paper, pill, plate, write
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.shapes import square
from lanternwood.ui.games.kingdom.sums import Addend, Sums
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

IN_A_ROW = 5
MOODS = {"open": theme.FADED_INK, "won": theme.PINE, "short": theme.BERRY}


def paint_sums(painter: QPainter, area: QRectF, sums: Sums) -> None:
    paper(painter, area)
    inner = area.adjusted(8, 4, -8, -6)
    for index, colour in enumerate(reversed(sums.party)):
        art.draw(painter, names.character(colour), QRectF(inner.right() - 28 - 20 * index, inner.top(), 30, 30))
    title = QRectF(inner.left() + 2, inner.top(), inner.width() - 14 - 20 * len(sums.party), 30)
    headline(painter, title, sums.title, 20, align=LEFT)
    ours = QRectF(inner.left(), inner.top() + 32, inner.width(), 76)
    _paint_sum(painter, ours, sums.ours, tr("Strength"), sums.total, theme.CREAM)
    theirs = QRectF(inner.left(), ours.bottom() + 4, inner.width(), 66)
    _paint_sum(painter, theirs, sums.theirs, tr("Target"), sums.target, theme.PATH)
    verdict = QRectF(inner.left(), theirs.bottom() + 4, inner.width(), inner.bottom() - theirs.bottom() - 4)
    plate(painter, verdict, MOODS[sums.mood])
    headline(painter, verdict.adjusted(6, 2, -6, -2), sums.verdict, 17, theme.CREAM)


def _paint_sum(painter: QPainter, area: QRectF, addends: Sequence[Addend], label: str, total: str, fill: str) -> None:
    plate(painter, area, fill)
    result = QRectF(area.right() - 64, area.top() + 4, 62, area.height() - 8)
    write(painter, QRectF(result.left(), result.top(), result.width(), 16), label, 12, theme.FADED_INK, bold=True)
    headline(painter, result.adjusted(0, 16, 0, 0), f"= {total}", 28)
    rows, width = ceil(len(addends) / IN_A_ROW), area.width() - 70
    columns = max(ceil(len(addends) / rows), 4)
    for index, addend in enumerate(addends):
        cell = QRectF(area.left() + 4, area.top() + 3, width / columns, (area.height() - 6) / rows)
        cell.translate(index % columns * cell.width(), index // columns * cell.height())
        _paint_addend(painter, cell, addend)


def _paint_addend(painter: QPainter, cell: QRectF, addend: Addend) -> None:
    if cell.height() > cell.width():
        side = min(cell.width() - 3, cell.height() * 0.62)
        place = square(QPointF(cell.center().x(), cell.top() + cell.height() * 0.31), side)
        amount = cell.adjusted(0, cell.height() * 0.62, 0, 0)
    else:
        side = min(cell.width() * 0.56, cell.height())
        place = square(QPointF(cell.left() + side / 2, cell.center().y()), side)
        amount = cell.adjusted(side, 0, -2, 0)
    match addend.picture:
        case Tile() as tile:
            faces.challenge(painter, place, tile.back, tile)
        case Colour() as colour:
            faces.number(painter, square(place.center(), side * 0.86), colour, addend.amount)
        case name:
            art.draw(painter, name, place)
    if addend.owner is not None:
        art.draw(painter, names.character(addend.owner), square(place.bottomRight() - QPointF(3, 7), side * 0.55))
    headline(painter, amount, addend.amount, 20)


def paint_race(painter: QPainter, area: QRectF, players: Sequence[Avatar], scores: Sequence[int]) -> None:
    """A lane for each seat, along which its score marker moves."""
    paper(painter, area)
    headline(painter, QRectF(area.left() + 10, area.top() + 4, 240, 30), tr("Race for the Crown"), 20, align=LEFT)
    art.draw(painter, names.CROWN, QRectF(area.right() - 42, area.top() + 3, 32, 32))
    end = 50 * (max(scores) // 50 + 1)
    track = area.adjusted(60, 38, -24, -20)
    for mark in range(0, end + 1, end // 5):
        x = track.left() + track.width() * mark / end
        painter.fillRect(QRectF(x - 0.5, track.top(), 1, track.height()), QColor(theme.PATH))
        write(painter, QRectF(x - 18, track.bottom(), 36, 16), str(mark), 12, theme.FADED_INK)
    lane = track.height() / len(players)
    for seat, (player, score) in enumerate(zip(players, scores, strict=True)):
        y, run = track.top() + lane * (seat + 0.5), track.width() * score / end
        colour = theme.SEAT_COLOURS[player.colour]
        art.draw(painter, names.character(player.colour), square(QPointF(area.left() + 24, y), min(lane + 2, 40)))
        plate(painter, QRectF(track.left(), y - 4, track.width(), 8), tint(theme.BARK, 0.4), radius=4)
        plate(painter, QRectF(track.left(), y - 5, run, 10), colour, theme.FADED_INK, 5)
        marker = QRectF(track.left() + run - 17, y - 11, 34, 22)
        pill(painter, marker, str(score), QColor(colour).lighter(135).name(), theme.INK)
