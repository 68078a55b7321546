from dataclasses import replace as with_
from itertools import combinations, pairwise, product
from math import dist

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events
from lanternwood.core.forest.actions import EndTurn, Guess, Jump, PutBack, Roll, Shuffle
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.view import Phase
from lanternwood.ui.games.forest.game_ui import GAME_UI
from lanternwood.ui.games.forest.names import treasure_name, treasure_picture
from lanternwood.ui.model.game_ui import Guard
from lanternwood.ui.model.view_model import Avatar
from tests.core.forest.positions import KEY, STAR, WELL, after, heard, position, rolled, setup, step
from tests.ui.games.diagrams import Drawn, beats_of
from tests.ui.games.forest.models import PLAYERS, game_between_bots, model_of, opening, shown, treasures_in


def looking(**options):
    """Under the tree by the well, which does not hide the king's wish."""
    return after(rolled(opening(2, **options), 2, 2), Jump(WELL))


def drawn(state, viewer=0, **display):
    model = model_of(state, viewer)
    return Drawn(GAME_UI, model, prompt=GAME_UI.prompt(model), **display)


def told(picture):
    return treasures_in(picture.pictures(), picture.explanations())


def beats(before, news, state, viewer=0):
    return [
        beat for _, beat in beats_of(GAME_UI, model_of(before, viewer), heard(news, viewer), model_of(state, viewer))
    ]


def test_every_space_tree_and_mover_is_drawn_where_the_board_has_it():
    picture = drawn(position(35, WELL, KEY))
    assert [picture.place(("space", n)) for n in range(len(board().spaces))] == list(board().spaces)
    assert [picture.place(("tree", n)) for n in board().tree_numbers] == [site.at for site in board().trees]
    for seat, space in enumerate((35, WELL, KEY)):
        assert picture.place(("mover", seat)).moved(0, 12) == board().spaces[space]
        assert f"forest/movers/{seat}" in picture.pictures(("mover", seat))


def test_the_dice_and_the_wish_are_those_of_the_view():
    state = rolled(opening(), 3, 5)
    picture = drawn(state)
    assert [picture.pictures(("die", place)) for place in (0, 1)] == [{"forest/dice/3"}, {"forest/dice/5"}]
    assert treasure_picture(state.wanted) in picture.pictures(("wish",))


def test_a_phone_shows_no_dice_but_those_of_this_turn():
    wrong_guess = after(replace(position(KEY, STAR), dice=(3, 5)), Guess(1))
    for state, expected in ((rolled(opening(), 3, 5), True), (wrong_guess, False), (opening(), False)):
        assert drawn(state, handheld=True).shows(("die", 0)) == expected


def test_f21_through_a_game_only_the_wish_and_an_open_look_are_ever_told():
    looks = 0
    for (before, _), (state, news) in pairwise(game_between_bots(setup(2, treasures_to_win="2"))):
        if state.phase is Phase.OVER:
            break
        own_look = {state.trees[state.lifted]} if state.lifted is not None and state.turn == 0 else set()
        looks += len(own_look)
        assert told(drawn(state)) == {state.wanted, *own_look}
        assert told(drawn(state, handheld=True)) == {state.wanted}
        for beat in beats(before, news, state):
            assert told(Drawn(GAME_UI, beat, 0)) <= {before.wanted, state.wanted, *own_look}
            assert told(Drawn(GAME_UI, beat, handheld=True)) <= {before.wanted, state.wanted}
        log = " ".join(GAME_UI.sentence(board(), event, PLAYERS) for event in heard(news, None))
        assert {it for it in Treasure if treasure_name(it) in log} <= {state.wanted}
    assert looks > 3


def test_the_prompt_of_a_look_can_be_read_aloud_without_giving_it_away():
    state = looking()
    *_, prompt = shown(state)
    *_, lucky = shown(replace(state, wanted=state.trees[2]))
    assert (prompt.text, prompt.icon) == (lucky.text, lucky.icon)
    assert (list(prompt.marks), [mark.picture for mark in lucky.marks]) == ([], ["forest/king/yes", "table/point"])
    assert treasure_name(state.trees[2]) not in prompt.text


def test_a_notebook_marks_the_tree_for_its_owner_alone():
    state = after(looking(notebook="on"), PutBack())
    assert treasure_picture(state.trees[2]) in drawn(state).pictures(("notes", 2))
    assert treasure_name(state.trees[2]) in GAME_UI.secrets_in_words(GAME.view(state, 0))
    assert treasure_name(state.trees[2]) not in drawn(state).explanations()
    assert told(drawn(state, 1)) == {state.wanted}


def test_a_reminder_shows_each_seat_its_own_trees_and_then_covers_them():
    first, _ = GAME.remind(replace(opening(2), looked=((0,), (0, 1), (1,), *[()] * 10)))
    assert told(drawn(first)) == {first.wanted, *first.trees[:2]}
    second, news = step(first, PutBack())
    for _, beat in beats_of(GAME_UI, model_of(first, 0), heard(news, 1), model_of(second, 1)):
        assert told(Drawn(GAME_UI, beat)) == {first.wanted, *first.trees[1:3]}


