"""The `easy` bot: heads for the nearest Challenge that is not hopeless, and often forgets that it has cards."""

from lanternwood.core.chance import SeededChance
from lanternwood.core.game import Hint, Seat
from lanternwood.core.kingdom.actions import Attempt, Play
from lanternwood.core.kingdom.bots.normal import NormalBot
from lanternwood.core.kingdom.bots.odds import Odds, edge
from lanternwood.core.kingdom.components import MOST_TROPHIES, Field
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase


class EasyBot(NormalBot):
    def __init__(self, seat: Seat, chance: SeededChance) -> None:
        super().__init__(seat)
        self._chance = chance

    def advise(self, view: View, choices: Choices) -> Hint:
        if Attempt() in choices:
            return Hint(Attempt(), phrase("Try the Challenge. Winning gives points and the tile."))
        return super().advise(view, choices)

    def goal(self, view: View) -> Field | None:
        me = view.players[self.seat]
        odds = Odds(view, edge(view, self.seat), view.hand)
        tiles = [field for field, tile in enumerate(view.challenges) if tile and len(me.trophies) < MOST_TROPHIES]
        goals = [field for field in tiles if odds.at(field)[0] > 0]
        if obstacles.most_to_dig(view, self.seat) and (len(me.trophies) > 1 or not goals):
            goals = [view.board.mine]
        steps = view.board.distances[me.field]
        reachable = self._chance.shuffled(field for field in goals if field != view.storm)
        return min(reachable, key=lambda field: steps[field], default=None)

    def wants_to_place(self, view: View) -> bool:
        return len(view.players[self.seat].memories) > 1

    def place(self, view: View, fields: list[Field]) -> Hint:
        return super().place(view, list(self._chance.shuffled(fields)[:6]))

    def fight(self, view: View, choices: Choices) -> Hint:
        hint = super().fight(view, choices)
        forgotten = isinstance(hint.action, Play) and self._chance.below(3) == 0
        return Hint(choices[-1], hint.reason) if forgotten else hint
