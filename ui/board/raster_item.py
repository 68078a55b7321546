"""A scene item that is rendered once for each size, and then only copied."""

from functools import cached_property
from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from lanternwood.ui.board.raster import Raster, same_ratio
from lanternwood.ui.board.render_queue import STEADY, RenderQueue
from lanternwood.ui.kit import art

DETAIL_PIXELS = 9_000_000
LEAST_DETAIL = 1.15
"""A zoomed detail has that many pixels, so as to be panned over, or else this many times the window's sides."""


class Sight(NamedTuple):
    """How an item was last seen."""

    ratio: float
    """Pixels to the unit."""
    zoom: float = 1
    """Only for an item that is `vast`."""
    window: QRectF | None = None
    """While that is zoomed, the part of it that the window covers."""


class RasterItem(QGraphicsObject):
    """Until the scene's queue has rendered it for a new size, it stretches the pixels that it has."""

    lingers = False
    """Its old picture may stay for a few frames after a change. Never for one that could hold a secret."""
    vast = False
    """It covers most of the board, so only the part around the window is rendered when that is zoomed."""

    def __init__(self, parent: QGraphicsItem | None) -> None:
        super().__init__()
        if parent is not None:
            self.setParentItem(parent)  # unlike the constructor, this keeps the item alive without a Python reference
        self._whole: Raster | None = None
        self._detail: Raster | None = None
        self._draft: Raster | None = None
        """The next of the two, while it is being rendered."""
        self._draft_is_detail = False
        self._sight = Sight(1)
        self._outdated = True
        self._at_once = False
        """What was shown is gone, and a frame without it would flicker."""
        self._settled = False
        """It was sharp when it was last painted."""
        self._stretched_to: float | None = None
        self._rendered = QRectF()
        self._released = False

    def _new_raster(self, ratio: float, part: QRectF | None) -> Raster:
        raise NotImplementedError

    @property
    def has_pixels(self) -> bool:
        return self._whole is not None

    @property
    def can_be_merged(self) -> bool:
        """A small item that has changed is rendered within the frame, too late for the underlay."""
        return self._whole is not None and (self.vast or not self._outdated)

    def fits(self, ratio: float) -> bool:
        """Whether it has pixels of that ratio for all that was last seen of it."""
        raster = self._detail if self._renderer.zoom > 1 else self._whole
        return raster is not None and same_ratio(raster.ratio, ratio) and self._detail_fits()

    def stretch(self, painter: QPainter, ratio: float) -> None:
        """Coarsely, from the pixels that are nearest to that ratio."""
        if raster := self._nearest(painter, ratio):
            raster.stretch_to(painter, smooth=False)

    def invalidate(self) -> None:
        """Its picture has changed."""
        if not (self.lingers and self.isVisible()):
            self._discard_pixels()
        self._drop_draft()
        self._outdated, self._settled = True, False
        self.update()

    def release(self) -> None:
        """Free its pixels for good, even after Qt has deleted it."""
        self._whole = self._detail = None
        self._released = True
        self._drop_draft()

    def prepare(self, ratio: float) -> None:
        """Render it while it is hidden, so that it can appear at once."""
        self._see(Sight(ratio))
        self._renderer.add(self, after=STEADY, hidden=True)

    def render_more(self) -> bool:
        """Do the next few milliseconds of rendering. False if there was none left."""
        if self._released:
            return False
        for raster in (self._detail, self._whole):
            if raster and not raster.finished:
                self._rendered |= raster.advance()
                return True
        draft = self._draft = self._draft or self._next_draft()
        if draft is None:
            return False
        if not draft.finished:
            draft.advance()
        if draft.finished:
            if self._draft_is_detail:
                self._detail = draft
            else:
                self._whole, self._detail = draft, None if self._outdated else self._detail
            self._draft, self._outdated, self._at_once, self._rendered = None, False, False, QRectF(self.boundingRect())
        return True

    def show_rendered(self) -> None:
        if not self._rendered.isEmpty():
            self.update(self._rendered)
            self._rendered = QRectF()

    def settle(self) -> None:
        """The move through which it was stretched has ended."""
        if self._stretched_to:
            self._see(Sight(self._stretched_to))
        self._rendered = QRectF(self.boundingRect())
        self._renderer.add(self, after=None if self._outdated else 0)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        renderer, transform, whole = self._renderer, painter.deviceTransform(), self._whole
        merged, self._stretched_to = id(self) in renderer.merged, None
        if whole and self._settled and not merged and whole.copy_to(painter, transform):
            return
        if whole and renderer.moving and renderer.live and not (self._outdated or self.vast or renderer.opening):
            self._stretched_to = art.sharpness(painter)
            renderer.note_stretched(self)
            if not merged:
                whole.stretch_to(painter, smooth=False)
            return
        sight = self._sight_by(painter, widget)
        moved = self._see(sight)
        if not renderer.live:
            while self.render_more():
                pass
        elif self._outdated:
            self._catch_up()
        done = self._is_sharp()
        if not done and (moved or self._outdated or not renderer.has(self)):
            renderer.add(self, after=None if self._outdated else STEADY)
        if not (renderer.live and renderer.opening):
            self._settled = done and sight.window is None
            if not merged:
                self._draw(painter, transform, done)

    def _catch_up(self) -> None:
        seen = self._sight
        if self._renderer.animating:  # as large as it will be when it has grown
            self._sight = seen._replace(ratio=seen.ratio / max(self.scale(), 0.01))
        while self._at_once and self.render_more():
            pass
        if self._outdated and not self.vast:
            self._renderer.try_now(self)
        if not self._outdated:
            self._sight, self._rendered = seen, QRectF()

    def _nearest(self, painter: QPainter, ratio: float) -> Raster | None:
        """If that is the detail, what it leaves out is painted here."""
        whole, detail = self._whole, self._detail
        if not (whole and detail and ratio * ratio > whole.ratio * detail.ratio):
            return whole
        whole.stretch_around(painter, detail.place)
        return detail

    def _draw(self, painter: QPainter, transform: QTransform, done: bool) -> None:
        raster = self._nearest(painter, self._sight.ratio)
        if raster and not raster.copy_to(painter, transform):
            covered = transform.mapRect(raster.place)
            if done:  # turned by a half, its pixels still fit
                smooth = transform.isRotating() or not same_ratio(transform.m11(), transform.m22())
            else:
                smooth = self._renderer.may_smooth(covered.width() * covered.height())
            raster.stretch_to(painter, smooth=smooth)

    def _sight_by(self, painter: QPainter, widget: QWidget | None) -> Sight:
        ratio = art.sharpness(painter)
        if self.vast and widget and (zoom := self._renderer.zoom) > 1:
            return Sight(ratio, zoom, painter.worldTransform().inverted()[0].mapRect(QRectF(widget.rect())))
        return Sight(ratio)

    def _see(self, sight: Sight) -> bool:
        """Whether that is news."""
        before, self._sight = self._sight, sight
        resized = not same_ratio(before.ratio, sight.ratio)
        if resized and not self._outdated:
            self._drop_draft()
        if sight.window is None:
            self._detail = None
        return resized or before.window != sight.window

    def _is_sharp(self) -> bool:
        whole, detail = self._whole, self._detail
        retouched = bool(whole and whole.finished and (detail is None or detail.finished))
        return retouched and self._whole_fits() and self._detail_fits()

    def _whole_fits(self) -> bool:
        whole, sight = self._whole, self._sight
        return whole is not None and not self._outdated and same_ratio(whole.ratio, sight.ratio / sight.zoom)

    def _detail_fits(self) -> bool:
        detail, (ratio, _, window) = self._detail, self._sight
        if window is None:
            return True
        seen = window & self.boundingRect().adjusted(1, 1, -1, -1)
        return seen.isEmpty() or bool(detail and same_ratio(detail.ratio, ratio) and detail.place.contains(seen))

    def _next_draft(self) -> Raster | None:
        ratio, zoom, window = self._sight
        self._draft_is_detail = self._whole_fits()
        if not self._draft_is_detail:
            return self._new_raster(ratio / zoom, None)
        if window is None or self._detail_fits():
            return None
        return self._new_raster(ratio, _around(window, ratio, self.boundingRect()))

    def _discard_pixels(self) -> None:
        self._at_once |= self.has_pixels and self.isVisible()
        self._whole = self._detail = None
        self._drop_draft()
        self._outdated, self._settled = True, False

    def _drop_draft(self) -> None:
        if self._draft:
            self._draft.abandon()
        self._draft = None

    @cached_property
    def _renderer(self) -> RenderQueue:
        renderer = self.scene().findChild(RenderQueue)
        assert renderer is not None
        return renderer


def _around(window: QRectF, ratio: float, bounds: QRectF) -> QRectF:
    """As much of the `bounds` around the window as a detail holds."""
    size = window.size() * max(LEAST_DETAIL, sqrt(DETAIL_PIXELS / (window.width() * window.height())) / ratio)
    x = max(min(window.center().x() - size.width() / 2, bounds.right() - size.width()), bounds.left())
    y = max(min(window.center().y() - size.height() / 2, bounds.bottom() - size.height()), bounds.top())
    return QRectF(x, y, size.width(), size.height()) & bounds
