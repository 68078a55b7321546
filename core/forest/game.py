"""Enchanted Forest as the table sees it."""

from msgspec import UNSET

from lanternwood.core.chance import Chance
from lanternwood.core.forest import rules, sight
from lanternwood.core.forest.actions import ForestAction
from lanternwood.core.forest.board import board
from lanternwood.core.forest.bots.family import EASY, NORMAL, FamilyBot
from lanternwood.core.forest.bots.hard import HardBot
from lanternwood.core.forest.checks import check
from lanternwood.core.forest.events import ForestEvent, TileTurned
from lanternwood.core.forest.generator.forests import new_forest
from lanternwood.core.forest.guided import GUIDED, prepare
from lanternwood.core.forest.hints import hint
from lanternwood.core.forest.options import OPTIONS, PRESETS
from lanternwood.core.forest.refusals import why_not
from lanternwood.core.forest.state import State, set_up
from lanternwood.core.forest.view import View
from lanternwood.core.game import Game, LastRound, Told, fingerprint_of, to_all
from lanternwood.core.problems import phrase
from lanternwood.core.setup import Setup

REVISION = 1


def start(setup: Setup, chance: Chance) -> tuple[State, list[Told]]:
    state = set_up(setup, GAME.board_of(setup.board), chance)
    if setup.guided:
        state = prepare(state, chance)
    assert state.wanted is not None
    return state, [to_all(TileTurned(state.wanted))]


def fingerprint() -> str:
    """Of the graph alone: moving a space in the picture changes no rule."""
    ways = board()
    links = sorted(sorted(link) for link in ways.links)
    return fingerprint_of(REVISION, [links, ways.star, ways.gate, ways.key, [site.space for site in ways.trees]])


GAME: Game[State, View, ForestAction] = Game(
    name="forest",
    seats=range(2, 7),
    options=OPTIONS,
    presets=PRESETS,
    state_type=State,
    view_type=View,
    action_type=ForestAction,
    event_type=ForestEvent,
    fingerprint=fingerprint,
    start=start,
    asked=rules.asked,
    legal=rules.legal,
    play=rules.play,
    why_not=why_not,
    view=sight.view,
    open_view=sight.open_view,
    imagine=sight.imagine,
    winners=rules.winners,
    why_over=lambda _: phrase("The king has found his heir."),
    turns=lambda state: state.turns,
    progress=rules.progress,
    bots={
        "easy": lambda seat, chance: FamilyBot(EASY, chance),
        "normal": lambda seat, chance: FamilyBot(NORMAL, chance),
        "hard": lambda seat, chance: HardBot(),
    },
    hint=hint,
    guided=GUIDED,
    remind=rules.remind,
    last_round=LastRound(
        may_call=lambda view: view.last_seat is UNSET,
        call=rules.call_last_round,
        last_seat=lambda view: None if view.last_seat is UNSET or view.asked is None else view.last_seat,
        cut_short=lambda view: view.cut_short,
    ),
    check=check,
    board=board,
    new_board=new_forest,
    small_presets=("first_game",),
)
