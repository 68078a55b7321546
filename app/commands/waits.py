"""A command whose game stands still says why, and what would help."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from lanternwood.app.terminal import report

if TYPE_CHECKING:
    from lanternwood.net.succession.node import Node

QUIET_SECONDS = 5.0
"""A change of host, or a hiccup of the Wi-Fi, is over by then."""
LOOK_SECONDS = 0.5

CUT_OFF = (
    "The game waits for guests who are out of reach, and may be carrying on elsewhere. "
    "If they are gone for good, open the host's save in the window, and press Play on here."
)


async def report_waits(cause: Callable[[], str | None], *, as_json: bool) -> None:
    """Each cause once, when it has lasted."""
    current, due = None, None
    while True:
        if (now := cause()) != current:
            current, due = now, time.monotonic() + QUIET_SECONDS
        if current and due and time.monotonic() >= due:
            report(as_json, {"event": "waiting", "why": current}, current)
            due = None
        await asyncio.sleep(LOOK_SECONDS)


def why_a_guest_waits(node: "Node") -> str | None:
    client, question = node.client, node.client.question
    if not client.connected:
        return _without_a_host(node) if node.remote and node.remote.missing_seconds is not None else None
    if client.lobby.cut_off:
        return CUT_OFF
    if question and client.lobby.is_missing(question.seat):
        return f"The game waits for {client.lobby.places[question.seat].name}, who is away. They can join again."
    return None


def _without_a_host(node: "Node") -> str:
    election, restart = node.election, "The host's machine can go on with: lanternwood host --resume FILE"
    if not (election and election.possible):
        return f"The host is out of reach, and this machine cannot carry on without it. {restart}"
    silent = ", ".join(keeper.name for keeper in election.keepers if keeper not in election.willing)
    if len(election.willing) >= election.needed:
        return f"The host is out of reach, and carrying on has not worked yet. {restart}"
    return (
        f"The host is out of reach. Carrying on takes {election.needed} guests, and these have not agreed: {silent}. "
        f"They can join with --carry-on SECONDS. {restart}"
    )
