"""The kingdom on Home."""

from lanternwood.ui.model.box import GameBox
from lanternwood.ui.model.translation import tr

STORM, WHEEL = "story/envelopes/storm", "forest/treasures/spinning_wheel"


class KingdomBox(GameBox):
    name = race = "kingdom"
    cover = "app/kingdom_box"

    def title(self) -> str:
        return tr("Forgotten Kingdom")

    def blurb(self) -> str:
        return tr("Brave the cities, defy the Wizard and bring the colours back.")


class RememberBox(KingdomBox):
    name = "kingdom-together"
    borrowed = STORM, WHEEL, "forest/lanterns/lit"

    def title(self) -> str:
        return tr("Remember Together")

    def blurb(self) -> str:
        return tr("Fight side by side, restore the cities, and corner Khaos.")
