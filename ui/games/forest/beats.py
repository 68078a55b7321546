"""How each event is seen to happen."""

from collections.abc import Iterator
from math import pi, sin
from typing import assert_never

from lanternwood.core.forest import events
from lanternwood.core.forest.actions import ForestAction
from lanternwood.core.forest.board import Space, Tree
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Seat
from lanternwood.core.tuples import put
from lanternwood.ui.games.forest import layout, names, pieces, trees
from lanternwood.ui.games.forest.layout import ON_THE_MOVE
from lanternwood.ui.games.forest.names import ForestModel
from lanternwood.ui.games.forest.storyboard import ForestStoryboard, tumble
from lanternwood.ui.model.beats import Beat, Beats, Motion, change, ease, move, overshoot
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.last_round import LAST_ROUND


class ForestBeats(ForestStoryboard[View, ForestAction]):
    def __init__(self, before: ForestModel, after: ForestModel) -> None:
        super().__init__(before, after, before.view.board)
        self._stances = [trees.stance_of(self.view, tree) for tree in self._board.tree_numbers]
        for part in ("shown", "notebook"):  # F21: what is covered again goes before anything moves
            pairs = zip(getattr(self.view, part), getattr(self.after, part), strict=True)
            self.note(**{part: tuple(old and new for old, new in pairs)})

    def of(self, event: events.ForestEvent) -> Beats:
        match event:
            case events.Rolled():
                self.note(dice=event.dice, phase=Phase.FIRST_LEG)
                yield self.play(750, *map(tumble, range(2), event.dice))
            case events.Walked(seat, path):
                yield self.walk(("mover", seat), path, *self._put(seat, path[-1]))
            case events.Jumped(seat, _, to):
                yield from self.fly(("mover", seat), *self._put(seat, to))
            case events.SentHome(seat):
                start, end = self._put(seat, self._board.star)
                yield self.play(850, move(("mover", seat), start, end._replace(turn=-720), arc=80))
            case events.Shuffled():
                yield from self.turn_up(self.view.wanted, None)
                pile = [
                    tile
                    for tile in pieces.tiles(self._board, None, len(self.view.face_down))
                    if tile.parent == ("tiles",)
                ]
                yield self.play(900, *(_swing(tile._replace(pose=tile.pose._replace(opacity=1))) for tile in pile))
            case events.TileTurned(wanted):
                yield from self.turn_up(self.view.wanted, wanted)
                yield from self.king_says(names.treasure_picture(wanted))
            case events.Looked(_, tree):
                yield self._lift(tree, 380, phase=Phase.LOOK, unused=self.after.unused)
            case events.Saw(_, tree, treasure):
                self._stances[tree] = trees.LIFTED._replace(opening=0.7)
                yield self._lift(tree, 260, phase=self.after.phase, shown=put(self.view.shown, tree, treasure))
            case events.GuessedWrong():
                yield from self._refuse(event.tree)
            case events.GuessedRight():
                yield from self._reward(event)
            case events.TreePutBack() | events.Reminded() | events.ReminderPutBack():
                after = self.after
                self.note(lifted=after.lifted, shown=after.shown, phase=after.phase, interrupted=after.interrupted)
                yield self.play(300, *self._trees_settle())
            case events.Won(seat):
                yield from self._crown(seat)
            case events.LastRoundCalled():
                yield from self.king_says(LAST_ROUND)
            case events.CutShort(winners):
                for seat in winners:
                    yield from self._crown(seat)
                if not winners:
                    yield from self.king_says(LAST_ROUND)
            case events.Passed() | events.ReminderGranted():
                yield self.play(400)
            case _:
                assert_never(event)
        yield self.end()

    def _put(self, seat: Seat, space: Space) -> tuple[Pose, Pose]:
        """The mover's poses on its way from where it is."""
        start = pieces.mover_pose(self.view, seat)._replace(depth=ON_THE_MOVE)
        self.note(movers=put(self.view.movers, seat, space))
        end = pieces.mover_pose(self.view, seat)
        self.focus = [start.at, end.at]
        return start, end

    def _feet(self, seat: Seat) -> Vector:
        return layout.mover_place(self.view, seat, self.view.movers[seat])

    def _lift(self, tree: Tree, ms: float, **facts: object) -> Beat:
        self.note(lifted=tree, **facts)
        return self.play(ms, *self._trees_settle())

    def _trees_settle(self) -> Iterator[Motion]:
        """Each tree goes to where the view has it."""
        for tree, old in enumerate(self._stances):
            if (new := trees.stance_of(self.view, tree)) != old:
                self._stances[tree] = new
                yield from trees.motions(self._board, tree, old, new)

    def _refuse(self, tree: Tree) -> Beats:
        self.focus = [at := layout.tree_centre(self._board, tree)]
        yield self.play(450, Motion(("tree", tree), lambda part: Pose(depth=2, turn=10 * sin(6 * pi * part))))
        yield from self.king_comes("no", "table/no")
        self.add(cross := Sprite(("cross",), picture(names.icon("no"), 76), Pose(*at, ON_THE_MOVE + 1)))
        yield self.play(250, move(cross.key, cross.pose._replace(scale=0.2), cross.pose, overshoot))
        yield self.play(900)
        self.note(lifted=tree, phase=Phase.WRONG_GUESS)
        yield self.play(380, change(cross, opacity=0), *self._trees_settle(), self.king_goes())

    def _reward(self, right: events.GuessedRight) -> Beats:
        """F14: everyone sees the treasure, and the tile goes to the guesser."""
        hidden, self.focus = self.view.shown, [at := layout.tree_centre(self._board, right.tree)]
        yield self._lift(right.tree, 500, shown=put(hidden, right.tree, right.treasure))
        yield from self.sparkle(at, 100, 800)
        yield from self.king_comes("yes", "table/yes")
        yield self.play(500)
        yield self.play(300, self.king_goes())
        self.release()
        self.note(wanted=None)
        self.add(
            tile := Sprite(("prize",), pieces.tile(right.treasure), Pose(*layout.tiles_place(self._board), ON_THE_MOVE))
        )
        x, y = self._feet(right.seat)
        yield self.play(600, change(tile, arc=60, x=x, y=y, scale=0.2))
        self.release()
        self.note(won=self.after.won, lifted=None, shown=hidden)
        yield self.play(300, *self._trees_settle())

    def _crown(self, seat: Seat) -> Beats:
        self.focus = [feet := self._feet(seat)]
        yield from self.king_comes("crowning", names.mover_picture(self.model.players[seat].colour))
        crown = Sprite(
            ("crown",), picture("forest/trophy", 110), Pose(*self._king_forward.at.moved(60, 80), ON_THE_MOVE + 3)
        )
        self.add(crown)
        yield self.play(900, change(crown, ease, 90, x=feet.x, y=feet.y - 48, scale=0.4))
        yield from self.sparkle(feet, 150, 900)
        yield self.play(300, self.king_goes())


def _swing(tile: Sprite) -> Motion:
    def pose(part: float) -> Pose:
        swing = sin(pi * part) * sin(4 * pi * part + tile.pose.depth * pi / 2)
        return tile.pose._replace(x=tile.pose.x + 56 * swing, turn=16 * swing)

    return Motion(tile.key, pose)
