"""Makes up a kingdom: where its cities and Mine lie, its coast and gaps, and its landscapes."""

from collections.abc import Sequence
from statistics import mean

from msgspec.structs import replace

from lanternwood.core.boards import steps_from
from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.components import COUNTRY, Box, Hex, Memory, around, box, steps
from lanternwood.core.kingdom.previews.editing import refitted
from lanternwood.core.place_names import place_name

FRAME = frozenset((q, r) for r in range(-5, 6) for q in range(-8, 9) if abs(q + r / 2) <= (5 if r < 3 else 5 - r / 2))
"""The fields that the table shows at full size. Its lower corners hold the cards."""
INNER = sorted(at for at in FRAME if FRAME.issuperset(around(*at)))
CITIES, FIELDS, TO_THE_MINE = {False: 6, True: 4}, {False: (78, 90), True: (56, 62)}, {False: 4.2, True: 3.6}
"""By whether it is small. The last is the most steps from a city's middle, on average."""
CITY_NAMES = (
    ("Amber", "Barley", "Honey", "Mill"),
    ("Bright", "Blue", "Rain", "Spring"),
    ("Cinder", "Copper", "Ember", "Kiln"),
    ("Dawn", "Pearl", "Rose", "Shell"),
    ("Elder", "Ivy", "Linden", "Oak"),
    ("Frost", "Ice", "Snow", "Winter"),
)
"""By a city's number, to go with its picture."""
CITY_ENDINGS = "bury", "by", "ford", "gate", "holt", "mere", "moor", "stead", "ton", "well", "wick"
ENDINGS = "land", "mark", "reach", "shire", "vale", "wold"


def new_kingdom(chance: SeededChance, small: bool) -> Box:
    while True:
        if (made := _attempt(chance, small)) and _is_even(made, small):
            return replace(refitted(made, box()), name=place_name(chance, ENDINGS))


def _attempt(chance: SeededChance, small: bool) -> Box | None:
    mine, centres = chance.pick(INNER), list[Hex]()
    for _ in range(CITIES[small]):
        free = [at for at in INNER if 3 <= steps(at, mine) <= 6 - small and all(steps(at, it) >= 3 for it in centres)]
        if not free:
            return None
        centres.append(chance.pick([at for at in free if all(steps(at, it) >= 4 for it in centres)] or free))
    touching = sum(steps(one, other) == 3 for one in centres for other in centres) // 2
    if touching > 1 or mean(steps(at, mine) for at in centres) > TO_THE_MINE[small]:
        return None
    towns = {at for centre in centres for at in (centre, *around(*centre))}
    land = _carved(chance, {mine, *towns, *chance.shuffled(around(*mine))[:4]}, small)
    names = (place_name(chance, CITY_ENDINGS, beginnings) for beginnings in CITY_NAMES)
    landscapes = _landscapes(chance, sorted(land - towns - {mine}))
    return box().with_map(landscapes, mine, [*zip(names, centres, strict=False)])


def _carved(chance: SeededChance, kept: set[Hex], small: bool) -> set[Hex]:
    """Gaps open inland, and the coast wears away, mostly where it is far from any town. All stays in one piece."""
    land, (fewest, most) = set(FRAME), FIELDS[small]
    size, gaps = fewest + chance.below(most - fewest + 1), 2 + chance.below(3) - small
    remote = {at: min(steps(at, place) for place in kept) for at in sorted(land - kept)}

    def exposure(at: Hex) -> float:
        if gaps > 0:
            return sum(far in land for near in around(*at) for far in around(*near)) + 3 * chance.fraction()
        return sum(near not in land for near in around(*at)) + remote[at] + 2.5 * chance.fraction()

    while remote and len(land) > size:
        del remote[worn := max(remote, key=exposure)]
        rest = land - {worn}
        if len(steps_from(min(kept), lambda at, rest=rest: rest.intersection(around(*at)))) == len(rest):  # type: ignore[misc]
            land, gaps = rest, gaps - 1
    return land


def _landscapes(chance: SeededChance, country: Sequence[Hex]) -> dict[Hex, Memory | None]:
    """Each kind grows in turn around a heart of its own, so that all get equally many fields."""
    hearts = [chance.pick(country)]
    while len(hearts) < len(COUNTRY):
        hearts.append(max(country, key=lambda at: min(steps(at, it) for it in hearts) + 2 * chance.fraction()))
    kinds, painted = chance.shuffled(COUNTRY), dict[Hex, Memory | None]()
    for turn in range(len(country)):
        heart, bare = hearts[turn % len(hearts)], [at for at in country if at not in painted]
        painted[min(bare, key=lambda at, heart=heart: steps(at, heart) + chance.fraction())] = kinds[turn % len(kinds)]  # type: ignore[misc]
    return painted


def _is_even(made: Box, small: bool) -> bool:
    """No gap has put a city far out of the way."""
    return max(made.steps_to_cities) <= 6 and mean(made.steps_to_cities) <= TO_THE_MINE[small] + 0.35
