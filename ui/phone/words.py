"""The words of the page's own controls. They come as a file, since the page needs them most when it has no socket."""

import msgspec

from lanternwood.core.problems import Problem, phrase
from lanternwood.ui.model.translation import explain, languages, reading_in, tr


def wrong_link() -> Problem:
    return Problem("old_link", phrase("This link is wrong or too old. Scan the code on the host's screen again."))


def words_module() -> bytes:
    by_language = {}
    for code in languages():
        with reading_in(code):
            by_language[code] = _words()
    return b"export default %s;" % msgspec.json.encode(by_language)


def _words() -> dict[str, str]:
    return {
        "name": tr("Your name"),
        "join": tr("Join"),
        "board": tr("The board"),
        "zoom": tr("Show the whole board, or come closer"),
        "players": tr("The seats"),
        "feed": tr("What happened"),
        "chat": tr("Chat"),
        "say": tr("Say something…"),
        "send": tr("Send"),
        "rulebook": tr("Rulebook"),
        "menu": tr("Menu"),
        "close": tr("Close"),
        "again": tr("Try again"),
        "offline": tr("The table is out of reach. Trying to get back in…"),
        "refused": explain(wrong_link()),
        "turn": tr("Your turn!"),
    }
