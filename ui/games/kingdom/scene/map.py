"""The map and everything that stands or lies on it. This is the part of the stage that zooms."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Field, Tile, box
from lanternwood.core.kingdom.view import Challenge, Target, View, Way
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import picture, pill
from lanternwood.ui.board.scene import Picture
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fields import about_field
from lanternwood.ui.games.kingdom.layout import HEX
from lanternwood.ui.games.kingdom.names import signed
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.land import Land, paint_banner
from lanternwood.ui.games.kingdom.scene.shapes import around, centre, hexagon, square
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.pens import tint
from lanternwood.ui.model.view_model import Avatar

NEAR, FAR = "kingdom/map/light_near", "kingdom/map/light_far"
TILE, MEMORY, FIGURE = 44, 52, 50
BLOOM_Z, LIGHT_Z, FIELD_Z, BANNER_Z, TRAIL_Z, THREAT_Z, FIGURE_Z, MARK_Z = range(1, 9)


class FieldItem(CachedItem):
    """One field: its tiles, its explanation, and the place to point at."""

    def __init__(self, field: Field, parent: QGraphicsItem) -> None:
        super().__init__(around(60, 68), parent, centre(field))
        self.setZValue(FIELD_Z)

    def shape(self) -> QPainterPath:
        return hexagon(HEX - 1.5)


class Map:
    def __init__(self, board: QGraphicsItem, seats: int) -> None:
        self.board = board
        self.land = Land(board)
        for index, city in enumerate(box().cities):
            banner = CachedItem(around(92, 22), board, QPointF(*layout.banner_place(city.centre)))
            banner.depict(paint_banner, index)
            banner.setZValue(BANNER_Z)
        self.spots = [FieldItem(field, board) for field in box().fields]
        self.figures = [CachedItem(around(FIGURE, FIGURE + 32), board) for _ in range(seats)]
        self.wizard = Picture(names.WIZARD, FIGURE + 4, parent=board)
        self.storm = Picture(names.STORM, MEMORY + 6, parent=board)
        for threat in (self.storm, self.wizard):
            threat.setZValue(THREAT_Z)
        self._lights = [Picture(NEAR, 2 * HEX, parent=board) for _ in self.spots]
        for light, spot in zip(self._lights, self.spots, strict=True):
            light.setPos(spot.pos())
            light.setZValue(LIGHT_Z)
        self._arena = CachedItem(around(2 * HEX + 10), board)
        self._arena.setZValue(LIGHT_Z)
        self._marks = [CachedItem(around(30, 20), board, spot.pos() + QPointF(0, 12)) for spot in self.spots]
        self._ghost = CachedItem(around(FIGURE), board)
        self._ghost.setOpacity(0.8)
        for mark in (self._ghost, *self._marks):
            mark.setZValue(MARK_Z)
        self._trails = [self._trail(theme.INK, 9), self._trail(theme.GLOW, 6)]

    def show(self, view: View, players: Sequence[Avatar]) -> None:
        self.land.restore(view.question is None)
        self.land.remember({field for field, memory in enumerate(view.placed) if memory})
        self.lay_tiles(view)
        for seat, (figure, player) in enumerate(zip(self.figures, view.players, strict=True)):
            active = seat == view.active and view.question is not None
            figure.depict(_paint_figure, players[seat].colour, active, player.snowbound, seat in view.winners)
            figure.setPos(standing_place(view, player.field, seat))
            figure.setZValue(FIGURE_Z + (figure.y() + active) / 1000)
            figure.setScale(1 if len(view.seats_on(player.field)) == 1 else 0.84)
        if view.fight:
            self._arena.setPos(centre(view.fight.field))
            self._arena.depict(_paint_arena)
        else:
            self._arena.hide()
        self.wizard.setVisible(view.wizard is not None)
        if view.wizard is not None:
            self.wizard.setPos(standing_place(view, view.wizard, None))
        self.storm.setVisible(view.storm is not None)
        if view.storm is not None:
            self.storm.setPos(centre(view.storm))

    def lay_tiles(self, view: View) -> None:
        gold = {view.temple: names.TEMPLE, view.camp: names.CAMP, view.corridor: names.CORRIDOR}
        for field, spot in enumerate(self.spots):
            challenge, memory = view.challenges[field], view.placed[field]
            if challenge or memory or field in gold or field == box().mine:
                spot.depict(
                    _paint_field,
                    gold.get(field),
                    challenge,
                    view.faces[field] if view.faces else None,
                    view.target_at(field) if challenge else None,
                    names.picture_of(memory) if memory else None,
                    view.memories_left if field == box().mine else None,
                    make_way=len(layout.company(view, field)) == 1,
                )
            else:
                spot.blank()

    def explain(self, view: View, players: Sequence[Avatar]) -> None:
        for field, spot in enumerate(self.spots):
            spot.setToolTip(about_field(view, field, players))

    def light(self, near: Collection[Field], far: Collection[Field] = ()) -> None:
        """Light the fields that can be chosen, under the pieces. The far ones lie beyond the Corridor."""
        for field, light in enumerate(self._lights):
            light.setVisible(field in near or field in far)
            light.change(FAR if field in far else NEAR)

    def mark_points(self, points: Mapping[Field, int]) -> None:
        """Write on each of these fields what it would score, with the best ones in gold."""
        best, worst = max(points.values(), default=0), min(points.values(), default=0)
        for field, mark in enumerate(self._marks):
            if field in points:
                fill = theme.GOLD if points[field] == best > worst else theme.CREAM
                mark.resize(around(32, 22) if points[field] > worst else around(24, 16))
                mark.depict(pill, signed(points[field]), fill, theme.INK)
            else:
                mark.hide()

    def preview(self, field: Field | None, ghost: str = "", way: Way | None = None) -> None:
        """Show a piece as it would stand on the field, and its way there."""
        self._ghost.hide()
        if field is not None and ghost:
            self._ghost.setPos(centre(field) - QPointF(21 if self.spots[field].painted else 0, 8))
            self._ghost.depict(picture, ghost)
        path = QPainterPath()
        if way:
            path.moveTo(centre(way.walk[0]))
            for step in way.walk[1:]:
                path.lineTo(centre(step))
            if way.leap is not None:
                path.quadTo((path.currentPosition() + centre(way.leap)) / 2 - QPointF(0, 70), centre(way.leap))
        for trail in self._trails:
            trail.setPath(path)

    def _trail(self, colour: str, width: float) -> QGraphicsPathItem:
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap)
        pen.setDashPattern([0.01 / width, 13 / width])
        trail = QGraphicsPathItem(self.board)
        trail.setPen(pen)
        trail.setZValue(TRAIL_Z)
        return trail


def standing_place(view: View, field: Field, who: Seat | None) -> QPointF:
    return QPointF(*layout.standing_place(view, field, who))


def _paint_arena(painter: QPainter, area: QRectF) -> None:
    for colour, width in ((theme.CREAM, 7), (theme.BERRY, 4)):
        painter.strokePath(hexagon(HEX), QPen(QColor(colour), width))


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
        pill(painter, QRectF(-26, 11, 24, 16), signed(target.wizard), theme.KHAOS)
    if target and target.memories:
        pill(painter, QRectF(3, 11, 24, 16), signed(-target.memories), theme.CREAM, theme.PINE)
    if in_mine is not None:
        pill(painter, QRectF(3, 10, 25, 17), str(in_mine))


def _paint_figure(painter: QPainter, area: QRectF, colour: int, active: bool, snowbound: bool, crowned: bool) -> None:
    painter.setPen(QPen(QColor(theme.GLOW), 3) if active else Qt.PenStyle.NoPen)
    painter.setBrush(tint(theme.INK, 0.55))
    painter.drawEllipse(QPointF(0, FIGURE / 2 - 7), 17, 7)
    art.draw(painter, names.character(colour), around(FIGURE))
    if active:
        painter.setPen(QPen(QColor(theme.INK), 1.6))
        painter.setBrush(QColor(theme.GOLD))
        painter.drawPolygon([QPointF(-8, -34), QPointF(8, -34), QPointF(0, -23)])
    if crowned:
        art.draw(painter, names.CROWN, square(QPointF(0, area.top() + 13), 26))
    if snowbound:
        art.draw(painter, names.STORM, square(QPointF(15, -15), 20))
