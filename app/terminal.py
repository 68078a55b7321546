"""What the commands print."""

import io
import json
import os
import sys

from lanternwood.net.protocol.user_text import one_line


class WrongUsage(Exception):
    pass


class NobodyReads(Exception):
    pass


def prepare() -> None:
    """A terminal that cannot show a name's emoji shows its number instead."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def report(as_json: bool, facts: dict[str, object], sentence: str | None) -> None:
    """One line: the facts for a program, or else the sentence for a person."""

    if as_json or sentence is not None:
        try:
            print(json.dumps(facts) if as_json else _harmless(sentence), flush=True)
        except OSError:  # on Windows a closed pipe is no BrokenPipeError
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python fails to flush it at exit
            raise NobodyReads from None


def draw_qr_code(text: str) -> None:
    """In colours of its own: a camera cannot read the negative that a light theme would make of it."""
    import segno
    from rich.console import Console

    code, console = segno.make_qr(text), Console(file=sys.stdout, highlight=False, soft_wrap=True)
    if "utf" in sys.stdout.encoding.lower():
        code.terminal(drawn := io.StringIO(), border=2, compact=True)
        lines = drawn.getvalue().splitlines()
    else:
        lines = [
            "".join("  " if dark else "[on bright_white]##[/]" for dark in row) for row in code.matrix_iter(border=2)
        ]
    for line in lines:
        console.print(line, style="bright_white on black")


def complain(cause: object) -> None:
    print(f"lanternwood: {_harmless(cause)}", file=sys.stderr, flush=True)


def _harmless(text: object) -> str:

    return one_line(str(text))
