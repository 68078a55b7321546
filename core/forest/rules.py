"""A turn in rulebook order: who is asked, what they may do, and what comes of it."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest import events, moves
from lanternwood.core.forest.actions import EndTurn, ForestAction, Guess, Jump, PutBack, Roll, Shuffle, Walk
from lanternwood.core.forest.board import Space, Treasure, Tree
from lanternwood.core.forest.sight import seen_by
from lanternwood.core.forest.state import State
from lanternwood.core.forest.view import Options, Phase, is_exact, leaders
from lanternwood.core.game import Seat, Told, to_all, to_seat
from lanternwood.core.tuples import put

ROLL, SHUFFLE, PUT_BACK, END_TURN = Roll(), Shuffle(), PutBack(), EndTurn()
GUESSES = tuple(map(Guess, range(len(Treasure))))


def asked(state: State) -> Seat | None:
    if state.reminding:
        return state.reminding[0]
    return None if state.phase is Phase.OVER else state.turn


def legal(state: State) -> Sequence[ForestAction]:
    if state.reminding:
        return (PUT_BACK,)
    here, board = state.movers[state.turn], state.options.board
    match state.phase:
        case Phase.ROLL:
            return (ROLL, *GUESSES[: len(state.trees)]) if here == board.key else (ROLL,)  # F7, F13
        case Phase.FIRST_LEG:
            walks = _first_legs(state)
            if moves.has_magic(state.options, state.dice):  # F17
                return (*(walks or (END_TURN,)), *moves.jumps(board, _barred(state)), SHUFFLE)
            return walks
        case Phase.SECOND_LEG:
            return moves.second_legs(board, here, state.unused[0], _barred(state))
        case Phase.LOOK | Phase.WRONG_GUESS | Phase.REMINDER:
            return (PUT_BACK,)  # F12
        case Phase.GUESS:
            return (*GUESSES[: len(state.trees)], END_TURN)  # F13
        case Phase.OVER:
            return ()


def play(state: State, action: ForestAction, chance: Chance) -> tuple[State, list[Told]]:
    told: list[Told] = []
    match action:
        case Walk():
            state = _walk(state, action, told)
        case Roll():
            state = _roll(state, chance, told)
        case PutBack():
            state = _end_reminder(state, told) if state.reminding else _put_back(state, told)
        case Guess():
            state = _guess(state, action.tree, told)
        case Jump():
            state = _jump(state, action.to, told)
        case Shuffle():
            state = _shuffle(state, chance, told)
        case EndTurn():
            state = _pass(state, told)
        case _:
            assert_never(action)
    return state, told


def winners(state: State) -> tuple[Seat, ...]:
    return leaders(state.won) if state.phase is Phase.OVER else ()


def progress(state: State) -> float:
    """The leader's tiles, with the exploring of the forest counted like one more."""
    if state.phase is Phase.OVER:
        return 1.0
    explored = sum(map(bool, state.looked)) / len(state.board.trees)
    return (explored + max(map(len, state.won))) / (state.options.treasures_to_win + 1)


# Rolling and walking


def _roll(state: State, chance: Chance, told: list[Told]) -> State:
    """F7."""
    dice = (chance.below(6) + 1, chance.below(6) + 1)
    told.append(to_all(events.Rolled(state.turn, dice)))
    state = replace(state, phase=Phase.FIRST_LEG, dice=dice, unused=moves.legs_of(_own_options(state), dice))
    if _first_legs(state) or moves.has_magic(state.options, dice):
        return state
    return _pass(state, told)


def _own_options(state: State) -> Options:
    """F22."""
    return state.options.for_seat(state.turn) if state.options.simple_movers else state.options


def _first_legs(state: State) -> Sequence[Walk]:
    return moves.first_legs(_own_options(state), state.movers[state.turn], state.unused, _barred(state))


def _barred(state: State) -> frozenset[Space]:
    return moves.barred_spaces(state.options, state.movers, state.turn)


def _walk(state: State, walk: Walk, told: list[Told]) -> State:
    """F8 to F10."""
    options = _own_options(state)
    path = options.board.leg_paths(state.movers[state.turn], walk.die, is_exact(options, state.phase))[walk.to]
    told.append(to_all(events.Walked(state.turn, path)))
    return _land(replace(state, unused=moves.without(state.unused, walk.die)), walk.to, told)


def _land(state: State, space: Space, told: list[Told]) -> State:
    """The end of a leg or a jump."""
    board = state.options.board
    for other in moves.sent_home(state.options, state.movers, state.turn, space):  # F11
        state = _send_home(state, other, state.turn, told)
    state = replace(state, movers=put(state.movers, state.turn, space))
    if (tree := board.blue_spaces.get(space)) is not None:  # F12
        told.append(to_all(events.Looked(state.turn, tree)))
        return _lift(state, tree, Phase.LOOK, told)
    if space == board.key and not state.unused:  # F13
        return replace(state, phase=Phase.GUESS)
    return _go_on(state, told)


