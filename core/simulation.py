"""Bots playing straight against the rules, with no table in between."""

from collections.abc import Sequence

from msgspec import Struct

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import SeededChance
from lanternwood.core.game import AnyGame, Seat
from lanternwood.core.setup import Setup

MOST_ACTIONS = 5_000_000
"""A game is given up here. Random bots need some 100,000 actions to stumble through the forest."""


class Playout(Struct, frozen=True):
    winners: tuple[Seat, ...]
    """Empty if nobody won, or the game was given up."""
    actions: int
    turns: int
    given_up: bool = False


def play_out(game: AnyGame, setup: Setup, levels: Sequence[str], seed: str, most: int = MOST_ACTIONS) -> Playout:
    chance = SeededChance(seed)
    bots = [make_bot(game, level, seat, SeededChance(f"{seed}/{seat}")) for seat, level in enumerate(levels)]
    readers = {seat: bots[seat] for seat, level in enumerate(levels) if level != "random"}
    state, told = game.start(setup, chance)
    actions = 0
    while (asked := game.asked(state)) is not None:
        if actions == most:
            return Playout((), actions, game.turns(state), given_up=True)
        for seat, reader in readers.items():
            for news in told:
                if news.only is None or news.only == seat:
                    reader.notice(news.event)
        view = game.view(state, asked) if asked in readers else None
        state, told = game.play(state, bots[asked].choose(view, game.legal(state)), chance)
        actions += 1
    return Playout(game.winners(state), actions, game.turns(state))
