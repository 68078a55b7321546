"""Reading aloud, where the system has a voice for the player's language."""

import logging
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale

from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import language

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech


def has_voice() -> bool:
    return _voice(language()) is not None


def say(text: str) -> None:
    """Read this aloud, if the player wants that, in place of whatever is being read. Never pass a secret."""
    if settings.read_aloud and (voice := _voice(language())):
        voice.say(text)


@cache
def _voice(code: str) -> "QTextToSpeech | None":
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError as error:
        logging.getLogger(__name__).info("No voice: %s", error)
        return None
    voice = QTextToSpeech(QCoreApplication.instance())
    spoken = [locale for locale in voice.availableLocales() if locale.language() == QLocale(code).language()]
    if not spoken or voice.engine() == "mock":
        return None
    if voice.locale() not in spoken:
        voice.setLocale(spoken[0])
    return voice
