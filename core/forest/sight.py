"""What each seat knows: from a state to a view, and back to a state that might lie behind it."""

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.state import State
from lanternwood.core.forest.view import Phase, View
from lanternwood.core.game import Seat


def view(state: State, seat: Seat | None) -> View:
    over = state.phase is Phase.OVER  # F21: then everything is shown
    return View(
        seat=seat,
        options=state.options,
        turn=state.turn,
        phase=Phase.REMINDER if state.reminding else state.phase,
        movers=state.movers,
        dice=state.dice,
        unused=state.unused,
        wanted=state.wanted,
        face_down=state.face_down if over else (None,) * len(state.face_down),
        won=state.won,
        looked=state.looked,
        lifted=state.lifted,
        shown=state.trees if over else _shown(state, seat),
        notebook=_notebook(state, seat),
        reminding=state.reminding,
        interrupted=state.phase if state.reminding else None,
        last_seat=state.last_seat,
    )


def open_view(state: State) -> View:
    return replace(view(state, None), shown=state.trees, face_down=state.face_down)


def seen_by(state: State, seat: Seat) -> tuple[Treasure | None, ...]:
    return tuple(state.trees[tree] if seat in state.looked[tree] else None for tree in state.board.tree_numbers)


def _shown(state: State, seat: Seat | None) -> tuple[Treasure | None, ...]:
    if state.reminding and state.reminding[0] == seat:  # F21
        return seen_by(state, state.reminding[0])
    if state.lifted is not None and state.turn == seat:  # F12, F15
        return tuple(state.trees[tree] if tree == state.lifted else None for tree in state.board.tree_numbers)
    return (None,) * len(state.trees)


def _notebook(state: State, seat: Seat | None) -> tuple[Treasure | None, ...]:
    if seat is None or not state.options.notebooks[seat]:
        return (None,) * len(state.trees)
    shown_to_all = {treasure for tiles in state.won for treasure in tiles}  # F14
    return tuple(
        treasure if seat in lookers or treasure in shown_to_all else None
        for treasure, lookers in zip(state.trees, state.looked, strict=True)
    )


def imagine(seen: View, chance: Chance) -> State:
    phase = seen.interrupted or seen.phase
    missed = seen.lifted if phase is Phase.WRONG_GUESS else None
    trees = _imagine_trees(seen, chance)
    while missed is not None and trees[missed] == seen.wanted:  # everyone heard that this guess was wrong
        trees = _imagine_trees(seen, chance)
    face_up = {seen.wanted, *(treasure for tiles in seen.won for treasure in tiles)}
    return State(
        options=seen.options,
        trees=trees,
        wanted=seen.wanted,
        face_down=_fill(seen.face_down, [tile for tile in seen.board.treasures if tile not in face_up], chance),
        won=seen.won,
        movers=seen.movers,
        looked=seen.looked,
        turn=seen.turn,
        phase=phase,
        dice=seen.dice,
        unused=seen.unused,
        lifted=seen.lifted,
        reminding=seen.reminding,
        last_seat=seen.last_seat,
    )


def _imagine_trees(seen: View, chance: Chance) -> tuple[Treasure, ...]:
    known = tuple(shown or noted for shown, noted in zip(seen.shown, seen.notebook, strict=True))
    return _fill(known, list(seen.board.treasures), chance)


def _fill(known: tuple[Treasure | None, ...], treasures: list[Treasure], chance: Chance) -> tuple[Treasure, ...]:
    """Deal those of `treasures` that have no place yet into the gaps."""
    rest = iter(chance.shuffled(treasure for treasure in treasures if treasure not in known))
    return tuple(treasure or next(rest) for treasure in known)
