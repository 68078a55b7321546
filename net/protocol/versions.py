"""Whether two builds can sit at one table, and who should update if not."""

import re
import secrets

from lanternwood.core.game import AnyGame, Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol.messages import PROTOCOL, Hello
from lanternwood.resources import VERSION


def hello_for(games: Games) -> Hello:
    fingerprints = {name: game.fingerprint() for name, game in games.items()}
    return Hello(PROTOCOL, VERSION, fingerprints, secrets.token_bytes(8))


def check_rules(hello: Hello, game: AnyGame) -> Problem | None:
    """Why a guest cannot play this game here, if it cannot. Its other games and its version alone are no bar."""
    if hello.protocol == PROTOCOL and hello.fingerprints.get(game.name) == game.fingerprint():
        return None
    guest, host = version_numbers(hello.version), version_numbers(VERSION)
    if guest < host:
        text = phrase("You have Lanternwood $guest and the host has $host. Please update yours to join.")
    elif guest > host:
        text = phrase("You have Lanternwood $guest and the host has $host. The host needs to update.")
    else:
        text = phrase("Your Lanternwood $guest and the host's $host have different rules. Both should reinstall.")
    return Problem("version", text, guest=hello.version, host=VERSION)


def version_numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", version)]
