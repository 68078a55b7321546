"""The forest's board as it is rendered, seen with full colour vision and with deuteranopia."""

import cmath
import math
from functools import cache
from statistics import median

import pytest
from PySide6.QtGui import QImage

from lanternwood.core.forest.board import board
from lanternwood.ui.games.forest import pieces
from lanternwood.ui.kit import art

EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    # Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
}
LUMINANCE = (0.2126, 0.7152, 0.0722)
MARGINS = complex(60, 100)
"""How far the picture's woods reach to the left of the board, and above it."""
SPACES = [complex(*at) for at in board().spaces]
ORDINARY = {space: at for space, at in enumerate(SPACES) if space not in (board().star, board().gate, board().key)}


class Sight:
    def __init__(self, image: QImage, eyes: str) -> None:
        self.image, self.eyes = image, EYES[eyes]

    def luminance(self, point: complex) -> float:
        colour = self.image.pixelColor(round((point + MARGINS).real), round((point + MARGINS).imag))
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3]]
        seen = (min(1, max(0, sum(a * b for a, b in zip(row, linear, strict=True)))) for row in self.eyes)
        return sum(weight * part for weight, part in zip(LUMINANCE, seen, strict=True))

    def contrast(self, these: list[complex], those: list[complex]) -> float:
        """WCAG's ratio, between medians so that a flower or a firefly does not count."""
        dark, light = sorted(median(map(self.luminance, points)) for points in (these, those))
        return (light + 0.05) / (dark + 0.05)


@pytest.fixture(params=EYES)
def sight(request):
    (ground,) = pieces.ground(board()).shapes
    return Sight(art.pixmap(ground.name, ground.box.width, ground.box.height).toImage(), request.param)


def ring(centre: complex, *radii: float) -> list[complex]:
    return [centre + cmath.rect(radius, math.tau * step / 24) for radius in radii for step in range(24)]


def corners(centre: complex, half: float) -> list[complex]:
    return [centre + complex(across, down) for across in (-half, half) for down in (-half, half)]


def off_spaces(points: list[complex]) -> list[complex]:
    """Those that no space covers: a plain one is a disc, and a blue one a diamond."""
    near = [(at, space in board().blue_spaces) for space, at in enumerate(SPACES) if abs(at - points[0]) < 120]
    return [
        point
        for point in points
        if all(
            abs((point - at).real) + abs((point - at).imag) > 33 if blue else abs(point - at) > 20 for at, blue in near
        )
    ]


@cache
def grass_around(centre: complex) -> list[complex]:
    """The nearest ground that is neither path nor space."""
    ways = [
        SPACES[start] + (SPACES[end] - SPACES[start]) * step / 6
        for start, end in board().links
        if abs(SPACES[start] - centre) < 120
        for step in range(7)
    ]
    return [point for point in off_spaces(ring(centre, 24, 29, 34)) if all(abs(point - at) > 19 for at in ways)]


def path_contrasts(sight: Sight) -> dict[tuple[int, int], float]:
    """Each stretch of path that shows between two spaces, but for the village square and the bridges."""
    found = {}
    for start, end in board().links:
        middle = (SPACES[start] + SPACES[end]) / 2
        path = off_spaces(ring(middle, 3, 6, 9))
        if path and {board().star, *board().bridges}.isdisjoint((start, end)):
            found[start, end] = sight.contrast(path, grass_around(middle))
    return found


def space_contrasts(sight: Sight) -> dict[int, float]:
    """Each plain space's face, and each blue one's pale rim, but for those on bridges."""
    return {
        space: sight.contrast(corners(at, 13) if space in board().blue_spaces else ring(at, 5, 10), grass_around(at))
        for space, at in ORDINARY.items()
        if space not in board().bridges
    }


def test_every_path_stands_out_from_the_grass(sight):
    assert {link: ratio for link, ratio in path_contrasts(sight).items() if ratio < 3} == {}


def test_every_space_stands_out_from_the_grass(sight):
    assert {space: ratio for space, ratio in space_contrasts(sight).items() if ratio < 3} == {}


def test_only_blue_spaces_bear_a_mark_that_shows_without_colour(sight):
    marked = {space for space, at in ORDINARY.items() if sight.contrast(ring(at, 2), corners(at, 7)) >= 3}
    assert marked == set(board().blue_spaces)
