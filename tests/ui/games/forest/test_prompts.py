from itertools import combinations

import pytest
from msgspec.structs import replace

from lanternwood.core.forest.actions import EndTurn, Guess, Jump, Shuffle, Walk
from lanternwood.core.forest.board import distances, neighbours
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Phase
from lanternwood.ui.board.scene import STAGE
from lanternwood.ui.kit import art
from tests.core.forest.positions import KEY, STAR, after, position, rolled, setup
from tests.ui.games.forest.models import ask, game_between_bots, model_of, opening, scene_for, shown


def answers(scene, model, step=None):
    """The actions that can be reached by following the choices, each of which must keep its promise."""
    prompt = ask(scene, model, step)
    assert not art.natural_size(prompt.icon).isEmpty()
    assert len({choice.name for choice in prompt.choices}) == len(prompt.choices)
    for button in (choice for choice in prompt.choices if choice.at is None):
        assert not art.natural_size(button.icon).isEmpty(), "a child who cannot read needs a picture"
    reached = {choice.action for choice in prompt.choices if choice.action}
    for choice in prompt.choices if step is None else ():
        if choice.action is None:
            further = answers(scene, model, choice.step)
            assert further >= set(choice.leads_to)
            reached |= further
    return reached


@pytest.mark.parametrize("movement", ["printed", "exact", "total"])
@pytest.mark.parametrize(("magic", "sending_home"), [("on", "on"), ("on", "off"), ("off", "on"), ("off", "off")])
def test_every_legal_action_and_no_other_can_be_chosen(movement, magic, sending_home):
    chosen = setup(3, movement=movement, magic=magic, sending_home=sending_home, treasures_to_win="1")
    scene, kinds = scene_for(3), set()
    for state, _ in game_between_bots(chosen):
        model = model_of(state, GAME.asked(state))
        kind = state.phase, state.unused, frozenset(map(type, model.choices))
        if kind not in kinds:
            kinds.add(kind)
            scene.draw(model)
            assert answers(scene, model) == set(model.choices)
    assert {phase for phase, *_ in kinds} >= {Phase.ROLL, Phase.FIRST_LEG, Phase.LOOK, Phase.GUESS, Phase.OVER}


def on_the_key():
    return position(KEY, STAR)


def after_a_wrong_guess():
    return after(on_the_key(), Guess(1))


def in_a_reminder():
    return GAME.remind(replace(opening(), looked=((0,),) * 13))[0]


def blocked_on_doubles():
    return rolled(position(STAR, *neighbours(STAR), sending_home="off"), 1, 1)


@pytest.mark.parametrize("rare", [on_the_key, after_a_wrong_guess, in_a_reminder, blocked_on_doubles])
def test_rare_questions_can_be_answered_and_others_are_told_who_decides(rare):
    scene, model, _ = shown(rare())
    assert answers(scene, model) == set(model.choices)
    *_, waiting = shown(rare(), viewer=1)
    assert "Mia" in waiting.text
    assert not waiting.choices
    assert not art.natural_size(waiting.icon).isEmpty()


def test_a_blocked_seat_is_offered_magic_or_the_end_of_its_turn():
    *_, prompt = shown(blocked_on_doubles())
    magic, end = prompt.choices
    assert {type(spell) for spell in magic.leads_to} == {Jump, Shuffle}
    assert end.action == EndTurn()


def dice_by_steps(prompt):
    walks = [choice.action for choice in prompt.choices if isinstance(choice.action, Walk)]
    return {distances(STAR)[walk.to]: walk.die for walk in walks}


def test_one_die_is_preselected_and_a_space_beyond_it_takes_the_other():
    *_, prompt = shown(rolled(position(STAR, STAR), 4, 2))
    assert dice_by_steps(prompt) == {1: 2, 2: 2, 3: 4, 4: 4}
    assert prompt.text == "Mia, walk up to 2, then exactly 4."


def test_choosing_the_other_die_swaps_them():
    scene, model, prompt = shown(rolled(position(STAR, STAR), 4, 2))
    (swap,) = (choice for choice in prompt.choices if choice.action is None)
    assert scene.locate(swap.at).parentItem().name == "forest/dice/4"
    swapped = ask(scene, model, swap.step)
    assert dice_by_steps(swapped) == {1: 4, 2: 4, 3: 4, 4: 4}
    assert swapped.text == "Mia, walk up to 4, then exactly 2."


def test_pointing_at_a_destination_shows_the_way_to_it():
    scene, _, prompt = shown(rolled(position(STAR, STAR), 4, 2))
    far = next(choice for choice in prompt.choices if choice.action and distances(STAR)[choice.action.to] == 4)
    scene.point_at(far)
    way = scene.pieces.trail.path
    assert (way[0], len(way), way[-1]) == (STAR, 5, far.action.to)
    scene.point_at(None)
    assert not scene.pieces.trail.isVisible()


def test_a_destination_says_whom_it_sends_home():
    (ahead,) = neighbours(STAR)
    *_, prompt = shown(rolled(position(STAR, ahead), 1, 2))
    (capture,) = (choice for choice in prompt.choices if choice.action == Walk(1, ahead))
    assert "Ben goes back to the star." in capture.explanation


def test_naming_a_tree_asks_once_for_confirmation():
    scene, model, prompt = shown(on_the_key())
    assert not any(isinstance(choice.action, Guess) for choice in prompt.choices)
    (mill,) = (choice for choice in prompt.choices if choice.name == "The tree by the mill")
    asking = ask(scene, model, mill.step)
    assert "by the mill" in asking.text
    assert [choice.action for choice in asking.choices if choice.action] == list(mill.leads_to)


def test_spaces_and_trees_are_big_enough_to_hit_and_lie_apart_on_the_stage():
    scene, *_ = shown(opening())
    spots = [*scene.pieces.spaces.spots, *(tree.spot for tree in scene.pieces.trees)]
    for box in (spot.sceneBoundingRect() for spot in spots):
        assert STAGE.contains(box)
        assert min(box.width(), box.height()) >= 32
    for one, other in combinations([spot.sceneTransform().map(spot.shape()) for spot in spots], 2):
        assert not one.contains(other.boundingRect().center())
