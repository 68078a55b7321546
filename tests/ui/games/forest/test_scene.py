from itertools import product

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLineF

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import EndTurn, Guess, Jump, PutBack, Shuffle
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Phase
from lanternwood.ui.board.scene import STAGE
from lanternwood.ui.games.forest.game_ui import GAME_UI
from lanternwood.ui.games.forest.names import treasure_name, treasure_picture
from lanternwood.ui.model.game_ui import Guard
from lanternwood.ui.model.view_model import Avatar, ViewModel
from tests.core.forest.positions import KEY, STAR, WELL, after, heard, position, rolled, setup, step
from tests.ui.games.forest.models import (
    PLAYERS,
    ask,
    game_between_bots,
    model_of,
    opening,
    pictures_in,
    play_through,
    scene_for,
    shown,
    treasures_told,
)


def looking(**options):
    """Under the tree by the well, which does not hide the king's wish."""
    return after(rolled(opening(2, **options), 2, 2), Jump(WELL))


def test_f21_through_a_game_only_the_wish_and_an_open_look_are_ever_told():
    scene, looks = scene_for(2), 0
    for state, told in game_between_bots(setup(2, treasures_to_win="2")):
        if state.phase is Phase.OVER:
            break
        model = model_of(state, 0)
        play_through(scene, heard(told, 0), model)
        scene.draw(model)
        own_look = {state.trees[state.lifted]} if state.lifted is not None and state.turn == 0 else set()
        looks += len(own_look)
        assert treasures_told(scene, ask(scene, model, None)) == {state.wanted, *own_look}
        log = " ".join(GAME_UI.sentence(board(), event, PLAYERS) for event in heard(told, None))
        assert {it for it in Treasure if treasure_name(it) in log} <= {state.wanted}
    assert looks > 3


def test_f21_the_treasure_is_gone_before_the_first_frame_of_putting_back():
    state = looking()
    scene, *_ = shown(state)
    assert state.trees[2] in treasures_told(scene)
    covered, told = step(state, PutBack())
    next(scene.animate(told[0].event, model_of(covered, 0)))
    assert treasures_told(scene) == {state.wanted}


def test_the_prompt_of_a_look_can_be_read_aloud_without_giving_it_away():
    state = looking()
    *_, prompt = shown(state)
    *_, lucky = shown(replace(state, wanted=state.trees[2]))
    assert (prompt.text, prompt.icon) == (lucky.text, lucky.icon)
    assert (list(prompt.marks), [mark.picture for mark in lucky.marks]) == ([], ["forest/king/yes", "table/point"])
    assert treasure_name(state.trees[2]) not in prompt.text


def test_a_notebook_marks_the_tree_for_its_owner_alone():
    state = after(looking(notebook="on"), PutBack())
    scene, *_ = shown(state)
    assert scene.pieces.trees[2].note.isVisible()
    assert treasure_name(state.trees[2]) in GAME_UI.secrets_in_words(GAME.view(state, 0))
    assert not any(treasure_name(state.trees[2]) in item.toolTip() for item in scene.items())
    scene.draw(model_of(state, 1))
    assert treasures_told(scene) == {state.wanted}


def test_a_reminder_shows_each_seat_its_own_trees_and_then_covers_them():
    state, _ = GAME.remind(replace(opening(2), looked=((0,), (0, 1), (1,), *[()] * 10)))
    scene, *_ = shown(state)
    assert treasures_told(scene) == {state.wanted, *state.trees[:2]}
    state, told = step(state, PutBack())
    play_through(scene, heard(told, 1), model_of(state, 1))
    assert treasures_told(scene) == {state.wanted, *state.trees[1:3]}


def test_f21_every_tree_is_lifted_when_the_game_is_over():
    *_, (state, _) = game_between_bots(setup(2, treasures_to_win="1"))
    scene, model, _ = shown(state, viewer=None)
    assert tuple(tree.hollow.treasure for tree in scene.pieces.trees if tree.hollow.isVisible()) == state.trees
    trees, wishes = GAME_UI.reveals(model.view, PLAYERS)
    assert [thing.picture for thing in trees.things] == [treasure_picture(it) for it in state.trees]
    assert [thing.picture for thing in wishes.things] == [treasure_picture(it) for it in state.face_down]


