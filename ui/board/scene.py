"""The base of every game's scene."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, Generic, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from lanternwood.core.game import A, Event, V
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.raster_item import RasterItem
from lanternwood.ui.board.render_queue import RenderQueue
from lanternwood.ui.model import palette
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.view_model import Avatar, ViewModel

STAGE = QRectF(0, 0, 1280, 590)
"""Always wholly in sight, one unit to a pixel at 1280×720. Other windows also show a little of what lies around it."""


class Layer(QGraphicsObject):
    """Paints nothing, and moves its children as one."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__()
        if parent is not None:
            self.setParentItem(parent)  # unlike the constructor, this keeps the item alive
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)

    def boundingRect(self) -> QRectF:
        return QRectF()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        """Qt never asks."""


class Hotspot(Layer):
    """An unseen shape that can be pointed at."""

    def __init__(self, outline: QPainterPath, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._outline = outline
        self._box = outline.boundingRect()

    def boundingRect(self) -> QRectF:
        return self._box

    def shape(self) -> QPainterPath:
        return self._outline


class Scene(QGraphicsScene, Generic[V, A]):
    """Shows view models and prompts. It knows no rule, handles no input, and keeps no secret.

    Children of `board` zoom and pan. Every other item stays where it is on the stage, above the board.
    An item explains itself through `setToolTip`, in plain text.
    """

    area = STAGE
    """The whole stage."""
    lists_players = False
    """It has a row for each player, at ("seat", s), so its screen needs no strip of seats."""
    tools_area = QRectF()
    """Kept free for the screen's buttons, if it `lists_players`."""
    board_area = STAGE
    """The part of the stage through which the board is seen."""
    glow_depth: float | None = None
    """The z-value of glows on the board, so that pawns and labels can lie above them. None is above all."""
    coach_area = QRectF(16, 16, 340, 558)
    """The coach's card lies at the top of this, where it hides the least."""

    def __init__(self, players: tuple[Avatar, ...]) -> None:
        super().__init__(self.area)
        self.players = players
        self.layers: Sequence[RasterItem] = ()
        """The board's vast items, which lie beneath all others. The first is the opaque ground."""
        self.renderer = RenderQueue(self)
        self.setBackgroundBrush(QColor(palette.NIGHT))
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.board = Layer()
        self.board.setZValue(-1000)
        self.addItem(self.board)
        self.overlay = Layer()
        """Above everything, and it does not zoom."""
        self.overlay.setZValue(1000)
        self.addItem(self.overlay)

    def draw(self, model: ViewModel[V, A]) -> None:
        """Make every item agree with `model`, whatever was shown before: replays and take-backs jump about."""
        raise NotImplementedError

    def notice(self, event: Event) -> None:
        """Hear of every event before it is animated, and also when it is not."""

    def animate(self, event: Event, after: ViewModel[V, A]) -> Iterator[Motion]:
        """Yield the motions that show `event`, one after another; `draw(after)` follows the action's last event.

        A generator that was begun is always run to its end, so it can add a passing item and then `discard` it.
        """
        raise NotImplementedError

    def show_prompt(self, model: ViewModel[V, A], step: Hashable, prompt: Prompt) -> None:
        """Set the items for a prompt, such as opening its tray. Follows every `draw`, and every choice of a step."""
        raise NotImplementedError

    def locate(self, anchor: Anchor) -> QGraphicsItem:
        """The item whose shape glows and can be clicked."""
        raise NotImplementedError

    def point_at(self, choice: Choice | None) -> None:
        """Preview the choice under the pointer or the keyboard's focus, such as the path to it."""

    def fit(self, scale: float, density: float) -> None:
        """The stage now has `scale` points to the unit, and the screen `density` pixels to the point."""

    def discard(self, item: QGraphicsObject) -> None:
        """Take an item off the stage for good."""
        item.hide()
        item.deleteLater()


AnyScene: TypeAlias = Scene[Any, Any]
