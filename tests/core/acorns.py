"""Acorns: the whole of a tiny game, and the example for docs/contributing/adding-a-game.md.

Each seat hides one to three acorns in its fist. On your turn, guess how many the next seat holds. If you are within
one, that seat is asked: with three acorns it may drop them and deny you the point. It then fills its fist anew.
"""

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.bots import RandomBot
from lanternwood.core.game import Action, Event, Game, Hint, fingerprint_of, to_all, to_seat
from lanternwood.core.setup import Option


class Guess(Action, frozen=True):
    acorns: int


class Answer(Action, frozen=True):
    drop: bool


class Guessed(Event, frozen=True):
    final = True
    seat: int
    right: bool


class Filled(Event, frozen=True):
    final = True
    acorns: int


class State(Struct, frozen=True):
    fists: tuple[int, ...]
    points: tuple[int, ...]
    goal: int
    turn: int
    turns: int = 1
    caught: bool = False


class View(Struct, frozen=True):
    fists: tuple[int | None, ...]
    points: tuple[int, ...]
    goal: int
    turn: int
    caught: bool


def neighbour(state):
    return (state.turn + 1) % len(state.points)


def start(setup, chance):
    fists = tuple(1 + chance.below(3) for _ in range(setup.seats))
    first = chance.below(setup.seats) if setup.first is None else setup.first
    return State(fists, (0,) * setup.seats, int(setup.with_defaults(GAME.options).options["goal"]), first), []


def winners(state):
    return tuple(seat for seat, points in enumerate(state.points) if points == state.goal)


def asked(state):
    return None if winners(state) else neighbour(state) if state.caught else state.turn


def legal(state):
    if not state.caught:
        return [Guess(1), Guess(2), Guess(3)]
    return [Answer(False), Answer(True)] if state.fists[neighbour(state)] == 3 else [Answer(False)]


def play(state, action, chance):
    other = neighbour(state)
    passed_on = replace(state, turn=other, turns=state.turns + 1, caught=False)
    if isinstance(action, Guess):
        right = abs(action.acorns - state.fists[other]) <= 1
        return replace(state, caught=True) if right else passed_on, [to_all(Guessed(state.turn, right))]
    fist = 1 + chance.below(3)
    fists = tuple(fist if seat == other else held for seat, held in enumerate(state.fists))
    points = tuple(had + (seat == state.turn and not action.drop) for seat, had in enumerate(state.points))
    return replace(passed_on, fists=fists, points=points), [to_seat(other, Filled(fist))]


def view(state, viewer):
    fists = tuple(held if seat == viewer else None for seat, held in enumerate(state.fists))
    return View(fists, state.points, state.goal, state.turn, state.caught)


GAME = Game(
    name="acorns",
    seats=range(2, 7),
    options=(Option("goal", ("1", "3"), "3"),),
    presets={"classic": {}},
    state_type=State,
    view_type=View,
    action_type=Guess | Answer,
    event_type=Guessed | Filled,
    fingerprint=lambda: fingerprint_of(1, "acorns"),
    start=start,
    asked=asked,
    legal=legal,
    play=play,
    why_not=lambda seen, action: "You cannot do that now.",
    view=view,
    open_view=lambda state: replace(view(state, None), fists=state.fists),
    winners=winners,
    turns=lambda state: state.turns,
    progress=lambda state: max(state.points) / state.goal,
    bots=dict.fromkeys(("easy", "normal", "hard"), lambda seat, chance: RandomBot(chance)),
    hint=lambda seen, choices: Hint(choices[len(choices) // 2], "This one is the safest."),
)


# What the leak test needs to know, written from the rules above and not from `view`.


def twin(state, viewer, chance):
    fists = tuple(held if seat == viewer else 1 + chance.below(3) for seat, held in enumerate(state.fists))
    return replace(state, fists=fists)


def shows_nothing(state, other, action, viewer):
    if isinstance(action, Answer):
        return True
    return len({abs(action.acorns - each.fists[neighbour(each)]) <= 1 for each in (state, other)}) == 1
