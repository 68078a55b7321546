"""A turn in rulebook order: what the mover may do, and what comes of it."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest.actions import Jump, Roll
from lanternwood.core.forest.board import Board, Path, Space, Tree
from lanternwood.core.forest.events import Jumped, ReminderGranted, TileTurned, Walked
from lanternwood.core.forest.together import events
from lanternwood.core.forest.together.actions import Go, NightfallAction, Use
from lanternwood.core.forest.together.state import State
from lanternwood.core.forest.together.view import (
    FOX_LIGHT,
    LANTERN,
    MIXED_UP,
    Charm,
    Phase,
    Position,
    Power,
    goblins_goals,
)
from lanternwood.core.game import Event, Seat, Told, to_all
from lanternwood.core.problems import phrase
from lanternwood.core.together import Ending
from lanternwood.core.tuples import put, without


def legal(position: Position) -> Sequence[NightfallAction]:
    board = position.board
    if position.ending:
        return ()
    if position.phase is Phase.ROLL:
        return (Roll(),)
    if position.phase is Phase.WALK:
        return _within(board, position.movers[position.mover], position.steps) + _uses(position)
    taken = {*position.movers, position.goblin[0]} - {position.movers[position.mover]}
    free = [space for space in board.blue_spaces if space not in taken] or board.blue_spaces  # N9
    return *map(Jump, free), *_uses(position)


def _uses(position: Position) -> tuple[Use, ...]:
    """N16, N19."""
    useful = {Charm.BOOTS: position.phase is Phase.WALK, Charm.MIRROR: position.wanted is not None}
    return tuple([Use(charm) for charm in position.ready if useful[charm]])


@lru_cache(maxsize=2048)
def _within(board: Board, start: Space, steps: int) -> tuple[Go, ...]:
    """N4."""
    return tuple(Go(space) for space, distance in enumerate(board.distances(start)) if distance <= steps)


def why_not(position: Position, action: NightfallAction) -> str:
    if position.phase is Phase.ROLL:
        return phrase("Roll the dice first.")
    if isinstance(action, Use):
        return phrase("That cannot be done just now.")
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
            state = replace(state, dice=dice, phase=Phase.WALK, open=())
            told.append(events.Threw(seat, dice, state.extra_steps))
        case Use(charm):
            told.append(events.Used(seat, charm))
            state = replace(state, ready=without(state.ready, charm))
            if charm is Charm.BOOTS:  # N16
                state = replace(state, striding=True)
            else:  # N19
                state = _show(state, state.trees.index(state.wanted), told)
        case Go(to):
            told.append(Walked(seat, state.board.way(start, to)))
            state = _stop(replace(state, movers=put(state.movers, seat, to), open=()), to, chance, told)
        case Jump(to):  # N9
            told.append(Jumped(seat, start, to))
            state = replace(state, movers=put(state.movers, seat, to), flights=state.flights[1:], open=())
            state = _go_on(_lift(state, state.board.blue_spaces[to], told), chance, told)
    return state, [*map(to_all, told)]


def _stop(state: State, space: Space, chance: Chance, told: list[Event]) -> State:
    seat, board, strode = state.mover, state.board, state.striding
    if strode:
        state = replace(state, striding=False)
    if state.catches_goblin_at(space):
        state = _catch(state, chance, told)
    if space in board.blue_spaces:
        state = _lift(state, board.blue_spaces[space], told)
    treasure = state.carried[seat]
    if treasure and space == board.key:  # N7
        told.append(events.Delivered(seat, treasure))
        state = replace(
            state,
            carried=put(state.carried, seat, None),
            delivered=put(state.delivered, seat, (*state.delivered[seat], treasure)),
            brought=(*state.brought, treasure),
            flights=(seat, *state.flights),
            ready=tuple([it for it in state.options.charms if it in state.ready or it is Charm.BOOTS]),  # N16
            deeds=state.deeds.one_more("strides_to_the_key", strode),
        )
        if state.treasures_delivered == state.options.treasures:  # N12
            return _end(state, Ending.WON, told)
        if state.options.mix_up and len(state.lifted) >= MIXED_UP:
            state = _mix_up(state, chance, told)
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
            deeds=state.deeds.one_more("relays"),
            phase=Phase.ROLL,
        )
    return _go_on(state, chance, told)


def _catch(state: State, chance: Chance, told: list[Event]) -> State:
    """N8."""
    told.append(events.Caught(state.mover, state.goblin[0]))
    if state.has(state.mover, Power.FOX):  # N17
        state = replace(state, light=min(state.light + FOX_LIGHT, state.options.light))
        told.append(events.Brightened(state.mover, state.light))
    state = replace(state, flights=(*state.flights, None), deeds=state.deeds.one_more("catches"))
    return _set_off(state, state.board.star, chance, told)


def _set_off(state: State, start: Space, chance: Chance, told: list[Event]) -> State:
    told.append(events.GoblinSetOff(way := goblins_way(state.board, start, chance)))
    return replace(state, goblin=way)


def _mix_up(state: State, chance: Chance, told: list[Event]) -> State:
    """N18."""
    mixed, trees = tuple([tree for tree, _ in state.lifted[:MIXED_UP]]), [*state.trees]
    for tree, other in zip(mixed, chance.shuffled(mixed), strict=True):
        trees[tree] = state.trees[other]
    told.append(events.MixedUp(mixed))
    return replace(state, trees=tuple(trees), lifted=state.lifted[MIXED_UP:], open=())


def _lift(state: State, tree: Tree, told: list[Event]) -> State:
    """N5."""
    if tree in state.emptied:
        return state
    seat, treasure, seen = state.mover, state.trees[tree], tree in dict(state.lifted)
    state = _show(replace(state, lifts=put(state.lifts, seat, state.lifts[seat] + 1)), tree, told)
    if treasure == state.wanted and not state.carried[seat]:
        told += [events.PickedUp(seat, tree, treasure), *map(TileTurned, state.tiles[:1])]
        return replace(
            state,
            carried=put(state.carried, seat, treasure),
            lifted=state.lifted[:-1],
            open=(),
            emptied=(*state.emptied, tree),
            wanted=next(iter(state.tiles), None),
            tiles=state.tiles[1:],
            deeds=state.deeds.one_more("remembered", seen),
        )
    if state.has(seat, Power.OWL) and (new := state.new_trees):  # N17
        steps, sites = state.board.distances(state.movers[seat]), state.board.trees
        nearest = min(new, key=lambda other: steps[sites[other].space])
        return replace(_show(state, nearest, told), open=(tree, nearest))
    return state


def _show(state: State, tree: Tree, told: list[Event]) -> State:
    others = tuple([each for each in state.lifted if each[0] != tree])
    told.append(events.Lifted(state.mover, tree, state.trees[tree], new=len(others) == len(state.lifted)))
    return replace(state, lifted=(*others, (tree, state.mover)), open=(tree,))


def _go_on(state: State, chance: Chance, told: list[Event]) -> State:
    if state.flights and (flier := _flier(state)) is not None:
        return replace(state, mover=flier, phase=Phase.FLY)
    light, way, steps = state.light - 1, state.goblin, state.goblin_steps  # N10
    told += [events.Darkened(light, by_goblin=False), events.GoblinWalked(way[: steps + 1])]
    if len(way) > steps + 1:  # N11
        state = replace(state, goblin=way[steps:])
    else:
        told.append(events.Darkened(light := max(light - LANTERN, 0), by_goblin=True))
        state = _set_off(replace(state, deeds=state.deeds.one_more("blown_out")), way[-1], chance, told)
    state = replace(state, light=light, relay=(), flights=())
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
    return board.way(start, chance.pick(goblins_goals(board, start)))


def _end(state: State, ending: Ending, told: list[Event]) -> State:
    told.append(events.Ended(ending))
    return replace(state, ending=ending, open=(), relay=(), flights=())


def remind(state: State) -> tuple[State, list[Told]]:
    """N13."""
    return replace(state, open=tuple(tree for tree, _ in state.lifted)), [to_all(ReminderGranted())]


def progress(state: State) -> float:
    options = state.options
    return 1.0 if state.ending else max(state.treasures_delivered / options.treasures, 1 - state.light / options.light)
