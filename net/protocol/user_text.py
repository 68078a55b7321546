"""Names, titles, chat and room codes, as people really type them."""

import re
import secrets
import unicodedata

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits

_TURNS_TEXT_AROUND = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_SPACERS = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\u2061\u2062\u2063\u2064\ufeff"))
"""Invisible, and no script or emoji needs them in a name, as some need the joiners U+200C and U+200D."""
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")
"""Letters and symbols to Unicode, but nothing to the eye."""
_IGNORABLE_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0000-\U000e0fff]")
_LOOK_ALIKES = str.maketrans("oil", "011")


def one_line(text: str) -> str:
    """The text without anything that could steer a terminal or reorder the words around it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs") and c not in _TURNS_TEXT_AROUND)
    return "".join(kept).strip()


def clean_name(typed: str) -> str:
    _check_visible(typed)
    plain = typed.translate(_SPACERS | _BLANKS)
    return _clean(plain, limits.NAME_LENGTH, phrase("A name needs 1 to $most characters."))


def name_key(name: str) -> str:
    """Equal for names that differ only in case, or in what cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", _visible(name)).casefold().split())


def clean_title(typed: str) -> str:
    return _clean(typed, limits.TITLE_LENGTH, phrase("A table's name needs 1 to $most characters."))


def clean_chat(typed: str) -> str:
    return _clean(typed, limits.CHAT_LENGTH, phrase("A chat line needs 1 to $most characters."))


def _clean(typed: str, most: int, complaint: str) -> str:
    _check_visible(typed)
    text = one_line(typed)
    if not 1 <= len(text) <= most:
        raise Problem("text_length", complaint, most=most)
    return text


def _visible(text: str) -> str:
    unmarked = _IGNORABLE_MARKS.sub("", text.translate(_BLANKS))
    return "".join(c for c in unmarked if unicodedata.category(c) != "Cf")


def _check_visible(typed: str) -> None:
    text = one_line(typed)
    if text and all(unicodedata.category(c)[0] in "MZ" for c in _visible(text)):
        raise Problem("invisible", phrase("That has only invisible characters. Type something that can be seen."))


def new_code(groups: int = 2) -> str:
    """Digits, because they are read aloud as easily in any language."""
    return "-".join(f"{secrets.randbelow(1000):03}" for _ in range(groups))


def code_as_password(typed: str) -> bytes:
    """What counts in a room code: not its case, accents, spaces or dashes, nor O for 0 and I or l for 1."""
    letters = unicodedata.normalize("NFKD", typed).casefold().translate(_LOOK_ALIKES)
    password = "".join(c for c in letters if unicodedata.category(c)[0] in "LNS")
    if not password:
        raise Problem("empty_code", phrase("A room code needs at least one letter or digit."))
    return password.encode()


def new_secret() -> str:
    """128 random bits, fit for a link."""
    return secrets.token_urlsafe(16)