def test_a_look_needs_a_curtain_and_a_walk_does_not():
    assert GAME_UI.curtain(model_of(opening(), None)) is None
    curtain = GAME_UI.curtain(model_of(looking(), None))
    assert curtain.guard is Guard.LOOK
    assert curtain.text.startswith("Everyone else, shut your eyes")


def test_a_notebook_gets_a_curtain_once_there_is_something_in_it():
    state = opening(notebook="on")
    assert GAME_UI.curtain(model_of(state, None)) is None
    looked = replace(state, looked=((0,), *[()] * 12))
    tile_won_by_another = opening(2, won=((), (Treasure.CROWN,)), notebook="on")
    for noted in looked, tile_won_by_another:
        assert any(GAME.view(noted, 0).notebook)
        assert GAME_UI.curtain(model_of(noted, None)).guard is Guard.NOTES


@pytest.mark.parametrize("tree", board().tree_numbers)
def test_neither_the_lifted_tree_nor_the_mover_hides_the_treasure(tree):
    scene, *_ = shown(replace(position(board().trees[tree].space, STAR), phase=Phase.LOOK, lifted=tree))
    piece = scene.pieces.trees[tree]
    assert STAGE.contains(piece.fir.scenePos())
    assert piece.zValue() > scene.pieces.movers[0].zValue()
    assert not piece.spot.sceneBoundingRect().contains(piece.scenePos())
    nearest = min(scene.pieces.trees, key=lambda each: QLineF(each.scenePos(), piece.fir.scenePos()).length())
    assert nearest is piece


def picture_of(scene):
    return sorted(
        (item.name, *(round(side) for side in item.sceneBoundingRect().getRect()), item.effectiveOpacity())
        for item in pictures_in(scene)
        if item.isVisible()
    )


def test_every_kind_of_event_is_animated_and_leaves_nothing_behind():
    reminded = GAME.remind(replace(opening(2), looked=((0,), *[()] * 12)))
    rare = [
        step(rolled(opening(2), 3, 3), Shuffle(), SeededChance(1)),
        step(position(KEY, STAR), Guess(1)),
        step(rolled(position(STAR, *board().neighbours(STAR), sending_home="off"), 1, 1), EndTurn()),
        reminded,
        step(reminded[0], PutBack()),
    ]
    scene, seen = scene_for(2), set()
    for state, told in [*rare, *game_between_bots(setup(2))]:
        model, news = model_of(state, 0), heard(told, 0)
        if fresh := set(map(type, news)) - seen:
            seen |= fresh
            play_through(scene, news, model)
            scene.draw(model)
            plain = scene_for(2)
            plain.draw(model)
            assert picture_of(scene) == picture_of(plain), news
            assert all(GAME_UI.sentence(board(), event, PLAYERS) for event in news)
    assert seen == set(events.ForestEvent.__args__)


def test_movers_who_share_the_star_or_the_key_stand_apart():
    for space, options in product((STAR, KEY), ({"sending_home": "off"}, {"safe": "on"})):
        scene, *_ = shown(position(*[space] * 6, **options))
        places = [mover.pos() for mover in scene.pieces.movers]
        assert all((one - other).manhattanLength() >= 30 for n, one in enumerate(places) for other in places[:n])


def test_a_seat_that_passes_to_a_newcomer_is_explained_by_its_new_name():
    scene, model, _ = shown(looking())
    assert sum("Mia" in item.toolTip() for item in scene.items()) >= 2  # her mover, and the tree that she has seen
    scene.draw(ViewModel(model.view, (Avatar("Cleo", 0), *model.players[1:]), model.viewer, model.asked))
    tips = [item.toolTip() for item in scene.items()]
    assert not any("Mia" in tip for tip in tips)
    assert sum("Cleo" in tip for tip in tips) >= 2
