"""The scene that draws any game's diagrams."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from lanternwood.ui.board.raster_item import RasterItem
from lanternwood.ui.board.render_queue import RenderQueue
from lanternwood.ui.board.sprite_item import SpriteItem
from lanternwood.ui.model.beats import Beat, Track
from lanternwood.ui.model.diagram import BOARD, FOREGROUND, Diagram, Display, Sprite
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.view_model import AnyViewModel


class Layer(QGraphicsObject):
    """Paints nothing, and moves its children as one."""

    def __init__(self, scene: QGraphicsScene, depth: float) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.setZValue(depth)
        scene.addItem(self)

    def boundingRect(self) -> QRectF:
        return QRectF()

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        """Qt never asks."""


class Scene(QGraphicsScene):
    """It knows no game, handles no input, and keeps nothing of a sprite that has left the diagram."""

    def __init__(self, game_ui: AnyGameUI) -> None:
        self.plan = game_ui.stage
        self.area, self.board_area = QRectF(*self.plan.area), QRectF(*self.plan.board)
        super().__init__(self.area)
        self.layers: list[RasterItem] = []
        """The board's vast items, which lie beneath all others. The first is the opaque ground."""
        self.renderer = RenderQueue(self)
        self.setBackgroundBrush(QColor(self.plan.background))
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.board, foreground, self.overlay = (Layer(self, depth) for depth in range(3))
        """The overlay is for the screen's own items. Only the board zooms."""
        self.board.setTransformOriginPoint(self.board_area.center())
        self.diagram = Diagram((), lambda _: "", ())
        self._game_ui, self._display = game_ui, Display()
        self._roots = {BOARD: self.board, FOREGROUND: foreground}
        self._items: dict[Anchor, SpriteItem] = {}
        self.sprite_items = self._items.values()
        self._shown: dict[Anchor, Sprite] = {}
        self._beat: Beat | None = None
        self._drawn_from: tuple[AnyViewModel, Display] | None = None
        self._moving: Sequence[Track] = ()
        self._progress = 1.0
        self._pings: Sequence[Sprite] = ()

    @property
    def drawn(self) -> bool:
        return self._beat is not None

    def show_beat(self, beat: Beat, progress: float = 1) -> None:
        """Whatever was shown before: replays and take-backs jump about."""
        if self._display.prompt:
            self._display = Display(scale=self._display.scale)
        self._beat, self._progress = beat, progress
        self._draw()

    def show_prompt(self, model: AnyViewModel, step: Hashable, prompt: Prompt) -> None:
        self._beat, self._display = Beat(0, model), Display(prompt, step, scale=self._display.scale)
        self._draw()

    def point_at(self, choice: Choice | None) -> None:
        """Preview the choice under the pointer or the keyboard's focus, such as the path to it."""
        if self._display.prompt and choice is not self._display.pointed:
            self._display = replace(self._display, pointed=choice)
            self._draw()

    def show_pings(self, pings: Sequence[Sprite]) -> None:
        self._pings = pings
        self._draw()

    def fit(self, scale: float, density: float) -> None:
        """The stage now has `scale` points to the unit, and the screen `density` pixels to the point."""
        self._display = replace(self._display, scale=scale)
        self._draw()
        for item in self._items.values():
            if item.painted and not item.isVisible():
                item.prepare(scale * density)

    def move(self, progress: float) -> None:
        """Within the beat."""
        self._progress = progress
        for track in self._moving:
            item, pose = self._items[track.key], track.pose_at(progress)
            if track.route:
                start, end = (self.locate(key).scenePos() for key in track.route)
                on_route = start + (end - start) * pose.along
                pose = pose.to((pose.x + on_route.x(), pose.y + on_route.y()))
            if track.looks:
                item.dress(track.look_at(progress))
            item.take(pose)

    def locate(self, anchor: Anchor) -> SpriteItem:
        """The item whose shape glows and can be clicked. It is hidden while its sprite is not in the diagram."""
        if anchor not in self._items:
            self._items[anchor] = SpriteItem(self.board, lambda: self._explain(anchor))
        return self._items[anchor]

    def _explain(self, anchor: Anchor) -> str:
        return self.diagram.explain(anchor) if anchor in self._shown else ""

    def _draw(self) -> None:
        if (beat := self._beat) is None:
            return
        if not (self._drawn_from and self._drawn_from[0] is beat.model and self._drawn_from[1] is self._display):
            self.diagram = self._game_ui.diagram(beat.model, self._display)
            self._drawn_from = beat.model, self._display
            self.board.setScale(self.plan.board.width / self._game_ui.bounds(beat.model.view.board).width)
        sprites = {sprite.key: sprite for sprite in (*self.diagram.sprites, *beat.extras, *self._pings)}
        before, self._shown = self._shown, sprites
        for key in before.keys() - sprites.keys():
            self._items[key].clear()
        tracks = {track.key: track for track in beat.tracks if track.key in sprites}
        moved = {track.key for track in self._moving}
        for key, sprite in sprites.items():
            if sprite == before.get(key) and key not in moved:
                continue
            item, track = self.locate(key), tracks.get(key)
            item.stand_for(sprite, self._roots.get(sprite.parent) or self._items[sprite.parent])
            if not (track and track.looks):
                item.dress(sprite.shapes)
            if not track:
                item.take(sprite.pose)
            if item.vast and item not in self.layers:
                self.layers.append(item)
        self._moving = [*tracks.values()]
        self.move(self._progress)
