"""Every word passes through here, on its way into its reader's language. See docs/contributing/languages.md."""

import gettext
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache

from lanternwood import resources
from lanternwood.core.problems import Problem, fill

TRANSLATIONS = resources.FOLDER / "translations"

ISOLATE, END_ISOLATE = "\u2068", "\u2069"
_SOUND_OF_I = re.compile("h?[iíï](?![aeoáéó])", re.IGNORECASE)
_ISOLATED = re.compile(f"{ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE}")

_default = "en"
_readers: ContextVar[str | None] = ContextVar("language", default=None)


def tr(text: str, /, **details: object) -> str:
    """Translate a literal English sentence, and put the details in place of each `$name`."""
    return worded(text, details)


def trn(one: str, several: str, count: int, /, **details: object) -> str:
    """Like `tr`, in the plural form that `$count` needs."""
    return _filled(_catalogue(language()).ngettext(one, several, count), {"count": count, **details})


def trc(context: str, text: str, /, **details: object) -> str:
    """Like `tr`, for English that means several things. The context tells the translator which."""
    return _filled(_catalogue(language()).pgettext(context, text), details)


def worded(text: str, details: Mapping[str, object] | None = None) -> str:
    """Translate a sentence that was marked elsewhere with `phrase`."""
    return _worded(language(), text, *[(name, str(value)) for name, value in details.items()] if details else ())


@lru_cache(maxsize=4096)  # after each action, every screen words its whole board again
def _worded(code: str, text: str, *details: tuple[str, str]) -> str:
    return text and _filled(_catalogue(code).gettext(text), dict(details))  # gettext keeps its header under ""


def explain(problem: Problem) -> str:
    return problem.placed(worded(problem.text, problem.details))


def listed(names: Iterable[str]) -> str:
    """Such as "Mia, Ben and Ada"."""
    *others, last = list(map(isolated, names)) or [""]
    if others and _SOUND_OF_I.match(last):
        return trc("before the sound of i", "$others and $last", others=", ".join(others), last=last)
    return tr("$others and $last", others=", ".join(others), last=last) if others else last


def labelled(label: object, text: object) -> str:
    """With a colon, as the language spaces it."""
    return tr("$label: $text", label=label, text=text)


def isolated(text: str) -> str:
    """Users' text, fit to stand among other words: written right to left, it would turn them around."""
    if text.isascii() or all(unicodedata.bidirectional(c) not in ("R", "AL", "AN") for c in _ISOLATED.sub("", text)):
        return text
    return f"{ISOLATE}{text}{END_ISOLATE}"


def chat_line(name: str, text: str) -> str:
    return labelled(name, text)


def _filled(text: str, details: Mapping[str, object]) -> str:
    return fill(text, {name: isolated(str(value)) for name, value in details.items()})


def languages() -> list[str]:
    """The codes of the languages that the app speaks."""
    return ["en", *sorted({file.parts[-3] for file in TRANSLATIONS.glob("*/LC_MESSAGES/*.mo")})]


def load_every_language() -> None:
    """Or the start of the first game would, when it checks the players' names against the default ones."""
    for code in languages():
        _catalogue(code)


def best_language(wishes: Iterable[str]) -> str:
    """The first that the app speaks, of tags such as "de-AT"."""
    spoken = languages()
    return next((code for wish in wishes if (code := wish.partition("-")[0].lower()) in spoken), "en")


def language() -> str:
    """The present reader's."""
    return _readers.get() or _default


def set_default_language(code: str) -> None:
    global _default  # noqa: PLW0603 - the window's language, wherever no other reader is named
    _default = code


@contextmanager
def reading_in(code: str) -> Iterator[None]:
    """Word everything inside the block for a reader of this language."""
    token = _readers.set(code)
    try:
        yield
    finally:
        _readers.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """The app's catalogue and each game's, as one."""
    merged = gettext.NullTranslations()
    for file in sorted(TRANSLATIONS.glob(f"{code}/LC_MESSAGES/*.mo")):
        merged.add_fallback(gettext.translation(file.stem, TRANSLATIONS, [code]))
    return merged
