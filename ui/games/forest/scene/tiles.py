"""The king's tiles, on the castle wall."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.view import View
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.board.scene import Hotspot, Layer
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import treasure_name, treasure_picture
from lanternwood.ui.model.translation import tr

WIDTH = 94
PILE = QPointF(6, 6), QPointF(4, 4), QPointF(2, 2)


class Tiles(Layer):
    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.setPos(*layout.TILES)
        self._pile = [Picture("forest/tile_back", WIDTH, parent=self) for _ in PILE]
        self.top = Picture("forest/tile_back", WIDTH, parent=self)
        self._treasure = Picture("forest/tile_back", WIDTH * 0.78, parent=self.top)
        pile = QPainterPath()
        pile.addRoundedRect(-WIDTH / 2 - 3, -WIDTH / 2 - 3, WIDTH + 10, WIDTH + 10, 14, 14)
        self.spot = Hotspot(pile, self)

    def draw(self, view: View) -> None:
        for depth, (tile, place) in enumerate(zip(self._pile, PILE, strict=True)):
            tile.setPos(place)
            tile.setVisible(len(PILE) - depth <= len(view.face_down))
        self._lay(view.wanted)
        self.top.setVisible(view.wanted is not None)
        if view.wanted:
            wish = tr("The king asks for: $treasure.", treasure=treasure_name(view.wanted))
            self.top.setToolTip("\n".join([wish, tr("Tiles beneath it: $count", count=len(view.face_down))]))

    def turn_up(self, wanted: Treasure | None) -> Motion:
        """With None, turn the top tile face down."""
        self.top.show()

        def show(progress: float) -> None:
            if progress >= 0.5:
                self._lay(wanted)
            swell = 1 + 0.2 * sin(pi * progress)
            self.top.setTransform(QTransform.fromScale(swell * max(0.02, abs(cos(pi * progress))), swell))

        return Motion(520, show)

    def shuffle(self) -> Motion:
        def show(progress: float) -> None:
            for depth, (tile, place) in enumerate(zip([*self._pile, self.top], [*PILE, QPointF()], strict=True)):
                swing = sin(pi * progress) * sin(4 * pi * progress + depth * pi / 2)
                tile.setPos(place + QPointF(56 * swing, 0))
                tile.setRotation(16 * swing if progress < 1 else 0)

        return Motion(900, show)

    def hand_over(self, parent: QGraphicsItem) -> Picture:
        """Take the top tile off the pile, as a piece of its own."""
        tile = Picture(self.top.name, WIDTH, parent=parent)
        Picture(self._treasure.name, WIDTH * 0.78, parent=tile)
        tile.setPos(self.pos())
        self._lay(None)
        return tile

    def _lay(self, wanted: Treasure | None) -> None:
        self.top.change("forest/tile_face" if wanted else "forest/tile_back")
        self._treasure.change(treasure_picture(wanted) if wanted else "forest/tile_back")
        self._treasure.setVisible(wanted is not None)
