"""The two dice, on their tree stump."""

from math import pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from lanternwood.core.forest.view import Movement, Phase, View
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.board.scene import Hotspot
from lanternwood.ui.games.forest import layout
from lanternwood.ui.model.translation import tr

PLACES = [QPointF(*place) for place in layout.DICE]
WIDTH = 68
SPENT = 0.4
"""The opacity of a die that has been walked."""


class Dice(Picture):
    def __init__(self) -> None:
        super().__init__("forest/stump", 224, 139)
        self.setPos(*layout.STUMP)
        self._mat = Picture("forest/chosen", 86, 116, self)
        self.pair = [Picture("forest/dice/6", WIDTH, parent=self) for _ in PLACES]
        self.hand = Picture("table/point", 70, parent=self)
        self.hand.setPos(QPointF(*layout.HAND_AT_DICE) - self.pos())
        top = QPainterPath()
        top.addEllipse(QPointF(0, -12), 102, 56)
        self.spot = Hotspot(top, self)
        self._faces: tuple[int, ...] = ()

    def draw(self, view: View) -> None:
        self._faces = view.dice
        self.single_out(None)
        for place, die in enumerate(self.pair):
            face = view.dice[place] if view.dice else (5, 2)[place]
            die.change(f"forest/dice/{face}")
            die.setPos(PLACES[place])
            die.setOpacity(SPENT if _is_spent(place, view) else 1)
        self.setToolTip(tr("The dice show $one and $other.", one=view.dice[0], other=view.dice[1]) if view.dice else "")

    def showing(self, face: int) -> Picture:
        """Of doubles, the one that is still to be walked."""
        dice = [die for die, shown in zip(self.pair, self._faces, strict=True) if shown == face]
        return max(dice, key=Picture.opacity)

    def single_out(self, face: int | None) -> None:
        """Lay a mat with footprints under the die that the next leg will use."""
        self._mat.setVisible(face in self._faces)
        if face in self._faces:
            self._mat.setPos(self.showing(face).pos() + QPointF(0, 16))

    def tumble(self, faces: tuple[int, ...]) -> Motion:
        self.single_out(None)

        def show(progress: float) -> None:
            left = (1 - progress) ** 2
            bounce = abs(sin(3 * pi * progress)) * (1 - progress)
            for place, (die, face) in enumerate(zip(self.pair, faces, strict=True)):
                die.setOpacity(1)
                die.change(f"forest/dice/{(face - 1 + int(left * (9 + 2 * place))) % 6 + 1}")
                die.setRotation(left * (540 if place else -450))
                die.setPos(PLACES[place] + QPointF(left * (30 if place else -60), -70 * bounce))

        return Motion(750, show)


def _is_spent(place: int, view: View) -> bool:
    if (view.interrupted or view.phase) in (Phase.ROLL, Phase.FIRST_LEG):
        return False
    if view.movement_of(view.turn) is Movement.TOTAL or not view.dice:
        return True
    return view.dice[place] not in view.unused or (place == 0 and view.dice[0] == view.dice[1])
