"""Short, soft sounds, made by packaging/make_sounds.py. With no audio device or library the app is silent."""

import logging
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QUrl

from lanternwood import resources
from lanternwood.ui.model.game_ui import Sound
from lanternwood.ui.model.settings import settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

SOUNDS = resources.FOLDER / "sounds"


def prepare() -> None:
    """Load the sounds now, so that the first one does not make its animation stumble."""
    if settings.sound:
        _effects()


def play(sound: Sound) -> None:
    if settings.sound and (effect := _effects().get(sound)):
        effect.setVolume(settings.gain)
        effect.play()


@cache
def _effects() -> dict[str, "QSoundEffect"]:
    try:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
    except ImportError as error:
        logging.getLogger(__name__).info("No sound: %s", error)
        return {}
    if QMediaDevices.defaultAudioOutput().isNull():
        return {}
    effects = {}
    for file in SOUNDS.glob("*.wav"):
        effects[file.stem] = QSoundEffect(QCoreApplication.instance())
        effects[file.stem].setSource(QUrl.fromLocalFile(file))
    return effects
