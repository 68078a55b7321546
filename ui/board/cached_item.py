"""A scene item that is painted once, and then only copied."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.ui.board.raster import PaintedRaster, Painting, Raster
from lanternwood.ui.board.raster_item import RasterItem

P = ParamSpec("P")
NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


class CachedItem(RasterItem):
    """Shows what a painting function paints, and calls it again only for other arguments or another sharpness.

    The function may be called later, once for each band of a large item, and be broken off by `art.Unready`. So it
    depends on its arguments alone, and only ever narrows its painter's clip.
    """

    band = 300_000
    """How many of its pixels take a few milliseconds to paint."""

    def __init__(self, box: QRectF, parent: QGraphicsItem | None, *, lingers: bool = False):
        self.box, self._bounds = box, _with_margin(box)
        super().__init__(parent)
        self.lingers = lingers
        self.setFlag(NO_CONTENTS)
        self._painting: Painting | None = None
        self._subject: object = None

    def depict(self, paint: Callable[Concatenate[QPainter, QRectF, P], None], *args: P.args, **named: P.kwargs) -> None:
        subject = paint, args, named
        if subject != self._subject:
            self._subject = subject
            self._painting = lambda painter, box: paint(painter, box, *args, **named)
            self.setFlag(NO_CONTENTS, False)
            self.invalidate()

    @property
    def painted(self) -> bool:
        return self._painting is not None

    def resize(self, box: QRectF) -> None:
        if box != self.box:
            self.prepareGeometryChange()
            self.box, self._bounds = box, _with_margin(box)
            self._discard_pixels()

    def blank(self) -> None:
        """Show nothing, but stay there to be pointed at."""
        if self.painted:
            self._painting = self._subject = None
            self._discard_pixels()
            self.setFlag(NO_CONTENTS)
            self.scene().update(self.sceneBoundingRect())  # Qt does not wipe away an item without contents

    def retouch(self, painting: Painting, area: QRectF) -> None:
        """Paint over the pixels that are kept. Those made from now on must include it by themselves."""
        for raster in (self._whole, self._detail, self._draft):
            if isinstance(raster, PaintedRaster):
                raster.plan(painting, area, over=True)
                self._settled = False
                self._renderer.add(self)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def _new_raster(self, ratio: float, part: QRectF | None) -> Raster:
        raster = PaintedRaster(self.boundingRect(), ratio, part, self.band)
        raster.plan(self._painting or _paint_nothing, self.box)
        return raster


def _with_margin(box: QRectF) -> QRectF:
    """For soft edges, and letters that reach beyond their line."""
    return box.adjusted(-2, -2, 2, 2)


def _paint_nothing(painter: QPainter, box: QRectF) -> None:
    """It was blanked while it waited in the queue."""
