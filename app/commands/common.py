"""What several commands read from their arguments, and how they run."""

import asyncio
import secrets
import signal
import sys
from argparse import Namespace
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from lanternwood.app.log import is_lost_connection, log_unexpected
from lanternwood.app.terminal import WrongUsage
from lanternwood.core.game import AnyGame, Outcome
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.core.story.book import Bookmark
from lanternwood.core.story.chapters import CHAPTERS
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER, Lobby
from lanternwood.net.tasks import until

if TYPE_CHECKING:  # `simulate` and `replay` start without it
    from lanternwood.net.host.host import Host

STORY = "story"
ENDING_SECONDS = 5
PHONE_SECONDS = 300
"""For a phone that has slept through the end."""


def one_of(typed: str, kind: str, known: Sequence[str]) -> str:
    word = typed.strip().lower()
    if word not in known:
        raise WrongUsage(f"There is no {kind} “{typed.strip()}”. Choose from: {', '.join(known)}.")
    return word


def list_of(typed: str, kind: str, known: Sequence[str]) -> list[str]:
    return [one_of(word, kind, known) for word in typed.replace(",", " ").split()]


def game_named(typed: str) -> AnyGame:
    return GAMES[one_of(typed, "game", list(GAMES))]


def lobby_for(args: Namespace, title: str, seats: int) -> Lobby:
    """With the game and the options that were typed. Only a chapter of the story brings its board."""
    name, typed = one_of(args.game, "game", [*GAMES, STORY]), options_of(args.option)
    if (name == STORY) != (args.chapter is not None):
        raise WrongUsage(f"“{STORY}” and --chapter go together, as in: {STORY} --chapter 1")
    if name == STORY and args.board is not None:
        raise WrongUsage("A chapter has a board of its own, so leave out --board.")
    with as_usage():
        if name != STORY:
            return seating.new_lobby(GAMES[name], title, seats, typed)
        game = GAMES[CHAPTERS[args.chapter].game]
        lobby = seating.open_the_book(seating.new_lobby(game, title, seats), GAMES, Bookmark(args.chapter))
        return seating.choose_game(lobby, game, lobby.options | typed)


def seed_of(typed: str | None) -> str:
    return str(secrets.randbelow(10**6)) if typed is None else typed.strip()


def options_of(typed: Sequence[str]) -> dict[str, str]:
    for option in typed:
        if "=" not in option:
            raise WrongUsage(f"An option is written NAME=VALUE, unlike “{option}”.")
    return dict(option.split("=", 1) for option in typed)


@contextmanager
def as_usage() -> Iterator[None]:
    """A problem with what was typed is wrong usage."""
    try:
        yield
    except Problem as problem:
        raise WrongUsage(problem) from problem


def who_won(lobby: Lobby, outcome: Outcome, steps: int) -> str:
    if not outcome.winners:
        return f"Nobody won. The game ended after {steps} steps. {outcome.reason}".rstrip()
    return f"{' and '.join(lobby.places[seat].name for seat in outcome.winners)} won after {steps} steps." + (
        f" {outcome.reason}" if outcome.cut_short else ""
    )


async def see_guests_off(host: "Host") -> None:
    """Give every guest time to fetch the ending. Phones can only come back if this host serves them."""

    async def until_seen(seconds: float, *, phones: bool) -> None:
        def seen() -> bool:
            return all(g.number in (OWNER, *host.have_ending) for g in host.lobby.guests if g.phone == phones)

        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await until(seen, host.changed)

    await until_seen(ENDING_SECONDS, phones=False)
    if host.room.phones and not host.room.succession.result:
        await until_seen(PHONE_SECONDS, phones=True)


def run_supervised(work: Coroutine[Any, Any, None], *, service: bool = False) -> None:
    """A failure in the background ends the command. A host plays on if it only cost one guest's connection."""
    failures: list[BaseException] = []

    async def supervise() -> None:
        task = asyncio.ensure_future(work)

        def failed(_: object, context: dict[str, Any]) -> None:
            error = context.get("exception") or RuntimeError(context["message"])
            if is_lost_connection(error):
                return
            if (service and "transport" in context) or "future" in context:
                log_unexpected(error)
            else:
                failures.append(error)
                task.cancel()

        loop = asyncio.get_running_loop()
        loop.set_exception_handler(failed)
        if sys.platform != "win32":  # so that guests are told, as after Ctrl+C
            loop.add_signal_handler(signal.SIGTERM, failed, loop, {"exception": KeyboardInterrupt()})
        await task

    try:
        asyncio.run(supervise())
    except asyncio.CancelledError:
        raise failures[0] from None
