"""The forest's scene, shown straight from the rules with no table in between."""

from PySide6.QtWidgets import QLabel, QWidget

from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.game import GAME
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.board.sprite_item import SpriteItem
from lanternwood.ui.games.forest.game_ui import GAME_UI
from lanternwood.ui.games.forest.names import treasure_name, treasure_picture
from lanternwood.ui.model.shapes import pictures_in
from lanternwood.ui.model.view_model import Avatar, ViewModel
from tests.core.forest.positions import STAR, playthrough, position

PLAYERS = tuple(Avatar(name, colour) for colour, name in enumerate(["Mia", "Ben", "Ada", "Tom", "Zoe", "Max"]))


def opening(seats=3, **options):
    """The king asks for the treasure under tree 0."""
    return position(*[STAR] * seats, **options)


def game_between_bots(game_setup):
    """Each state, with what was told on the way to it."""
    return ((state, told) for _, state, told in playthrough(game_setup, ["normal"] * game_setup.seats, seed=1))


def model_of(state, viewer):
    asked = GAME.asked(state)
    choices = tuple(GAME.legal(state)) if viewer == asked else ()
    return ViewModel(GAME.view(state, viewer), PLAYERS[: len(state.movers)], viewer, asked, choices)


def scene_for():
    return Scene(GAME_UI)


def shown(state, viewer=0):
    """A scene at this position, its sight, and its first prompt."""
    scene, model = scene_for(), model_of(state, viewer)
    return scene, model, ask(scene, model, None)


def treasures_in(pictures, words):
    return {it for it in Treasure if treasure_picture(it) in pictures or treasure_name(it) in words}


def treasures_told(scene):
    """Every treasure that an item holds, even a hidden one, or that any text names."""
    pictures = pictures_in(shape for item in scene.items() if isinstance(item, SpriteItem) for shape in item.shapes)
    return treasures_in(pictures, "\n".join(item.toolTip() for item in scene.items()))


def ask(scene, model, step=None):
    """Show a prompt, as the table does."""
    prompt = GAME_UI.prompt(model, step)
    scene.show_prompt(model, step, prompt)
    return prompt


def treasures_on(table):
    """In the scene, or in any label, tooltip or accessible text of the screen."""
    texts = [label.text() for label in table.findChildren(QLabel)]
    for widget in table.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
    words = "\n".join([*texts, table.log.toPlainText()])
    return treasures_told(table.view.stage) | {it for it in Treasure if treasure_name(it) in words}
