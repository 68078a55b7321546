"""The forest on Home."""

from lanternwood.ui.model.box import GameBox
from lanternwood.ui.model.translation import tr


class ForestBox(GameBox):
    name = "forest"
    cover = "app/forest_box"

    def title(self) -> str:
        return tr("Enchanted Forest")

    def blurb(self) -> str:
        return tr("Peek under the trees, remember the treasures, race to the king.")
