"""One sprite of a diagram, as a scene item."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.ui.board import faded
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import outline_of, paint_shapes
from lanternwood.ui.board.raster import ArtRaster, PaintedRaster, Raster
from lanternwood.ui.kit import art
from lanternwood.ui.model.diagram import BOARD, Pose, Sprite
from lanternwood.ui.model.geometry import spanning
from lanternwood.ui.model.shapes import Art, Faded, Plate, Shapes, bounds, pictures_in

VAST = 400_000
"""Square units. A sprite of the board that is larger covers most of it."""


class SpriteItem(CachedItem):
    def __init__(self, parent: QGraphicsItem, explain: Callable[[], str]) -> None:
        super().__init__(QRectF(), parent)
        self.sprite = Sprite(("",))
        self.shapes: Shapes = ()
        self._explain, self._pose, self._parent = explain, Pose(opacity=0), parent
        self.hide()

    def toolTip(self) -> str:
        return self._explain()

    def shape(self) -> QPainterPath:
        return outline_of(self.sprite.outline or Plate(spanning(shape.box for shape in self.shapes)))

    def stand_for(self, sprite: Sprite, parent: QGraphicsItem) -> None:
        if parent is not self._parent:
            self._parent = parent
            self.setParentItem(parent)
        outlined, self.sprite = sprite.outline == self.sprite.outline, sprite
        if not outlined:
            self._measure()

    def clear(self) -> None:
        self.sprite = Sprite(self.sprite.key)
        self.take(self._pose._replace(opacity=0))
        self.dress(())

    def take(self, pose: Pose) -> None:
        if pose == self._pose:
            return
        if self.isVisible():  # Qt forgets where an item was if any frame comes before it has dealt with the move
            self.scene().update(self.mapRectToScene(self.boundingRect() | self.childrenBoundingRect()))
        if pose.breadth != self._pose.breadth:
            self.setTransform(QTransform.fromScale(pose.breadth, 1))
        self._pose = pose
        self.setPos(pose.x, pose.y)
        self.setZValue(pose.depth)
        self.setScale(pose.scale)
        self.setRotation(pose.turn)
        self.setOpacity(pose.opacity)
        self.setVisible(pose.opacity > 0)

    def dress(self, shapes: Shapes) -> None:
        if shapes == self.shapes:
            return
        old, self.shapes = self.shapes, shapes
        if not shapes:
            self.blank()
            return
        self._measure()
        # A picture that has left may have been a secret, so it is gone in the very next frame.
        self.lingers = self.vast or pictures_in(old) <= pictures_in(shapes)
        self.depict(paint_shapes, _without_patches(shapes))
        if isinstance(land := shapes[0], Faded):
            self._colour(land, old[0] if old and isinstance(old[0], Faded) else land)

    def _measure(self) -> None:
        box = QRectF(*bounds([*self.shapes, *filter(None, [self.sprite.outline])]))
        if self.sprite.parent == BOARD and box.width() * box.height() > VAST:
            self.vast, self.band = True, 120_000
        self.resize(box | self.box if self.vast else box)

    def _colour(self, land: Faded, before: Faded) -> None:
        """A new patch repaints only its own box."""
        if before.coloured - land.coloured:
            self.invalidate()
        for patch in land.coloured - before.coloured:
            self.retouch(faded.patch_of(land.pictures), QRectF(*patch))

    def _new_raster(self, ratio: float, part: QRectF | None) -> Raster:
        match self.shapes:
            case (Art(box, name),) if self.vast:
                return ArtRaster(name, QRectF(*box), ratio, part)
            case (Art(box, name),):
                image = art.pixmap(name, box.width, box.height, ratio).toImage()
                return Raster(image, art.fitted(name, QRectF(*box)), ratio)
        raster = super()._new_raster(ratio, part)
        assert isinstance(raster, PaintedRaster)
        if self.shapes and isinstance(land := self.shapes[0], Faded):
            for patch in land.coloured:
                raster.plan(faded.patch_of(land.pictures), QRectF(*patch), over=True)
        return raster


def _without_patches(shapes: Shapes) -> Shapes:
    land = shapes[0]
    return (replace(land, coloured=frozenset()),) if isinstance(land, Faded) else shapes
