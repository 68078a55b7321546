"""What the storybook's envelopes bring to the kingdom, each in a sentence."""

from collections.abc import Mapping

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.together.view import ARCHER_POINTS, BAKER_POINTS, KNIGHT_POINTS, STORM, THREADS, View
from lanternwood.ui.games.kingdom import box
from lanternwood.ui.model.game_ui import OptionWording
from lanternwood.ui.model.together_ui import about_switch, switch
from lanternwood.ui.model.translation import tr


def options() -> Mapping[str, OptionWording]:
    talents = tr("Each child has a talent of their own.")
    storm = tr("In the city where Khaos flies next, every Challenge is $count stronger.", count=STORM)
    wheel = tr("If a fight is lost, you may spin it all again, $count times in a game.", count=THREADS)
    return {
        "talents": switch(tr("Six talents"), talents, "story/envelopes/talents", _talents()),
        "storm": switch(tr("Khaos's storm"), storm, box.STORM),
        "wheel": switch(tr("The spinning wheel"), wheel, box.WHEEL),
    }


def _talents() -> list[str]:
    return [
        tr("The knight adds $count to every fight that she is in.", count=KNIGHT_POINTS),
        tr("The sailor takes wild roads like good ones."),
        tr("When the lamplighter restores a city, a stolen jewel comes back."),
        tr("The archer adds $count to a fight that is one road away.", count=ARCHER_POINTS),
        tr("The jester also draws a card after a win, and after restoring a city."),
        tr("The baker adds $count for each friend who fights alongside.", count=BAKER_POINTS),
    ]


def talent_of(view: View, seat: Seat) -> list[str]:
    """One line, or none."""
    return [_talents()[[*type(talent)].index(talent)] for talent in view.options.talents[seat : seat + 1]]


def about(option: str) -> str:
    return about_switch(options()[option])
