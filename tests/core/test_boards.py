"""The board is a value: the rules and the bots play on whichever one the set-up carries."""

import copy
import pickle
from itertools import pairwise, zip_longest
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events as forest
from lanternwood.core.game import Received
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom import events as kingdom
from lanternwood.core.kingdom.together.events import Means, Travelled
from lanternwood.core.kingdom.together.previews.roads import roads
from lanternwood.core.problems import Problem
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import play_out
from tests.core.boards import BOARDS, SHORT, no_built_in_board  # noqa: F401

pytestmark = pytest.mark.parametrize("name", BOARDS)


def touch(board, one, other):
    """By the board's data alone, not by its tables."""
    if hasattr(board, "links"):
        return (one, other) in board.links or (other, one) in board.links
    (q, r), (s, t) = board.hexes[one], board.hexes[other]
    return max(abs(q - s), abs(r - t), abs(q + r - s - t)) == 1


def path_of(board, event):
    match event:
        case forest.Walked() | kingdom.Walked():
            return event.path
        case Travelled(_, start, end, Means.ROAD) if start != end:
            return roads(board)[start][end].fields
    return ()


def steps_walked(game, board, seed):
    """Yields after each action of three `hard` bots."""
    chance, bots = SeededChance(seed), [make_bot(game, "hard", seat, SeededChance(seat)) for seat in range(3)]
    state, told = game.start(Setup(3, SHORT[game.name], board=board), chance)
    while (seat := game.asked(state)) is not None:
        for news in told:
            for bot in bots if news.only is None else [bots[news.only]]:
                bot.notice(news.event)
        view, choices = game.view(state, seat), game.legal(state)
        game.check(Received(3, seat, view, seat, choices, [news.event for news in told]))
        assert game.hint(view, choices).action in choices
        state, told = game.play(state, bots[seat].choose(view, choices), chance)
        paths = [path_of(board, news.event) for news in told]
        yield [step for path in paths for step in pairwise(path)]
    assert game.winners(state)


@pytest.mark.usefixtures("no_built_in_board")
def test_hard_bots_play_two_boards_at_once(name):
    boards = BOARDS[name]
    both = list(zip_longest(*(steps_walked(GAMES[name], board, 1) for board in boards), fillvalue=()))
    for board, actions in zip(boards, zip(*both, strict=True), strict=True):
        steps = [step for action in actions for step in action]
        assert len(steps) > 10
        assert all(touch(board, *step) for step in steps)


def test_the_built_in_board_plays_alike_when_it_is_carried_as_data(name):
    game = GAMES[name]
    setups = [Setup(2, SHORT[name], board=board) for board in (None, msgspec.to_builtins(game.board(), str_keys=False))]
    assert len({play_out(game, setup, ["hard", "normal"], "1") for setup in setups}) == 1


@pytest.mark.usefixtures("no_built_in_board")
def test_a_view_keeps_its_board_when_copied_or_pickled_but_never_encodes_it(name):
    game, board = GAMES[name], BOARDS[name][0]
    state, _ = game.start(Setup(2, {}, board=board), SeededChance(1))
    view = game.view(state, 0)
    for same in (copy.deepcopy(view), pickle.loads(pickle.dumps(view)), game.imagine(view, SeededChance(2))):
        assert same.board is view.board
    assert msgspec.to_builtins(view.board) == msgspec.to_builtins(board)
    usual, _ = game.start(Setup(2, {}), SeededChance(1))
    assert msgspec.to_builtins(view).keys() == msgspec.to_builtins(game.view(usual, 0)).keys()
    assert msgspec.msgpack.encode(state.options).count(b"board") == 0


FAULTS = {
    "forest": {
        "star": lambda it: replace(it, star=999),
        r"trees\[0\].space": lambda it: replace(it, key=it.trees[0].space),
        r"links\[0\]": lambda it: replace(it, links=((0, -1), *it.links)),
        r"spaces\[30\]: No path": lambda it: replace(it, spaces=(*it.spaces, (5, 5))),
        "ring is too small": lambda it: replace(it, links=((0, 2), *it.links)),
        "trees: A forest needs": lambda it: replace(it, trees=()),
    },
    "kingdom": {
        "map: Its fields": lambda it: replace(it, mine=-1),
        "spinner: This must": lambda it: replace(it, spinner=()),
        "challenges: Every city": lambda it: replace(it, tiles=it.tiles[1:]),
        r"cities\[1\]: This city needs": lambda it: replace(it, cities=tuple(replace(c, name="A") for c in it.cities)),
        "animals": lambda it: replace(it, animals={}),
        "memories": lambda it: replace(it, memories={1: 500}),
    },
}


def test_a_board_that_cannot_be_played_is_refused_with_the_place(name):
    for place, spoil in FAULTS[name.removesuffix("-together")].items():
        with pytest.raises(Problem, match=place):
            GAMES[name].start(Setup(2, {}, board=spoil(BOARDS[name][0])), SeededChance(1))


def spoiled(data, dice):
    """With one value, at any depth, replaced or left out."""
    if not data or not isinstance(data, dict | list | tuple) or dice.random() < 0.1:
        return dice.choice([None, -1, 0, 1, 2, 7, 10**9, float("nan"), "", "x", (), {}, b"x", True])
    data = dict(data) if isinstance(data, dict) else list(data)
    key = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data[key] = spoiled(data[key], dice)
    if dice.random() < 0.1:
        del data[key]
    return data


def test_spoiled_data_is_refused_or_else_can_be_played(name):
    game, dice, refused = GAMES[name], Random(name), 0
    for seed in range(300):
        setup = Setup(2 + seed % 5, SHORT[name], board=spoiled(msgspec.to_builtins(BOARDS[name][0]), dice))
        try:
            assert not play_out(game, setup, ["normal"] * setup.seats, str(seed), most=3000).given_up
        except Problem as problem:
            assert problem.code == "board"
            refused += 1
    assert 150 < refused < 300


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_that_slips_still_makes_a_legal_move(name, level):
    game, chance = GAMES[name], SeededChance(1)
    for board in BOARDS[name] * 5:
        state, _ = game.start(Setup(2, SHORT[name], board=board), chance)
        bot = make_bot(game, level, 0, chance)
        for _ in range(60):
            if (seat := game.asked(state)) is not None:
                choices = game.legal(state)
                action = bot.choose(game.view(state, seat), choices) if seat == 0 else chance.pick(choices)
                assert action in choices
                state, _ = game.play(state, action, chance)
