import dataclasses
import re
from functools import partial
from itertools import combinations, islice

import pytest
from msgspec.structs import replace

from lanternwood.core.forest.actions import EndTurn, Guess, Jump, PutBack, Shuffle, Walk
from lanternwood.core.forest.board import board
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Phase
from lanternwood.ui.games.forest.game_ui import GAME_UI
from lanternwood.ui.games.forest.layout import centre_of
from lanternwood.ui.games.forest.steps import WithDie, WithMagic
from lanternwood.ui.kit import art
from lanternwood.ui.model.pointing import way_to
from lanternwood.ui.model.view_model import Avatar
from tests.core.forest.positions import BEEHIVE, KEY, STAR, WELL, after, mixed_games, position, rolled, setup
from tests.ui.games.diagrams import Drawn
from tests.ui.games.forest.models import ask, game_between_bots, model_of, opening, scene_for, shown


def answers(scene, model, step=None, seen=None):
    """The actions that can be reached by following the choices, each of which must keep its promise."""
    prompt, seen = ask(scene, model, step), {None} if seen is None else seen
    assert not art.natural_size(prompt.icon).isEmpty()
    assert len({choice.name for choice in prompt.choices}) == len(prompt.choices)
    for choice in prompt.choices:
        assert all(scene.locate(anchor).isVisible() for anchor in [choice.at, *choice.also_at] if anchor)
        if not (choice.at and choice.at[0] in ("space", "tree")):
            assert not art.natural_size(choice.icon).isEmpty(), "a child who cannot read needs a picture"
    reached = {choice.action for choice in prompt.choices if choice.action}
    for choice in prompt.choices:
        if choice.action is None and choice.step not in seen:
            seen.add(choice.step)
            further = answers(scene, model, choice.step, seen)
            assert further >= set(choice.leads_to)
            reached |= further
    return reached


@pytest.mark.parametrize("movement", ["printed", "exact", "total"])
@pytest.mark.parametrize(("magic", "sending_home"), [("on", "on"), ("on", "off"), ("off", "on"), ("off", "off")])
def test_every_legal_action_and_no_other_can_be_chosen(movement, magic, sending_home):
    chosen = setup(3, movement=movement, magic=magic, sending_home=sending_home, treasures_to_win="1")
    scene, kinds = scene_for(), set()
    for state, _ in game_between_bots(chosen):
        model = model_of(state, GAME.asked(state))
        kind = state.phase, state.unused, frozenset(map(type, model.choices))
        if kind not in kinds:
            kinds.add(kind)
            assert answers(scene, model) == set(model.choices)
    assert {phase for phase, *_ in kinds} >= {Phase.ROLL, Phase.FIRST_LEG, Phase.LOOK, Phase.GUESS, Phase.OVER}


def on_the_key():
    return position(KEY, STAR)


def after_a_wrong_guess():
    return after(on_the_key(), Guess(1))


def in_a_reminder():
    return GAME.remind(replace(opening(), looked=((0,),) * 13))[0]


def blocked_on_doubles():
    return rolled(position(STAR, *board().neighbours(STAR), sending_home="off"), 1, 1)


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


def glowing(prompt):
    return {choice.at[1]: choice for choice in prompt.choices if choice.at and choice.at[0] == "space"}


def test_leg_by_leg_only_the_chosen_dies_spaces_glow():
    scene, model, prompt = shown(rolled(position(STAR, STAR), 4, 1))
    (slowly,) = (choice for choice in prompt.choices if choice.at is None)
    one = ask(scene, model, slowly.step)
    assert (one.text, {board().distances(STAR)[to] for to in glowing(one)}) == (
        "Mia, walk exactly 1, then exactly 4.",
        {1},
    )
    (swap,) = (choice for choice in one.choices if choice.at is None)
    four = ask(scene, model, swap.step)
    assert four.text == "Mia, walk up to 4, then exactly 1."
    assert {board().distances(STAR)[to] for to in glowing(four)} == {1, 2, 3, 4}
    assert not any(choice.then for choice in four.choices)


def test_the_key_eight_steps_away_is_one_choice_with_six_and_two():
    start = board().distances(KEY).index(8)
    state = rolled(position(start, STAR), 6, 2)
    choice = glowing(shown(state)[2])[KEY]
    assert after(state, choice.action, *choice.then).phase is Phase.GUESS


def test_pointing_at_a_destination_shows_both_legs_and_whom_they_send_home():
    (ahead,) = board().neighbours(STAR)
    _, model, prompt = shown(rolled(position(STAR, ahead, movement="exact"), 1, 1))
    home = glowing(prompt)[STAR]
    assert "Ben goes back to the star." in home.explanation
    pointed = Drawn(GAME_UI, model, prompt=prompt, pointed=home)
    assert pointed["trail",].shapes[0].loops == (tuple(centre_of(board(), space) for space in (STAR, ahead, STAR)),)
    assert "forest/icons/home" in pointed.pictures()
    at_rest = Drawn(GAME_UI, model, prompt=prompt)
    assert ("trail",) not in at_rest and "forest/icons/home" not in at_rest.pictures()


