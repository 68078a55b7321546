"""Forgotten Kingdom, as the table knows it."""

from msgspec import UNSET

from lanternwood.core.game import Game, LastRound, fingerprint_of
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.bots.easy import EasyBot
from lanternwood.core.kingdom.bots.hard import HardBot
from lanternwood.core.kingdom.bots.hints import hint
from lanternwood.core.kingdom.bots.normal import NormalBot
from lanternwood.core.kingdom.checks import check
from lanternwood.core.kingdom.components import box, data
from lanternwood.core.kingdom.events import KingdomEvent
from lanternwood.core.kingdom.generator import new_kingdom
from lanternwood.core.kingdom.rules import flow, guided, sight, turn
from lanternwood.core.kingdom.rules.refusals import why_not
from lanternwood.core.kingdom.rules.state import State
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase
from lanternwood.core.setup import Option

REVISION = 1

OPTIONS = (
    Option("length", ("full", "short"), default="full"),
    Option("landscapes", ("off", "on"), default="off"),
    Option("satchel", ("off", "on"), default="off"),
    Option("head_start", ("off", "on"), default="off"),
    Option("danger", ("steady", "rising"), default="steady"),
    Option("animals", ("dear", "cheap"), default="dear"),
    Option("first_animal", ("off", "on"), default="off", per_seat=True),
    Option("no_losses", ("off", "on"), default="off", per_seat=True),
    Option("bonus_points", ("off", "on"), default="off", per_seat=True),
)


def progress(state: State) -> float:
    """Nine tenths for emptying the Mine, and the rest for placing its tiles."""
    tiles = len(state.board.memory_tiles(state.options.short))
    placed = sum(1 for memory in state.placed if memory)
    return (9 * (tiles - state.memories_left) + placed) / (10 * tiles)


GAME: Game[State, View, KingdomAction] = Game(
    name="kingdom",
    seats=range(2, 7),
    options=OPTIONS,
    presets={
        "classic": {},
        "family": {"length": "short", "satchel": "on", "animals": "cheap"},
        "adventure": {"satchel": "on", "head_start": "on", "danger": "rising"},
    },
    state_type=State,
    view_type=View,
    action_type=KingdomAction,
    event_type=KingdomEvent,
    fingerprint=lambda: fingerprint_of(REVISION, data()),
    start=lambda setup, chance: flow.start(setup.with_defaults(OPTIONS), GAME.board_of(setup.board), chance),
    asked=flow.asked,
    legal=flow.legal,
    play=flow.play,
    why_not=why_not,
    view=sight.view,
    open_view=sight.open_view,
    imagine=sight.imagine,
    winners=lambda state: state.winners,
    why_over=lambda _: phrase("The Mine is empty, and the kingdom remembers itself."),
    turns=lambda state: state.turns,
    progress=progress,
    bots={"easy": EasyBot, "normal": lambda seat, _: NormalBot(seat), "hard": lambda seat, _: HardBot(seat)},
    hint=hint,
    guided=guided.SETUP,
    last_round=LastRound(
        may_call=lambda view: view.last_seat is UNSET and view.memories_left > 0,
        call=turn.call_last_round,
        last_seat=lambda view: None if view.last_seat is UNSET or not view.memories_left else view.last_seat,
        cut_short=lambda view: view.cut_short,
    ),
    check=check,
    board=box,
    new_board=new_kingdom,
)
