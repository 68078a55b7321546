"""The forest on Home."""

from lanternwood.ui.model.box import GameBox
from lanternwood.ui.model.translation import tr


class ForestBox(GameBox):
    name = race = "forest"
    cover = "app/forest_box"

    def title(self) -> str:
        return tr("Enchanted Forest")

    def blurb(self) -> str:
        return tr("Peek under the trees, remember the treasures, race to the king.")


class NightfallBox(ForestBox):
    name = "forest-together"

    def title(self) -> str:
        return tr("Before Nightfall")

    def blurb(self) -> str:
        return tr("Pass the treasures from paw to paw, and catch the goblin.")
