"""Where settings, tokens, saves, boards, the record and logs are kept."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_PLATFORM = PlatformDirs("Lanternwood", appauthor=False)


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get("LANTERNWOOD_HOME")
    return Path(home, name) if home else usual


def settings_folder() -> Path:
    return _folder("settings", _PLATFORM.user_config_path)


def saves_folder() -> Path:
    return _folder("saves", _PLATFORM.user_data_path / "saves")


def tickets_folder() -> Path:
    return _folder("tickets", _PLATFORM.user_data_path / "tickets")


def boards_folder() -> Path:
    return _folder("boards", _PLATFORM.user_data_path / "boards")


def record_folder() -> Path:
    return _folder("record", _PLATFORM.user_data_path / "record")


def logs_folder() -> Path:
    return _folder("logs", _PLATFORM.user_log_path)
