"""What is in the box: the printed cards and numbers, and our own map, spinner and tiles from the data file.

The enums' values are part of the wire and of saves. Their names in lower case are the names of their pictures.
"""

import tomllib
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from msgspec import Struct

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


class Box(Struct, frozen=True):
    hexes: tuple[tuple[int, int], ...]
    """By field, its axial coordinates (q, r)."""
    neighbours: tuple[tuple[Field, ...], ...]
    mine: Field
    cities: tuple[City, ...]
    city_of: tuple[int | None, ...]
    landscape: tuple[Memory | None, ...]
    """By field. Only the Mine has none."""
    spinner: tuple[Segment, ...]
    """Clockwise."""
    tiles: tuple[Tile, ...]
    tiles_per_city: dict[Back, int]
    memories: dict[Memory, int]
    animals: dict[Animal, int]
    """Each one's strength."""

    @property
    def fields(self) -> range:
        return range(len(self.hexes))

    def memory_tiles(self, short: bool) -> list[Memory]:
        return [memory for memory, count in self.memories.items() for _ in range(count // 2 if short else count)]


@cache
def data() -> dict[str, Any]:
    return tomllib.loads((files("lanternwood.resources") / "kingdom" / "components.toml").read_text(encoding="utf-8"))


@cache
def box() -> Box:
    land, challenges = data()["map"], data()["challenges"]
    span = range(-land["radius"], land["radius"] + 1)
    hexes = tuple((q, r) for r in span for q in span if q + r in span)
    number = {place: field for field, place in enumerate(hexes)}
    around = ((0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))
    neighbours = tuple(
        tuple(number[q + dq, r + dr] for dq, dr in around if (q + dq, r + dr) in number) for q, r in hexes
    )

    centres = {city["name"]: number[tuple(city["centre"])] for city in land["cities"]}
    cities = tuple(City(name, centre, tuple(sorted((centre, *neighbours[centre])))) for name, centre in centres.items())
    city_of = {field: index for index, city in enumerate(cities) for field in city.fields}
    landscape = dict.fromkeys(city_of, Memory.TOWN)
    for name, places in land["landscapes"].items():
        landscape |= {number[q, r]: Memory[name.upper()] for q, r in places}

    return Box(
        hexes=hexes,
        neighbours=neighbours,
        mine=number[tuple(land["mine"])],
        cities=cities,
        city_of=tuple(city_of.get(field) for field in number.values()),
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
