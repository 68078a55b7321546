"""A board as one small text file. docs/boards.md describes it."""

import io
import json
import tomllib
from typing import Any
from unicodedata import normalize

import msgspec

from lanternwood.core.boards import BaseBoard, Fault, refuse
from lanternwood.core.game import Games
from lanternwood.core.problems import Problem, phrase

FORMAT, SUFFIX = 1, ".toml"
MOST_BYTES = 64 * 1024
LONGEST_LINE = 1000
"""tomllib takes quadratic time for a dotted key, and a key cannot span lines."""
_NAMES = "name", "cities"
"""The keys whose values keep their capitals."""


def text_of(board: BaseBoard) -> str:
    head = "# A board for Lanternwood. Open it in the workshop.", f"format = {FORMAT}", f'game = "{board.game}"'
    return "\n".join([*head, f"name = {json.dumps(board.name, ensure_ascii=False)}", *board.file_lines(), ""])


def parse(data: bytes, games: Games) -> BaseBoard:
    """It can be drawn and mended, but may still have `faults`."""
    try:
        table = _tidied(tomllib.loads(_text(data)))
        if (number := table.pop("format", None)) != FORMAT:
            if isinstance(number, int) and number > FORMAT:
                raise Problem("board", phrase("This board is from a newer Lanternwood. Update to open it."))
            raise Problem("board", phrase("This is no board: it lacks the line “format = 1”."))
        board = _kind(table.pop("game", None), games).from_file(table)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        cause = str(error)[:200].replace("`$.", "`")
        raise Problem("board", phrase("The board's text has a mistake: $cause"), cause=cause) from error
    refuse(board.malformations())
    return board


def _text(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise Problem(
            "board", phrase("This is too large for a board, which has $most KB at most."), most=MOST_BYTES // 1024
        )
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise Problem("board", phrase("This is no text in UTF-8. Save it again, with the encoding UTF-8.")) from error
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise Problem("board", phrase("Line $line has more than $most letters."), line=number, most=LONGEST_LINE)
    return normalize("NFC", text)


def _kind(game: object, games: Games) -> type[BaseBoard]:
    if not (isinstance(game, str) and game in games and (built_in := games[game].board)):
        known = ", ".join(name for name, each in games.items() if each.board and not each.together)
        raise Fault("game", phrase("It must be one of these: $known."), {"known": known}).problem
    return type(built_in())


def _tidied(value: Any, key: str = "") -> Any:
    """Without stray spaces, and in lower case but for names."""
    if isinstance(value, dict):
        return {name.strip().lower(): _tidied(part, name.strip().lower()) for name, part in value.items()}
    if isinstance(value, list):
        return [_tidied(part, key) for part in value]
    if isinstance(value, str):
        return value.strip() if key in _NAMES else value.strip().lower()
    return value
