"""The registry of games."""

from lanternwood.core.forest.game import GAME as FOREST
from lanternwood.core.forest.together.game import GAME as NIGHTFALL
from lanternwood.core.game import Games
from lanternwood.core.kingdom.game import GAME as KINGDOM
from lanternwood.core.kingdom.together.game import GAME as REMEMBER

GAMES: Games = {game.name: game for game in (FOREST, KINGDOM, NIGHTFALL, REMEMBER)}