def test_where_routes_differ_the_player_picks_by_the_stop():
    scene, model, prompt = shown(rolled(position(35, STAR), 2, 3))
    between = ask(scene, model, glowing(prompt)[WELL].step)
    assert {choice.then[0].to for choice in between.choices} == {WELL}
    assert {"beehive" in choice.explanation for choice in between.choices} == {True, False}
    assert "beehive" in glowing(between)[BEEHIVE].explanation


def test_a_tree_means_its_space_on_foot_and_by_magic():
    scene, model, prompt = shown(rolled(position(35, STAR), 1, 1))
    for each in prompt, ask(scene, model, WithMagic()):
        assert {space: list(glowing(each)[space].also_at) for space in board().blue_spaces} == {
            space: [("tree", tree)] for space, tree in board().blue_spaces.items()
        }
    assert glowing(prompt)[WELL].action == Jump(WELL)


def test_a_space_that_cannot_be_chosen_says_why():
    (ahead,) = board().neighbours(STAR)
    *_, prompt = shown(rolled(position(STAR, ahead, seat_options=({}, {"safe": "on"})), 2, 3))
    assert prompt.obstacles["space", ahead] == "Ben stands here, so you cannot stop here."
    assert prompt.obstacles["space", KEY] == "Too far: it takes 28 steps, and you have 5."
    assert prompt.obstacles["tree", 2].startswith("Too far")


def test_a_seat_that_cannot_read_goes_by_its_animal():
    model = model_of(opening(2), 0)
    child = dataclasses.replace(model, players=(Avatar("Mia", 4, listens=True), model.players[1]))
    assert GAME_UI.prompt(child).text == "Owl, roll the dice!"


@pytest.mark.parametrize("seed", range(10))
def test_the_words_the_glow_and_the_hint_agree_with_the_legal_moves(seed):
    checked = 0
    for state, _ in islice(mixed_games([seed]), 160):
        model = model_of(state, GAME.asked(state))
        if not (walks := [action for action in model.choices if isinstance(action, Walk)]):
            continue
        prompt = GAME_UI.prompt(model)
        ends = {move[-1].to for walk in walks for move in whole_moves(state, walk)}
        trees = {walk.to for walk in walks} & set(board().blue_spaces)
        assert set(glowing(prompt)) == ends | trees | {it.to for it in model.choices if isinstance(it, Jump)}
        assert {at[1] for at in prompt.obstacles if at[0] == "space"} == set(range(len(board().spaces))) - set(
            glowing(prompt)
        )
        numbers = [int(number) for number in re.findall(r"\d+", prompt.text.replace(" one ", " 1 "))]
        assert numbers == list(state.unused)
        assert ("Doubles" in prompt.text) == (Shuffle() in model.choices)
        for face in {walk.die for walk in walks} if len(state.unused) == 2 else ():
            leg = GAME_UI.prompt(model, WithDie(face))
            assert {it.action for it in glowing(leg).values()} == {walk for walk in walks if walk.die == face}
            lengths = {len(it.preview.path) - 1 for it in glowing(leg).values()}
            assert f"up to {face}" in leg.text or (f"walk exactly {face}" in leg.text and lengths == {face})
        for space, choice in glowing(prompt).items():
            if choice.then:
                assert (choice.action, *choice.then) in whole_moves(state, choice.action)
                assert choice.preview.path[-1] == centre_of(board(), space) == centre_of(board(), choice.then[0].to)
        hint = GAME.hint(model.view, model.choices)
        move, prompt_at = (hint.action, *hint.then), partial(GAME_UI.prompt, model)
        way = way_to(move, prompt.choices, prompt_at)
        if way.action is None:
            way = way_to(move, prompt_at(way.step).choices, prompt_at)
        assert (way.action, *way.then) == move
        assert ("back to the star" in way.explanation) == ("sends someone home" in hint.reason)
        checked += 1
    assert checked > 20


def whole_moves(state, walk):
    """By the rules themselves: every way to finish the walking that begins with this leg."""
    if len(state.unused) == 1:
        return [(walk,)]
    state = after(state, walk)
    state = after(state, PutBack()) if state.phase is Phase.LOOK else state
    return [(walk, second) for second in GAME.legal(state)]


def test_naming_a_tree_asks_once_for_confirmation():
    scene, model, prompt = shown(on_the_key())
    assert not any(isinstance(choice.action, Guess) for choice in prompt.choices)
    (mill,) = (choice for choice in prompt.choices if choice.name == "The tree by the mill")
    asking = ask(scene, model, mill.step)
    assert "by the mill" in asking.text
    assert [choice.action for choice in asking.choices if choice.action] == list(mill.leads_to)


def test_spaces_and_trees_are_big_enough_to_hit_and_lie_apart_on_the_stage():
    scene, *_ = shown(opening())
    spots = [scene.locate(it.key) for it in scene.diagram.sprites if it.key[0] in ("space", "tree")]
    for box in (spot.mapToScene(spot.shape()).boundingRect() for spot in spots):
        assert scene.area.contains(box)
        assert min(box.width(), box.height()) >= 32
    for one, other in combinations([spot.sceneTransform().map(spot.shape()) for spot in spots], 2):
        assert not one.contains(other.boundingRect().center())
