"""Memory tiles: out of the Mine (K13, K33) and onto the map (K30 to K32)."""

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Field, Memory
from lanternwood.core.kingdom.events import Dug, MemoryDrawn, MemoryPlaced, MineEmptied
from lanternwood.core.kingdom.position.position import Ask, Question, Source
from lanternwood.core.kingdom.rules import storm
from lanternwood.core.kingdom.rules.state import Tale
from lanternwood.core.tuples import put, without


def dig(tale: Tale, seat: Seat, count: int) -> None:
    """K13."""
    player = tale.players[seat]
    tale.change_player(seat, trophies=player.trophies[count:], face_down=player.face_down + player.trophies[:count])
    tale.tell(Dug(seat, count))
    draw(tale, seat, count)


def draw(tale: Tale, seat: Seat, count: int) -> None:
    drawn, left = tale.memory_pile[:count], tale.memory_pile[count:]
    tale.memory_pile = left
    tale.memories_left = len(left)
    tale.change_player(seat, memories=tale.players[seat].memories + drawn)
    for memory in drawn:
        tale.tell(MemoryDrawn(seat, memory))
    if not left:  # K33
        tale.tell(MineEmptied())
        tale.banish_wizard()
        storm.lift(tale)


def place(tale: Tale, seat: Seat, memory: Memory, field: Field) -> None:
    stock = without(tale.players[seat].memories, memory)
    tale.change_player(seat, memories=stock)
    tale.placed = put(tale.placed, field, memory)
    tale.tell(MemoryPlaced(seat, memory, field))
    tale.score(seat, tale.points_for(field), Source.MEMORIES)  # K31
    if tale.wizard == field:  # K32
        tale.banish_wizard()
    if tale.storm == field:
        storm.lift(tale)
    if stock and tale.memories_left:  # K30; in the last round it is one tile each (K34)
        tale.question = Question(Ask.PLACE_MORE, seat)
