"""`lanternwood board`: makes, checks and draws board files. Other commands find their board here too."""

from argparse import Namespace
from itertools import islice
from os.path import lexists
from pathlib import Path
from unicodedata import normalize

from lanternwood.app.commands.common import game_named, one_of, seed_of
from lanternwood.app.storage.shelf import DiskShelf
from lanternwood.app.terminal import WrongUsage, report
from lanternwood.core.boards import BaseBoard, refuse
from lanternwood.core.chance import SeededChance
from lanternwood.core.game import AnyGame
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem, fill
from lanternwood.core.verdict import SEATS, trials, verdict_of


def run(args: Namespace) -> None:
    {"new": _new, "check": _check, "draw": _draw}[args.action](args)


def board_named(game: AnyGame, typed: str | None, seed: str) -> BaseBoard | None:
    """For `--board`: a file, a name on the shelf, or "new"."""
    if typed is None or game.board is None or game.new_board is None:
        return None
    name, race, path = normalize("NFC", typed.strip()).casefold(), game.board().game, Path(typed).expanduser()
    if name == "new":
        return game.new_board(SeededChance(seed), False)
    shelved = (it.path for it in DiskShelf(GAMES).boards() if (it.board.game, it.board.name.casefold()) == (race, name))
    if not (found := path if lexists(path) else next(shelved, None)):
        raise Problem(
            "no_board", "There is no file “$name”, and no $game of that name on the shelf.", name=typed, game=race
        )
    board = _playable(found)
    if board.game != race:
        raise Problem(
            "board", "$file is a board for $its, not for $game.", file=found.name, its=board.game, game=game.name
        )
    return board


def _playable(path: Path) -> BaseBoard:
    board = DiskShelf(GAMES).read(path)
    refuse(fault._replace(place=f"{path.name}, {fault.place}") for fault in board.faults())
    return board


def _new(args: Namespace) -> None:
    game, size, seed = game_named(args.game), one_of(args.size, "size", ("small", "usual")), seed_of(args.seed)
    assert game.new_board is not None
    if lexists(args.out):
        raise Problem("exists", "$file exists already. Choose another name, or delete it first.", file=args.out)
    board = game.new_board(SeededChance(seed), size == "small")
    DiskShelf(GAMES).write(board, args.out)
    report(
        args.json,
        {"game": board.game, "name": board.name, "seed": seed},
        f"{board.name} is in {args.out}. Seed: {seed}.",
    )


def _check(args: Namespace) -> None:
    board = _playable(args.file)
    verdict = verdict_of(trials(GAMES[board.game], board, "normal", range(args.games)))
    if verdict.given_up:
        text = "$file: the bots could not finish $count of $games games."
        raise Problem("board", text, file=args.file.name, count=verdict.given_up, games=verdict.games)
    blemishes = [f"{fault.place}: {fill(fault.text, fault.details)}" for fault in islice(board.blemishes(), 20)]
    facts = {"game": board.game, "games": verdict.games, "median_turns": verdict.median_turns, "wins": verdict.wins}
    shares = ", ".join(f"{won / verdict.games:.0%}" for won in verdict.wins)
    summary = (
        f"It can be played. {SEATS} bots took a median of {verdict.median_turns:g} turns, and won {shares} by seat."
    )
    report(args.json, facts | {"blemishes": blemishes}, " ".join([summary, *blemishes]))


def _draw(args: Namespace) -> None:
    from lanternwood.ui.games.registry import board_ui_of  # `simulate` starts without it

    board = DiskShelf(GAMES).read(args.file)
    if args.out.suffix.lower() != ".svg":
        raise WrongUsage("The picture is an SVG, so its name must end in .svg.")
    try:
        args.out.write_text(board_ui_of(board.game).drawing(board), encoding="utf-8")
    except OSError as error:
        raise Problem("cannot_write", "$file cannot be written: $cause", file=args.out, cause=error.strerror) from error
    report(args.json, {"game": board.game, "name": board.name}, f"The picture is in {args.out}.")
