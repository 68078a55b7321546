"""The map and everything that stands or lies on it. This is the part of the stage that zooms."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Box, Field, Tile
from lanternwood.core.kingdom.view import Challenge, Target, View
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import pill
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fields import about_field
from lanternwood.ui.games.kingdom.hand import holder
from lanternwood.ui.games.kingdom.layout import HEX
from lanternwood.ui.games.kingdom.names import KingdomModel, signed
from lanternwood.ui.games.kingdom.rows import PlayerRow
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.land import Land, paint_banner
from lanternwood.ui.games.kingdom.scene.shapes import around, centre, disc, hexagon, square
from lanternwood.ui.kit import art
from lanternwood.ui.kit.pens import line, tint
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import tr

TILE, MEMORY, FIGURE = 48, 57, 58
BLOOM_Z, LIGHT_Z, FIELD_Z, BANNER_Z, TRAIL_Z, THREAT_Z, FIGURE_Z, MARK_Z = range(1, 9)


class FieldItem(CachedItem):
    """One field: its tiles, its explanation, and the place to point at."""

    def __init__(self, board: Box, field: Field, parent: QGraphicsItem) -> None:
        super().__init__(around(70, 76), parent, centre(board, field))
        self.setZValue(FIELD_Z)
        self.explanation: Callable[[], str] = str

    def toolTip(self) -> str:
        """Worded when it is wanted: doing so for every field would take half of a frame."""
        return self.explanation()

    def shape(self) -> QPainterPath:
        return hexagon(HEX - 1.5)


class Figure(CachedItem):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(around(FIGURE + 26, FIGURE + 52), parent, lingers=True)

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(around(FIGURE - 14, FIGURE), 12, 12)
        return path


class Map:
    def __init__(self, board: Box, parent: QGraphicsItem, seats: int) -> None:
        self.parent = parent
        self.land = Land(board, parent)
        for index, city in enumerate(board.cities):
            banner = CachedItem(around(104, 25), parent, QPointF(*layout.banner_place(board, city.centre)))
            banner.depict(paint_banner, board, index)
            banner.setZValue(BANNER_Z)
        self.spots = [FieldItem(board, field, parent) for field in board.fields]
        self.figures = [Figure(parent) for _ in range(seats)]
        self.wizard = Picture(names.WIZARD, FIGURE + 4, parent=parent)
        self.storm = Picture(names.STORM, MEMORY + 6, parent=parent)
        for threat in (self.storm, self.wizard):
            threat.setZValue(THREAT_Z)

    def show(self, view: View, rows: Sequence[PlayerRow]) -> None:
        self.land.restore(view.question is None)
        self.land.remember({field for field, memory in enumerate(view.placed) if memory})
        self.lay_tiles(view)
        for seat, (figure, player, row) in enumerate(zip(self.figures, view.players, rows, strict=True)):
            active = row.active and view.question is not None
            halo = active and len(layout.company(view, player.field)) == 1  # it would hide the others
            figure.depict(_paint_figure, row.colour, active, halo, row.you, player.snowbound, seat in view.winners)
            figure.setPos(standing_place(view, player.field, seat))
            figure.setZValue(FIGURE_Z + (figure.y() + 30 * active) / 1000)
            figure.setScale(1 if active or len(view.seats_on(player.field)) == 1 else 0.82)
        self.wizard.setVisible(view.wizard is not None)
        if view.wizard is not None:
            self.wizard.setPos(standing_place(view, view.wizard, None))
        self.storm.setVisible(view.storm is not None)
        if view.storm is not None:
            self.storm.setPos(centre(view.board, view.storm))

    def lay_tiles(self, view: View) -> None:
        gold = {view.temple: names.TEMPLE, view.camp: names.CAMP, view.corridor: names.CORRIDOR}
        for field, spot in enumerate(self.spots):
            challenge, memory = view.challenges[field], view.placed[field]
            if challenge or memory or field in gold or field == view.board.mine:
                spot.depict(
                    _paint_field,
                    gold.get(field),
                    challenge,
                    view.faces[field] if view.faces else None,
                    view.target_at(field) if challenge else None,
                    names.picture_of(memory) if memory else None,
                    view.memories_left if field == view.board.mine else None,
                    make_way=len(layout.company(view, field)) == 1,
                )
            else:
                spot.blank()

    def explain(self, model: KingdomModel) -> None:
        for field, spot in enumerate(self.spots):
            spot.explanation = partial(about_field, model.view, field, model.players, holder(model))


def standing_place(view: View, field: Field, who: Seat | None) -> QPointF:
    return QPointF(*layout.standing_place(view, field, who))


def _paint_field(
    painter: QPainter,
    area: QRectF,
    gold: str | None,
    challenge: Challenge | None,
    secret: Tile | None,
    target: Target | None,
    memory: str | None,
    in_mine: int | None,
    make_way: bool,
) -> None:
    if in_mine is not None:
        art.draw(painter, names.MINE, around(2 * HEX - 7))  # the one field that never fades
    if gold:
        art.draw(painter, gold, around(MEMORY))
    if challenge:
        faces.challenge(
            painter, around(TILE).translated(8 if make_way else 0, 0), challenge.back, challenge.face or secret
        )
    if memory:
        # K32: what lies under a Palace keeps working, so it must stay in sight.
        shared = gold or challenge or in_mine is not None
        art.draw(painter, memory, square(QPointF(13, -18), 32) if shared else around(MEMORY))
    if target and target.wizard:
        pill(painter, QRectF(-30, -27, 24, 17), signed(target.wizard), palette.KHAOS)
    if target and target.memories:
        pill(painter, QRectF(7, -27, 24, 17), signed(-target.memories), palette.CREAM, palette.PINE)
    if in_mine is not None:
        pill(painter, QRectF(4, -28, 28, 20), str(in_mine))


def _paint_figure(
    painter: QPainter, area: QRectF, colour: int, active: bool, halo: bool, you: bool, snowbound: bool, crowned: bool
) -> None:
    feet = QPointF(0, FIGURE / 2 - 6)
    if halo:
        for reach, alpha in ((40, 0.25), (35, 0.35), (30, 0.6)):
            painter.fillPath(disc(QPointF(0, 4), reach), tint(palette.GLOW, alpha))
    painter.setPen(line(palette.INK, 2))
    for rim, fill in ((3, palette.CREAM), (0, palette.SEAT_COLOURS[colour])):
        painter.setBrush(QColor(fill))
        painter.drawEllipse(feet, 22 + rim, 9 + rim)
        painter.setPen(line(fill, 0.1))
    art.draw(painter, names.character(colour), around(FIGURE))
    if active:
        painter.setPen(line(palette.INK, 2.2))
        painter.setBrush(QColor(palette.GOLD))
        painter.drawPolygon([QPointF(-12, -46), QPointF(12, -46), QPointF(0, -29)])
    elif crowned:
        art.draw(painter, names.CROWN, square(QPointF(0, -36), 32))
    elif you:
        faces.label(painter, QRectF(-19, -46, 38, 19), tr("You"), "plain")
    if snowbound:
        art.draw(painter, names.STORM, square(QPointF(17, -17), 24))
