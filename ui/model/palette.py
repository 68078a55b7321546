"""The storybook's colours, for the window and the phones."""

NIGHT, FOREST, PINE, MOSS = "#14281f", "#1f3d2f", "#2f5d43", "#5c8a4d"
CREAM, PAPER, PATH, BARK = "#fffaf0", "#f6ecd4", "#e3cfa3", "#b8966a"
INK, FADED_INK = "#2b2118", "#62503a"
WATER, SHALLOWS = "#2f6f9f", "#7fb7d9"
GOLD, GLOW = "#f4b740", "#ffe29a"
KHAOS = "#4b2a63"
BERRY, FOCUS = "#9e2a3a", "#1c86e0"
SEAT_COLOURS = ("#d1495b", "#3a86c8", "#f2c14e", "#4f9d69", "#9a6fd0", "#f3efe6")
SHADOW = "#120b1c"


def veil(colour: str, opacity: float) -> str:
    """As "#rrggbbaa"."""
    return f"{colour}{round(255 * opacity):02x}"
