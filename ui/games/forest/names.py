"""What the things of the forest are called, and which picture shows each."""

from typing import Literal, TypeAlias

from lanternwood.core.forest.actions import ForestAction
from lanternwood.core.forest.board import CASTLE, VILLAGE, Board, Space, Treasure, Tree
from lanternwood.core.forest.view import View
from lanternwood.core.problems import phrase
from lanternwood.ui.model.translation import tr, worded
from lanternwood.ui.model.view_model import Avatar, ViewModel

ForestModel: TypeAlias = ViewModel[View, ForestAction]
Mood: TypeAlias = Literal["asking", "yes", "no", "crowning"]

TREASURES = {
    Treasure.SPINDLE: phrase("Sleeping Beauty's spindle"),
    Treasure.BRICK_HOUSE: phrase("The Three Little Pigs' brick house"),
    Treasure.BOOTS: phrase("The boots of Puss in Boots"),
    Treasure.BELT: phrase("The Brave Little Tailor's belt"),
    Treasure.BEANS: phrase("Jack's magic beans"),
    Treasure.COTTAGE: phrase("The witch's gingerbread cottage"),
    Treasure.SPINNING_WHEEL: phrase("Rumpelstiltskin's spinning wheel"),
    Treasure.MIRROR: phrase("Snow White's magic mirror"),
    Treasure.HOOD: phrase("Little Red Riding Hood's hood"),
    Treasure.GOLDEN_BALL: phrase("The Frog Prince's golden ball"),
    Treasure.HAIR: phrase("Rapunzel's golden hair"),
    Treasure.SLIPPER: phrase("Cinderella's glass slipper"),
    Treasure.CROWN: phrase("The Emperor's crown"),
}

# The preposition is part of each, so that it fits into any sentence in a language with cases.
LANDMARKS = {
    "beehive": phrase("by the beehive"),
    "signpost": phrase("by the signpost"),
    "well": phrase("by the well"),
    "toadstools": phrase("by the toadstools"),
    "pond": phrase("by the swan pond"),
    "cave": phrase("by the cave"),
    "stones": phrase("by the standing stones"),
    "campfire": phrase("by the campfire"),
    "hedgehog": phrase("by the hedgehog"),
    "tower": phrase("by the tower"),
    "deer": phrase("by the deer"),
    "woodpile": phrase("by the woodpile"),
    "mill": phrase("by the mill"),
    VILLAGE: phrase("in the village"),
    CASTLE: phrase("by the castle"),
}

ANIMALS = phrase("Fox"), phrase("Mouse"), phrase("Duck"), phrase("Frog"), phrase("Owl"), phrase("Rabbit")
"""By colour, as in `mover_picture`."""


def called(player: Avatar) -> str:
    """A child who cannot read goes by the animal that it sees, which every voice can pronounce."""
    return worded(ANIMALS[player.colour]) if player.listens else player.name


def treasure_name(treasure: Treasure) -> str:
    return worded(TREASURES[treasure])


def tree_place(board: Board, tree: Tree) -> str:
    """Such as “by the mill”."""
    return worded(LANDMARKS[board.trees[tree].landmark])


def tree_name(board: Board, tree: Tree) -> str:
    return tr("The tree $place", place=tree_place(board, tree))


def space_place(board: Board, space: Space) -> str:
    return worded(LANDMARKS[board.nearest_landmark(space)])


def space_name(board: Board, space: Space) -> str:
    """No two spaces share one."""
    if space == board.star:
        return tr("The star")
    if space == board.key:
        return tr("The key")
    if space == board.gate:
        return tr("The castle gate")
    if space in board.blue_spaces:
        return tr("The blue space $place", place=space_place(board, space))
    if space in board.bridges:
        return tr("Bridge $number", number=board.bridges.index(space) + 1)
    return tr("Space $number $place", number=space, place=space_place(board, space))


def space_explanation(board: Board, space: Space) -> str:
    if space == board.key:
        return tr("The key. End your whole move here, and you may name the tree that hides the king's wish.")
    lines = [space_name(board, space)]
    if space == board.star:
        lines.append(tr("Everyone starts here, and comes back here when sent home."))
    if space in board.blue_spaces:
        lines.append(tr("Stop here to look under the tree."))
    return "\n".join([*lines, tr("Steps to the key: $steps", steps=board.distances(board.key)[space])])


def treasure_picture(treasure: Treasure) -> str:
    return f"forest/treasures/{treasure}"


def landmark_picture(board: Board, tree: Tree) -> str:
    return f"forest/landmarks/{board.trees[tree].landmark}"


def mover_picture(colour: int) -> str:
    return f"forest/movers/{colour}"


def die_picture(face: int) -> str:
    return f"forest/dice/{face}"


def king_picture(mood: Mood) -> str:
    return f"forest/king/{mood}"


def icon(name: str) -> str:
    return f"forest/icons/{name}"
