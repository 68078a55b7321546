"""What is in the box: the printed cards and numbers, and our own map, spinner and tiles from the data file.

The enums' values are part of the wire and of saves. Their names in lower case are the names of their pictures.
"""

import tomllib
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, TypeAlias

from msgspec import Struct

from lanternwood.core.boards import BaseBoard, steps_from

Field: TypeAlias = int
"""A hexagon of the map, numbered row by row."""

HAND = 3  # K14
STEPS = 3  # K8
MOST_TROPHIES = 3  # K11
SATCHEL = 3
CHANGE_PRICE = 5  # K7
ANIMAL_PRICE = 10  # K12
MERCHANTS_PRICE = 5
FOX_POINTS = 5
WIZARD_NEARBY = 2  # K18
WIZARD_STRENGTH = 25  # K19
FIGHT_POINTS = 5  # K22, K23
MEMORY_POINTS = 5  # K31

# The options' numbers are not in the data file, because all of that goes into the fingerprint of the printed game.
HEAD_STARTS = (0, 3, 4, 4, 4, 4)  # K37: from the seat that begins. 5 is too much: one win would then buy an animal
POINTS_PER_DANGER = 20  # K38
LEAD_PER_DANGER = 2  # K38
MOST_DANGER_FOR_LEAD = 8  # K38
CHEAP_ANIMAL_PRICE = 3  # K39
BONUS_POINTS = 2  # K42

# What any board must keep to
SEGMENTS, CITY_FIELDS, NUMBERS = 8, 7, range(1, 100)
MOST_FIELDS, FARTHEST, MOST_TILES, LONGEST_NAME = 400, 30, 120, 24
FEWEST_IN_COUNTRY = 9  # K4, K5: the Temple, the Camp, the Corridor and six figures
MOST_PIECES = FEWEST_IN_COUNTRY + 3  # with the Mine, the Wizard and the Snowstorm


class Card(IntEnum):
    """A kind of Adventure card. Its value is the number of the first such card in K25's table."""

    MAGICIAN = 1
    LUCK_SERUM = 2
    PROPHET = 3
    INVISIBILITY = 4
    MERCHANTS = 5
    FOX = 7
    SHAMAN = 8
    STORYTELLER = 9
    MINERS = 10
    GOAT = 13
    BISON = 14
    GENERAL = 15
    SHORT_WAY = 16
    SWORD = 17
    SHIELD = 18
    BOW = 19
    HORN = 20
    TEAM_UP = 21
    SNOWSTORM = 24
    KHAOS = 25
    GAME_CHANGER = 26
    LONELINESS = 27
    AMNESIA = 28


class Colour(IntEnum):
    """One of the three numbers on each segment of the spinner."""

    YELLOW = 1
    GREEN = 2
    PURPLE = 3


class Back(IntEnum):
    GREEN = 1
    BLUE = 2


class Memory(IntEnum):
    """A kind of Memory tile. All but the Palace are also the landscapes of the map."""

    FOREST = 1
    MEADOW = 2
    MOUNTAIN = 3
    LAKE = 4
    TOWN = 5
    PALACE = 6


class Animal(IntEnum):
    BEAR = 1
    WOLF = 2
    STAG = 3
    EAGLE = 4
    LYNX = 5
    OWL = 6


_COPIES = {Card.MERCHANTS: 2, Card.MINERS: 3, Card.TEAM_UP: 3}
DECK = tuple(card for card in Card for _ in range(_COPIES.get(card, 1)))

EVIL = frozenset({Card.SNOWSTORM, Card.KHAOS, Card.GAME_CHANGER, Card.LONELINESS, Card.AMNESIA})
FRIENDSHIP = frozenset({Card.HORN, Card.TEAM_UP})
FOR_CHALLENGES = frozenset({Card.INVISIBILITY, Card.GOAT, Card.BISON, Card.TEAM_UP})
FOR_ANY_FIGHT = frozenset({Card.LUCK_SERUM, Card.GENERAL, Card.SWORD, Card.SHIELD, Card.BOW, Card.HORN})
FOR_TRAVEL = frozenset(Card) - EVIL - FOR_CHALLENGES - FOR_ANY_FIGHT

