"""A kingdom as its file has it."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from lanternwood.core.boards import Fault
from lanternwood.core.problems import phrase

SIGNS = {"forest": "F", "meadow": "G", "mountain": "M", "lake": "L", "town": "+"}
MINE, NOTHING = "X", "."
WIDEST = 25
_KINDS = {sign: kind for kind, sign in SIGNS.items()}


class _Part(Struct, forbid_unknown_fields=True):
    pass


class Wedge(_Part):
    yellow: int
    green: int
    purple: int
    wizard: int


class Animals(_Part):
    bear: int
    wolf: int
    stag: int
    eagle: int
    lynx: int
    owl: int


class Memories(_Part):
    forest: int
    meadow: int
    mountain: int
    lake: int
    town: int
    palace: int


class Strengths(_Part):
    yellow: list[int]
    green: list[int]


class Challenges(_Part):
    green_backs: Strengths
    blue_backs: Strengths


class Sheet(_Part):
    cities: list[str]
    map: list[str]
    spinner: list[Wedge]
    animals: Animals
    memories: Memories
    challenges: Challenges
    name: str = ""


def read_map(sheet: Sheet) -> tuple[dict[tuple[int, int], str], tuple[int, int], list[tuple[str, tuple[int, int]]]]:
    """The landscapes, the Mine and the cities, in axial coordinates around the map's middle."""
    rows = [row.upper().split() for row in sheet.map]
    width = max(map(len, rows), default=0)
    if max(len(rows), width) > WIDEST + 1:
        raise Fault("map", phrase("A map is $most fields high and wide at most."), {"most": WIDEST}).problem
    land, places = {}, dict.fromkeys([MINE, *map(str, range(1, len(sheet.cities) + 1))], (0, 0))
    missing = [*places]
    for row, signs in enumerate(rows):
        for column, sign in enumerate(signs):
            at = column - row // 2 - width // 2 + len(rows) // 4, row - len(rows) // 2
            if sign in _KINDS:
                land[at] = _KINDS[sign]
            elif sign in missing:
                places[sign] = at
                missing.remove(sign)
            elif sign != NOTHING:
                place, known = f"map, row {row + 1}, column {column + 1}", " ".join([*_KINDS, NOTHING, *missing[:13]])
                raise Fault(place, phrase("It must be one of these: $known."), {"known": known}).problem
    if missing:
        raise Fault("map", phrase("“$sign” is missing."), {"sign": missing[0]}).problem
    mine, *centres = places.values()
    return land, mine, [*zip(sheet.cities, centres, strict=True)]


def map_lines(signs: Mapping[tuple[int, int], str]) -> Iterator[str]:
    """From the sign in each row and column."""
    height, width = (max(each) + 1 for each in zip(*signs, strict=True))
    yield "\n# F forest, G meadow, M mountain, L lake, X the Mine, . nothing. A number is the middle of that city, and"
    yield "# + is the town around it. Every second row lies half a field further right."
    yield "map = ["
    for row in range(height):
        line = "".join(signs.get((row, column), NOTHING).ljust(4) for column in range(width))
        yield f'  "{"  " * (row % 2)}{line.rstrip()}",'
    yield "]"
