"""What every screen says while a game is being brought to an early end."""

from lanternwood.net.client.client import Client
from lanternwood.ui.model.translation import tr

LAST_ROUND = "table/last_round"


def ends_after(name: str) -> str:
    return tr("Last round! $name has the last turn.", name=name)


def may_call_last_round(client: Client) -> bool:
    rules = client.game.last_round
    return bool(rules and client.question and rules.may_call(client.view()))


def last_round_notice(client: Client) -> str:
    """Empty unless it is under way."""
    rules = client.game.last_round
    seat = rules.last_seat(client.view()) if rules and client.question else None
    return "" if seat is None else ends_after(client.lobby.places[seat].name)
