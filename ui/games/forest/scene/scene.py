"""The forest's scene: it lays out the pieces, and hands each job to the part that does it."""

from collections.abc import Hashable, Iterator
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.actions import ForestAction
from lanternwood.core.forest.board import Board
from lanternwood.core.forest.events import ForestEvent
from lanternwood.core.forest.view import View
from lanternwood.core.game import Event
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.games.forest.scene.animations import Animations
from lanternwood.ui.games.forest.scene.pieces import Pieces
from lanternwood.ui.games.forest.scene.trees import CHOSEN
from lanternwood.ui.games.forest.steps import Naming, WithDie
from lanternwood.ui.model import palette
from lanternwood.ui.model.prompts import Anchor, Choice, Preview, Prompt
from lanternwood.ui.model.view_model import Avatar, ViewModel


class ForestScene(Scene[View, ForestAction]):
    coach_area = QRectF(12, 12, 300, 566)
    """The guided game runs from the middle of the forest to the castle."""
    glow_depth = 2
    """Above the trees, and below the route and the movers."""

    def __init__(self, board: Board, players: tuple[Avatar, ...]) -> None:
        super().__init__(players)
        self.setBackgroundBrush(QColor(palette.NIGHT))
        self.pieces = Pieces(board, players, self.board)
        self.layers = [self.pieces.ground]
        self.addItem(self.pieces.dice)
        self._animations = Animations(self, self.pieces)
        self._prompt: Prompt | None = None

    def draw(self, model: ViewModel[View, ForestAction]) -> None:
        self._prompt = None
        self.pieces.draw(model.view, model.players)

    def animate(self, event: Event, after: ViewModel[View, ForestAction]) -> Iterator[Motion]:
        self._prompt = None
        self.pieces.clear_ways()
        for tree in self.pieces.trees:
            tree.forget(after.view)
        yield from self._animations.of(cast(ForestEvent, event), after.view)

    def show_prompt(self, model: ViewModel[View, ForestAction], step: Hashable, prompt: Prompt) -> None:
        self._prompt = prompt
        self.pieces.dice.single_out(step.face if isinstance(step, WithDie) else None)
        self.point_at(None)
        for tree in self.pieces.trees:
            tree.take(CHOSEN if step == Naming(tree.tree) else tree.pose_in(model.view)).show(1)
        self.pieces.spaces.light({self.locate(choice.at) for choice in prompt.choices if choice.at})

    def locate(self, anchor: Anchor) -> QGraphicsItem:
        match anchor:
            case "space", space:
                return self.pieces.spaces.spots[space]
            case "tree", tree:
                return self.pieces.trees[tree].spot
            case "hollow", tree:
                return self.pieces.trees[tree].hollow.disc
            case "mover", seat:
                return self.pieces.movers[seat].figure
        return {"stump": self.pieces.dice.spot, "tiles": self.pieces.tiles.spot}[anchor[0]]

    def point_at(self, choice: Choice | None) -> None:
        if (prompt := self._prompt) is None:
            return
        shown = choice or prompt.automatic
        preview = shown.preview if shown and shown.preview else Preview()
        self.pieces.lay_out(Preview(preview.path, [*prompt.marks, *preview.marks]))
