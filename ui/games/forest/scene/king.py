"""The king. He waits beside his tiles, and comes forward when he has something to say."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.view import Phase, View
from lanternwood.ui.board.motion import Curve, Motion, glide, grow, pause, together
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.board.scene import Layer
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import Mood, king_picture, treasure_picture
from lanternwood.ui.games.forest.scene.movers import ON_THE_MOVE
from lanternwood.ui.model.translation import tr

HEIGHT = 300
AT_REST = layout.KING_HEIGHT / HEIGHT
FORWARD = QPointF(950, 300)
"""Over the river, where he hides no tree."""


class King(Layer):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.figure = self._new_figure("asking")
        self._bubble = Picture("forest/hollow", 190, parent=self)
        self._bubble.setPos(165, -110)
        self._thought = Picture("forest/hollow", 140, parent=self._bubble)

    def draw(self, view: View) -> None:
        moods: dict[Phase, Mood] = {Phase.OVER: "crowning", Phase.WRONG_GUESS: "no"}
        self.figure.change(king_picture(moods.get(view.phase, "asking")))
        self.figure.setScale(AT_REST)
        self.setPos(*layout.KING)
        self.setZValue(1)
        self._think(None)

    def ask_for(self, wanted: Treasure) -> Iterator[Motion]:
        yield from self.come_forward("asking", treasure_picture(wanted))
        yield pause(1300)
        yield self.go_back()

    def come_forward(self, mood: Mood, thought: str) -> Iterator[Motion]:
        self.figure.hide()
        self.figure.deleteLater()
        self.figure = self._new_figure(mood)  # one that was painted small would blur as it grows
        self.setZValue(ON_THE_MOVE + 1)
        yield together(glide(self, FORWARD, 300), grow(self.figure, 1, 300))
        self._think(thought)

    def go_back(self) -> Motion:
        self._think(None)
        return together(glide(self, QPointF(*layout.KING), 300), grow(self.figure, AT_REST, 300, Curve.InOutQuad))

    def _new_figure(self, mood: Mood) -> Picture:
        figure = Picture(king_picture(mood), HEIGHT, parent=self)
        figure.setScale(AT_REST)
        figure.setZValue(-1)
        figure.setToolTip(tr("The king. Find the treasure on his tile, and tell him from the key."))
        return figure

    def _think(self, picture: str | None) -> None:
        self._thought.change(picture or "forest/hollow")
        self._bubble.setVisible(picture is not None)
