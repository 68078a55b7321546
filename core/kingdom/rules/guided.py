"""The guided game: the last few turns of a short game, laid out so that each part of the rules comes up once."""

from collections import Counter

from lanternwood.core.kingdom.components import DECK, EVIL, Animal, Back, Box, Card, Colour, Field, Memory, Tile
from lanternwood.core.kingdom.position.position import Challenge, Options, Player
from lanternwood.core.kingdom.rules.state import State
from lanternwood.core.setup import Setup

SETUP = Setup(seats=2, options={"length": "short", "landscapes": "off", "satchel": "on"}, first=0, guided=True)


def _at(board: Box, q: int, r: int) -> Field:
    return board.hexes.index((q, r))


def lay_out(board: Box) -> State:
    # The only green tile in the learner's reach, three steps from the Mine. Bear and Bison beat it on any spin.
    first = Tile(Back.GREEN, 12, Colour.YELLOW)
    tiles = [tile for tile in board.tiles if tile != first]
    greens, blues = ([tile for tile in tiles if tile.back == back] for back in Back)
    learner = Player(_at(board, 0, 1), animal=Animal.BEAR, trophies=(greens.pop(),))
    rival = Player(_at(board, -3, 5), face_down=tuple(greens.pop(0) for _ in range(6)))

    dealt = {_at(board, 3, 0): first}
    for city in board.cities:
        dealt |= {city.fields[0]: blues.pop(), city.fields[1]: blues.pop(), city.fields[-1]: greens.pop()}
    dealt |= dict(zip([city.centre for city in board.cities[2:]], greens, strict=True))
    faces = tuple(dealt.get(field) for field in board.fields)

    # The Fox makes sure that a card is drawn, and that card brings the Wizard, for whom the General is waiting.
    hands = ((Card.FOX, Card.BISON, Card.GENERAL), (Card.SHIELD, Card.GOAT, Card.INVISIBILITY))
    on_top = (Card.KHAOS, Card.SWORD, Card.LUCK_SERUM, Card.BOW, Card.PROPHET)
    rest = Counter(DECK) - Counter([*hands[0], *hands[1], *on_top])
    memory_pile = (Memory.LAKE, Memory.FOREST, Memory.PALACE, Memory.MEADOW, Memory.TOWN)
    gone = (Counter(board.memory_tiles(short=True)) - Counter(memory_pile)).elements()
    remembered = [
        _at(board, 1, 1),
        _at(board, -2, 1),
        _at(board, -1, -1),
        _at(board, 0, -2),
        _at(board, 3, -2),
        _at(board, -3, 0),
        _at(board, -3, 4),
        _at(board, 1, -4),
    ]
    placed = dict(zip(remembered, gone, strict=True))

    return State(
        options=Options(short=True, satchel=True).on(board),
        players=(learner, rival),
        challenges=tuple(Challenge(tile.back) if tile else None for tile in faces),
        placed=tuple(placed.get(field) for field in board.fields),
        temple=_at(board, -2, -2),
        camp=_at(board, 1, -1),
        corridor=_at(board, -2, -3),
        memories_left=len(memory_pile),
        active=0,
        hands=hands,
        draw_pile=(*on_top, *sorted(rest.elements(), key=lambda card: card in EVIL)),
        memory_pile=memory_pile,
        faces=faces,
    )
