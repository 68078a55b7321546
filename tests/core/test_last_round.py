"""F26, K43."""

from collections import Counter

import pytest

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom import events as kingdom
from lanternwood.core.problems import Problem
from lanternwood.core.setup import Setup
from lanternwood.core.table import Table


def cut_at(game, seats, seed, step):
    """The last table, and every event. The first seat is left to chance."""
    table, told = Table.start(game, Setup(seats, {}).with_defaults(game.options), bytes([seed]) * 32)
    bots, events = [make_bot(game, "normal", seat, SeededChance(seed)) for seat in range(seats)], []
    while True:
        events += [each.event for each in told]
        for seat, bot in enumerate(bots):
            [bot.notice(each.event) for each in told if each.only in (None, seat)]
        if table.asked is None:
            return table, events
        if table.step == step:
            table, told = table.after("last_round")
            assert table.may_take_back is None
            with pytest.raises(Problem, match="already coming to its end"):
                table.after("last_round")
        else:
            table, told = table.after(bots[table.asked].choose(game.view(table.state, table.asked), table.choices))


def test_the_forest_ends_after_equally_many_turns_and_counts_tiles():
    game, kinds = GAMES["forest"], set()
    for seed in range(40):
        table, _ = cut_at(game, seats := 2 + seed % 4, seed, 4 * seed)
        outcome, tiles = game.outcome(table.state), [*map(len, table.state.won)]
        assert outcome.cut_short == (max(tiles) < 3)
        assert outcome.winners == tuple(seat for seat in range(seats) if tiles[seat] == max(tiles) > 0)
        if outcome.cut_short:
            assert table.state.turns % seats == 0
            kinds.add(min(len(outcome.winners), 2))
    assert kinds == {0, 1, 2}


def test_the_kingdom_ends_after_equally_many_turns_and_still_places_its_tiles():
    game, placed_late = GAMES["kingdom"], 0
    for seed in range(16):
        table, events = cut_at(game, seats := 2 + seed % 4, seed, 9 * seed)
        turns = Counter(each.seat for each in events if isinstance(each, kingdom.TurnBegan | kingdom.TurnSkipped))
        assert len(turns) == seats and len(set(turns.values())) == 1
        assert game.outcome(table.state).cut_short and isinstance(events[-1], kingdom.Crowned)
        assert not any(player.memories for player in table.state.players)
        placed_late += any(
            isinstance(each, kingdom.MemoryPlaced) for each in events[events.index(kingdom.MineClosed()) :]
        )
    assert placed_late
