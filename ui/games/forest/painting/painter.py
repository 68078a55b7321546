"""A forest's ground, with all that never moves: river, paths, bridges, village, castle and landmarks."""

from cmath import exp, phase
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from math import degrees, sin, tau

from lanternwood import resources
from lanternwood.core.forest.board import Board, Season
from lanternwood.core.plane import crossing, unit
from lanternwood.ui.games.forest.painting import scenery
from lanternwood.ui.games.forest.painting.scenery import AREA, Room
from lanternwood.ui.games.forest.painting.seasons import LOOKS, Look, tinted
from lanternwood.ui.model.geometry import around
from lanternwood.ui.model.shapes import Art
from lanternwood.ui.model.svg import Collage, document, smooth, use, xy

LANDMARK, ROOTS, DOOR = 58, 22j, 1 + 94j
"""Its side; from the middle of a tree; from the middle of the castle."""
MOST_BRIDGES = 60
"""A zigzag river could otherwise ask for thousands."""
SHADE = 'fill="#1a1010" opacity=".24" transform="translate(2.5 3.5)"'
WATER = ("#b8a878", 58), ("#245a86", 50), ("#2f6f9f", 42), ("#3f86b8", 24)
EDGES = (-60, -100, 1400, 80), (-60, 610, 1400, 80), (-60, -100, 56, 790), (1284, -100, 56, 790)
"""Where it fades into the night."""
WHOLE = 'x="{}" y="{}" width="{}" height="{}"'.format(*AREA)


def paint(board: Board) -> str:
    look, room, collage = LOOKS[board.season], Room(board), Collage()
    houses, lanterns = [*scenery.village(board, room, look)], scenery.lanterns(room)
    marks = [Art(around(LANDMARK, at=it.landmark_at), f"forest/landmarks/{it.landmark}") for it in board.trees]
    body = [
        tinted("\n".join([*_ground(board), *_river(board, look), *_paths(board)]), look.ground),
        *islice(_bridges(board), MOST_BRIDGES),
        *scenery.flowers(room, look),
        *scenery.undergrowth(room),
        *houses,
        use("castle", complex(*board.castle_at)),
        f'<rect {WHOLE} fill="url(#dusk)"/>',
        *lanterns,
        *scenery.in_the_air(room, look),
        *map(collage.place, marks),
        *_spaces(board),
        *(
            '<rect x="{1}" y="{2}" width="{3}" height="{4}" fill="url(#night{0})"/>'.format(n, *it)
            for n, it in enumerate(EDGES)
        ),
    ]
    trail = f'<path id="trail" d="{"".join(_trail(board))}" fill="none"/>'
    return document(AREA, [_definitions(board.season), trail, *collage.definitions], body)


@cache
def _definitions(season: Season) -> str:
    """The gradients of the ground are those named "dusk…"."""
    svg, look = (resources.FOLDER / "forest/scenery.svg").read_text(encoding="utf-8"), LOOKS[season]
    lines = svg.partition("<defs>")[2].partition("</defs>")[0].splitlines()
    return "\n".join(tinted(line, look.ground if 'id="dusk' in line else look.leaves) for line in lines)


def _blob(at: complex, width: float, height: float) -> str:
    ways = (exp(1j * tau * part / 9) * (1 + 0.07 * sin(at.real + 2.7 * part)) for part in range(9))
    return smooth([at + complex(width * way.real, height * way.imag) for way in ways], closed=True)


def _ground(board: Board) -> Iterator[str]:
    castle, village = complex(*board.castle_at), (complex(*board.village_at) + board.points[board.star]) / 2
    groves = [((complex(*it.at) + complex(*it.landmark_at)) / 2 + 8j, it) for it in board.trees]
    glades = [(castle + 4 + 34j, 136, 170), (village, 125, 115), *((at, 72, 52) for at, _ in groves)]
    yield f'<rect {WHOLE} fill="#1f3d2f"/>'
    yield from _paper(_blob(640 + 300j, 700, 350), "dusk20432f")
    yield '<use href="#trail" stroke="#2b5539" stroke-width="104"/>'
    for glade in glades:
        yield from _paper(_blob(*glade), "dusk38663f")
    yield from (f'<path d="{_blob(at + 6j, 50, 27)}" fill="#4a7a48"/>' for at, _ in groves)
    yield from _paper(_blob(castle + 84j, 98, 62), "dusk487644")
    yield from _paper(_blob(complex(*board.dice_at) + 4j, 122, 60), "dusk2b5638")
    yield '<use href="#trail" stroke="#20432c" stroke-width="66"/>'


