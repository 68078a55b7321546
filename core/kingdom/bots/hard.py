"""The `hard` bot."""

from lanternwood.core.kingdom.bots.normal import NormalBot
from lanternwood.core.kingdom.view import View


class HardBot(NormalBot):
    def wants_to_place(self, view: View) -> bool:
        """The last round places every tile without costing a turn, so only a full satchel is a reason to."""
        return self.satchel_is_tight(view)
