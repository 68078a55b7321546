"""Positions that a reader can see. The corners of the board that the tests use:

    STAR ─ 1 ─ 24 ─ 25 ─ 26 ─ 15 …        … 35 ─ 2 ─ BEEHIVE ─ 37 ─ 7 ─ WELL ─ 53 …        … 96 ─ 97 ─ GATE ─ 98 ─ 99 …
           └ 27 ─ 28 ─ 29 …                      └ 38 …             └ 8 …                               └ SPUR ─ KEY

Tree n hides the n-th treasure, and the tiles lie in the same order: the king asks for the spindle, under tree 0.
"""

from msgspec.structs import replace

from lanternwood.core.bots import make_bot
from lanternwood.core.chance import Chance, SeededChance
from lanternwood.core.forest.actions import Roll, Walk
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.game import GAME
from lanternwood.core.setup import Setup, settle

STAR, GATE, SPUR, KEY = 0, 22, 109, 23
BEEHIVE, WELL = 36, 54  # the blue spaces of trees 0 and 2
TREASURES = tuple(Treasure)


def setup(seats=2, first=0, seat_options=(), **options):
    return Setup(seats, settle(GAME.options, options, seats), first, seat_options)


def position(*movers, won=None, **options):
    """Seat 0 is about to roll."""
    state, _ = GAME.start(setup(len(movers), **options), SeededChance(0))
    won = won or state.won
    wanted, *face_down = (tile for tile in TREASURES if not any(tile in tiles for tiles in won))
    return replace(state, movers=movers, trees=TREASURES, wanted=wanted, face_down=tuple(face_down), won=won)


class LoadedDice(Chance):
    def __init__(self, *dice):
        self._dice = list(dice)

    def below(self, limit):
        assert limit == 6
        return self._dice.pop(0) - 1


def step(state, action, chance=None):
    """One legal action, which by default must not use chance."""
    assert action in GAME.legal(state)
    return GAME.play(state, action, chance or LoadedDice())


def after(state, *actions):
    for action in actions:
        state, _ = step(state, action)
    return state


def rolled(state, *dice):
    return step(state, Roll(), LoadedDice(*dice))[0]


def ends(state, die):
    return {action.to for action in GAME.legal(state) if isinstance(action, Walk) and action.die == die}


def heard(told, viewer):
    return [news.event for news in told if news.only in (None, viewer)]


def playthrough(game_setup, levels, seed):
    """Each state of a game between bots, with the action that led to it and what was told."""
    chance = SeededChance(seed)
    bots = [make_bot(GAME, level, seat, SeededChance(f"{seed}/{seat}")) for seat, level in enumerate(levels)]
    action, (state, told) = None, GAME.start(game_setup, chance)
    while True:
        yield action, state, told
        if (seat := GAME.asked(state)) is None:
            return
        for listener, bot in enumerate(bots):
            for event in heard(told, listener):
                bot.notice(event)
        action = bots[seat].choose(GAME.view(state, seat), GAME.legal(state))
        state, told = step(state, action, chance)


def mixed_setup(seed):
    """Any options, and any help for each seat. Most tables send home, where the help matters."""
    chance, seats = SeededChance(f"mixed {seed}"), GAME.seats[seed % len(GAME.seats)]
    helps = [option.name for option in GAME.options if option.per_seat]
    return setup(
        seats,
        seat_options=tuple({name: chance.pick(("on", "off", "off")) for name in helps} for _ in range(seats)),
        movement=chance.pick(("printed", "printed", "exact", "total")),
        magic=chance.pick(("on", "on", "off")),
        sending_home=chance.pick(("on", "on", "on", "off")),
        treasures_to_win="2",
    )


def mixed_games(seeds):
    """Each state of some games with mixed options and the quick bots, and what was told on the way to it."""
    for seed in seeds:
        game_setup = mixed_setup(seed)
        for _, state, told in playthrough(game_setup, (["easy", "normal"] * 3)[: game_setup.seats], seed):
            yield state, told
