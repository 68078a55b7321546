"""A turn in rulebook order: what the mover may do, and what comes of it."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest.actions import Jump, Roll
from lanternwood.core.forest.board import Board, Path, Space, Tree
from lanternwood.core.forest.events import Jumped, ReminderGranted, TileTurned, Walked
from lanternwood.core.forest.together import events
from lanternwood.core.forest.together.actions import Go, NightfallAction
from lanternwood.core.forest.together.state import State
from lanternwood.core.forest.together.view import GOBLIN_JOURNEY, LANTERN, Phase, Position
from lanternwood.core.game import Event, Seat, Told, to_all
from lanternwood.core.problems import phrase
from lanternwood.core.together import Ending
from lanternwood.core.tuples import put


def legal(position: Position) -> Sequence[NightfallAction]:
    board = position.board
    if position.ending:
        return ()
    if position.phase is Phase.ROLL:
        return (Roll(),)
    if position.phase is Phase.WALK:
        return _within(board, position.movers[position.mover], sum(position.dice))
    taken = {*position.movers, position.goblin[0]} - {position.movers[position.mover]}
    return [Jump(space) for space in board.blue_spaces if space not in taken] or [*map(Jump, board.blue_spaces)]  # N9


@lru_cache(maxsize=2048)
def _within(board: Board, start: Space, steps: int) -> tuple[Go, ...]:
    """N4."""
    return tuple(Go(space) for space, distance in enumerate(board.distances(start)) if distance <= steps)


def why_not(position: Position, action: NightfallAction) -> str:
    if position.phase is Phase.ROLL:
        return phrase("Roll the dice first.")
    if position.phase is Phase.FLY:
        return phrase("Fly to a tree where nobody stands.")
    return (
        phrase("That is too far for this roll.")
        if isinstance(action, Go)
        else phrase("You must finish your move first.")
    )


def play(state: State, action: NightfallAction, chance: Chance) -> tuple[State, list[Told]]:
    told: list[Event] = []
    seat, start = state.mover, state.movers[state.mover]
    match action:
        case Roll():  # N3
            dice = tuple([chance.below(6) + 1 for _ in range(state.dice_to_roll)])
            told.append(events.Threw(seat, dice))
            state = replace(state, dice=dice, phase=Phase.WALK, open=())
        case Go(to):
            told.append(Walked(seat, state.board.way(start, to)))
            state = _stop(replace(state, movers=put(state.movers, seat, to), open=()), to, chance, told)
        case Jump(to):  # N9
            told.append(Jumped(seat, start, to))
            state = replace(state, movers=put(state.movers, seat, to), flights=state.flights[1:], open=())
            state = _go_on(_lift(state, state.board.blue_spaces[to], told), chance, told)
    return state, [*map(to_all, told)]


def _stop(state: State, space: Space, chance: Chance, told: list[Event]) -> State:
    seat, board = state.mover, state.board
    if state.catches_goblin_at(space):  # N8
        way = goblins_way(board, board.star, chance)
        told += [events.Caught(seat, space), events.GoblinSetOff(way)]
        state = replace(state, goblin=way, flights=(*state.flights, None))
    if space in board.blue_spaces:
        state = _lift(state, board.blue_spaces[space], told)
    treasure = state.carried[seat]
    if treasure and space == board.key:  # N7
        told.append(events.Delivered(seat, treasure))
        state = replace(
            state,
            carried=put(state.carried, seat, None),
            delivered=put(state.delivered, seat, (*state.delivered[seat], treasure)),
            flights=(seat, *state.flights),
        )
        if state.treasures_delivered == state.options.treasures:  # N12
            return _end(state, Ending.WON, told)
    elif (friend := state.relay_at(space, bool(treasure))) is not None:  # N6
        giver, taker = (seat, friend) if treasure else (friend, seat)
        passed = state.carried[giver]
        assert passed is not None
        told.append(events.Relayed(giver, taker, passed))
        return replace(
            state,
            carried=put(put(state.carried, giver, None), taker, passed),
            relay=(*state.relay, friend) if state.relay else (seat, friend),
            mover=taker,
            phase=Phase.ROLL,
        )
    return _go_on(state, chance, told)


def _lift(state: State, tree: Tree, told: list[Event]) -> State:
    """N5."""
    if tree in state.emptied:
        return state
    seat, treasure = state.mover, state.trees[tree]
    state = replace(state, lifts=put(state.lifts, seat, state.lifts[seat] + 1))
    others = tuple([each for each in state.lifted if each[0] != tree])
    told.append(events.Lifted(seat, tree, treasure, new=len(others) == len(state.lifted)))
    if state.carried[seat] or treasure != state.wanted:
        return replace(state, lifted=(*others, (tree, seat)), open=(tree,))
    told += [events.PickedUp(seat, tree, treasure), *map(TileTurned, state.tiles[:1])]
    return replace(
        state,
        carried=put(state.carried, seat, treasure),
        lifted=others,
        emptied=(*state.emptied, tree),
        wanted=next(iter(state.tiles), None),
        tiles=state.tiles[1:],
    )


def _go_on(state: State, chance: Chance, told: list[Event]) -> State:
    if state.flights and (flier := _flier(state)) is not None:
        return replace(state, mover=flier, phase=Phase.FLY)
    light, way, steps = state.light - 1, state.goblin, state.goblin_steps  # N10
    told += [events.Darkened(light, by_goblin=False), events.GoblinWalked(way[: steps + 1])]
    if len(way) > steps + 1:  # N11
        way = way[steps:]
    else:
        light, way = max(light - LANTERN, 0), goblins_way(state.board, way[-1], chance)
        told += [events.Darkened(light, by_goblin=True), events.GoblinSetOff(way)]
    state = replace(state, light=light, goblin=way, relay=(), flights=())
    if not light or state.turn == state.last_seat:  # N12, N14
        return _end(state, Ending.CUT_SHORT if light else Ending.LOST, told)
    turn = (state.turn + 1) % len(state.movers)
    return replace(state, turn=turn, mover=turn, turns=state.turns + 1, phase=Phase.ROLL)


def _flier(state: State) -> Seat | None:
    """N9."""
    free = [seat % len(state.movers) for seat in range(state.mover, state.mover + len(state.movers))]
    free = [seat for seat in free if not state.carried[seat]]
    return state.flights[0] if state.flights[0] in free else min(free, key=state.lifts.__getitem__, default=None)


def goblins_way(board: Board, start: Space, chance: Chance) -> Path:
    """N11."""
    steps = board.distances(start)
    least = min(GOBLIN_JOURNEY, max(steps[space] for space in board.blue_spaces))
    return board.way(start, chance.pick([space for space in board.blue_spaces if steps[space] >= least]))


def _end(state: State, ending: Ending, told: list[Event]) -> State:
    told.append(events.Ended(ending))
    return replace(state, ending=ending, open=(), relay=(), flights=())


def remind(state: State) -> tuple[State, list[Told]]:
    """N13."""
    return replace(state, open=tuple(tree for tree, _ in state.lifted)), [to_all(ReminderGranted())]


def progress(state: State) -> float:
    options = state.options
    return 1.0 if state.ending else max(state.treasures_delivered / options.treasures, 1 - state.light / options.light)
