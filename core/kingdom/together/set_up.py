"""How a game begins (R1 to R3)."""

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.game import Told
from lanternwood.core.kingdom.components import Back, Box, Card, Colour, Tile
from lanternwood.core.kingdom.together import rules
from lanternwood.core.kingdom.together.previews.numbers import OPTIONS, numbers_for
from lanternwood.core.kingdom.together.previews.roads import mine
from lanternwood.core.kingdom.together.view import DECK, HITS, LAST_HITS, THREADS, Options, Talent, View
from lanternwood.core.setup import Setup, defaults

GUIDED = Setup(2, defaults(OPTIONS) | {"difficulty": "little"}, first=0, guided=True)
CROWDED = 2
"""R3: how many cities begin with a second Challenge."""


def start(setup: Setup, board: Box, chance: Chance) -> tuple[View, list[Told]]:
    setup = setup.with_defaults(OPTIONS)
    jewels, khaos = numbers_for(setup, board)
    talents = tuple([*Talent][setup.character_of(seat)] for seat in range(setup.seats) if setup.is_on("talents"))
    hits = LAST_HITS if setup.is_on("last_battle") else HITS
    cities = chance.shuffled(range(len(board.cities)))
    first = chance.below(setup.seats) if setup.first is None else setup.first
    view = View(
        options=Options(jewels, khaos, hits, talents, setup.is_on("storm"), setup.is_on("wheel")).on(board),
        places=(mine(board),) * setup.seats,
        hands=tuple((chance.pick(DECK),) for _ in range(setup.seats)),
        wins=(0,) * setup.seats,
        challenges=tuple(
            tuple(rules.draw_tile(board, Back.GREEN, chance) for _ in range(1 + (city in cities[-CROWDED:])))
            for city in range(len(cities))
        ),
        restorers=(None,) * len(cities),
        trophies=(),
        jewels=jewels,
        khaos=cities[-1],
        shadows=cities[:2],
        unvisited=tuple(sorted(cities[2:])),
        turn=first,
        mover=first,
        threads=THREADS * setup.is_on("wheel"),
    )
    return _guided(view) if setup.guided else view, []


def _guided(view: View) -> View:
    """Two cities are left. A friend waits in one, which Khaos is about to rob, and the other lies in the wild."""
    weak, strong = Tile(Back.GREEN, 8, Colour.YELLOW), Tile(Back.GREEN, 12, Colour.GREEN)
    return replace(
        view,
        places=(view.mine, 0),
        hands=((Card.BISON,), (Card.BISON, Card.TEAM_UP)),
        challenges=((weak, strong), (weak,), (), (), (strong,), ()),
        restorers=(None, 1, 1, 1, None, 1),
        khaos=3,
        shadows=(0, 2),
        unvisited=(1, 3, 4, 5),
    )
