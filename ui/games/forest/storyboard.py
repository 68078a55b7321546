"""What the beats of both games in the forest share."""

from math import cos, pi, sin

from lanternwood.core.forest.board import Board, Path, Treasure
from lanternwood.core.game import A, V
from lanternwood.ui.games.forest import layout, names, pieces
from lanternwood.ui.games.forest.layout import ON_THE_MOVE
from lanternwood.ui.games.forest.names import Mood
from lanternwood.ui.model.beats import Beat, Beats, Motion, Storyboard, change, move, walk
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import Vector, towards
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.view_model import ViewModel

SPARKS = 10
KING = 300
"""His height when he comes forward."""
THOUGHT = 165, -110
"""From there."""


class ForestStoryboard(Storyboard[V, A]):
    def __init__(self, before: ViewModel[V, A], after: ViewModel[V, A], board: Board) -> None:
        super().__init__(before, after)
        self._board = board
        self._king_at_rest = Pose(*layout.king_place(board), ON_THE_MOVE + 1, layout.KING_HEIGHT / KING)
        self._king_forward = Pose(min(max(board.castle_at[0] - 161, 130), 1010), 300, ON_THE_MOVE + 1)

    def turn_up(self, before: Treasure | None, wanted: Treasure | None) -> Beats:
        """With None, the top tile is turned face down."""
        faces, self.focus = (pieces.tile(before), pieces.tile(wanted)), [layout.tiles_place(self._board)]

        def pose(part: float) -> Pose:
            return pieces.TOP_TILE._replace(scale=1 + 0.2 * sin(pi * part), breadth=max(0.02, abs(cos(pi * part))))

        yield self.play(520, Motion(("wish",), pose, lambda part: faces[part >= 0.5]))
        self.note(wanted=wanted)

    def king_says(self, thought: str) -> Beats:
        yield from self.king_comes("asking", thought)
        yield self.play(1300)
        yield self.play(300, self.king_goes())

    def king_comes(self, mood: Mood, thought: str) -> Beats:
        above = self._king_forward.at.moved(*THOUGHT)
        self.focus = [*self.focus, self._king_forward.at.moved(-90, 110), above.moved(60, -50)]
        self.hide(("king",))
        self.add(Sprite(("speaker",), picture(names.king_picture(mood), KING)))
        yield self.play(300, move(("speaker",), self._king_at_rest, self._king_forward))
        bubble = picture("forest/hollow", 190) + picture(thought, 140)
        self.add(Sprite(("thought",), bubble, Pose(*above, ON_THE_MOVE + 2)))

    def king_goes(self) -> Motion:
        self.hide(("thought",))
        return move(("speaker",), self._king_forward, self._king_at_rest)

    def walk(self, key: Anchor, path: Path, start: Pose, end: Pose) -> Beat:
        steps = [layout.centre_of(self._board, space).moved(0, -layout.FEET) for space in path[1:-1]]
        return self.play(170 * (len(path) - 1), walk(key, start, [*steps, end.at]))

    def fly(self, key: Anchor, start: Pose, end: Pose) -> Beats:
        yield from self.sparkle(start.at.moved(0, layout.FEET), 50, 300)
        yield self.play(650, move(key, start, end, arc=70))
        yield from self.sparkle(end.at.moved(0, layout.FEET), 50, 300)

    def sparkle(self, centre: Vector, reach: float, ms: float) -> Beats:
        burst = Sprite(("burst",), (), Pose(*centre, ON_THE_MOVE))
        sparks = [
            Sprite(("spark", n), picture("forest/spark", 20 + reach / 5), parent=burst.key) for n in range(SPARKS)
        ]
        ends = (towards(360 * n / SPARKS, reach * (1 if n % 2 else 0.65)) for n in range(SPARKS))
        flights = [change(spark, x=x, y=y) for spark, (x, y) in zip(sparks, ends, strict=True)]
        self.add(burst, *sparks)
        yield self.play(ms, change(burst, lambda part: part**3, opacity=0), *flights)


def tumble(place: int, face: int) -> Motion:
    def pose(part: float) -> Pose:
        left, bounce = (1 - part) ** 2, abs(sin(3 * pi * part)) * (1 - part)
        return Pose(
            layout.DICE[place] + left * (30 if place else -60), -70 * bounce, 1, turn=left * (540 if place else -450)
        )

    return Motion(
        ("die", place), pose, lambda part: pieces.die((face - 1 + int((1 - part) ** 2 * (9 + 2 * place))) % 6 + 1)
    )
