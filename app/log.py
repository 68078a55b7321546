"""The log file for bug reports. It gets no names, chat, codes, tokens, cards or treasures."""

import logging
import sys
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from lanternwood.app.folders import logs_folder
from lanternwood.resources import VERSION

log = logging.getLogger("lanternwood")


def log_file() -> Path:
    return logs_folder() / "lanternwood.log"


def start_log() -> None:
    """A log that cannot be written is no reason not to play."""
    logging.raiseExceptions = False
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):
        logs_folder().mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_file(), maxBytes=1_000_000, backupCount=1, encoding="utf-8")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(process)d %(levelname)s %(name)s: %(message)s")
    log.setLevel(logging.INFO)
    log.info("Lanternwood %s on %s, Python %s", VERSION, sys.platform, sys.version.split()[0])


def log_unexpected(error: BaseException) -> None:
    """Its kind and place, but not its message, which could quote a hand."""
    log.error("Unexpected %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
