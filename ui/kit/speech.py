"""Reading aloud, where the system has a voice for the player's language."""

import logging
import sys
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale

from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import language, tr

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_listeners: set[int] = set()


def has_voice() -> bool:
    return _voice(language()) is not None


def say(text: str, *, always: bool = False) -> None:
    """Read this aloud, if the player wants that, in place of whatever is being read. Never pass a secret."""
    if voice := _voice(language()) if always else _wanted_voice():
        voice.setVolume(settings.volume / 100)
        voice.say(text)


def say_next(text: str, *, always: bool = False) -> None:
    """Like `say`, but after whatever is being read."""
    if voice := _voice(language()) if always else _wanted_voice():
        voice.setVolume(settings.volume / 100)
        voice.enqueue(text)


def stop(*, always: bool = False) -> None:
    if voice := _voice(language()) if always else _wanted_voice():
        voice.stop()


def read_for(table: int, wanted: bool) -> None:
    """Speak whatever the settings say, while the table with this `id` is addressing someone who cannot read."""
    if wanted:
        _listeners.add(table)
    else:
        _listeners.discard(table)


def how_to_add_a_voice(system: str = sys.platform) -> str:
    ways = {
        "win32": tr("Add one in Windows' Settings, under Time & language, Speech, and start Lanternwood again."),
        "darwin": tr("Add one in System Settings, under Accessibility, Spoken Content, and start Lanternwood again."),
    }
    elsewhere = tr("Install the packages speech-dispatcher and espeak-ng, and start Lanternwood again.")
    return f"{tr('This computer has no voice that reads your language aloud.')} {ways.get(system, elsewhere)}"


def _wanted_voice() -> "QTextToSpeech | None":
    return _voice(language()) if settings.read_aloud or _listeners else None


@cache
def _voice(code: str) -> "QTextToSpeech | None":
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError as error:
        logging.getLogger(__name__).info("No voice: %s", error)
        return None
    voice = QTextToSpeech(QCoreApplication.instance())
    if sys.platform == "win32":  # it would keep to its first output, and miss a television that is plugged in later
        from PySide6.QtMultimedia import QMediaDevices

        devices = QMediaDevices(voice)
        devices.audioOutputsChanged.connect(_voice.cache_clear)
        devices.audioOutputsChanged.connect(voice.deleteLater)
    spoken = [locale for locale in voice.availableLocales() if locale.language() == QLocale(code).language()]
    if not spoken or voice.engine() == "mock":
        return None
    if voice.locale() not in spoken:
        voice.setLocale(spoken[0])
    if voice.engine() == "speechd" and (voices := voice.availableVoices()):
        voice.setVoice(min(voices, key=lambda each: len(each.name())))  # longer names are dialects and effects
    return voice
