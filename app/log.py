"""The log file for bug reports. It gets no names, chat, codes, tokens, cards or treasures."""

import logging
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from lanternwood.app.storage.folders import logs_folder
from lanternwood.app.storage.private_files import FILE_MODE, create_folder, make_private
from lanternwood.resources import VERSION

log = logging.getLogger("lanternwood")

MOST_BYTES = 1_000_000
"""A longer log begins afresh at the next start."""
CLOSED_SOCKET = {59, 64, 10022, 10038, 10057}
"""Windows' ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, WSAEINVAL, WSAENOTSOCK and WSAENOTCONN."""


def log_file() -> Path:
    return logs_folder() / "lanternwood.log"


def start_log() -> None:
    """A log that cannot be written is no reason not to play."""
    logging.raiseExceptions = False
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):
        create_folder(logs_folder())
        log_file().touch(FILE_MODE)
        make_private(logs_folder())
        too_long = log_file().stat().st_size > MOST_BYTES
        handler = logging.FileHandler(log_file(), "w" if too_long else "a", encoding="utf-8")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(process)d %(levelname)s %(name)s: %(message)s")
    log.setLevel(logging.INFO)
    log.info("Lanternwood %s on %s, Python %s", VERSION, sys.platform, sys.version.split()[0])


def is_lost_connection(error: BaseException | None) -> bool:
    """Windows' event loop reports a peer that hangs up as an unhandled error, though nothing has gone wrong."""
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in CLOSED_SOCKET


def log_unexpected(error: BaseException) -> None:
    """Its kind and place, but not its message, which could quote a hand."""
    log.error("Unexpected %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
