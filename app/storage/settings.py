"""The player's settings, kept in one JSON file."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from lanternwood.app.storage.save_paths import free_name
from lanternwood.core.problems import Problem, phrase
from lanternwood.ui.model.settings import Settings

log = logging.getLogger(__name__)


def load_settings(file: Path, settings: Settings) -> Problem | None:
    """Take over every value that makes sense. If anything does not, keep the file aside and say so."""
    try:
        text = file.read_text(encoding="utf-8-sig")
        stored = msgspec.convert(json.loads(text) if text.strip() else {}, dict[str, Any])
    except (FileNotFoundError, NotADirectoryError):
        return None
    except UnicodeError:
        text = phrase("The settings file is not UTF-8 text, so it is not used. It is kept as $file.")
        return _set_aside(file, text)
    except json.JSONDecodeError as error:
        text = phrase("The settings file has a mistake near line $line, so it is not used. It is kept as $file.")
        return _set_aside(file, text, line=error.lineno)
    except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
        text = phrase("The settings file cannot be read ($cause), so it is not used. It is kept as $file.")
        return _set_aside(file, text, cause=getattr(error, "strerror", error))
    if not (unclear := _take_over(stored, settings)):
        return None
    text = phrase("These settings were not understood, and have their usual values: $names. The file is kept as $file.")
    problem = _set_aside(file, text, names=", ".join(unclear))
    if not file.exists():
        store_settings(file, settings)
    return problem


def _take_over(stored: dict[str, Any], settings: Settings) -> list[str]:
    """Returns the names whose values make no sense. An unknown name may be a later version's, and is passed over."""
    kinds = {field.name: field.type for field in msgspec.structs.fields(settings)}
    unclear = []
    for typed_name, value in stored.items():
        if (name := typed_name.strip().lower().replace("-", "_").replace(" ", "_")) in kinds:
            is_word = isinstance(value, str) and (kinds[name] is not str or name == "language")
            try:
                meant = msgspec.convert(value.strip().lower() if is_word else value, kinds[name], strict=False)
                msgspec.json.encode(meant)  # half of a surrogate pair could not be stored again
            except (msgspec.ValidationError, UnicodeError):
                unclear.append(name)
            else:
                setattr(settings, name, meant)
    return unclear


def _set_aside(file: Path, text: str, **details: object) -> Problem:
    """Before the next change of a setting overwrites what somebody typed."""
    log.warning("The settings could not all be read")
    with suppress(OSError):  # then it cannot be overwritten either
        file = file.replace(free_name(file.with_stem(f"{file.stem}-unreadable")))
    return Problem("settings", text, file=file, **details)


def store_settings(file: Path, settings: Settings) -> None:
    draft = file.with_suffix(".new")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
        draft.replace(file)
    except OSError as error:
        log.warning("The settings could not be kept: %s", error)
