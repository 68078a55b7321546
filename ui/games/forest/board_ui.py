"""A forest in the lobby and in the workshop."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from lanternwood.core.boards import Fault
from lanternwood.core.forest.board import Board, Season
from lanternwood.core.forest.previews import editing
from lanternwood.ui.games.forest import layout, names, pieces, trees
from lanternwood.ui.model import palette
from lanternwood.ui.model.board_ui import BoardUI, Entry, Tool
from lanternwood.ui.model.diagram import Pose, Sprite, picture
from lanternwood.ui.model.geometry import Rect, Vector, around
from lanternwood.ui.model.shapes import OVAL, Plate, Shapes, path
from lanternwood.ui.model.translation import tr

KEY_STEP = 18


class ForestBoardUI(BoardUI[Board]):
    bots = "easy"

    def first_name(self) -> str:
        return tr("My forest")

    def area(self, board: Board) -> Rect:
        return layout.STAGE.board

    def scenery(self, board: Board) -> Sequence[Sprite]:
        firs = (Sprite(("tree", tree), trees.fir(board), Pose(*site.at, 1)) for tree, site in enumerate(board.trees))
        dice = (
            Sprite(("die", face), pieces.die(face), Pose(*Vector(*board.dice_at).moved(across, -20), 2))
            for face, across in zip((5, 2), layout.DICE, strict=True)
        )
        return [pieces.ground(board), *firs, pieces.king(board, "asking"), pieces.stump(board), *dice]

    def tools(self) -> Mapping[str, Tool]:
        return {
            "move": Tool(tr("Move"), "table/point", tr("Drag a space, a tree, the river, the castle or the dice.")),
            "path": Tool(tr("Path"), names.icon("route"), tr("Drag from one space to another to draw a path.")),
            "tree": Tool(tr("Tree"), "forest/tree", tr("Plant a tree beside a path.")),
            "river": Tool(tr("River"), "table/river", tr("Drag across the board to draw the river.")),
            "rub": Tool(tr("Rub out"), "table/rubber", tr("Press a tree, a space, a path or the river to rub it out.")),
        }

    def apply(self, board: Board, tool: str, stroke: Sequence[Vector]) -> Board:
        points = [complex(*at) for at in stroke]
        match tool:
            case "move":
                thing = editing.thing_at(board, points[0])
                return editing.moved(board, thing, points[-1] - points[0]) if thing and points[1:] else board
            case "path":
                return editing.with_path(board, points)
            case "tree":
                return editing.with_tree(board, points[-1])
            case "river":
                return editing.with_river(board, points)
        return editing.rubbed_out(board, points[-1])

    def sketch(self, shown: Board, board: Board) -> Shapes:
        def lines(of: Board) -> set[tuple[Vector, Vector]]:
            return {(Vector(*of.spaces[one]), Vector(*of.spaces[other])) for one, other in of.links}

        old, new = ({(it.kind, it.at): it.number for it in editing.things(each)} for each in (shown, board))
        shapes: Shapes = tuple(
            Plate(around(48, at=at), palette.veil(palette.NIGHT, 0.7), radius=OVAL) for _, at in old.keys() - new
        )
        if board.river != shown.river and board.water[1:]:
            shapes += (path([Vector(at.real, at.imag) for at in board.water], edge=palette.WATER, width=44),)
        shapes += tuple(path(line, edge=palette.PATH, width=25) for line in lines(board) - lines(shown))
        for kind, at in sorted(new.keys() - old):
            number = new[kind, at]
            if kind == "space":
                fill = palette.WATER if number in board.blue_spaces else palette.PAPER
                shapes += (Plate(around(36, at=at), fill, palette.INK, OVAL, 2),)
            elif kind == "tree":
                shapes += picture(trees.fir(board)[0].name, layout.TREE_HEIGHT, at)
            elif kind == "landmark":
                shapes += picture(f"forest/landmarks/{board.trees[number].landmark}", 58, at)
            elif kind != "river":
                shapes += picture("forest/stump" if kind == "dice_at" else names.king_picture("asking"), 200, at)
        return shapes

    def entries(self, board: Board) -> Mapping[str, Entry]:
        seasons = {Season.SUMMER: tr("Summer"), Season.AUTUMN: tr("Autumn"), Season.WINTER: tr("Winter")}
        return {"season": Entry(tr("Season"), board.season, choices={str(it): name for it, name in seasons.items()})}

    def with_entry(self, board: Board, key: str, text: str) -> Board:
        return replace(board, season=Season(text))

    def place_of(self, board: Board, fault: Fault) -> Vector:
        return Vector(*fault.at)

    def things(self, board: Board) -> Sequence[tuple[Vector, str]]:
        found = [(Vector(*board.castle_at), tr("The castle")), (Vector(*board.dice_at), tr("The dice"))]
        found += ((Vector(*site.at), names.tree_name(board, tree)) for tree, site in enumerate(board.trees))
        return found + [(Vector(*at), tr("Space $number", number=space)) for space, at in enumerate(board.spaces)]

    def step(self, at: Vector, across: int, down: int) -> Vector:
        return at.moved(KEY_STEP * across, KEY_STEP * down)


BOARD_UI = ForestBoardUI()
