"""The forest's scene, shown straight from the rules with no table in between."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QLabel, QWidget

from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.game import GAME
from lanternwood.ui.board.picture import Picture
from lanternwood.ui.games.forest.game_ui import GAME_UI
from lanternwood.ui.games.forest.names import treasure_name, treasure_picture
from lanternwood.ui.games.forest.scene.scene import ForestScene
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


def scene_for(seats):
    return ForestScene(board(), PLAYERS[:seats])


def shown(state, viewer=0):
    """A scene at this position, its sight, and its first prompt."""
    scene, model = scene_for(len(state.movers)), model_of(state, viewer)
    scene.draw(model)
    return scene, model, ask(scene, model, None)


def play_through(scene, events, after):
    for event in events:
        for motion in scene.animate(event, after):
            for progress in 0.3, 1:
                motion.show(progress)


def pictures_in(scene):
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return [item for item in scene.items() if isinstance(item, Picture)]


def treasures_told(scene, prompt=None):
    """Every treasure that an item holds, even a hidden one, or that any text names."""
    pictures = {item.name for item in pictures_in(scene)}
    texts = [item.toolTip() for item in scene.items()]
    if prompt:
        pictures |= {prompt.icon, *(mark.picture for mark in prompt.marks)}
        texts += [prompt.text, *(choice.name + choice.explanation for choice in prompt.choices)]
    words = "\n".join(texts)
    return {it for it in Treasure if treasure_picture(it) in pictures or treasure_name(it) in words}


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
