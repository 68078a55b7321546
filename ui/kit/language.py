"""The window's language."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lanternwood.ui.model.translation import best_language, set_default_language


def use_language(choice: str) -> None:
    """Speak this language from now on. "system", or one that we lack, follows the system's wishes."""
    wishes = [choice, *QLocale.system().uiLanguages(), "en"]
    code = best_language(wishes)
    set_default_language(code)
    QLocale.setDefault(QLocale(next(wish for wish in wishes if wish.startswith(code))))  # its region words dates
    QCoreApplication.removeTranslator(_qt_menus())
    if _qt_menus().load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(_qt_menus())


@cache
def _qt_menus() -> QTranslator:
    return QTranslator()
