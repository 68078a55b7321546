"""Pieces of art as scene items."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.ui.board.raster import ArtRaster, Raster
from lanternwood.ui.board.raster_item import RasterItem
from lanternwood.ui.kit import art


class Picture(RasterItem):
    """Centred on its position. It is sharp at rest, and cheap to scale and turn while in motion."""

    def __init__(self, name: str, width: float, height: float | None = None, parent: QGraphicsItem | None = None):
        height = width if height is None else height
        self._box = QRectF(-width / 2, -height / 2, width, height)
        super().__init__(parent)
        self.name = name

    def change(self, name: str) -> None:
        if name != self.name:
            self.name = name
            self.invalidate()

    def boundingRect(self) -> QRectF:
        return self._box

    def _new_raster(self, ratio: float, part: QRectF | None) -> Raster:
        image = art.pixmap(self.name, self._box.width(), self._box.height(), ratio).toImage()
        return Raster(image, art.fitted(self.name, self._box), ratio)


class Ground(Picture):
    """The opaque picture beneath everything else. Its box must have the picture's shape."""

    vast = True

    def _new_raster(self, ratio: float, part: QRectF | None) -> Raster:
        return ArtRaster(self.name, self._box, ratio, part)
