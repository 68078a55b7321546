"""The player's settings, kept in one JSON file."""

import logging
from contextlib import suppress
from pathlib import Path

import msgspec

from lanternwood.ui.model.settings import Settings

log = logging.getLogger(__name__)


def load_settings(file: Path, settings: Settings) -> None:
    """Take over every value that makes sense. A damaged one keeps its default, and costs no other."""
    try:
        stored = msgspec.json.decode(file.read_bytes().removeprefix(b"\xef\xbb\xbf"), type=dict[str, msgspec.Raw])
    except FileNotFoundError:
        return
    except (OSError, ValueError, RecursionError) as error:
        log.warning("The settings could not be read: %s", error)
        return
    for field in msgspec.structs.fields(settings):
        with suppress(KeyError, ValueError):
            setattr(settings, field.name, msgspec.json.decode(stored[field.name], type=field.type))


def store_settings(file: Path, settings: Settings) -> None:
    draft = file.with_suffix(".new")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
        draft.replace(file)
    except OSError as error:
        log.warning("The settings could not be kept: %s", error)
