"""The `lanternwood` command. Its arguments, JSON lines and exit statuses are public: see docs/command-line.md."""

import argparse
import gc
import ipaddress
import math
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from lanternwood.app import terminal
from lanternwood.app.desktop import message_box
from lanternwood.app.log import log_file, log_unexpected, start_log
from lanternwood.core.problems import Problem
from lanternwood.core.story.book import LAST_CHAPTER
from lanternwood.net.protocol.limits import TURN_SECONDS
from lanternwood.resources import VERSION

COMMANDS = ("simulate", "host", "join", "discover", "replay", "board")
GAMES = "forest, kingdom, forest-together, kingdom-together, or story with --chapter"
BOTS = "random, easy, normal or hard"
PACE = 0.8
WINDOWS_PLATFORM = "windows:fontengine=freetype"
"""Text then has the widths that it has on Linux, and titles keep their weight, which Wine's DirectWrite ignores."""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    terminal.prepare()
    start_log()
    try:
        return _run(words)
    except terminal.WrongUsage as mistake:
        return _fail(mistake, status=2)
    except Problem as problem:
        return _fail(problem)
    except KeyboardInterrupt:
        return _fail("Stopped.")
    except terminal.NobodyReads:
        return _fail("The output was closed.")
    except Exception as error:
        log_unexpected(error)
        return _fail(f"Something unexpected went wrong ({type(error).__name__}). The details are in {log_file()}.")


def _fail(cause: object, status: int = 1) -> int:
    terminal.complain(cause)
    if message_box.has_no_console():
        message_box.show(str(cause))
    return status


def _run(words: list[str]) -> int:
    if not words:
        return _window()
    first = words[0].strip().lower()
    if first not in COMMANDS and not first.startswith("-"):
        if len(words) > 1:
            raise terminal.WrongUsage(f"There is no command “{words[0]}”. The commands are: {', '.join(COMMANDS)}.")
        if not Path(words[0]).exists():
            raise Problem("no_save", "There is no file or command “$word”. See lanternwood --help.", word=words[0])
        return _window(file=Path(words[0]))
    if first == "board":
        words[1:2] = (word.strip().lower() for word in words[1:2])
    args = _parser().parse_args([first, *words[1:]])
    if args.command == "join" and args.bot is None and not args.watch:
        if args.json:
            raise terminal.WrongUsage("--json needs --bot or --watch.")
        if args.seat_code is not None:
            raise terminal.WrongUsage("--seat-code needs --bot. The window asks you instead.")
        if args.carry_on is not None:
            raise terminal.WrongUsage("--carry-on needs --bot. The window asks you instead.")
        return _window(join=(args.address, args.name, args.code))
    import_module(f"lanternwood.app.commands.{args.command}").run(args)
    return 0


def _window(file: Path | None = None, join: tuple[str, str | None, str | None] | None = None) -> int:
    gc.disable()  # the window collects by itself: see desktop/garbage.py
    if sys.platform == "win32":
        os.environ.setdefault("QT_QPA_PLATFORM", WINDOWS_PLATFORM)
    from lanternwood.app.desktop import application  # the other commands run where Qt cannot

    return application.run(file, join)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise terminal.WrongUsage(f"{message[0].upper()}{message[1:]}. See {self.prog} --help.")


