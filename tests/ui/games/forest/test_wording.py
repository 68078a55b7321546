import re
from dataclasses import replace
from functools import partial
from importlib.resources import files
from math import dist
from xml.etree import ElementTree

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.events import Rolled, TileTurned
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.previews.awards import AwardKind, Feat
from lanternwood.ui.games.forest import awards
from lanternwood.ui.games.forest.game_ui import GAME_UI
from lanternwood.ui.games.forest.names import (
    landmark_picture,
    mover_picture,
    space_name,
    treasure_name,
    treasure_picture,
    tree_name,
)
from lanternwood.ui.games.forest.painting.painter import paint
from lanternwood.ui.kit import art
from tests.core.forest.positions import heard, setup, step
from tests.ui.games.diagrams import Drawn
from tests.ui.games.forest.models import game_between_bots, model_of, opening

RESOURCES = files("lanternwood.resources")


def test_every_option_value_and_preset_has_its_words():
    worded = {name: set(option.values) for name, option in GAME_UI.options(board()).items()}
    assert worded == {option.name: set(option.values) for option in GAME.options}
    assert list(GAME_UI.presets()) == list(GAME.presets)


def test_no_two_spaces_or_trees_share_a_name():
    names = [
        *map(partial(space_name, board()), range(len(board().spaces))),
        *map(partial(tree_name, board()), board().tree_numbers),
    ]
    assert len(set(names)) == len(names)


def test_every_piece_has_a_picture_of_its_own_even_in_grey_at_48_pixels():
    names = [
        *map(treasure_picture, Treasure),
        *map(partial(landmark_picture, board()), board().tree_numbers),
        *map(mover_picture, range(6)),
    ]
    images = [art.pixmap(name, 48).toImage() for name in names]
    greys = {bytes(image.convertToFormat(image.Format.Format_Grayscale8).constBits()) for image in images}
    assert len(greys) == len(names)


def test_the_picture_of_the_board_paints_each_space_where_the_data_puts_it():
    uses = ElementTree.fromstring(paint(board())).findall("{*}use")[-len(board().spaces) :]
    painted = [(use.get("href"), use.get("transform")) for use in uses]
    kinds = dict.fromkeys(board().blue_spaces, "blue") | {
        board().star: "star",
        board().gate: "gate",
        board().key: "key",
    }
    assert painted == [
        (f"#{kinds.get(space, 'space')}", f"translate({x:g} {y:g})") for space, (x, y) in enumerate(board().spaces)
    ]


def test_the_rulebook_shows_every_treasure_and_agrees_with_the_board():
    book = RESOURCES.joinpath("rulebooks/forest.en.html").read_text(encoding="utf-8")
    pictures = set(re.findall(r'src="\.\./art/(.*?)\.svg"', book))
    assert pictures >= set(map(treasure_picture, Treasure))
    assert not any(art.natural_size(name).isEmpty() for name in pictures)
    assert f"is {board().distances(board().star)[board().key]} steps" in book


def lessons_taught(options, seed, at_once):
    """To a learner who takes hints, and reads so many lessons before each move."""
    chance, left, taught = SeededChance(seed), list(GAME_UI.lessons(board())), []
    state, _ = GAME.start(GAME_UI.guided_setup(options), chance)
    while (asked := GAME.asked(state)) is not None:
        model = model_of(state, 0)
        for lesson in [lesson for lesson in left if lesson.when(model)][:at_once]:
            left.remove(lesson)
            taught.append(lesson.title)
            assert lesson.points_at(model)
            assert all(map(Drawn(GAME_UI, model).shows, lesson.points_at(model)))
            assert not art.natural_size(lesson.picture).isEmpty()
        choices = GAME.legal(state)
        action = chance.pick(choices) if asked else GAME.hint(GAME.view(state, 0), choices).action
        state, _ = step(state, action, chance)
    return taught


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("preset", "own"),
    [("classic", {"Magic", "Sending home", "Two dice, two stops"}), ("first_game", {"One easy move"})],
)
def test_the_coach_teaches_the_preset_that_is_played_from_the_wish_to_the_right_tree(preset, own, seed):
    taught = lessons_taught(GAME.presets[preset], seed, 9)
    assert taught[0] == "The king's wish"
    assert set(taught) & {"Magic", "Sending home", "Two dice, two stops", "One easy move"} == own
    assert taught.index("A blue space is in reach") < taught.index("Only you can see this") < len(taught) - 1
    assert taught[-1] == "Tell the king"


@pytest.mark.parametrize("seed", range(5))
def test_a_learner_who_moves_after_each_first_lesson_is_still_taught_magic_and_sending_home(seed):
    assert {"Magic", "Sending home"} <= set(lessons_taught({}, seed, 1))


def test_the_feed_has_one_line_for_each_move_and_no_secret():
    past = [event for _, told in game_between_bots(setup(2, treasures_to_win="1")) for event in heard(told, None)]
    lines = GAME_UI.feed(replace(model_of(opening(2), None), past=tuple(past)))
    moves = [line for line in lines if " rolls " in line.text]
    assert [line.seat for line in moves] == [event.seat for event in past if isinstance(event, Rolled)]
    assert max(line.text.count(" stops ") for line in moves) == 1
    named = {it for it in Treasure for line in lines if treasure_name(it) in line.text}
    assert named == {event.wanted for event in past if isinstance(event, TileTurned)}


@pytest.mark.parametrize("kind", AwardKind)
def test_every_award_has_a_picture_and_claims_no_sole_record_when_tied(kind):
    award = awards.in_words(Feat(kind, 7, tied=True))
    assert not art.natural_size(award.picture).isEmpty()
    assert "More than" not in award.reason
    assert "7" in award.reason or kind is AwardKind.GOOD_COMPANY


def test_a_seats_help_is_shown_beside_its_score():
    view = GAME.view(opening(2, seat_options=({"simple_move": "on", "safe": "on"}, {})), None)
    pictures = [[badge.picture for badge in GAME_UI.standing(view, seat).badges] for seat in (0, 1)]
    assert pictures == [["forest/icons/simple_move", "forest/icons/safe"], []]


def test_a_space_goes_by_the_nearest_landmark():
    beside_the_pond = min(range(len(board().spaces)), key=lambda space: dist(board().spaces[space], (333, 476)))
    assert space_name(board(), beside_the_pond).endswith("by the swan pond")