def test_f21_every_tree_is_lifted_when_the_game_is_over():
    *_, (state, _) = game_between_bots(setup(2, treasures_to_win="1"))
    for picture in (drawn(state, None), drawn(state, handheld=True)):
        for tree, treasure in enumerate(state.trees):
            assert picture.shows(("hollow", tree)) and treasure_picture(treasure) in picture.pictures(("hollow", tree))
    trees, wishes = GAME_UI.reveals(model_of(state, None).view, PLAYERS)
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
    picture = drawn(replace(position(board().trees[tree].space, STAR), phase=Phase.LOOK, lifted=tree))
    fir, hollow = picture.place(("tree", tree)), picture.place(("hollow", tree))
    assert fir.y > 0 and dist(fir, hollow) > 50
    assert picture["site", tree].pose.depth > picture["mover", 0].pose.depth
    assert min(board().tree_numbers, key=lambda each: dist(board().trees[each].at, fir)) == tree


def test_every_kind_of_event_has_beats_and_a_sentence_and_leaves_the_pieces_where_the_view_has_them():
    seen_one = replace(opening(2), looked=((0,), *[()] * 12))
    reminded, blocked = (
        GAME.remind(seen_one),
        rolled(position(STAR, *board().neighbours(STAR), sending_home="off"), 1, 1),
    )
    rare = [
        (doubles := rolled(opening(2), 3, 3), step(doubles, Shuffle(), SeededChance(1))),
        (position(KEY, STAR), step(position(KEY, STAR), Guess(1))),
        (blocked, step(blocked, EndTurn())),
        (seen_one, reminded),
        (blocked, called := GAME.last_round.call(blocked, 0)),
        (called[0], step(called[0], EndTurn())),
        (reminded[0], step(reminded[0], PutBack())),
    ]
    seen = set()
    for before, (state, news) in [*rare, *((one[0], other) for one, other in pairwise(game_between_bots(setup(2))))]:
        staged = [*beats_of(GAME_UI, model_of(before, 0), heard(news, 0), model_of(state, 0))]
        seen |= {type(event) for event, beat in staged if beat.ms}
        assert all(GAME_UI.sentence(board(), event, PLAYERS) for event, _ in staged)
        if staged and state.phase is not Phase.OVER:
            last, expected = Drawn(GAME_UI, staged[-1][1]), drawn(state)
            for key in [("mover", 0), ("mover", 1), ("wish",), *(("tree", tree) for tree in board().tree_numbers)]:
                assert last.place(key) == expected.place(key), (key, news)
            assert last.pictures(("wish",)) == expected.pictures(("wish",))
    assert seen == set(events.ForestEvent.__args__)


def test_a_walk_passes_every_space_of_its_path():
    before = rolled(position(35, STAR), 2, 4)
    state, news = step(before, max(GAME.legal(before), key=lambda walk: len(GAME.view(before, 0).path_of(walk))))
    path, walk = news[0].event.path, beats(before, news, state)[0]
    for index, space in enumerate(path):
        feet = Drawn(GAME_UI, walk, index / (len(path) - 1)).place(("mover", 0)).moved(0, 12)
        assert dist(feet, board().spaces[space]) < 6


def test_the_dice_tumble_and_come_to_rest_on_what_was_rolled():
    state, news = step(opening(), Roll(), SeededChance(1))
    tumble = beats(opening(), news, state)[0]
    faces = [Drawn(GAME_UI, tumble, part / 10).pictures(("die", 0)).pop() for part in range(11)]
    assert len(set(faces)) > 3 and faces[-1] == f"forest/dice/{state.dice[0]}"


def test_f14_a_right_guess_shows_its_treasure_to_a_watchers_phone():
    before = position(KEY, STAR)
    state, news = step(before, Guess(0))
    pictures = [Drawn(GAME_UI, beat, handheld=True) for beat in beats(before, news, state, None)]
    assert any(
        it.shows(("hollow", 0)) and treasure_picture(before.wanted) in it.pictures(("hollow", 0)) for it in pictures
    )


def test_movers_who_share_the_star_or_the_key_stand_apart():
    for space, options in product((STAR, KEY), ({"sending_home": "off"}, {"safe": "on"})):
        picture = drawn(position(*[space] * 6, **options))
        assert all(dist(*pair) >= 30 for pair in combinations([picture.place(("mover", seat)) for seat in range(6)], 2))


def test_a_seat_that_passes_to_a_newcomer_is_explained_by_its_new_name():
    scene, model, prompt = shown(looking())
    assert sum("Mia" in item.toolTip() for item in scene.items()) >= 2  # her mover, and the tree that she has seen
    scene.show_prompt(with_(model, players=(Avatar("Cleo", 0), *model.players[1:])), None, prompt)
    tips = [item.toolTip() for item in scene.items()]
    assert not any("Mia" in tip for tip in tips)
    assert sum("Cleo" in tip for tip in tips) >= 2


def test_being_sent_home_and_a_new_wish_are_news_until_my_next_roll():
    past = events.SentHome(0, 35, 1), events.Shuffled(2), events.Rolled(1, (1, 2))

    def news(*more, seat=0):
        return GAME_UI.news_for(with_(model_of(opening(), seat), past=(*past, *more)), [seat])

    assert news() == ["Ben sends Mia back to the star.", "Ada shuffles the king's tiles."]
    assert news(seat=2) == news(events.Rolled(0, (1, 2))) == []
