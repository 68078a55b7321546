"""The forest's scene: it lays out the pieces, and hands each job to the part that does it."""

from collections.abc import Hashable, Iterator
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from lanternwood.core.forest.actions import ForestAction, Walk
from lanternwood.core.forest.events import ForestEvent
from lanternwood.core.forest.view import Movement, View
from lanternwood.core.game import Event
from lanternwood.ui import theme
from lanternwood.ui.board.choices import Choice, Prompt
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.forest.animations import Animations
from lanternwood.ui.forest.pieces import Pieces
from lanternwood.ui.forest.prompts import Naming, Prompts, chosen_die
from lanternwood.ui.forest.trees import CHOSEN
from lanternwood.ui.presentation import Player, Sight


class ForestScene(Scene[View, ForestAction]):
    coach_area = QRectF(12, 12, 300, 566)
    """The guided game runs from the middle of the forest to the castle."""

    def __init__(self, players: tuple[Player, ...]) -> None:
        super().__init__(players)
        self.setBackgroundBrush(QColor(theme.NIGHT))
        self.pieces = Pieces(players, self.board)
        self.addItem(self.pieces.dice)
        self._animations = Animations(self, self.pieces)
        self._asking: View | None = None
        self._die: int | None = None

    def draw(self, sight: Sight[View, ForestAction]) -> None:
        self.pieces.draw(sight.view, sight.players)

    def animate(self, event: Event, after: Sight[View, ForestAction]) -> Iterator[Motion]:
        self._asking = None
        self.pieces.clear_ways()
        for tree in self.pieces.trees:
            tree.forget(after.view)
        yield from self._animations.of(cast(ForestEvent, event), after.view)

    def prompt(self, sight: Sight[View, ForestAction], step: Hashable) -> Prompt:
        self._asking = sight.view
        self._die = chosen_die(sight, step)
        self.point_at(None)
        for tree in self.pieces.trees:
            tree.take(CHOSEN if step == Naming(tree.tree) else tree.pose_in(sight.view)).show(1)
        prompt = Prompts(sight, self.pieces).at(step)
        self.pieces.spaces.light({choice.at for choice in prompt.choices})
        return prompt

    def point_at(self, choice: Choice | None) -> None:
        if (view := self._asking) is None:
            return
        walk = choice.action if choice and isinstance(choice.action, Walk) else None
        self.pieces.trail.follow(view.path_of(walk) if walk else ())
        if view.options.movement is not Movement.TOTAL:
            self.pieces.dice.single_out(walk.die if walk else self._die)
