"""The games by kind, for tests that hold for one kind only."""

from lanternwood.core.games import GAMES
from lanternwood.core.story.chapters import ENVELOPES

RACES = [name for name, game in GAMES.items() if not game.together]
TOGETHER = [name for name, game in GAMES.items() if game.together]
LITTLE = {name: GAMES[name].presets["little"] for name in TOGETHER}
"""The options for a short game together."""
ENVELOPES_OPEN = {name: {each.option: "on" for each in ENVELOPES if each.game == name} for name in GAMES}
