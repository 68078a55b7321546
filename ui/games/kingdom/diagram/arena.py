"""A fight on its stage: heroes and foe either side of the wheel, and a bar that fills towards the target."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import wheel
from lanternwood.ui.games.kingdom.fight_report import Addend, FightReport
from lanternwood.ui.model import palette
from lanternwood.ui.model.diagram import FOREGROUND, CloseUp, Exhibit, Pose, Sprite, picture
from lanternwood.ui.model.geometry import Rect, Vector, around
from lanternwood.ui.model.palette import CREAM, SHADOW, veil
from lanternwood.ui.model.shapes import Art, Plate, Shape, Shapes, Text, paper, path, pill

AREA = layout.ARENA
ARENA = Sprite(("arena",), (), Pose(depth=1), FOREGROUND, Plate(AREA))
BACKDROP = Rect(AREA.left + 4, AREA.top + 4, AREA.width - 8, (AREA.width - 8) * 440 / 760)
HEROES, FOE = Pose(AREA.left + 123, AREA.top + 340, 1), Pose(AREA.left + 595, AREA.top + 340, 1)
"""Where their feet are."""
TOTAL = Pose(*HEROES.at.moved(0, 42), 2)
HUB = Vector(AREA.centre.x, AREA.top + 200)
TITLE = Rect(AREA.left + 104, AREA.top + 12, AREA.width - 208, 48)
SUMS = Rect(AREA.left + 14, BACKDROP.bottom + 6, AREA.width - 28, 48)
TRACK = Rect(SUMS.left, SUMS.bottom + 12, SUMS.width, 28)
VERDICT = Rect(SUMS.left, TRACK.bottom + 6, SUMS.width, AREA.bottom - TRACK.bottom - 10)
BAR_COLOURS = ("#3f8f4f", "#2f6f9f", "#b86a14", "#7a4fb0")
GOAL = TRACK.left + 0.8 * TRACK.width
"""Where the flag stands."""
SCENERY = (
    Plate(layout.MAP, veil(SHADOW, 0.55), radius=14),
    *paper(AREA, palette.PAPER, palette.GOLD, 16),
    Art(BACKDROP, names.ARENA),
    Plate(AREA.inset(2, 2, 2, 2), None, palette.GOLD, 14, 6),
)


def arena_sprites(report: FightReport | None, *, handheld: bool) -> Iterator[Sprite]:
    """Its scenery is always there, unseen, so that it is ready when a fight begins."""
    yield ARENA if report else ARENA._replace(pose=Pose(opacity=0))
    yield Sprite(("scenery",), (Art(BACKDROP, names.ARENA),) if handheld else SCENERY, parent=ARENA.key)
    if report is None:
        return
    yield Sprite(("heroes",), _side(report.heroes), HEROES, ARENA.key)
    yield Sprite(("foe",), _side([report.foe]), FOE, ARENA.key)
    numbers = wheel.numbers(report.colour, report.wedges, report.winning, report.spun)
    yield Sprite(("spinner",), numbers, Pose(*HUB, 2), ARENA.key, wheel.OUTLINE)
    yield wheel.arrow(("spinner",), report.spun)
    yield Sprite(("total",), total(report.total), TOTAL, ARENA.key)
    yield Sprite(
        ("target",), _number(names.FLAG, report.target, palette.BERRY), Pose(*FOE.at.moved(0, 42), 2), ARENA.key
    )
    if not handheld:
        title = Text(TITLE.inset(8, 2, 8, 2), report.title, 26, palette.GLOW, face="bold")
        yield Sprite(("title",), (Plate(TITLE, veil(SHADOW, 0.6), radius=12), title), Pose(depth=0.5), ARENA.key)
        yield Sprite(("words",), tuple(_words(report)), Pose(depth=0.5), ARENA.key)
        yield Sprite(("bar",), bar(report, report.total), Pose(depth=2), ARENA.key)


def close_up(report: FightReport) -> CloseUp:
    ours, theirs = ([Exhibit(it.picture, it.label, it.name) for it in side] for side in (report.ours, report.theirs))
    stakes = [Exhibit(names.WON, text=report.if_won), Exhibit(names.LOST, text=report.if_lost)]
    return CloseUp(BACKDROP, report.title, (ours, theirs), report.forecast, stakes)


def total(amount: float) -> Shapes:
    return _number(names.STRENGTH, int(amount), palette.PINE)


def bar(report: FightReport, filled: float) -> Shapes:
    """Each part is drawn from the left end, beneath those before it."""
    unit, shapes = (GOAL - TRACK.left) / max(report.target, 1), list[Shape]()
    ends = [min(min(end, filled) * unit, TRACK.width) for end in accumulate(part.amount for part in report.ours)]
    for place, (start, end, part) in reversed([*enumerate(zip([0, *ends], ends, report.ours, strict=False))]):
        if end > start:
            colour = part.colour or BAR_COLOURS[place % len(BAR_COLOURS)]
            shapes.append(Plate(TRACK._replace(width=end), colour, CREAM, 12))
        if end > start + 22:
            box = TRACK._replace(left=TRACK.left + start, width=end - start)
            shapes += (
                pill(around(30, 22, at=box.centre), str(part.amount))
                if part.colour
                else [Text(box, str(part.amount), 20, CREAM)]
            )
    return (
        Plate(TRACK, veil(palette.INK, 0.16), radius=12),
        *shapes,
        Plate(TRACK, None, palette.FADED_INK, 12),
        path([Vector(GOAL, TRACK.top), Vector(GOAL, TRACK.bottom + 3)], edge=palette.INK, width=3),
        Art(Rect(GOAL - 4, TRACK.top - 10, 40, 40), names.FLAG),
    )


def stamp(report: FightReport) -> Sprite:
    won, ribbon = report.tone == "good", Rect(-156, 52, 312, 96)
    shapes = (
        *picture(names.WON if won else names.LOST, 200, (0, -38)),
        *paper(ribbon, palette.PINE if won else palette.BERRY, CREAM, 16),
        Text(ribbon.inset(10, 4, 10, 44), report.forecast, 44, CREAM),
        Text(ribbon.inset(10, 50, 10, 4), report.if_won if won else report.if_lost, 19, CREAM, face="bold"),
    )
    return Sprite(("stamp",), shapes, Pose(*HUB.moved(0, 64), 3), ARENA.key)


def _words(report: FightReport) -> Iterator[Art | Plate | Text]:
    for place, (name, text) in enumerate(((names.WON, report.if_won), (names.LOST, report.if_lost))):
        stake = Rect(HUB.x - 152, AREA.top + 342 + 35 * place, 304, 32)
        yield Plate(stake, veil(SHADOW, 0.72), radius=9)
        yield Art(around(27, at=(stake.left + 18, stake.centre.y)), name)
        yield Text(stake.inset(37, 1, 4, 1), text, 16, CREAM, "left", "bold")
    pitch = min(96, (SUMS.width - 30) / (len(report.ours) + len(report.theirs)))
    yield from _addends(SUMS.left, pitch, report.ours)
    yield from _addends(SUMS.right - pitch * len(report.theirs), pitch, report.theirs)
    yield Text(
        VERDICT, report.forecast, 26, {"good": palette.PINE, "plain": palette.INK}.get(report.tone, palette.BERRY)
    )


def _addends(left: float, pitch: float, addends: Sequence[Addend]) -> Iterator[Art | Plate | Text]:
    for place, addend in enumerate(addends):
        chip = Rect(left + place * pitch, SUMS.top, pitch - 4, SUMS.height - 2)
        side = min(chip.height - 6, chip.width * 0.48)
        yield Plate(chip, CREAM, palette.BARK, 10)
        yield Art(
            around(side, at=(chip.left + 3 + side / 2, chip.centre.y) if addend.label else chip.centre), addend.picture
        )
        yield Text(chip.inset(side + 4, 0, 2, 0), addend.label, 26)


def _side(pictures: Sequence[str]) -> Shapes:
    """The lead stands in front, nearest to the wheel."""
    side = {1: 205, 2: 156, 3: 132}.get(len(pictures), 112)
    pitch = (224 - side) / max(len(pictures) - 1, 1)
    return tuple(
        Art(around(side, at=(((len(pictures) - 1) / 2 - place) * pitch, 8 - side / 2 - 22 * (place % 2))), name)
        for place, name in reversed([*enumerate(pictures)])
    )


def _number(name: str, amount: int, fill: str) -> Shapes:
    box = around(130, 56)
    return (
        *paper(box, fill, CREAM, 16),
        *picture(name, 42, (-35, 0)),
        Text(box.inset(52, 2, 6, 2), str(amount), 46, CREAM),
    )
