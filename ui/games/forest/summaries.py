"""What both games in the forest show on the End."""

from collections.abc import Sequence

from lanternwood.core.forest.board import Board, Treasure
from lanternwood.ui.games.forest.names import landmark_picture, treasure_name, treasure_picture, tree_place
from lanternwood.ui.model.game_ui import Award, Badge, Luck, Reveal
from lanternwood.ui.model.translation import tr


def badge_of(treasure: Treasure) -> Badge:
    return Badge(treasure_picture(treasure), treasure_name(treasure))


def album() -> list[Award]:
    return [Award("", treasure_picture(it), treasure_name(it), tr("Find it for the king")) for it in Treasure]


def under_the_trees(board: Board, trees: Sequence[Treasure | None]) -> Reveal:
    hidden = [
        Badge(
            treasure_picture(it),
            tr("$treasure, $place", treasure=treasure_name(it), place=tree_place(board, tree)),
            beneath=landmark_picture(board, tree),
        )
        for tree, it in enumerate(trees)
        if it
    ]
    return Reveal(tr("Under the trees"), hidden)


def dice_luck() -> Luck:
    return Luck(tr("Everyone's dice"), {face: str(face) for face in range(1, 7)})
