"""Remember Together as the table sees it."""

from lanternwood.core import together
from lanternwood.core.game import Game, fingerprint_of
from lanternwood.core.kingdom.components import box, data
from lanternwood.core.kingdom.events import LastRoundCalled
from lanternwood.core.kingdom.generator import new_kingdom
from lanternwood.core.kingdom.together import bots, rules, set_up
from lanternwood.core.kingdom.together.actions import RememberAction
from lanternwood.core.kingdom.together.checks import check
from lanternwood.core.kingdom.together.events import RememberEvent
from lanternwood.core.kingdom.together.previews.numbers import JEWELS, KHAOS, OPTIONS
from lanternwood.core.kingdom.together.view import View
from lanternwood.core.problems import phrase

REVISION = 1


def why_over(view: View) -> str:
    if view.ending is together.Ending.WON:
        return phrase("Khaos is beaten, and the kingdom remembers itself.")
    return phrase("Khaos has taken the last jewel.")


GAME: Game[View, View, RememberAction] = Game(
    name="kingdom-together",
    seats=range(2, 7),
    options=OPTIONS,
    presets=together.PRESETS,
    state_type=View,
    view_type=View,
    action_type=RememberAction,
    event_type=RememberEvent,
    fingerprint=lambda: fingerprint_of(REVISION, [data(), JEWELS, KHAOS]),
    start=lambda setup, chance: set_up.start(setup, GAME.board_of(setup.board), chance),
    asked=lambda view: view.asked,
    legal=rules.legal,
    play=rules.play,
    why_not=rules.why_not,
    view=lambda view, _: view,
    open_view=lambda view: view,
    imagine=lambda view, _: view,
    winners=together.winners,
    why_over=why_over,
    turns=lambda view: view.turns,
    progress=rules.progress,
    bots={
        "easy": lambda _, chance: bots.TeamBot(bots.EASY, chance),
        "normal": lambda _, chance: bots.TeamBot(bots.NORMAL, chance),
        "hard": lambda _, chance: bots.TeamBot(bots.HARD, chance),
    },
    hint=bots.hint,
    guided=set_up.GUIDED,
    last_round=together.last_round(LastRoundCalled),
    check=check,
    board=box,
    new_board=new_kingdom,
    together=True,
)
