"""How long the asked seat may still think. Every screen keeps its own time, and only that seat's acts on it.

So it stands still for exactly the animations that the player had to watch.
"""

import asyncio
from time import monotonic

from lanternwood.core.game import Seat
from lanternwood.net.client.client import Client
from lanternwood.net.signals import Signal
from lanternwood.net.tasks import Tasks
from lanternwood.ui.model.game_ui import AnyGameUI, Guard
from lanternwood.ui.model.pointing import suggest
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import AnyViewModel, ViewModel, players_of

LANTERN = "table/lantern"


def timer_choices(chosen: int) -> dict[int, str]:
    times = sorted({0, 30, 60, 120, chosen})
    return {seconds: tr("Timer: $count s", count=seconds) if seconds else tr("No timer") for seconds in times}


def time_is_up(name: str) -> str:
    return tr("The lantern has gone out. A bot moves for $name.", name=name)


class TurnTimer:
    def __init__(self, client: Client, game_ui: AnyGameUI) -> None:
        self.went_out = Signal[[str]]()
        """With the name of the seat."""
        self.out = False
        """It stays so until another seat is asked."""
        self._client, self._game_ui = client, game_ui
        self._seat: Seat | None = None
        self._spent = 0.0
        self._since: float | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._answering: int | None = None
        self._tasks = Tasks()
        client.updated.connect(self._hear)

    def close(self) -> None:
        self._client.updated.disconnect(self._hear)
        self._hold()

    @property
    def lantern(self) -> tuple[float, float] | None:
        """The share that is left, and the seconds in which that burns down: 0 while it is held."""
        if not (whole := self._whole):
            return None
        burnt = self._spent if self._since is None else self._spent + monotonic() - self._since
        left = 0 if self.out else max(whole - burnt, 0)
        return left / whole, 0 if self._since is None else left

    def follow(self, *, thinking: bool) -> None:
        """Call it whenever anything has changed. It is `thinking` time if this screen is at rest, with no peek open."""
        self._hear()
        client, question = self._client, self._client.question
        if not (thinking and question and self._whole and client.connected and client.lobby.paused_by is None):
            return
        if self.out:
            if question.choices and not client.waiting and self._answering != question.number:
                self._answering = question.number
                self._tasks.start(self._answer())
        elif not (client.waiting or client.lobby.is_missing(question.seat) or self._is_a_look(question.seat)):
            self._since = monotonic()
            self._alarm = asyncio.get_running_loop().call_later(self._whole - self._spent, self._go_out)

    @property
    def _whole(self) -> int:
        if self._seat is None or self._client.question is None:
            return 0
        place = self._client.lobby.places[self._seat]
        return 0 if place.bot or place.listens else self._client.lobby.turn_seconds

    def _hear(self, _change: object = None) -> None:
        self._hold()
        seat = self._client.question.seat if self._client.question else None
        if seat != self._seat or not self._whole:
            self._seat, self._spent, self.out = seat, 0, False

    def _hold(self) -> None:
        if self._alarm and self._since is not None:
            self._alarm.cancel()
            self._spent += monotonic() - self._since
        self._alarm = self._since = None

    def _is_a_look(self, seat: Seat) -> bool:
        model: AnyViewModel = ViewModel(self._client.view(), players_of(self._client.lobby), asked=seat)
        curtain = self._game_ui.curtain(model)
        return curtain is not None and curtain.guard is Guard.LOOK

    def _go_out(self) -> None:
        self._hold()
        assert self._seat is not None
        self.out = True
        if self._seat in self._client.seats:
            self._client.time_out(self._seat)
        self.went_out.emit(self._client.lobby.places[self._seat].name)

    async def _answer(self) -> None:
        """As the hint would, so that letting the time run out remembers no tree for a player."""
        client, question = self._client, self._client.question
        if question and question.choices:
            hint = await suggest(client.game, client.view(question.seat), question.choices)
            if client.question and client.question.number == question.number and not client.waiting:
                client.act(question.number, hint.action)
        self._answering = None
