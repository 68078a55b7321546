"""What each control of one screen does."""

from collections.abc import Callable
from typing import Literal

from lanternwood.ui.phone.messages import Control

Handler = Callable[[], object]


class Handlers:
    def __init__(self, question: str = "") -> None:
        self.question = question
        self._by_id: dict[str, Handler] = {}

    def add(self, id: str, handler: Handler) -> str:
        self._by_id[id] = handler
        return id

    def control(
        self, id: str, name: str, picture: str | None, handler: Handler | Literal[False], on: bool | None = None
    ) -> Control:
        """Without a handler it is disabled."""
        return Control(self.add(id, handler) if handler else "", name, picture, on=on)

    def press(self, id: str) -> None:
        if id in self._by_id:
            self._by_id[id]()
