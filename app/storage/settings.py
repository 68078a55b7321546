"""The player's settings, kept in one JSON file that all windows share."""

import json
import logging
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from lanternwood.app.storage.private_files import locked, make_private, once_free, write_atomically
from lanternwood.app.storage.save_paths import free_name
from lanternwood.core.problems import Problem, phrase
from lanternwood.ui.model.settings import FILES_REMEMBERED, Settings

log = logging.getLogger(__name__)

_KINDS = {field.name: field.type for field in msgspec.structs.fields(Settings)}
_OF_ONE_WINDOW = ("window", "full_screen")


class _Stored(NamedTuple):
    values: dict[str, Any]
    unknown: dict[str, Any]
    """They may be a later version's."""
    complaint: Callable[..., Problem] | None = None
    """It still needs the `file`."""


class SettingsFile:
    """A window writes only what it has changed, into the file as that is then."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.path, self._settings = folder / "settings.json", settings
        self._synced = asdict(settings)
        self._storing = threading.RLock()

    def load(self) -> Problem | None:
        """Take over every value that makes sense. If anything does not, keep the file aside and say so."""
        make_private(self.path.parent)
        stored = _read(self.path)
        for name, value in stored.values.items():
            setattr(self._settings, name, value)
        self._synced = asdict(self._settings)
        return stored.complaint and (self._write() or stored.complaint(file=self.path))

    def refresh(self) -> None:
        """Take over what other windows have changed."""
        with self._storing:
            for name, value in _read(self.path).values.items():
                if name not in _OF_ONE_WINDOW and getattr(self._settings, name) == self._synced[name]:
                    self._synced[name] = value
                    self._settings.change(**{name: value})

    def store(self) -> Problem | None:
        """What cannot be written now goes with the next change. A file that was spoiled meanwhile is kept aside."""
        with self._storing:  # it may be called on any thread
            return self._write() if asdict(self._settings) != self._synced else None

    def _write(self) -> Problem | None:
        own, problem = asdict(self._settings), None
        try:
            with locked(self.path):
                stored = _read(self.path)
                if stored.complaint:
                    problem = stored.complaint(file=self._set_aside())
                values = own | stored.values
                values |= {
                    name: _merged(name, before, own[name], values[name])
                    for name, before in self._synced.items()
                    if own[name] != before
                }
                text = json.dumps(msgspec.to_builtins(values) | stored.unknown, ensure_ascii=False, indent=2)
                write_atomically(self.path, text.encode(errors="backslashreplace"))
        except OSError as error:
            log.warning("The settings could not be kept: %s", error.strerror or type(error).__name__)
        else:
            self._synced = own
        return problem

    def _set_aside(self) -> Path:
        """So that what somebody typed is not overwritten."""
        log.warning("The settings could not all be read")
        aside = once_free(lambda: self.path.replace(free_name(self.path.with_stem("settings-unreadable"))))
        make_private(aside.parent)
        return aside


def _merged(name: str, before: Any, own: Any, stored: Any) -> Any:
    """Two settings are collections, to which each window adds."""
    if name == "options":
        return stored | {game: options for game, options in own.items() if options != before.get(game)}
    if name == "opened_files":
        return tuple(dict.fromkeys((*own[:1], *stored, *own)))[:FILES_REMEMBERED]
    return own


def _read(file: Path) -> _Stored:
    def unreadable(text: str, **details: object) -> _Stored:
        return _Stored({}, {}, partial(Problem, "settings", text, **details))

    try:
        text = once_free(lambda: file.read_text(encoding="utf-8-sig"))
        return _understood(msgspec.convert(json.loads(text) if text.strip() else {}, dict[str, Any]))
    except (FileNotFoundError, NotADirectoryError):
        return _Stored({}, {})
    except UnicodeError:
        return unreadable(phrase("The settings file is not UTF-8 text, so it is not used. It is kept as $file."))
    except json.JSONDecodeError as error:
        text = phrase("The settings file has a mistake near line $line, so it is not used. It is kept as $file.")
        return unreadable(text, line=error.lineno)
    except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
        text = phrase("The settings file cannot be read ($cause), so it is not used. It is kept as $file.")
        return unreadable(text, cause=getattr(error, "strerror", error))


def _understood(typed: dict[str, Any]) -> _Stored:
    values, unknown, unclear = {}, {}, []
    for typed_name, value in typed.items():
        if (name := typed_name.strip().lower().replace("-", "_").replace(" ", "_")) not in _KINDS:
            unknown[typed_name] = value
            continue
        is_word = isinstance(value, str) and (_KINDS[name] is not str or name == "language")
        try:
            meant = msgspec.convert(value.strip().lower() if is_word else value, _KINDS[name], strict=False)
            msgspec.json.encode(meant)  # half of a surrogate pair could not be sent or shown
        except (msgspec.ValidationError, UnicodeError):
            unclear.append(name)
        else:
            values[name] = meant
    text = phrase("These settings were not understood, and have their usual values: $names. The file is kept as $file.")
    return _Stored(values, unknown, partial(Problem, "settings", text, names=", ".join(unclear)) if unclear else None)
