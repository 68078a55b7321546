"""The forest's scene: it lays out the pieces, and hands each job to the part that does it."""

from collections.abc import Hashable, Iterator
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.actions import ForestAction, Walk
from lanternwood.core.forest.events import ForestEvent
from lanternwood.core.forest.view import Movement, View
from lanternwood.core.game import Event
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.games.forest.prompts import Naming, chosen_die
from lanternwood.ui.games.forest.scene.animations import Animations
from lanternwood.ui.games.forest.scene.pieces import Pieces
from lanternwood.ui.games.forest.scene.trees import CHOSEN
from lanternwood.ui.kit import theme
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.view_model import Avatar, ViewModel


class ForestScene(Scene[View, ForestAction]):
    coach_area = QRectF(12, 12, 300, 566)
    """The guided game runs from the middle of the forest to the castle."""

    def __init__(self, players: tuple[Avatar, ...]) -> None:
        super().__init__(players)
        self.setBackgroundBrush(QColor(theme.NIGHT))
        self.pieces = Pieces(players, self.board)
        self.addItem(self.pieces.dice)
        self._animations = Animations(self, self.pieces)
        self._asking: View | None = None
        self._die: int | None = None

    def draw(self, model: ViewModel[View, ForestAction]) -> None:
        self.pieces.draw(model.view, model.players)

    def animate(self, event: Event, after: ViewModel[View, ForestAction]) -> Iterator[Motion]:
        self._asking = None
        self.pieces.clear_ways()
        for tree in self.pieces.trees:
            tree.forget(after.view)
        yield from self._animations.of(cast(ForestEvent, event), after.view)

    def show_prompt(self, model: ViewModel[View, ForestAction], step: Hashable, prompt: Prompt) -> None:
        self._asking = model.view
        self._die = chosen_die(model, step)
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
            case "die", face:
                return self.pieces.dice.spot_of(face)
        return {"stump": self.pieces.dice.spot, "tiles": self.pieces.tiles.spot}[anchor[0]]

    def point_at(self, choice: Choice | None) -> None:
        if (view := self._asking) is None:
            return
        walk = choice.action if choice and isinstance(choice.action, Walk) else None
        self.pieces.trail.follow(view.path_of(walk) if walk else ())
        if view.options.movement is not Movement.TOTAL:
            self.pieces.dice.single_out(walk.die if walk else self._die)
