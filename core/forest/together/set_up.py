"""How a game begins (N1, N2)."""

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest.board import Board
from lanternwood.core.forest.events import TileTurned
from lanternwood.core.forest.together import rules
from lanternwood.core.forest.together.events import GoblinSetOff, Lifted
from lanternwood.core.forest.together.previews.numbers import OPTIONS, numbers_for
from lanternwood.core.forest.together.state import State
from lanternwood.core.forest.together.view import Charm, Deeds, Options, Phase, Power
from lanternwood.core.game import Event, Told, to_all
from lanternwood.core.setup import Setup, defaults

GUIDED = Setup(2, defaults(OPTIONS) | {"difficulty": "little", "notebook": "on"}, first=0, guided=True)
GUIDED_LIGHT = 60


def start(setup: Setup, board: Board, chance: Chance) -> tuple[State, list[Told]]:
    setup = setup.with_defaults(OPTIONS)
    treasures, light = numbers_for(setup, board)
    charms = tuple(filter(setup.is_on, Charm))
    wishes = [treasure for treasure in board.treasures if treasure.value not in charms]  # N16, N19
    trees, tiles = chance.shuffled(board.treasures), chance.shuffled(wishes)[:treasures]
    unwished = chance.shuffled(tree for tree, treasure in enumerate(trees) if treasure != tiles[0])
    places = [unwished[seat % len(unwished)] for seat in range(setup.seats)]
    first = chance.below(setup.seats) if setup.first is None else setup.first
    powers = tuple([*Power][setup.character_of(seat)] for seat in range(setup.seats) if setup.is_on("powers"))
    options = Options(
        treasures, light, setup.is_on("notebook"), charms, powers, setup.is_on("mix_up"), setup.is_on("sledge")
    )
    state = State(
        options=options.on(board),
        movers=tuple(board.trees[tree].space for tree in places),
        carried=(None,) * setup.seats,
        delivered=((),) * setup.seats,
        lifts=(0,) * setup.seats,
        wanted=tiles[0],
        lifted=tuple({tree: seat for seat, tree in enumerate(places)}.items()),
        emptied=(),
        open=tuple(dict.fromkeys(places)),
        goblin=rules.goblins_way(board, board.star, chance),
        light=light,
        turn=first,
        mover=first,
        turns=1,
        phase=Phase.ROLL,
        dice=(),
        relay=(),
        flights=(),
        last_seat=None,
        ending=None,
        ready=charms,
        striding=False,
        brought=(),
        deeds=Deeds(),
        trees=trees,
        tiles=tiles[1:],
    )
    if setup.guided:
        state = _guided(state)
    assert state.wanted is not None
    told: list[Event] = [Lifted(seat, tree, state.trees[tree], new=False) for tree, seat in state.lifted]
    return state, [*map(to_all, (*told, GoblinSetOff(state.goblin), TileTurned(state.wanted)))]


def _guided(state: State) -> State:
    """The first wish lies under the next tree, and the second under the one that the learner has just lifted."""
    board = state.board
    by_landmark = {site.landmark: tree for tree, site in enumerate(board.trees)}
    own, friends, near = (by_landmark[name] for name in ("campfire", "woodpile", "deer"))
    return replace(
        state,
        options=replace(state.options, treasures=2, light=GUIDED_LIGHT).on(board),
        light=GUIDED_LIGHT,
        movers=(board.trees[own].space, board.trees[friends].space),
        lifted=((own, 0), (friends, 1)),
        open=(own, friends),
        goblin=board.way(board.star, board.trees[by_landmark["hedgehog"]].space),
        wanted=state.trees[near],
        tiles=(state.trees[own],),
    )
