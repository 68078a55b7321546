"""Everything that lies on the table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.forest.board import Board
from lanternwood.core.forest.view import View
from lanternwood.ui.board.picture import Ground
from lanternwood.ui.games.forest.layout import HAND_AT_DICE
from lanternwood.ui.games.forest.scene.dice import Dice
from lanternwood.ui.games.forest.scene.king import King
from lanternwood.ui.games.forest.scene.movers import ON_THE_MOVE, Mover
from lanternwood.ui.games.forest.scene.spaces import Spaces
from lanternwood.ui.games.forest.scene.tiles import Tiles
from lanternwood.ui.games.forest.scene.trail import Trail
from lanternwood.ui.games.forest.scene.trees import TreePiece
from lanternwood.ui.kit import art
from lanternwood.ui.model.prompts import Preview
from lanternwood.ui.model.view_model import Avatar


class Pieces:
    def __init__(self, board: Board, players: Sequence[Avatar], parent: QGraphicsItem) -> None:
        width, height = board.size
        size = art.natural_size("forest/board")  # its woods go on beyond the board, equally on all sides
        self.ground = Ground("forest/board", size.width(), size.height(), parent)
        self.ground.setPos(width / 2, height / 2)
        self.spaces = Spaces(board, parent)
        self.trees = [TreePiece(board, tree, players, parent) for tree in board.tree_numbers]
        self.tiles = Tiles(parent)
        self.trail = Trail(parent)
        self.trail.setZValue(3)
        self.marks = Trail(parent)
        self.marks.setZValue(ON_THE_MOVE + 1)
        self.king = King(parent)
        self.movers = [Mover(seat, player, parent) for seat, player in enumerate(players)]
        self.dice = Dice()

    def draw(self, view: View, players: Sequence[Avatar]) -> None:
        """The players come anew each time, since a seat can pass to a newcomer."""
        for tree in self.trees:
            tree.draw(view, players)
        for mover in self.movers:
            mover.draw(view, players)
        self.tiles.draw(view)
        self.king.draw(view)
        self.dice.draw(view)
        self.clear_ways()

    def clear_ways(self) -> None:
        self.spaces.light(())
        self.lay_out(Preview())

    def lay_out(self, preview: Preview) -> None:
        """The way and its numbers lie under the movers, and pictures above them."""
        self.trail.follow(Preview(preview.path, [mark for mark in preview.marks if not mark.picture]))
        pictures = [mark for mark in preview.marks if mark.picture]
        self.marks.follow(Preview(marks=[mark for mark in pictures if mark.at != HAND_AT_DICE]))
        self.dice.hand.setVisible(any(mark.at == HAND_AT_DICE for mark in pictures))  # the dice do not zoom
