"""What the screens of the games played together have in common. Nobody hides anything in them."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from lanternwood.core.game import A, Event, Seat, V
from lanternwood.core.together import Ending
from lanternwood.ui.model.game_ui import Curtain, FeedLine, GameUI, OptionWording, Wording
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import ViewModel

MOON = "table/moon"


def switch(title: str, sentence: str, picture: str, by_character: Sequence[str] = ()) -> OptionWording:
    return OptionWording(title, {"off": Wording(tr("Off")), "on": Wording(tr("On"), sentence)}, picture, by_character)


def about_switch(wording: OptionWording) -> str:
    return f"{wording.title}\n{wording.values['on'].explanation}"


def helping_hand(sentence: str) -> OptionWording:
    return switch(tr("A helping hand"), sentence, "story/helping_hand")


def headline(ending: Ending, lost: str) -> str:
    return {Ending.WON: tr("You all win!"), Ending.LOST: lost, Ending.CUT_SHORT: tr("That is all for today")}[ending]


class TogetherUI(GameUI[V, A]):
    openers: tuple[type[Event], ...]
    """The events that begin a line of the feed."""

    @abstractmethod
    def news(self, event: Event) -> bool:
        """Whether it should stay in sight of those who were not moving."""

    def presets(self) -> Mapping[str, Wording]:
        return {
            "little": Wording(tr("Little ones"), tr("Short and gentle. You will nearly always win.")),
            "easy": Wording(tr("Easy"), tr("There is room for mistakes.")),
            "normal": Wording(tr("Normal"), tr("Help each other, and it will be close.")),
            "hard": Wording(tr("Hard"), tr("Even a good team often loses.")),
        }

    def options(self, board: Any) -> Mapping[str, OptionWording]:
        return {"difficulty": OptionWording(tr("Difficulty"), self.presets())}

    def lobby_note(self) -> str:
        return tr("Everyone wins or loses together. Alone, you can play two seats.")

    def curtain(self, model: ViewModel[V, A]) -> Curtain | None:
        return None

    def betrays(self, action: A) -> bool:
        return False

    def feed(self, model: ViewModel[V, A]) -> Sequence[FeedLine]:
        lines: list[FeedLine] = []
        for event in model.past:
            if text := self._told(model, event):
                if lines and not isinstance(event, self.openers):
                    lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {text}")
                else:
                    lines.append(FeedLine(text, getattr(event, "seat", None)))
        return lines

    def news_for(self, model: ViewModel[V, A], seats: Collection[Seat]) -> Sequence[str]:
        """The latest, until one of these seats has rolled or spun again."""
        for event in reversed(model.past if seats else ()):
            if (luck := event.luck()) and luck[0] in seats:
                break
            if self.news(event):
                return [self._told(model, event)]
        return []

    def _told(self, model: ViewModel[Any, A], event: Event) -> str:
        return self.sentence(model.view.board, event, model.players) or ""
