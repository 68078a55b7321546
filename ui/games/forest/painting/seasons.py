"""What each season does to the summer's greens, and what it strews about."""

import re
from collections.abc import Callable
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass

from lanternwood.core.forest.board import Season

Tint = Callable[[float, float, float], tuple[float, float, float]]
"""From and to hue in degrees, lightness and saturation."""
GREENS, SHADOW = range(70, 190), 0.13
"""Hues, and the lightness below which a colour is only shade."""


@dataclass(frozen=True)
class Look:
    ground: Tint
    leaves: Tint
    flowers: tuple[str, ...]
    afloat: str
    in_the_air: str
    on_roofs: str = ""
    """These name things in `resources/forest/scenery.svg`."""


def _same(hue: float, light: float, saturation: float) -> tuple[float, float, float]:
    return hue, light, saturation


LOOKS = {
    Season.SUMMER: Look(
        _same,
        _same,
        (*["grass"] * 7, *["fern"] * 4, "daisies", "daisies", "bells", "bells", "poppies", "rock", "rock"),
        "lily",
        "firefly",
    ),
    Season.AUTUMN: Look(
        lambda hue, light, _: (20 + 110 * max(light - 0.14, 0), 0.92 * light, 0.42),
        lambda hue, light, _: (max(46 - 0.95 * abs(hue - 128), 2), 1.2 * light + 0.02 if light < 0.4 else light, 0.66),
        (*["leaves"] * 9, "grass", "grass", "fern", "fern", "mushroom", "mushroom", "pumpkin", "rock"),
        "leaves",
        "leaf",
    ),
    Season.WINTER: Look(
        lambda hue, light, _: (219, min(0.2 + 1.6 * light, 0.88), 0.36),
        lambda hue, light, _: (212, min(0.16 + 1.8 * light, 0.95), 0.42) if light > 0.27 else (200, 1.25 * light, 0.34),
        (*["drift"] * 9, *["twigs"] * 8, *["rock"] * 3, *[""] * 24, "snowman"),
        "floe",
        "flake",
        "roof_snow",
    ),
}


def tinted(svg: str, tint: Tint) -> str:
    def change(found: re.Match[str]) -> str:
        hue, light, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(found[1])))
        if round(360 * hue) not in GREENS or light < SHADOW:
            return found[0]
        hue, light, saturation = tint(360 * hue, light, saturation)
        return f'"#{bytes(round(255 * part) for part in hls_to_rgb(hue / 360, light, saturation)).hex()}"'

    return svg if tint is _same else re.sub('"#([0-9a-f]{6})"', change, svg)
