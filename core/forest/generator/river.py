"""A river from the top of the board to the bottom, which crosses paths only at bridges."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.generator.paths import Network, between
from lanternwood.core.forest.overlaps import DICE, HEIGHT, covers
from lanternwood.core.plane import along_curve, unit

BANK = 46
"""From the middle of the river to the nearest space that is no bridge."""
STRAIGHT, OFF_THE_BOARD, ROUTES = 42, 130, 60


def new_river(chance: SeededChance, network: Network, dry: Collection[int], dice: complex) -> list[complex] | None:
    """It keeps out of the `dry` cells."""
    points, neighbours = network.points, network.neighbours()
    flows = {}
    for space in chance.shuffled(range(len(points))):
        if len(neighbours[space]) == 2 and network.cells[space] and network.cells[space].isdisjoint(dry):
            flow = 1j * unit(points[neighbours[space][0]] - points[neighbours[space][1]])
            if abs(flow.imag) > 0.4:
                flows[space] = flow if flow.imag > 0 else -flow

    def routes(bridges: Sequence[int], cell: int) -> Iterator[Sequence[int]]:
        """Onwards through that cell."""
        for space in flows:
            if cell in network.cells[space] and points[space].imag > points[bridges[-1]].imag + 2.5 * STRAIGHT:
                beyond = network.cells[space] - {cell}
                yield from islice(routes([*bridges, space], *beyond), 2) if beyond else [[*bridges, space]]

    sources = (space for space in flows if len(network.cells[space]) == 1 and points[space].imag < HEIGHT / 3)
    for bridges in islice((it for first in sources for it in routes([first], *network.cells[first])), ROUTES):
        course = [points[space] + STRAIGHT * side * flows[space] for space in bridges for side in (-1, 0, 1)]
        source, mouth = (end.real + between(chance, -60, 60) for end in (course[0], course[-1]))
        course = [complex(source, -OFF_THE_BOARD), *course, complex(mouth, HEIGHT + OFF_THE_BOARD)]
        banks = [point for space, point in enumerate(points) if space not in bridges]
        if _is_gentle(course) and not any(
            covers(DICE, dice, drop, 20) or any(abs(drop - bank) < BANK for bank in banks)
            for drop in along_curve(course, 25)
        ):
            return course
    return None


def _is_gentle(course: Sequence[complex]) -> bool:
    ways = [unit(end - start) for start, end in pairwise(course)]
    return all((after / before).real > 0.45 for before, after in pairwise(ways))
