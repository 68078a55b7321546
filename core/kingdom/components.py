"""What is in the box: the printed cards and numbers, and our own map, spinner and tiles from the data file.

The enums' values are part of the wire and of saves. Their names in lower case are the names of their pictures.
"""

import json
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, Self, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from lanternwood.core.boards import BaseBoard, Fault, name_faults, outside, steps_from
from lanternwood.core.kingdom.sheet import MINE, SIGNS, WIDEST, Sheet, map_lines, read_map
from lanternwood.core.problems import phrase

Field: TypeAlias = int
"""A hexagon of the map, numbered row by row."""
Hex: TypeAlias = tuple[int, int]
"""Axial coordinates (q, r)."""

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
SEGMENTS, CITY_FIELDS, GREATEST = 8, 7, 99
MOST_FIELDS, MOST_CITIES, MOST_TILES = 400, 12, 120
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

    game = "kingdom"

    hexes: tuple[Hex, ...]
    """By field."""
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
        return tuple(tuple(number[near] for near in around(*place) if near in number) for place in self.hexes)

    @cached_property
    def distances(self) -> list[list[int]]:
        """From field to field, the fewest steps."""
        found = (steps_from(field, self.neighbours.__getitem__) for field in self.fields)
        return [[steps[field] for field in self.fields] for steps in found]

    @cached_property
    def steps_to_cities(self) -> list[int]:
        """From the Mine to the middle of each. It spares working out all the `distances`."""
        found = steps_from(self.mine, self.neighbours.__getitem__)
        return [found[city.centre] for city in self.cities]

    @cached_property
    def city_of(self) -> tuple[int | None, ...]:
        cities = {field: index for index, city in enumerate(self.cities) for field in city.fields}
        return tuple(map(cities.get, self.fields))

    def memory_tiles(self, short: bool) -> list[Memory]:
        return [memory for memory, count in self.memories.items() for _ in range(count // 2 if short else count)]

    def malformations(self) -> Iterator[Fault]:
        yield from name_faults("name", self.name)
        yield from outside("map", len(self.hexes), 1, MOST_FIELDS)
        rows, columns = [r for _, r in self.hexes], [q + r / 2 for q, r in self.hexes]
        if max(max(each) - min(each) for each in (rows, columns)) >= WIDEST or max(map(abs, rows + columns)) > 99:
            yield Fault("map", phrase("A map is $most fields high and wide at most."), {"most": WIDEST})
        yield from outside("cities", len(self.cities), 0, MOST_CITIES)
        for index, city in enumerate(self.cities):
            yield from name_faults(f"cities[{index}]", city.name)
        land = dict(zip(self.hexes, self.landscape, strict=False))
        middles = [self.mine, *(city.centre for city in self.cities)]
        if len(land) != len(self.landscape) or not all(field in self.fields for field in middles):
            yield Fault("map", phrase("Its fields, cities and Mine do not fit together."))
        mine, *centres = (self.hexes[field] for field in middles)
        fitted = self.with_map(land, mine, [(city.name, at) for city, at in zip(self.cities, centres, strict=True)])
        if any(getattr(fitted, part) != getattr(self, part) for part in ("hexes", "landscape", "cities", "mine")):
            yield Fault("map", phrase("Its fields, cities and Mine do not fit together."))
        for index, centre in enumerate(centres):
            if steps(centre, mine) < 2 or any(steps(centre, other) < 3 for other in centres[:index]):
                yield self._fault(self.cities[index].centre, phrase("This city lies on another, or on the Mine."))
        yield from self._malformed_numbers()

    def _malformed_numbers(self) -> Iterator[Fault]:
        yield from outside("spinner", len(self.spinner), SEGMENTS, SEGMENTS)
        for index, segment in enumerate(self.spinner):
            for colour in Colour:
                yield from outside(
                    f"spinner[{index}].{colour.name.lower()}", segment.numbers.get(colour, 0), 1, GREATEST
                )
            if segment.city is not None:
                yield from outside(f"spinner[{index}].wizard", segment.city + 1, 1, len(self.cities))
        yield from outside("challenges", len(self.tiles), 0, MOST_TILES)
        for tile in self.tiles:
            place = f"challenges.{tile.back.name.lower()}_backs.{tile.colour.name.lower()}"
            yield from outside(place, tile.strength, 1, 0 if tile.colour == Colour.PURPLE else GREATEST)
        for animal in Animal:
            yield from outside(f"animals.{animal.name.lower()}", self.animals.get(animal, 0), 1, GREATEST)
        for memory, count in self.memories.items():
            yield from outside(f"memories.{memory.name.lower()}", count, 0, GREATEST)

    def faults(self) -> Iterator[Fault]:
        reached: set[Field] = set()
        for field in (self.mine, *(city.centre for city in self.cities), *self.fields):
            if field not in reached:
                yield from [self._fault(field, phrase("No way leads here from the Mine."))] if reached else ()
                reached.update(steps_from(field, self.neighbours.__getitem__))
        if len(self.cities) < 2:
            yield Fault("cities", phrase("A kingdom needs two cities or more."))
        for index, city in enumerate(self.cities):
            if not city.name.strip() or city.name in (other.name for other in self.cities[:index]):
                yield Fault(f"cities[{index}]", phrase("This city needs a name of its own."), at=city.centre)
        if sum(land in COUNTRY for land in self.landscape) < FEWEST_IN_COUNTRY:
            yield Fault(
                "map", phrase("A kingdom needs $least fields outside its cities."), {"least": FEWEST_IN_COUNTRY}
            )
        counts = [self.tiles_per_city.get(back, 0) for back in Back]
        dealt = Counter({back: count * len(self.cities) for back, count in self.tiles_per_city.items()})
        if min(counts) < 1 or sum(counts) > CITY_FIELDS or Counter(tile.back for tile in self.tiles) != dealt:
            text = phrase("Every city needs equally many green Challenges, and equally many blue: up to seven in all.")
            yield Fault("challenges", text)
        elif max(self.memories.values(), default=0) < 2:
            yield Fault("memories", phrase("One kind of Memory tile needs two tiles or more."))
        elif sum(self.memories.values()) > self.room_for_memories:
            text = phrase("There is room for only $most Memory tiles. Paint more land, or take some away.")
            yield Fault("memories", text, {"most": self.room_for_memories})

    @property
    def room_for_memories(self) -> int:
        """K30, and the Game changer: a tile must always find an empty field."""
        return max(min(len(self.tiles), len(self.hexes) - len(self.tiles) - MOST_PIECES), 0)

    def _fault(self, field: Field, text: str) -> Fault:
        row, column = _cells(self.hexes)[field]
        return Fault(f"map, row {row + 1}, column {column + 1}", text, at=field)

    def with_map(self, land: Mapping[Hex, Memory | None], mine: Hex, cities: Sequence[tuple[str, Hex]]) -> Self:
        """The Mine and the cities take their fields, whatever the land has there. Any other town becomes a meadow."""
        country: dict[Hex, Memory | None] = {
            at: kind if kind in COUNTRY else Memory.MEADOW for at, kind in land.items()
        }
        country |= {at: Memory.TOWN for _, centre in cities for at in (centre, *around(*centre))} | {mine: None}
        hexes = tuple(sorted(country, key=lambda at: at[::-1]))
        number = {at: field for field, at in enumerate(hexes)}
        return replace(
            self,
            hexes=hexes,
            mine=number[mine],
            cities=tuple(
                City(name, number[centre], tuple(sorted(number[at] for at in (centre, *around(*centre)))))
                for name, centre in cities
            ),
            landscape=tuple(map(country.get, hexes)),
        )

    def with_tiles(self, tiles: Iterable[Tile]) -> Self:
        tiles = tuple(sorted(tiles, key=astuple))
        backs = Counter(tile.back for tile in tiles)
        return replace(
            self, tiles=tiles, tiles_per_city={back: backs[back] // max(len(self.cities), 1) for back in Back}
        )

    @classmethod
    def from_file(cls, table: dict[str, Any]) -> Self:
        sheet = msgspec.convert(table, Sheet)
        land, mine, cities = read_map(sheet)
        challenges, colours = asdict(sheet.challenges), (Colour.YELLOW, Colour.GREEN)
        numbers = cls(
            (),
            0,
            (),
            (),
            spinner=tuple(
                Segment(
                    {colour: getattr(it, colour.name.lower()) for colour in Colour},
                    it.wizard - 1 if it.wizard else None,
                )
                for it in sheet.spinner
            ),
            tiles=(),
            tiles_per_city={},
            memories={memory: getattr(sheet.memories, memory.name.lower()) for memory in Memory},
            animals={animal: getattr(sheet.animals, animal.name.lower()) for animal in Animal},
            name=sheet.name,
        )
        return numbers.with_map({at: Memory[kind.upper()] for at, kind in land.items()}, mine, cities).with_tiles(
            Tile(back, strength, colour)
            for back in Back
            for colour in colours
            for strength in getattr(challenges[f"{back.name.lower()}_backs"], colour.name.lower())
        )

    def file_lines(self) -> Iterator[str]:
        def inline(numbers: Mapping[Any, object]) -> str:
            return f"{{ {', '.join(f'{key.name.lower()} = {value}' for key, value in numbers.items())} }}"

        signs = [SIGNS[land.name.lower()] if land else MINE for land in self.landscape]
        for number, city in enumerate(self.cities, 1):
            signs[city.centre] = str(number)
        yield f"cities = {json.dumps([city.name for city in self.cities], ensure_ascii=False)}"
        yield from map_lines(dict(zip(_cells(self.hexes), signs, strict=True)))
        yield "\n# Clockwise. The Wizard goes to the city with that number, or to the Mine at 0."
        yield "spinner = ["
        for segment in self.spinner:
            yield f"  {inline(segment.numbers)[:-2]}, wizard = {0 if segment.city is None else segment.city + 1} }},"
        yield "]"
        yield f"animals = {inline(self.animals)}"
        yield f"memories = {inline({memory: self.memories.get(memory, 0) for memory in Memory})}"
        yield "\n[challenges]  # their strengths, by the colour of the spinner's number that must reach them"
        for back in Back:
            strengths = {colour: self.strengths(back, colour) for colour in (Colour.YELLOW, Colour.GREEN)}
            yield f"{back.name.lower()}_backs = {inline(strengths)}"

    def strengths(self, back: Back, colour: Colour) -> list[int]:
        return sorted(tile.strength for tile in self.tiles if (tile.back, tile.colour) == (back, colour))


def around(q: int, r: int) -> list[Hex]:
    return [(q + dq, r + dr) for dq, dr in ((0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))]


def steps(one: Hex, other: Hex) -> int:
    """As the crow flies."""
    q, r = one[0] - other[0], one[1] - other[1]
    return max(abs(q), abs(r), abs(q + r))


def _cells(hexes: Sequence[Hex]) -> list[tuple[int, int]]:
    """The row and column of each in a file's map."""
    cells = [(r - hexes[0][1], q + (r - hexes[0][1]) // 2) for q, r in hexes]
    left = min(column for _, column in cells)
    return [(row, column - left) for row, column in cells]


@cache
def data() -> dict[str, Any]:
    return tomllib.loads((files("lanternwood.resources") / "kingdom" / "components.toml").read_text(encoding="utf-8"))


@cache
def box() -> Box:
    """The built-in one."""
    land, challenges = data()["map"], data()["challenges"]
    span = range(-land["radius"], land["radius"] + 1)
    country = dict.fromkeys((q, r) for r in span for q in span if q + r in span) | {
        (q, r): Memory[name.upper()] for name, places in land["landscapes"].items() for q, r in places
    }
    centres = {city["name"]: tuple(city["centre"]) for city in land["cities"]}
    numbers = Box(
        hexes=(),
        mine=0,
        cities=(),
        landscape=(),
        spinner=tuple(
            Segment(
                {colour: segment[colour.name.lower()] for colour in Colour},
                None if segment["wizard"] == "mine" else [*centres].index(segment["wizard"]),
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
    return numbers.with_map(country, tuple(land["mine"]), [*centres.items()])
