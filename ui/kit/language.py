"""The window's language."""

import locale
from contextlib import suppress
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lanternwood.ui.model.translation import best_language, set_default_language


def use_language(choice: str) -> None:
    """Speak this language from now on. "system", or one that we lack, follows the system's wishes."""
    _use_plain_capitals()
    wishes = [choice, *QLocale.system().uiLanguages(), "en"]
    code = best_language(wishes)
    set_default_language(code)
    QLocale.setDefault(QLocale(next(wish for wish in wishes if wish.startswith(code))))  # its region words dates
    QCoreApplication.removeTranslator(_qt_menus())
    if _qt_menus().load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(_qt_menus())


def _use_plain_capitals() -> None:
    """PySide finds `setInterval` for `interval=` by C's `toupper`, which in Turkish has no "I" for "i".

    It holds for all threads, and must follow the making of the application, which sets C's locale anew.
    """
    with suppress(locale.Error):  # Windows and older Macs lack this locale
        locale.setlocale(locale.LC_CTYPE, "C.UTF-8")


@cache
def _qt_menus() -> QTranslator:
    return QTranslator()
