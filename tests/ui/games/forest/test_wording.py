import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.board import TREES, Treasure, blue_spaces, board, distances
from lanternwood.core.forest.game import GAME
from lanternwood.ui.games.forest.names import landmark_picture, mover_picture, space_name, treasure_picture, tree_name
from lanternwood.ui.games.forest.presentation import PRESENTATION
from lanternwood.ui.kit import art
from tests.core.forest.positions import step
from tests.ui.games.forest.models import model_of

RESOURCES = files("lanternwood.resources")


def test_every_option_value_and_preset_has_its_words():
    worded = {name: set(option.values) for name, option in PRESENTATION.options().items()}
    assert worded == {option.name: set(option.values) for option in GAME.options}
    assert list(PRESENTATION.presets()) == list(GAME.presets)


def test_no_two_spaces_or_trees_share_a_name():
    names = [*map(space_name, range(len(board().spaces))), *map(tree_name, TREES)]
    assert len(set(names)) == len(names)


def test_every_piece_has_a_picture_of_its_own_even_in_grey_at_48_pixels():
    names = [*map(treasure_picture, Treasure), *map(landmark_picture, TREES), *map(mover_picture, range(6))]
    images = [art.pixmap(name, 48).toImage() for name in names]
    greys = {bytes(image.convertToFormat(image.Format.Format_Grayscale8).constBits()) for image in images}
    assert len(greys) == len(names)


def test_the_picture_of_the_board_paints_each_space_where_the_data_puts_it():
    picture = ElementTree.fromstring(RESOURCES.joinpath("art/forest/board.svg").read_bytes())
    painted = [(use.get("href"), use.get("transform")) for use in picture.find("*[@id='spaces']")]
    kinds = dict.fromkeys(blue_spaces(), "blue") | {board().star: "star", board().gate: "gate", board().key: "key"}
    assert painted == [
        (f"#{kinds.get(space, 'space')}", f"translate({x:g} {y:g})") for space, (x, y) in enumerate(board().spaces)
    ]


def test_the_rulebook_shows_every_treasure_and_agrees_with_the_board():
    book = RESOURCES.joinpath("rulebooks/forest.en.html").read_text(encoding="utf-8")
    pictures = set(re.findall(r'src="\.\./art/(.*?)\.svg"', book))
    assert pictures >= set(map(treasure_picture, Treasure))
    assert not any(art.natural_size(name).isEmpty() for name in pictures)
    assert f"is {distances(board().star)[board().key]} steps" in book


@pytest.mark.parametrize("seed", range(5))
def test_the_coach_leads_a_learner_who_takes_hints_from_the_wish_to_the_right_tree(seed):
    chance, left, taught = SeededChance(seed), list(PRESENTATION.lessons()), []
    state, _ = GAME.start(GAME.guided, chance)
    while (asked := GAME.asked(state)) is not None:
        if lesson := next((lesson for lesson in left if lesson.when(model_of(state, 0))), None):
            left.remove(lesson)
            taught.append(lesson.title)
        choices = GAME.legal(state)
        action = chance.pick(choices) if asked else GAME.hint(GAME.view(state, 0), choices).action
        state, _ = step(state, action, chance)
    assert GAME.winners(state) == (0,)
    assert taught[:2] == ["The king's wish", "One die at a time"]
    assert taught.index("Only you can see this") < taught.index("You found it!") < taught.index("Tell the king")