POWER = {Card.GOAT: 2, Card.BISON: 4, Card.SWORD: 3, Card.SHIELD: 3, Card.BOW: 5}
"""What a card adds to a fight's total."""
WEAPON_COLOUR = {Card.SWORD: Colour.YELLOW, Card.SHIELD: Colour.GREEN, Card.BOW: Colour.PURPLE}  # K26
PENALTY = {Back.GREEN: 2, Back.BLUE: 5}  # K22
COUNTRY = (Memory.FOREST, Memory.MEADOW, Memory.MOUNTAIN, Memory.LAKE)


def power(card: Card, colour: Colour) -> int:
    """K26: a weapon counts only while the number in use has its colour."""
    return POWER.get(card, 0) if WEAPON_COLOUR.get(card, colour) == colour else 0


class Tile(Struct, frozen=True, array_like=True):
    """A Challenge tile, seen from its face."""

    back: Back
    strength: int
    colour: Colour


class City(Struct, frozen=True):
    name: str
    centre: Field
    fields: tuple[Field, ...]


class Segment(Struct, frozen=True):
    numbers: dict[Colour, int]
    city: int | None
    """Where it sends the Wizard: an index into `Box.cities`, or None for the Mine."""


class Box(BaseBoard, frozen=True):
    """The kingdom's board: the map, and the numbers that go with it."""

    hexes: tuple[tuple[int, int], ...]
    """By field, its axial coordinates (q, r), row by row."""
    mine: Field
    cities: tuple[City, ...]
    landscape: tuple[Memory | None, ...]
    """By field. Only the Mine has none."""
    spinner: tuple[Segment, ...]
    """Clockwise."""
    tiles: tuple[Tile, ...]
    tiles_per_city: dict[Back, int]
    memories: dict[Memory, int]
    animals: dict[Animal, int]
    """Each one's strength."""

    @cached_property
    def fields(self) -> range:
        return range(len(self.hexes))

    @cached_property
    def field_at(self) -> dict[tuple[int, int], Field]:
        return {place: field for field, place in enumerate(self.hexes)}

    @cached_property
    def neighbours(self) -> tuple[tuple[Field, ...], ...]:
        number = self.field_at
        return tuple(tuple(number[near] for near in _around(*place) if near in number) for place in self.hexes)

    @cached_property
    def distances(self) -> list[list[int]]:
        """From field to field, the fewest steps."""
        found = (steps_from(field, self.neighbours.__getitem__) for field in self.fields)
        return [[steps[field] for field in self.fields] for steps in found]

    @cached_property
    def city_of(self) -> tuple[int | None, ...]:
        cities = {field: index for index, city in enumerate(self.cities) for field in city.fields}
        return tuple(map(cities.get, self.fields))

    def memory_tiles(self, short: bool) -> list[Memory]:
        return [memory for memory, count in self.memories.items() for _ in range(count // 2 if short else count)]

    def faults(self) -> Iterator[str]:
        yield from self._faults_of_map()
        yield from self._faults_of_numbers()

    def _faults_of_map(self) -> Iterator[str]:
        if len(self.hexes) > MOST_FIELDS or len(self.landscape) != len(self.hexes):
            yield f"hexes: there can be {MOST_FIELDS} at most, each with a landscape"
        for field, (q, r) in enumerate(self.hexes):
            if max(abs(q), abs(r)) > FARTHEST or (field and (r, q) <= self.hexes[field - 1][::-1]):
                yield f"hexes[{field}]: it must follow the one before, row by row, within {FARTHEST} of the middle"
        if self.mine not in self.fields:
            yield "mine: that field does not exist"
        for field in sorted(set(self.fields) - steps_from(self.mine, self.neighbours.__getitem__).keys()):
            yield f"hexes[{field}]: no way leads here from the Mine"
        if len(self.cities) < 2:
            yield "cities: there must be two or more"
        taken = {self.mine}
        for index, city in enumerate(self.cities):
            known = city.name in (other.name for other in self.cities[:index])
            if known or not (city.name.strip() and city.name.isprintable() and len(city.name) <= LONGEST_NAME):
                yield f"cities[{index}].name: it must be a name of its own, of {LONGEST_NAME} letters at most"
            whole = sorted((city.centre, *self.neighbours[city.centre])) if city.centre in self.fields else []
            if len(whole) != CITY_FIELDS or list(city.fields) != whole or taken.intersection(whole):
                yield f"cities[{index}].fields: they must be its centre and the six around it, and nothing else's"
            taken.update(whole)
        for field, land in enumerate(self.landscape):
            fitting = [None] if field == self.mine else [Memory.TOWN] if field in taken else COUNTRY
            if land not in fitting:
                yield f"landscape[{field}]: a city's is the town, the Mine has none, and the rest is country"
        if len(self.hexes) - len(taken) < FEWEST_IN_COUNTRY:
            yield f"hexes: {FEWEST_IN_COUNTRY} or more must lie outside the cities"

    def _faults_of_numbers(self) -> Iterator[str]:
        if len(self.spinner) != SEGMENTS:
            yield f"spinner: it must have {SEGMENTS} segments"
        for index, segment in enumerate(self.spinner):
            if set(segment.numbers) != set(Colour) or not all(n in NUMBERS for n in segment.numbers.values()):
                yield f"spinner[{index}].numbers: each colour needs one from 1 to {NUMBERS[-1]}"
            if segment.city not in (None, *range(len(self.cities))):
                yield f"spinner[{index}].city: that city does not exist"
        counts = [self.tiles_per_city.get(back, 0) for back in Back]
        if min(counts) < 1 or sum(counts) > CITY_FIELDS:
            yield f"tiles_per_city: a city needs one of each back, and holds {CITY_FIELDS} at most"
        dealt = Counter({back: count * len(self.cities) for back, count in self.tiles_per_city.items()})
        if len(self.tiles) > MOST_TILES or Counter(tile.back for tile in self.tiles) != dealt:
            yield f"tiles: there must be as many as the cities hold, and {MOST_TILES} at most"
        for index, tile in enumerate(self.tiles):
            if tile.strength not in NUMBERS or tile.colour == Colour.PURPLE:
                yield f"tiles[{index}]: it needs a yellow or a green strength from 1 to {NUMBERS[-1]}"
        if set(self.animals) != set(Animal) or not all(strength in NUMBERS for strength in self.animals.values()):
            yield f"animals: each needs a strength from 1 to {NUMBERS[-1]}"
        # K30, and the Game changer: a tile must always find an empty field
        most = min(len(self.tiles), len(self.hexes) - len(self.tiles) - MOST_PIECES)
        amounts = self.memories.values()
        if min(amounts, default=0) < 0 or max(amounts, default=0) < 2 or sum(amounts) > most:
            yield f"memories: some kind needs two or more, and there is room for {max(most, 0)} in all"


def _around(q: int, r: int) -> list[tuple[int, int]]:
    return [(q + dq, r + dr) for dq, dr in ((0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))]


@cache
def data() -> dict[str, Any]:
    return tomllib.loads((files("lanternwood.resources") / "kingdom" / "components.toml").read_text(encoding="utf-8"))


@cache
def box() -> Box:
    """The built-in one."""
    land, challenges = data()["map"], data()["challenges"]
    span = range(-land["radius"], land["radius"] + 1)
    hexes = tuple((q, r) for r in span for q in span if q + r in span)
    number = {place: field for field, place in enumerate(hexes)}

    centres = {city["name"]: number[tuple(city["centre"])] for city in land["cities"]}
    cities = tuple(
        City(name, centre, tuple(sorted((centre, *(number[at] for at in _around(*hexes[centre]))))))
        for name, centre in centres.items()
    )
    city_of = {field: index for index, city in enumerate(cities) for field in city.fields}
    landscape = dict.fromkeys(city_of, Memory.TOWN)
    for name, places in land["landscapes"].items():
        landscape |= {number[q, r]: Memory[name.upper()] for q, r in places}

    return Box(
        hexes=hexes,
        mine=number[tuple(land["mine"])],
        cities=cities,
        landscape=tuple(landscape.get(field) for field in number.values()),
        spinner=tuple(
            Segment(
                {colour: segment[colour.name.lower()] for colour in Colour},
                None if segment["wizard"] == "mine" else city_of[centres[segment["wizard"]]],
            )
            for segment in data()["spinner"]["segments"]
        ),
        tiles=tuple(
            Tile(back, strength, colour)
            for back in Back
            for strength in challenges[back.name.lower()]
            for colour in (Colour.YELLOW, Colour.GREEN)
        ),
        tiles_per_city={back: challenges["per_city"][back.name.lower()] for back in Back},
        memories={memory: data()["memories"][memory.name.lower()] for memory in Memory},
        animals={animal: data()["spirit_animals"][animal.name.lower()] for animal in Animal},
    )
