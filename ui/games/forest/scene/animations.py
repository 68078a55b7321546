"""How each event is seen to happen."""

from collections.abc import Iterator
from math import cos, pi, sin, tau
from typing import assert_never

from PySide6.QtCore import QPointF

from lanternwood.core.forest import events
from lanternwood.core.forest.view import View
from lanternwood.ui.board.motion import Curve, Motion, fade, glide, grow, pause, together, turn, walk
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.board.scene import AnyScene, Layer
from lanternwood.ui.games.forest.names import icon
from lanternwood.ui.games.forest.scene.movers import ON_THE_MOVE, Mover
from lanternwood.ui.games.forest.scene.pieces import Pieces
from lanternwood.ui.games.forest.scene.spaces import centre_of
from lanternwood.ui.games.forest.scene.trees import LIFTED, TreePiece

SPARKS = 10


class Animations:
    def __init__(self, scene: AnyScene, pieces: Pieces) -> None:
        self._scene = scene
        self._pieces = pieces

    def of(self, event: events.ForestEvent, after: View) -> Iterator[Motion]:
        trees, movers, tiles = self._pieces.trees, self._pieces.movers, self._pieces.tiles
        match event:
            case events.Rolled():
                yield self._pieces.dice.tumble(event.dice)
            case events.Walked():
                mover = movers[event.seat]
                mover.pick_up()
                steps = [centre_of(after.board, space) for space in event.path[1:-1]]
                yield walk(mover, [*steps, mover.place_on(event.path[-1], after)], 170, 10)
            case events.Jumped():
                mover = movers[event.seat]
                mover.pick_up()
                yield from self._sparkle(mover.pos(), 50, 300)
                yield glide(mover, mover.place_on(event.to, after), 650, arc=70)
                yield from self._sparkle(mover.pos(), 50, 300)
            case events.SentHome():
                mover = movers[event.seat]
                mover.pick_up()
                home = mover.place_on(after.board.star, after)
                yield together(glide(mover, home, 850, arc=80), turn(mover.figure, -720, 850))
                mover.figure.setRotation(0)
            case events.Shuffled():
                yield tiles.turn_up(None)
                yield tiles.shuffle()
            case events.TileTurned():
                yield tiles.turn_up(event.wanted)
                yield from self._pieces.king.ask_for(event.wanted)
            case events.Looked():
                yield trees[event.tree].take(LIFTED)
            case events.Saw():
                yield from self._uncover(trees[event.tree], event)
            case events.GuessedWrong():
                yield from self._refuse(trees[event.tree])
            case events.GuessedRight():
                yield from self._reward(event, after)
            case events.TreePutBack() | events.Reminded() | events.ReminderPutBack():
                yield self._settle_trees(after)
            case events.Won():
                yield from self._crown(movers[event.seat])
            case events.Passed() | events.ReminderGranted():
                yield pause(400)
            case _:
                assert_never(event)

    def _settle_trees(self, view: View) -> Motion:
        for tree in self._pieces.trees:
            tree.hollow.hold(view.shown[tree.tree])
        moving = (tree for tree in self._pieces.trees if tree.pose is not tree.pose_in(view))
        return together(*(tree.take(tree.pose_in(view), 300) for tree in moving))

    def _uncover(self, tree: TreePiece, saw: events.Saw) -> Iterator[Motion]:
        tree.hollow.hold(saw.treasure)
        tree.hollow.grow(0.7).show(1)
        yield tree.take(LIFTED, 260)

    def _refuse(self, tree: TreePiece) -> Iterator[Motion]:
        yield Motion(450, lambda progress: tree.fir.setRotation(10 * sin(6 * pi * progress)))
        yield from self._pieces.king.come_forward("no", "table/no")
        cross = Picture(icon("no"), 76, parent=tree)
        cross.setScale(0.2)
        yield grow(cross, 1)
        yield pause(900)
        yield together(fade(cross, 0), tree.take(LIFTED), self._pieces.king.go_back())
        self._scene.discard(cross)

    def _reward(self, right: events.GuessedRight, after: View) -> Iterator[Motion]:
        """F14: everyone sees the treasure, and the tile goes to the guesser."""
        tree = self._pieces.trees[right.tree]
        tree.hollow.hold(right.treasure)
        yield tree.take(LIFTED, 500)
        yield from self._pieces.king.come_forward("yes", "table/yes")
        yield from self._sparkle(tree.pos(), 100, 800)
        yield pause(500)
        yield self._pieces.king.go_back()
        tile = self._pieces.tiles.hand_over(self._scene.board)
        tile.setZValue(ON_THE_MOVE)
        winner = self._pieces.movers[right.seat].pos()
        yield together(glide(tile, winner, 600, arc=60), grow(tile, 0.2, 600, Curve.InBack))
        self._scene.discard(tile)
        yield self._settle_trees(after)

    def _crown(self, winner: Mover) -> Iterator[Motion]:
        king = self._pieces.king
        yield from king.come_forward("crowning", winner.figure.name)
        crown = Picture("forest/trophy", 110, parent=self._scene.board)
        crown.setPos(king.pos() + QPointF(60, 80))
        crown.setZValue(king.zValue() + 1)
        yield together(glide(crown, winner.pos() - QPointF(0, 48), 900, arc=90), grow(crown, 0.4, 900, Curve.InQuad))
        yield from self._sparkle(winner.pos(), 150, 900)
        yield king.go_back()
        self._scene.discard(crown)

    def _sparkle(self, centre: QPointF, reach: float, ms: float) -> Iterator[Motion]:
        burst = Layer(self._scene.board)
        burst.setPos(centre)
        burst.setZValue(ON_THE_MOVE)
        flights = []
        for number in range(SPARKS):
            angle, far = tau * number / SPARKS, reach * (1 if number % 2 else 0.65)
            spark = Picture("forest/spark", 20 + reach / 5, parent=burst)
            flights.append(glide(spark, QPointF(cos(angle), sin(angle)) * far, ms))
        yield together(*flights, Motion(ms, lambda progress: burst.setOpacity(1 - progress**3)))
        self._scene.discard(burst)
