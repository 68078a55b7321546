"""The `hard` bot of release 1.0.0 at today's table, as a yardstick."""

import importlib
import sys

from lanternwood.net.protocol.codec import plain, typed
from tests.app.released import extract_release

OTHER_PRESETS = {
    "forest": {"movement": "total", "magic": "off", "sending_home": "off"},
    "kingdom": {"length": "short", "satchel": "on"},
}
"""That release's First game and Family."""


def unpack(folder):
    """Its code goes by the name `released`, so that both releases fit in one process."""
    extract_release(folder / "released")
    for file in (folder / "released" / "core").rglob("*.py"):
        file.write_text(file.read_text("utf-8").replace("lanternwood.", "released."), "utf-8")


class ReleasedHard:
    """It reads views and events as a guest of that release would."""

    def __init__(self, folder, game, seat, chance):
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
        self._game = importlib.import_module("released.core.games").GAMES[game]
        self._bot = self._game.bots["hard"](seat, chance)

    def notice(self, event):
        self._bot.notice(typed(plain(event), self._game.event_type))

    def choose(self, view, choices):
        theirs = [typed(plain(choice), self._game.action_type) for choice in choices]
        return choices[theirs.index(self._bot.choose(typed(plain(view), self._game.view_type), theirs))]
