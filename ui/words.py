"""Every word on the screen passes through here, on its way into the player's language."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lanternwood import resources
from lanternwood.core.problems import Problem, fill

CONTEXT = "Lanternwood"
TRANSLATIONS = resources.FOLDER / "translations"


def tr(text: str, /, **details: object) -> str:
    """Translate a literal English sentence, and put the details in place of each `$name`."""
    return worded(text, details)


def worded(text: str, details: Mapping[str, object] | None = None) -> str:
    """Translate a sentence that was marked elsewhere with `phrase`."""
    return fill(QCoreApplication.translate(CONTEXT, text), details or {})


def explain(problem: Problem) -> str:
    return worded(problem.text, problem.details)


def listed(names: Iterable[str]) -> str:
    """Such as "Mia, Ben and Ada"."""
    *others, last = list(names) or [""]
    return tr("$others and $last", others=", ".join(others), last=last) if others else last


def languages() -> list[str]:
    """The codes of the languages that the app speaks."""
    return ["en", *sorted(file.stem for file in TRANSLATIONS.glob("*.qm"))]


def language() -> str:
    """The code of the language in use, such as "en"."""
    return QLocale().name().partition("_")[0]


def use_language(choice: str) -> None:
    """Speak this language from now on. "system", or one that we lack, follows the system's wishes."""
    wishes = [choice, *QLocale.system().uiLanguages(), "en"]
    locale = next(QLocale(wish) for wish in wishes if wish.partition("-")[0] in languages())
    QLocale.setDefault(locale)
    qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    files = TRANSLATIONS / f"{language()}.qm", qt_folder / f"qtbase_{language()}.qm"
    for translator, file in zip(_translators(), files, strict=True):
        QCoreApplication.removeTranslator(translator)
        if translator.load(str(file)):
            QCoreApplication.installTranslator(translator)


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    """One for our words, and one for Qt's own menus."""
    return QTranslator(), QTranslator()
