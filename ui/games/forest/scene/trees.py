"""A tree, and what it hides. A treasure that may not be shown is not kept here at all (F21)."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.board import Board, Treasure, Tree
from lanternwood.core.forest.view import View
from lanternwood.ui.board.motion import Curve, Motion, glide, grow, together, turn
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.board.scene import Hotspot, Layer
from lanternwood.ui.games.forest import layout
from lanternwood.ui.games.forest.names import king_picture, mover_picture, treasure_picture, tree_name
from lanternwood.ui.games.forest.scene.movers import ON_THE_MOVE
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.model.view_model import Avatar

TOKEN = 29
OUTLINE = (0, -38), (21, -6), (33, 25), (9, 30), (7, 37), (-7, 37), (-9, 30), (-33, 25), (-21, -6)


class Pose(NamedTuple):
    rise: float
    tilt: float
    size: float
    opening: float
    """The scale of the hollow beneath it."""


STANDING = Pose(0, 0, 1, 0.01)
CHOSEN = Pose(5, 0, 1.1, 0.01)
LIFTED = Pose(layout.LIFT, 20, layout.LIFTED_SIZE, 1)
ASIDE = Pose(37, 20, 0.5, 0.73)
"""Small enough for all 13 to be open at once."""


class Medallion(Layer):
    """A treasure on a disc, or a question mark for one that somebody else is looking at."""

    def __init__(self, width: float, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.treasure: Treasure | None = None
        self.disc = Picture("forest/hollow_hidden", width, parent=self)
        self._picture = Picture("forest/hollow_hidden", width * 0.76, parent=self)

    def hold(self, treasure: Treasure | None) -> None:
        self.treasure = treasure
        self.disc.change("forest/hollow" if treasure else "forest/hollow_hidden")
        self._picture.change(treasure_picture(treasure) if treasure else "forest/hollow_hidden")
        self._picture.setVisible(treasure is not None)

    def explain(self, text: str) -> None:
        self.disc.setToolTip(text)

    def grow(self, to: float, ms: float = 0, curve: Curve = Curve.OutBack) -> Motion:
        """Each picture is scaled by itself, which keeps it sharp in motion."""
        return together(grow(self.disc, to, ms, curve), grow(self._picture, to, ms, curve))


class TreePiece(Layer):
    def __init__(self, board: Board, tree: Tree, players: Sequence[Avatar], parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.tree = tree
        self.pose = STANDING
        self._players = players
        self.setPos(QPointF(*board.trees[tree].at))
        self._halo = Picture("forest/halo", 136, parent=self)
        self.hollow = Medallion(88, self)
        self.fir = Picture("forest/tree", layout.TREE_HEIGHT, parent=self)
        self.note = Medallion(50, self)
        self._wish = Picture(king_picture("yes"), 44, parent=self.note)
        self._wish.setPos(30, -16)
        self._lookers = [_token(player, self) for player in players]
        self.spot = Hotspot(_outline(), self.fir)
        self._way_up = QPointF(*layout.way_up(board, tree))

    def draw(self, view: View, players: Sequence[Avatar]) -> None:
        self._players = players
        shown, noted = view.shown[self.tree], view.notebook[self.tree]
        self.hollow.hold(shown)
        self.take(self.pose_in(view)).show(1)
        self.note.hold(noted)
        self.note.setVisible(noted is not None and self.pose is STANDING)
        lookers = view.looked[self.tree]
        for seat, token in enumerate(self._lookers):
            token.setVisible(seat in lookers and self.pose is STANDING)
        for place, seat in enumerate(lookers):
            row, column = divmod(place, 3)
            in_row = min(3, len(lookers) - 3 * row)
            self._lookers[seat].setPos((column - (in_row - 1) / 2) * (TOKEN - 6), 27 - row * (TOKEN - 6))
        self.note.setY(-10 if len(lookers) <= 3 else -28)
        self._wish.setVisible(noted is not None and noted == view.wanted)
        self._explain(view)

    def forget(self, view: View) -> None:
        """Drop at once whatever `view` does not show, before anything moves."""
        if view.shown[self.tree] is None:
            self.hollow.hold(None)
        if view.notebook[self.tree] is None:
            self.note.hold(None)
            self.note.hide()
        self._explain(view)

    def pose_in(self, view: View) -> Pose:
        if view.lifted == self.tree:
            return LIFTED
        return ASIDE if view.shown[self.tree] else STANDING

    def take(self, pose: Pose, ms: float = 380) -> Motion:
        self.pose = pose
        opens = pose in (LIFTED, ASIDE)
        if opens:
            for mark in self.note, *self._lookers:
                mark.hide()
        self._halo.setVisible(pose is CHOSEN)
        self.setZValue(1 if pose is STANDING else ON_THE_MOVE)  # no mover may stand in front of a treasure
        movement = together(
            glide(self.fir, self._way_up * pose.rise, ms),
            turn(self.fir, pose.tilt * self._way_up.x(), ms),
            grow(self.fir, pose.size, ms, Curve.InOutQuad),
            self.hollow.grow(pose.opening, ms, Curve.OutBack if opens else Curve.InQuad),
        )

        def show(progress: float) -> None:
            movement.show(progress)
            self.hollow.setVisible(opens or progress < 1)

        return Motion(ms, show)

    def _explain(self, view: View) -> None:
        """Never with its treasure, since explanations are read aloud."""
        lines = [tree_name(view.board, self.tree)]
        if lookers := view.looked[self.tree]:
            lines.append(tr("Seen by: $names", names=listed(self._players[seat].name for seat in lookers)))
        else:
            lines.append(tr("Nobody has looked under it yet."))
        self.spot.setToolTip("\n".join(lines))
        self.hollow.explain("\n".join(lines))


def _token(player: Avatar, parent: QGraphicsItem) -> Picture:
    """The mark of a seat that has looked: its animal on a pale disc, which needs no colour to be told apart."""
    disc = Picture("forest/token", TOKEN, parent=parent)
    Picture(mover_picture(player.colour), TOKEN - 2, parent=disc)
    return disc


def _outline() -> QPainterPath:
    outline = QPainterPath()
    outline.addPolygon([QPointF(x, y) for x, y in OUTLINE])
    outline.closeSubpath()
    return outline