def _send_home(state: State, seat: Seat, by: Seat | None, told: list[Told]) -> State:
    told.append(to_all(events.SentHome(seat, state.movers[seat], by)))
    return replace(state, movers=put(state.movers, seat, state.board.star))


def _go_on(state: State, told: list[Told]) -> State:
    return replace(state, phase=Phase.SECOND_LEG) if state.unused else _next_turn(state, told)


def _pass(state: State, told: list[Told]) -> State:
    told.append(to_all(events.Passed(state.turn, stuck=state.phase is Phase.FIRST_LEG)))
    return _next_turn(state, told)


def _next_turn(state: State, told: list[Told]) -> State:
    """F4."""
    if state.turn == state.last_seat:
        return _cut_short(state, told)
    return replace(state, turn=(state.turn + 1) % len(state.movers), turns=state.turns + 1, phase=Phase.ROLL, unused=())


# Under a tree


def _lift(state: State, tree: Tree, phase: Phase, told: list[Told]) -> State:
    """F12, F15: only this seat sees, and nothing else happens until it puts the tree back."""
    told.append(to_seat(state.turn, events.Saw(state.turn, tree, state.trees[tree])))
    lookers = tuple(sorted({*state.looked[tree], state.turn}))
    return replace(state, phase=phase, lifted=tree, looked=put(state.looked, tree, lookers))


def _put_back(state: State, told: list[Told]) -> State:
    assert state.lifted is not None
    told.append(to_all(events.TreePutBack(state.turn, state.lifted)))
    if state.phase is Phase.WRONG_GUESS:  # F15
        state = _send_home(state, state.turn, None, told)
    return _go_on(replace(state, lifted=None), told)


# The key


def _guess(state: State, tree: Tree, told: list[Told]) -> State:
    seat, wanted = state.turn, state.wanted
    assert wanted is not None
    if state.trees[tree] != wanted:  # F15
        told.append(to_all(events.GuessedWrong(seat, tree, wanted)))
        return _lift(state, tree, Phase.WRONG_GUESS, told)
    told.append(to_all(events.GuessedRight(seat, tree, wanted)))  # F14
    state = replace(state, wanted=None, won=put(state.won, seat, (*state.won[seat], wanted)))
    if len(state.won[seat]) == state.options.treasures_to_win:  # F16
        told.append(to_all(events.Won(seat)))
        return replace(state, phase=Phase.OVER)
    return _next_turn(_turn_up(state, told), told)


def _turn_up(state: State, told: list[Told]) -> State:
    told.append(to_all(events.TileTurned(state.face_down[0])))
    return replace(state, wanted=state.face_down[0], face_down=state.face_down[1:])


# Magic. F17: a power replaces both legs.


def _jump(state: State, to: Space, told: list[Told]) -> State:
    """F18, F19."""
    told.append(to_all(events.Jumped(state.turn, state.movers[state.turn], to)))
    return _land(replace(state, unused=()), to, told)


def _shuffle(state: State, chance: Chance, told: list[Told]) -> State:
    """F20: every tile not yet won, so the same one may come up."""
    assert state.wanted is not None
    told.append(to_all(events.Shuffled(state.turn)))
    tiles = chance.shuffled(sorted((state.wanted, *state.face_down)))  # sorted: the old order has no say in the new
    return _next_turn(_turn_up(replace(state, face_down=tiles), told), told)


# The reminder


def remind(state: State) -> tuple[State, list[Told]]:
    """F21: each seat that has looked under a tree sees those trees again, one seat after another."""
    if state.phase is Phase.OVER:
        return state, []
    told = [to_all(events.ReminderGranted())]
    lookers = tuple(sorted({seat for seats in state.looked for seat in seats}))
    return _remind_next(state, lookers, told), told


def _remind_next(state: State, waiting: tuple[Seat, ...], told: list[Told]) -> State:
    if waiting:
        told.append(to_seat(waiting[0], events.Reminded(waiting[0], seen_by(state, waiting[0]))))
    return replace(state, reminding=waiting)


def _end_reminder(state: State, told: list[Told]) -> State:
    told.append(to_all(events.ReminderPutBack(state.reminding[0])))
    return _remind_next(state, state.reminding[1:], told)


# The last round


def call_last_round(state: State, last: Seat) -> tuple[State, list[Told]]:
    """F26."""
    return replace(state, last_seat=last), [to_all(events.LastRoundCalled(last))]


def _cut_short(state: State, told: list[Told]) -> State:
    assert state.wanted is not None
    told += [to_all(events.CutShort(leaders(state.won)))]
    return replace(state, phase=Phase.OVER, wanted=None, face_down=(state.wanted, *state.face_down), unused=())
