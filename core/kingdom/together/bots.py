"""The bots and the hint. They count on no friend to play in any particular way."""

from collections.abc import Sequence
from dataclasses import dataclass

from lanternwood.core.chance import SeededChance
from lanternwood.core.game import Event, Hint
from lanternwood.core.kingdom.actions import Spin
from lanternwood.core.kingdom.together.actions import RememberAction
from lanternwood.core.kingdom.together.planning import Aim, Habits, Plan
from lanternwood.core.kingdom.together.view import View
from lanternwood.core.problems import phrase


@dataclass(frozen=True)
class Level:
    habits: Habits
    slips: float
    """The chance that it makes the second best move."""


EASY, NORMAL, HARD = Level(Habits(), 0.35), Level(Habits(), 0.1), Level(Habits(), 0)
REASONS = {
    Aim.DEFEND: phrase("Khaos comes to this city next. Win here, and you scare him off."),
    Aim.TOGETHER: phrase("Fight beside a friend here. Your spins are added up."),
    Aim.FIGHT: phrase("This is your best chance to win a Challenge."),
    Aim.RESTORE: phrase("Two won Challenges bring a city back, and sweep it clear."),
    Aim.KHAOS: phrase("Gather at the Mine, and fight Khaos together."),
    Aim.PREPARE: phrase("From here you can help soon."),
    Aim.CARD: phrase("This card can turn the fight."),
    Aim.SPIN_AGAIN: phrase("A second try has a fair chance."),
    Aim.SAVE_THE_THREAD: phrase("A second try would most likely fail. Save the wheel for later."),
    Aim.KEEP: phrase("Keep your cards for a fight that needs them more."),
}


class TeamBot:
    def __init__(self, level: Level, chance: SeededChance) -> None:
        self._level, self._chance = level, chance

    def notice(self, event: Event) -> None:
        """All that matters is in the view."""

    def choose(self, view: View, choices: Sequence[RememberAction]) -> RememberAction:
        if len(choices) == 1:
            return choices[0]
        options = Plan(view, self._level.habits).ranked(choices)
        slips = len(options) > 1 and options[1].worth > 0 and self._chance.fraction() < self._level.slips
        return options[slips].action


def hint(view: View, choices: Sequence[RememberAction]) -> Hint:
    if Spin() in choices:
        return Hint(Spin(), phrase("Spin! Your number is added to the others."))
    best = Plan(view, HARD.habits).ranked(choices)[0]
    return Hint(best.action, REASONS[best.aim])
