"""Names, titles, chat and room codes, as people really type them."""

import secrets
import unicodedata

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits

_TURNS_TEXT_AROUND = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_LOOK_ALIKES = str.maketrans("oil", "011")


def one_line(text: str) -> str:
    """The text without anything that could steer a terminal or reorder the words around it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs") and c not in _TURNS_TEXT_AROUND)
    return "".join(kept).strip()


def clean_name(typed: str) -> str:
    return _clean(typed, limits.NAME_LENGTH, phrase("A name needs 1 to $most characters."))


def clean_title(typed: str) -> str:
    return _clean(typed, limits.TITLE_LENGTH, phrase("A table's name needs 1 to $most characters."))


def clean_chat(typed: str) -> str:
    return _clean(typed, limits.CHAT_LENGTH, phrase("A chat line needs 1 to $most characters."))


def _clean(typed: str, most: int, complaint: str) -> str:
    text = one_line(typed)
    if not 1 <= len(text) <= most:
        raise Problem("text_length", complaint, most=most)
    return text


def new_code() -> str:
    """Digits, because they are read aloud as easily in any language."""
    return f"{secrets.randbelow(1000):03}-{secrets.randbelow(1000):03}"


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