def _paper(outline: str, gradient: str) -> tuple[str, str]:
    return f'<path d="{outline}" {SHADE}/>', f'<path d="{outline}" fill="url(#{gradient})"/>'


def _stroke(line: str, colour: str, width: float) -> str:
    return f'<path d="{line}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _river(board: Board, look: Look) -> Iterator[str]:
    if len(board.river) > 1:
        course = smooth([complex(*point) for point in board.river])
        yield from (_stroke(course, *pen) for pen in (("#24492f", 68), *WATER))
        for step, drop in enumerate(board.water[:400:2]):
            yield use("ripple" if step % 5 else look.afloat, drop + 9 * sin(2.3 * step))


def _trail(board: Board) -> Iterator[str]:
    """Each link leaves a space that has two in the direction of the way through it."""
    points = board.points

    def handle(space: int, towards: int) -> complex:
        others = [it for it in board.neighbours(space) if it != towards]
        way = points[towards] - points[others[0] if len(others) == 1 else space]
        return points[space] + unit(way) * min(abs(points[towards] - points[space]) / 3, 25)

    return (f"M{xy(points[a])}C{xy(handle(a, b))} {xy(handle(b, a))} {xy(points[b])}" for a, b in board.links)


def _paths(board: Board) -> Iterator[str]:
    for site in board.trees:
        roots = complex(*site.at) + ROOTS
        stalk = f"M{xy(board.points[site.space])}L{xy(roots)}"
        yield f'<ellipse cx="{roots.real:g}" cy="{roots.imag + 2:g}" rx="35" ry="16" fill="#7fa862"/>'
        yield from (_stroke(stalk, "#16324e", 15), _stroke(stalk, "#9fd0ee", 10))
        yield f'<ellipse cx="{roots.real + 3:g}" cy="{roots.imag + 5:g}" rx="24" ry="9" fill="#3f6a3c"/>'
    yield '<use href="#trail" stroke="#1a1010" stroke-width="29" opacity=".24" transform="translate(2 3)"/>'
    yield '<use href="#trail" stroke="#3a2a1a" stroke-width="30"/>'
    yield '<use href="#trail" stroke="#ddc089" stroke-width="25"/>'
    door, key = complex(*board.castle_at) + DOOR, board.points[board.key]
    if abs(door - key) < 70:
        yield _stroke(f"M{xy(door)}L{xy(key)}", "#ddc089", 26)
    yield use("plaza", board.points[board.star])


def _bridges(board: Board) -> Iterator[str]:
    """Under each space on the river, and wherever else a path crosses it."""
    points = board.points
    for space in board.bridges:
        ends: Sequence[int] = (*board.neighbours(space), space, space)
        yield use("bridge", points[space], turn=degrees(phase(points[ends[0]] - points[ends[1]])))
    banks = [*pairwise(board.water[::2])]
    for start, end in ((points[a], points[b]) for a, b in board.links if {a, b}.isdisjoint(board.bridges)):
        near = (bank for bank in banks if abs(bank[0] - start) < abs(end - start) + 40)
        for at in filter(None, (crossing(start, end, *bank) for bank in near)):
            yield use("bridge", at, turn=degrees(phase(end - start)))


def _spaces(board: Board) -> Iterator[str]:
    kinds = dict.fromkeys(board.blue_spaces, "blue") | {board.star: "star", board.gate: "gate", board.key: "key"}
    return (use(kinds.get(space, "space"), point) for space, point in enumerate(board.points))
