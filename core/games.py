"""The registry of games."""

from lanternwood.core.forest.game import GAME as FOREST
from lanternwood.core.game import Games
from lanternwood.core.kingdom.game import GAME as KINGDOM

GAMES: Games = {game.name: game for game in (FOREST, KINGDOM)}
