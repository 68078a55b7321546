"""The Snowstorm's tile (K29). The turn that it costs is skipped in turn.py."""

from msgspec.structs import replace

from lanternwood.core.kingdom.components import Field
from lanternwood.core.kingdom.events import StormLaid, StormLifted
from lanternwood.core.kingdom.rules.state import Tale


def lay(tale: Tale, field: Field) -> None:
    lift(tale)
    caught = tuple(tale.seats_on(field))
    for seat in caught:
        tale.change_player(seat, snowbound=True)
    tale.storm = field
    tale.tell(StormLaid(field, caught))
    if tale.wizard == field:
        tale.banish_wizard()


def lift(tale: Tale) -> None:
    if tale.storm is not None:
        freed = tuple(replace(player, snowbound=False, skipped=False) for player in tale.players)
        tale.storm = None
        tale.players = freed
        tale.tell(StormLifted())
