"""What a phone says in passing, and what it sounds and speaks."""

from collections import deque
from collections.abc import Callable
from itertools import count

from lanternwood.ui.model.game_ui import Sound
from lanternwood.ui.phone.messages import Cue, Notice

Words = Callable[[], str]
"""Worded only when they are sent, in the page's language."""
MOST_WAITING = 4


class Announcer:
    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed, self._numbers = changed, count(1)
        self._notice: tuple[int, Words, str | None] | None = None
        self._sounds: deque[Sound] = deque(maxlen=MOST_WAITING)
        self._speech: deque[Words] = deque(maxlen=MOST_WAITING)
        self._cue: Cue | None = None
        self.language = "en"
        """The page's."""

    def note(self, words: Words, picture: str | None = None) -> None:
        self._notice = next(self._numbers), words, picture
        self._changed()

    def play(self, sound: Sound) -> None:
        self._sounds.append(sound)
        self._changed()

    def speak(self, words: Words) -> None:
        self._speech.append(words)
        self._changed()

    def forget(self) -> None:
        self._notice = self._cue = None
        self._sounds.clear()
        self._speech.clear()

    def notice(self) -> Notice | None:
        return Notice(self._notice[0], self._notice[1](), self._notice[2]) if self._notice else None

    def take_cue(self) -> Cue | None:
        if self._sounds or self._speech:
            self._cue = Cue(next(self._numbers), [*self._sounds], [*filter(None, (words() for words in self._speech))])
            self._sounds.clear()
            self._speech.clear()
        return self._cue