def _parser() -> argparse.ArgumentParser:
    about = "Two storybook board games. Without a command it opens the window; with a FILE, that game or board."
    parser = _Parser(prog="lanternwood", usage="%(prog)s [FILE | COMMAND …]", description=about)
    parser.add_argument("--version", action="version", version=f"Lanternwood {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True, prog="lanternwood")

    def command(name: str, does: str, among: Any = commands) -> Callable[..., object]:
        own: argparse.ArgumentParser = among.add_parser(name, help=does, description=does, allow_abbrev=False)
        own.add_argument("--json", action="store_true", help="print one JSON object a line")
        return own.add_argument

    simulate = command("simulate", "let bots play many games, and count the wins")
    simulate("game", metavar="GAME", help=GAMES)
    simulate("--bots", metavar="BOT,BOT…", required=True, help=f"for each seat: {BOTS}")
    simulate("--games", metavar="N", type=_whole(1), default=100, help="how many (default 100)")
    simulate("--seed", metavar="S", help="the same seed gives the same games (default: a random one)")
    simulate("--jobs", metavar="J", type=_whole(1, 1024), default=1, help="how many cores to use (default 1)")

    host = command("host", "host one game without a window")
    host("game", metavar="GAME", nargs="?", help=GAMES)
    host("--seats", metavar="SEAT,SEAT…", help=f"for each seat: open, {BOTS}")
    host("--name", metavar="TABLE", help="the table's name")
    host("--code", metavar="CODE", help="the room code (default: a random one)")
    host("--save", metavar="FILE", type=_path, help="where to save (default: with the window's saves)")
    host("--resume", metavar="FILE", type=_path, help="go on with a saved game")
    host(
        "--timer",
        metavar="SECONDS",
        type=_whole(0, TURN_SECONDS),
        help="how long a person may think (default: for ever)",
    )
    host("--phones", action="store_true", help="let phones join by a QR code")
    host("--port", metavar="PORT", type=_whole(0, 65535), help="0 takes any free one")

    join = command("join", "join a table: in the window, as a bot, or to watch")
    join("address", metavar="ADDRESS[:PORT]")
    join("--name", metavar="NAME", help="the same name on the same machine gets the same seat back")
    join("--code", metavar="CODE", help="the room code")
    join("--seat-code", metavar="CODE", help="what a host without a window shows for a seat whose ticket is lost")
    join("--bot", metavar="BOT", help=f"let a bot play, without a window: {BOTS}")
    join("--watch", action="store_true", help="take no seat, without a window")
    join("--carry-on", metavar="SECONDS", type=_seconds, help="agree to carry on once the host is away that long")

    discover = command("discover", "list the tables on this network")
    discover("--wait", metavar="SECONDS", type=_seconds, default=3.0, help="how long to listen (default 3)")

    replay = command("replay", "check a save, and say how far its game has come")
    replay("file", metavar="FILE", type=_path)

    board = commands.add_parser("board", help="make, check or draw a board file", allow_abbrev=False)
    actions = board.add_subparsers(dest="action", metavar="ACTION", required=True)
    new = command("new", "make up a board", actions)
    new("game", metavar="GAME", help="forest or kingdom")
    new("--size", metavar="SIZE", default="usual", help="small or usual (the default)")
    new("--seed", metavar="S", help="the same seed gives the same board (default: a random one)")
    new("--out", metavar="FILE", type=_path, required=True)
    check = command("check", "say what is wrong with a board, or else let bots play it", actions)
    check("file", metavar="FILE", type=_path)
    check("--games", metavar="N", type=_whole(1), default=100, help="how many (default 100)")
    draw = command("draw", "paint a board", actions)
    draw("file", metavar="FILE", type=_path)
    draw("--out", metavar="PICTURE.svg", type=_path, required=True)

    for add in (simulate, host):
        add("--chapter", metavar="N", type=_whole(1, LAST_CHAPTER), help="which of the story's")
        add("--board", metavar="FILE|NAME|new", help="a board's file, its name on the shelf, or a new one")
        add("--option", metavar="NAME=VALUE", action="append", default=[], help="set one of the game's options")
    for add in (host, discover):
        add("--bind", metavar="ADDRESS", type=_ip_address, help="use only this address of this machine")
    for add in (host, join):
        add("--pace", metavar="SECONDS", type=_seconds, default=PACE, help=f"a bot's pause (default {PACE})")
    return parser


def _whole(least: int, most: int = 10**9) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"“{text}” is not a whole number from {least} to {most}")
        return int(text)

    return read


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 86400:
        raise argparse.ArgumentTypeError(f"“{text}” is not a number of seconds from 0 to 86400")
    return seconds


def _ip_address(text: str) -> str:

    name = text.strip().lower()
    try:
        return "127.0.0.1" if name == "localhost" else str(ipaddress.ip_address(name.strip("[]")))
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not an IP address") from None


def _path(text: str) -> Path:
    return Path(text).expanduser()
