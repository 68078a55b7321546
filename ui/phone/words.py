"""The words of the page's own controls. They come as a file, since the page needs them most when it has no socket."""

from typing import get_args

from msgspec.json import encode

from lanternwood.core.problems import Problem, phrase
from lanternwood.ui.model.game_ui import Sound
from lanternwood.ui.model.translation import explain, languages, reading_in, tr


def wrong_link() -> Problem:
    return Problem("old_link", phrase("This link is wrong or too old. Scan the code on the host's screen again."))


def words_module() -> bytes:
    by_language = {}
    for code in languages():
        with reading_in(code):
            by_language[code] = _words()
    return b"export default %s; export const SOUNDS = %s;" % (encode(by_language), encode(get_args(Sound)))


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
        "closer": tr("Now you can see better. Tap again to choose."),
        "turn": tr("Your turn!"),
        "connecting": tr("Looking for the table…"),
        "you": tr("You"),
        "rename": tr("Change my name"),
        "back": tr("Press Back once more to leave. Your seat is kept."),
        "ok": tr("OK"),
        "sound": tr("Sound"),
        "hear": tr("Tap to hear the game"),
        "unread": tr("A new line in the chat"),
        "total": tr("Final score"),
    }
