"""Puts a forest together, and keeps only one that is sound."""

from dataclasses import dataclass

from msgspec.structs import replace

from lanternwood.core.boards import steps_from
from lanternwood.core.chance import SeededChance
from lanternwood.core.forest.board import FEWEST_TREES, LANDMARKS, Board, Season, TreeSite
from lanternwood.core.forest.generator.paths import CASTLE, RING, RING_MIDDLE, Network, between, new_network
from lanternwood.core.forest.generator.river import new_river
from lanternwood.core.forest.overlaps import HEIGHT, WIDTH
from lanternwood.core.forest.previews.length import stretch
from lanternwood.core.forest.previews.planting import TO_ITS_TREE, planted
from lanternwood.core.place_names import place_name
from lanternwood.core.plane import stored, unit

KEY, TO_THE_STAR = 17 + 126j, 70
"""From the castle; from the path."""
DICE_INSET = 124 + 74j
TREES_APART = 3
"""Steps."""


@dataclass(frozen=True)
class Plan:
    cells: tuple[int, ...]
    trees: int
    stride: float
    margin: complex
    from_the_star: int
    from_the_key: int
    """These two are the fewest steps to a tree."""
    stretch: tuple[float, float]
    endings: tuple[str, ...]


USUAL = Plan((8, 9), len(LANDMARKS), 52, 38 + 46j, 3, 8, (0.9, 1.18), ("wood", "hurst", "shaw", "weald", "grove"))
GLADE = Plan((4,), FEWEST_TREES, 62, 190 + 62j, 2, 6, (0, 0.63), ("glade", "dell", "nook", "hollow"))


def new_forest(chance: SeededChance, small: bool) -> Board:
    plan = GLADE if small else USUAL
    while True:
        made = _attempt(chance, plan)
        if made and plan.stretch[0] <= stretch(made) <= plan.stretch[1] and not [*made.blemishes(), *made.faults()]:
            return replace(made, name=place_name(chance, plan.endings), season=chance.pick([*Season]))


def _attempt(chance: SeededChance, plan: Plan) -> Board | None:
    low, high = plan.margin, complex(WIDTH, HEIGHT) - plan.margin
    across, down = high.real - RING.real - between(chance, 0, 1) ** 3 * 150, between(chance, 0, 1)
    ring = complex(
        chance.pick([across, WIDTH - across]), low.imag + RING.imag + down * ((high - low).imag - 2 * RING.imag)
    )
    corners = [
        complex(x, y)
        for x in (DICE_INSET.real, WIDTH - DICE_INSET.real)
        for y in (DICE_INSET.imag, HEIGHT - DICE_INSET.imag)
    ]
    castle, dice = ring - RING_MIDDLE, chance.pick([at for at in corners if abs(at - ring) > 275])
    network = new_network(chance, chance.pick(plan.cells), plan.stride, (low, high), castle, dice)
    if network is None or max(map(len, network.neighbours())) > 3:
        return None
    cells = sorted(frozenset().union(*network.cells), key=lambda cell: -abs(network.middle(cell) - ring))
    village = chance.pick(cells[: len(cells) // 3])
    village_at, star = network.middle(village), _star(chance, network, village)
    river = new_river(chance, network, (CASTLE, village), dice) if star else None
    if star is None or river is None or (ends := _gate_and_key(network, castle, star, near=plan is GLADE)) is None:
        return None
    spaces, course = (tuple(map(stored, points)) for points in (network.points, river))
    bare = Board(
        star, *ends, spaces, tuple(network.links), (), stored(village_at), stored(castle), stored(dice), course
    )
    if any(bare.blemishes()):
        return None
    return _with_trees(
        chance, bare, plan, [it for it, cells in enumerate(network.cells) if cells and CASTLE not in cells]
    )


def _star(chance: SeededChance, network: Network, village: int) -> int | None:
    neighbours, middle = network.neighbours(), network.middle(village)
    for space in chance.shuffled(space for space, cells in enumerate(network.cells) if village in cells):
        at = network.points[space] + TO_THE_STAR * unit(middle - network.points[space])
        if len(neighbours[space]) == 2 and abs(at - middle) > 25 and _clearance(network, at) > TO_THE_STAR - 4:
            return network.add(at, linked_to=space)
    return None


def _gate_and_key(network: Network, castle: complex, star: int, *, near: bool) -> tuple[int, int] | None:
    """F6. The gate lies on the side that is further from the star, unless it is to be near."""
    neighbours, key = network.neighbours(), castle + KEY
    steps = steps_from(star, neighbours.__getitem__)
    gates = [
        space
        for space, point in enumerate(network.points)
        if CASTLE in network.cells[space] and len(neighbours[space]) == 2 and point.imag > key.imag
        if abs(point - key) > 84 and _clearance(network, (point + key) / 2) > 38
    ]
    if not gates:
        return None
    gate = (min if near else max)(gates, key=steps.__getitem__)
    return gate, network.add(key, linked_to=network.add((network.points[gate] + key) / 2, linked_to=gate))


def _clearance(network: Network, at: complex) -> float:
    return min(abs(point - at) for point in network.points)


def _with_trees(chance: SeededChance, board: Board, plan: Plan, spaces: list[int]) -> Board | None:
    """Each goes where the others are few."""
    from_star, from_key = board.distances(board.star), board.distances(board.key)
    lonely = {
        space: 6.0
        for space in spaces
        if len(board.neighbours(space)) == 2 and space not in board.bridges
        if from_star[space] >= plan.from_the_star and from_key[space] >= plan.from_the_key
    }
    sites, landmarks = list[TreeSite](), list(chance.shuffled(LANDMARKS)[: plan.trees])
    while landmarks and len(lonely) >= len(landmarks):
        del lonely[space := max(lonely, key=lambda it: lonely[it] + chance.fraction())]
        ways = sorted(chance.shuffled(TO_ITS_TREE), key=lambda way: abs(way) > 80)
        room, site = planted(board, space, landmarks[-1], [board.points[space] + way for way in ways], sites, least=0)
        if room >= 0:
            sites.append(site)
            steps = board.distances(space)
            lonely = {it: min(far, steps[it]) for it, far in lonely.items() if steps[it] >= TREES_APART}
            landmarks.pop()
    return None if landmarks else replace(board, trees=tuple(sites))
