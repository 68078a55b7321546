"""What a phone's player is in the middle of, and what each press does."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import count

from msgspec import structs

from lanternwood.core.game import Event, Hint
from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.net.computing import compute
from lanternwood.net.protocol.lobby import Lobby
from lanternwood.net.tasks import Tasks
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.game_ui import AnyGameUI, Guard, Sound
from lanternwood.ui.model.pointing import way_to
from lanternwood.ui.model.privacy import Privacy
from lanternwood.ui.model.prompts import Choice, Prompt
from lanternwood.ui.model.responder import Responder
from lanternwood.ui.model.seat_news import seat_news
from lanternwood.ui.model.translation import chat_line, explain, language, tr, worded
from lanternwood.ui.model.view_model import AnyViewModel, players_of
from lanternwood.ui.phone import room_screens
from lanternwood.ui.phone.messages import ChatLine, Control, Heading, Notice, PageRequest, PhoneScreen, Press
from lanternwood.ui.phone.room_screens import Handlers
from lanternwood.ui.phone.table_screen import table_screen

DRAMA: dict[Sound | None, str] = {"success": "table/yes", "failure": "table/no", "evil": "table/away"}


class PhoneController:
    def __init__(self, client: Client, changed: Callable[[], object]) -> None:
        self._client, self._changed = client, changed
        self._responder = Responder(client)
        self._step: Hashable = None
        self._steps_taken = 0
        self._engaged = False
        """It is the turn or the fight of one of its seats."""
        self._hint: Hint | None = None
        self._countdown: asyncio.TimerHandle | None = None
        self._handlers = Handlers()
        self._notice: Callable[[], Notice] | None = None
        """Worded only when it is shown, in the page's language."""
        self._notices = count(1)
        self._lobby: Lobby | None = None
        self._history: Sequence[Event] = ()
        self._tasks = Tasks()
        client.updated.connect(self._hear)
        client.changed.connect(self._follow_lobby)
        client.ended.connect(lambda: self._tasks.start(self._recall()))
        client.refused.connect(self._refused)
        client.said.connect(lambda said: self._tell(lambda: chat_line(said.name, said.text), "chat"))
        client.nudged.connect(lambda name: self._tell(lambda: tr("$name is waiting for you.", name=name), "nudge"))

    def stop(self) -> None:
        if self._countdown:
            self._countdown.cancel()

    def cover(self) -> None:
        """A phone that comes back may be in other hands."""
        if self._lobby and self._privacy.lower():
            self._step = None
            self._go_on()

    def screen(self) -> PhoneScreen:
        client, self._handlers = self._client, Handlers(self._question())
        if self._lobby is None:
            return PhoneScreen("room", Heading("", icon="app/icon"))
        if client.state is None:
            screen = room_screens.lobby_screen(client, self._handlers)
        elif client.ending:
            screen = room_screens.end_screen(client, self._history, self._handlers)
        else:
            screen = self._table()
        return structs.replace(
            screen,
            game=client.lobby.game,
            question=self._handlers.question,
            notice=self._notice() if self._notice else None,
            chat=[(said.name, said.text) for said in client.chat][-50:],
            rulebook=f"rulebooks/{client.lobby.game}.{language()}.html",
        )

    def handle(self, request: PageRequest) -> bool:
        """True if it answered the open question."""
        waiting = self._client.waiting
        try:
            if isinstance(request, ChatLine):
                self._client.say(request.text)
            elif isinstance(request, Press) and request.question == self._handlers.question == self._question():
                self._handlers.press(request.id)
        except Problem as problem:
            self._refused(problem)
        return self._client.waiting and not waiting

    @property
    def _game_ui(self) -> AnyGameUI:
        return game_ui_of(self._client.lobby.game)

    @cached_property
    def _privacy(self) -> Privacy:
        return Privacy(self._client, self._game_ui)

    @property
    def _open(self) -> bool:
        return self._client.connected and not self._client.waiting and self._client.lobby.paused_by is None

    def _question(self) -> str:
        state = self._client.state
        return f"{state.commitment[:4].hex()} {state.step} {self._steps_taken} {self._open:d}" if state else "lobby"

    def _model(self) -> AnyViewModel:
        model = self._privacy.model()
        return replace(model, choices=model.choices if self._open else (), planned=self._responder.planned)

    def _table(self) -> PhoneScreen:
        model, handlers = self._model(), self._handlers
        prompt, curtain = self._game_ui.prompt(model, self._step), self._privacy.curtain_over(model)
        if curtain and curtain.guard is not Guard.NOTES:
            name = model.players[model.asked or 0].name
            text = curtain.text if curtain.guard is Guard.HAND else tr("Only for $name", name=name)
            prompt = Prompt(text, icon=curtain.icon)
        back = Choice(tr("Back"), icon="table/undo")
        if self._step is not None and prompt.back:
            prompt = replace(prompt, choices=[*prompt.choices, back])
        choices = [each for each in prompt.choices if model.choices or not (each.action or each.leads_to)]
        ids = [handlers.add(f"choice {index}", partial(self._choose, each)) for index, each in enumerate(choices)]
        prompt = replace(prompt, choices=choices, delay=prompt.delay if self._countdown else 0)
        hinted = None
        if hint := self._hint:
            hinted = way_to((hint.action, *hint.then), choices, partial(self._game_ui.prompt, model)) or back
        screen = table_screen(self._client, model, prompt, ids, hinted)
        if curtain and self._open:
            label = tr("That is me") if curtain.guard is Guard.LOOK else curtain.lift
            label = curtain.text if curtain.guard is Guard.NOTES else label
            lift = Control(handlers.add("choice curtain", self._lift), label, curtain.icon, primary=not choices)
            heading = structs.replace(screen.heading, mine=True)
            screen = structs.replace(screen, heading=heading, choices=[*screen.choices, lift])
        hintable = self._privacy.model_for_hint(model) if model.choices else None
        tools = [
            handlers.control(
                "undo", tr("Take back"), "table/back", self._open and self._responder.may_take_back and self._take_back
            ),
            handlers.control(
                "hint", tr("Hint"), "table/hint", partial(self._ask_for_a_hint, hintable) if hintable else False
            ),
        ]
        menu = [*screen.menu, room_screens.seat_menu(self._client, handlers)]
        shown = [*screen.choices, *room_screens.bot_votes(self._client, handlers)]
        return structs.replace(screen, choices=shown, tools=tools, menu=menu, banner=room_screens.banner(self._client))

    def _lift(self) -> None:
        self._privacy.lift()
        self._steps_taken += 1
        self._go_on()

    def _choose(self, choice: Choice, *, automatic: bool = False) -> None:
        self._cancel_countdown()
        self._steps_taken += 1
        if choice.action:
            self._step = None
            self._responder.answer(choice, automatic=automatic)
        else:
            self._step = choice.step
        self._changed()

    def _take_back(self) -> None:
        self._cancel_countdown()
        self._responder.take_back()

    def _ask_for_a_hint(self, model: AnyViewModel) -> None:
        async def think(step: int) -> None:
            hint = await compute(self._client.game.hint, model.view, model.choices)
            if self._client.state and self._client.state.step == step:
                self._hint = hint
                self._tell(partial(worded, hint.reason))

        if self._client.state:
            self._cancel_countdown()
            self._tasks.start(think(self._client.state.step))

    def _hear(self, change: ViewChange) -> None:
        self._step, self._steps_taken, self._hint, self._history = None, 0, None, ()
        self._responder.hear(change)
        self._privacy.hear(change)
        if change.taken_back:
            self._tell(lambda: tr("The last move was taken back."))
        elif self._engaged and not change.whole:
            self._tell_of([told.event for told in change.told if told.only is None])
        model = self._model()
        self._engaged = any(model.asked == s or self._game_ui.is_engaged(model.view, s) for s in self._client.seats)
        self._go_on()

    def _tell_of(self, events: Sequence[Event]) -> None:
        """What the window stages, such as the end of a fight, a phone says."""
        game_ui, board, players = self._game_ui, self._client.board, players_of(self._client.lobby)
        pictures = [DRAMA.get(game_ui.sound(board, event)) for event in events]
        if picture := next(filter(None, pictures), None):
            last = max(index for index, dramatic in enumerate(pictures) if dramatic)
            told = [event for index, event in enumerate(events[: last + 1]) if pictures[index] or event.luck()]
            self._tell(
                lambda: " ".join(game_ui.sentence(board, it, players) or "" for it in told),
                None,
                picture,
            )

    def _go_on(self) -> None:
        """Send what needs no press, even while the phone sleeps."""
        self._cancel_countdown()
        question = self._client.question
        asked = question and self._open and not self._responder.go_on() and question.choices
        if asked and self._step is None and not self._responder.taken_back:
            prompt = self._game_ui.prompt(self._model())
            if prompt.automatic and prompt.delay:
                choose = partial(self._choose, prompt.automatic, automatic=True)
                self._countdown = asyncio.get_running_loop().call_later(prompt.delay, choose)
            elif prompt.automatic:
                self._choose(prompt.automatic, automatic=True)
        self._changed()

    def _cancel_countdown(self) -> None:
        self.stop()
        self._countdown = None

    def _follow_lobby(self) -> None:
        old, new = self._lobby, self._client.lobby
        self._lobby = new
        if old and seat_news(old, new):
            self._tell(lambda: " ".join(seat_news(old, new)))
        if old and old.paused_by != new.paused_by:
            self._go_on()
        self._changed()

    async def _recall(self) -> None:
        self._changed()
        if self._client.seats and self._client.ending:
            with suppress(Problem):  # the End then does without awards
                replay = await self._client.replay()
                self._history = replay.public_events(len(replay) - 1)
            self._changed()

    def _refused(self, problem: Problem) -> None:
        self._responder.refused()
        self._tell(partial(explain, problem))

    def _tell(self, words: Callable[[], str], sound: str | None = None, picture: str | None = None) -> None:
        number = next(self._notices)
        self._notice = lambda: Notice(number, words(), sound, picture)
        self._changed()
