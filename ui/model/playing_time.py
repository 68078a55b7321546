"""How long what is set up will take, no more exactly than anyone can know."""

from lanternwood.core.setup import Setup
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.translation import tr, trn


def playing_time(game_ui: AnyGameUI, lobby: Lobby, board: object) -> str:
    """Open seats count as taken."""
    own = tuple(place.options for place in lobby.places)
    turns = game_ui.expected_turns(Setup(len(lobby.places), lobby.options, lobby.first, own, board=board))
    return about(turns * game_ui.seconds_a_turn / 60)


def about(minutes: float) -> str:
    step = 5 if minutes < 90 else 15
    rounded = max(step, round(minutes / step) * step)
    hours, rest = divmod(rounded, 60)
    if rounded <= 90:
        return tr("About $count minutes", count=rounded)
    if rest:
        return tr("About $hours h $minutes min", hours=hours, minutes=rest)
    return trn("About 1 hour", "About $count hours", hours)
