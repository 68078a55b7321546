"""What the storybook's envelopes bring to the forest, each in a sentence."""

from collections.abc import Mapping

from lanternwood.core.forest.together.view import DUCK_STEPS, FROG_STEPS, MIXED_UP, STRIDE, Charm, View
from lanternwood.core.game import Seat
from lanternwood.ui.games.forest.together import names
from lanternwood.ui.model.game_ui import OptionWording
from lanternwood.ui.model.together_ui import about_switch, switch
from lanternwood.ui.model.translation import tr


def options() -> Mapping[str, OptionWording]:
    boots = tr(
        "After a roll, put them on for $count more steps. Each treasure at the key makes them ready again.",
        count=STRIDE,
    )
    mix_up = tr(
        "With each treasure at the key, the goblin mixes up the $count trees that you lifted longest ago.",
        count=MIXED_UP,
    )
    mirror = tr("Once in a game, after a roll or before a flight, it shows where the king's wish lies.")
    return {
        "boots": switch(tr("Seven-league boots"), boots, charm_picture(Charm.BOOTS)),
        "powers": switch(
            tr("Six powers"), tr("Each animal has a power of its own."), "story/envelopes/powers", _powers()
        ),
        "mix_up": switch(tr("The mix-up"), mix_up, "story/envelopes/mix_up"),
        "mirror": switch(tr("The magic mirror"), mirror, charm_picture(Charm.MIRROR)),
        "sledge": switch(tr("The goblin's sledge"), tr("The goblin goes one step further in each turn."), names.SLEDGE),
    }


def _powers() -> list[str]:
    return [
        tr("The fox wins back a turn of light with each catch."),
        tr("The mouse rolls two dice even with a treasure."),
        tr("For the duck, a 1 counts as $count.", count=1 + DUCK_STEPS),
        tr("In a relay with the frog, everyone runs $count steps further.", count=FROG_STEPS),
        tr("At a wrong tree, the owl also sees under the nearest tree that nobody has lifted."),
        tr("The rabbit always hops one step further."),
    ]


def power_of(view: View, seat: Seat) -> list[str]:
    """One line, or none."""
    return [_powers()[[*type(power)].index(power)] for power in view.options.powers[seat : seat + 1]]


def charm_picture(charm: Charm) -> str:
    return f"forest/treasures/{charm}"


def about_charm(charm: Charm) -> str:
    return about_switch(options()[charm])
