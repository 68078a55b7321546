"""Before Nightfall as the table sees it."""

from lanternwood.core import together
from lanternwood.core.forest import game as race
from lanternwood.core.forest.board import board
from lanternwood.core.forest.events import LastRoundCalled
from lanternwood.core.forest.generator.forests import new_forest
from lanternwood.core.forest.together import bots, rules, set_up, state
from lanternwood.core.forest.together.actions import NightfallAction
from lanternwood.core.forest.together.checks import check
from lanternwood.core.forest.together.events import NightfallEvent
from lanternwood.core.forest.together.previews.numbers import LIGHT, OPTIONS, TREASURES
from lanternwood.core.forest.together.view import View
from lanternwood.core.game import Game, fingerprint_of
from lanternwood.core.problems import phrase

REVISION = 1


def why_over(view: View) -> str:
    if view.ending is together.Ending.WON:
        return phrase("The king has all his treasures before nightfall.")
    return phrase("The last lantern has gone out.")


GAME: Game[state.State, View, NightfallAction] = Game(
    name="forest-together",
    seats=range(2, 7),
    options=OPTIONS,
    presets=together.PRESETS | {"little": {"difficulty": "little", "notebook": "on"}},
    state_type=state.State,
    view_type=View,
    action_type=NightfallAction,
    event_type=NightfallEvent,
    fingerprint=lambda: fingerprint_of(REVISION, [race.fingerprint(), TREASURES, LIGHT]),
    start=lambda setup, chance: set_up.start(setup, GAME.board_of(setup.board), chance),
    asked=lambda now: now.asked,
    legal=rules.legal,
    play=rules.play,
    why_not=rules.why_not,
    view=state.view,
    open_view=state.open_view,
    imagine=state.imagine,
    winners=together.winners,
    why_over=why_over,
    turns=lambda now: now.turns,
    progress=rules.progress,
    bots={
        "easy": lambda _, chance: bots.TeamBot(bots.EASY, chance),
        "normal": lambda _, chance: bots.TeamBot(bots.NORMAL, chance),
        "hard": lambda _, chance: bots.TeamBot(bots.HARD, chance),
    },
    hint=bots.hint,
    guided=set_up.GUIDED,
    remind=rules.remind,
    last_round=together.last_round(LastRoundCalled),
    check=check,
    board=board,
    new_board=new_forest,
    together=True,
)
