"""The search for where Memory tiles go: alpha-beta over the next placings, with all other seats as one opponent."""

from collections.abc import Sequence
from math import inf

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import MEMORY_POINTS, Field, Memory
from lanternwood.core.kingdom.view import View

WIDTHS = (8, 4, 3, 2, 1, 1)
"""How many placings are tried at each depth."""
PALACE_KEPT = 0.6
"""What a Palace that is still in stock may score beyond another tile."""
LATER = 0.5
"""Before the last round, how much the others' next placings count: the map may change before they come."""


class PlacingSearch:
    def __init__(self, view: View, seat: Seat) -> None:
        self._view, self._seat = view, seat
        self._neighbours = view.board.neighbours
        self._beside = {f: len(view.memories_beside(f)) for f in view.board.fields if not view.placed[f]}
        """For each field without a Memory tile, how many lie around it."""
        self._stocks = [list(player.memories) for player in view.players]
        kinds = {memory for stock in self._stocks for memory in stock}
        self._places = {memory: set(view.places_for(memory)) for memory in sorted(kinds)}
        self._free = set(view.free_among(view.board.fields))
        self._placers = self._order()[: len(WIDTHS)]
        self._outlasting = set(self._order()[len(WIDTHS) :])
        """Who has tiles left where the search ends."""
        self._rival = (LATER if view.memories_left else 1.0) / (len(view.players) - 1)

    def _order(self) -> list[Seat]:
        order, stocks = self._view.seats_from(self._seat), self._stocks
        if self._view.memories_left:  # K30
            return [seat for seat in order for _ in stocks[seat]]
        return [seat for lap in range(max(map(len, stocks))) for seat in order if len(stocks[seat]) > lap]  # K34

    def tile(self) -> Memory:
        """The one to place next."""
        stock = self._stocks[self._seat]
        alike = len(set(stock)) == 1 or not (self._view.options.landscapes or Memory.PALACE in stock)
        return stock[0] if alike else self.best(stock)[0]

    def best(self, kinds: Sequence[Memory]) -> tuple[Memory, Field]:
        best, found = -inf, None
        for placing in self._placings(kinds, WIDTHS[0]):
            if (lead := self._after(placing, 0, best, inf)) > best:
                best, found = lead, placing
        assert found
        return found

    def points(self) -> int:
        """What the seat's whole stock scores if each tile goes to the richest field in turn."""
        stock, total, done = list(self._stocks[self._seat]), 0, []
        while stock:
            memory, field = self._placings(stock, 1)[0]
            stock.remove(memory)
            done.append((field, self._lay(field)))
            total += MEMORY_POINTS + done[-1][1]
        for field, touching in reversed(done):
            self._lift(field, touching)
        return total

    def _placings(self, kinds: Sequence[Memory], width: int) -> list[tuple[Memory, Field]]:
        """The richest first. A Palace is tried only where no other tile of the stock can go."""
        plain = [memory for memory in dict.fromkeys(kinds) if memory != Memory.PALACE]
        tried = (plain if self._view.options.landscapes else plain[:1]) + [Memory.PALACE] * (Memory.PALACE in kinds)
        allowed = [(memory, self._allowed(memory)) for memory in tried]
        found = []
        for field in sorted(self._beside, key=self._beside.__getitem__, reverse=True):
            for memory, fields in allowed:
                if field in fields:
                    found.append((memory, field))
                    break
            if len(found) == width:
                break
        return found

    def _allowed(self, memory: Memory) -> set[Field]:
        fields = self._places[memory]
        return self._free if fields.isdisjoint(self._beside) else fields

    def _lay(self, field: Field) -> int:
        for other in self._neighbours[field]:
            if other in self._beside:
                self._beside[other] += 1
        return self._beside.pop(field)

    def _lift(self, field: Field, touching: int) -> None:
        self._beside[field] = touching
        for other in self._neighbours[field]:
            if other in self._beside:
                self._beside[other] -= 1

    def _after(self, placing: tuple[Memory, Field], depth: int, low: float, high: float) -> float:
        """The seat's lead from this placing on, counting only the points for neighbours."""
        (memory, field), placer = placing, self._placers[depth]
        stock = self._stocks[placer]
        place = stock.index(memory)
        del stock[place]
        touching = self._lay(field)
        gain = touching - PALACE_KEPT * (memory == Memory.PALACE and placer in self._outlasting)
        gain *= 1 if placer == self._seat else -self._rival
        lead = gain + self._lead(depth + 1, low - gain, high - gain)
        self._lift(field, touching)
        stock.insert(place, memory)
        return lead

    def _lead(self, depth: int, low: float, high: float) -> float:
        if depth == len(self._placers):
            return 0.0
        placer = self._placers[depth]
        for placing in self._placings(self._stocks[placer], WIDTHS[depth]):
            lead = self._after(placing, depth, low, high)
            if placer == self._seat:
                low = max(low, lead)
            else:
                high = min(high, lead)
            if low >= high:
                break
        return low if placer == self._seat else high
