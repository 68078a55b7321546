"""Whether two builds can sit at one table, and who should update if not.

Release 1.0.0 leaves on a message that it does not know, and misjudges the dice under an option that it does not know.
So each side lists its *features*: the kinds of message and the option values that it knows beyond that release.
"""

import re
import secrets
from collections.abc import Collection

from lanternwood.core.game import AnyGame, Games
from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.protocol.messages import PROTOCOL, Features, Hello, HostMessage, Message, Request, tags_of
from lanternwood.resources import VERSION

FIRST_TAGS = frozenset((
    "share", "sit", "dress", "stand", "stand_in", "act", "take_back", "pause", "say", "resync", "have_ending",
    "welcome", "lobby_news", "snapshot", "update", "ending", "said", "refused",
))  # fmt: skip
"""The messages of release 1.0.0, which need no listing."""


TAKE_BACK_AGAIN = "take_back_again"
"""A second take-back in a row."""
REPLICATE = "replicate"
"""The message by which a guest learns of a change of host."""


def features_of(games: Games) -> Features:
    values = (
        f"{game.name}.{option.name}={value}"
        for game in games.values()
        for option in game.options
        for value in option.newer
    )
    return (*sorted(tags_of(Request | HostMessage) - FIRST_TAGS), TAKE_BACK_AGAIN, *values)


def understood(message: Message, features: Collection[str]) -> bool:
    tag = message.__struct_config__.tag
    return tag in FIRST_TAGS or tag in features


def hello_for(games: Games) -> Hello:
    fingerprints = {name: game.fingerprint() for name, game in games.items()}
    return Hello(PROTOCOL, VERSION, fingerprints, secrets.token_bytes(8), features_of(games))


def unknown_options(hello: Hello, game: AnyGame, lobby: Lobby) -> list[str]:
    """The names of the options, of the table or of a seat, whose values this guest does not know.

    A feature that this game has used counts as an option.
    """
    chosen = [lobby.options, *(place.options for place in lobby.places)]
    return [feature for feature in lobby.features if feature not in hello.features] + [
        option.name
        for option in game.options
        if any(
            options.get(option.name) == value and f"{game.name}.{option.name}={value}" not in hello.features
            for options in chosen
            for value in option.newer
        )
    ]


def check_rules(hello: Hello, game: AnyGame) -> Problem | None:
    """Why a guest cannot play this game here, if it cannot. Its other games and its version alone are no bar."""
    if hello.protocol == PROTOCOL and hello.fingerprints.get(game.name) == game.fingerprint():
        return None
    return mismatch(hello)


def mismatch(hello: Hello) -> Problem:
    guest, host = _numbers(hello.version), _numbers(VERSION)
    if guest < host:
        text = phrase("You have Lanternwood $guest and the host has $host. Please update yours to join.")
    elif guest > host:
        text = phrase("You have Lanternwood $guest and the host has $host. The host needs to update.")
    else:
        text = phrase("Your Lanternwood $guest and the host's $host have different rules. Both should reinstall.")
    return Problem("version", text, guest=hello.version, host=VERSION)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", version)]
