"""One game at one phone: hear an update, play its beats, ask the next question, send the answer."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from time import monotonic
from typing import Any

from msgspec import structs

from lanternwood.core.game import Event, Hint
from lanternwood.net.client.bot import TAKE_BACK_PACES
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.net.tasks import Tasks
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.diagram import Display
from lanternwood.ui.model.game_ui import Guard, Lesson
from lanternwood.ui.model.pings import HAND, Ping, Pings, announcement, how_to_point
from lanternwood.ui.model.playback import Playback
from lanternwood.ui.model.pointing import suggest, way_back, way_to
from lanternwood.ui.model.privacy import Privacy
from lanternwood.ui.model.prompts import Choice, Prompt
from lanternwood.ui.model.responder import Responder
from lanternwood.ui.model.translation import reading_in, tr, worded
from lanternwood.ui.model.turn_timer import LANTERN, TurnTimer, time_is_up
from lanternwood.ui.model.view_model import AnyViewModel, Transition
from lanternwood.ui.phone.announcer import Announcer
from lanternwood.ui.phone.handlers import Handlers
from lanternwood.ui.phone.messages import BeatNews, Control, Heading, Inspect, PhoneScreen
from lanternwood.ui.phone.sprites import key_of, plain_sprite, plain_track
from lanternwood.ui.phone.surroundings import Surroundings
from lanternwood.ui.phone.table_screen import TableScreen
from lanternwood.ui.story import pages


class TableController:
    def __init__(
        self, client: Client, surroundings: Surroundings, announcer: Announcer, changed: Callable[[], object]
    ) -> None:
        assert client.state is not None
        self.commitment = client.state.commitment
        self._client, self._surroundings, self._announcer, self._changed = client, surroundings, announcer, changed
        self._game_ui, self._board = game_ui_of(client.lobby.game), client.board
        self._privacy, self._responder = Privacy(client, self._game_ui), Responder(client)
        self._step: Hashable = None
        self._trail: list[str] = []
        """The ids of the steps that have been chosen since the last action."""
        self._questions = count()
        self._question = next(self._questions)
        self._hint: Hint | None = None
        self._pointed = ""
        """The id of the choice that is previewed."""
        self._told: Event | None = None
        """The last public event whose sentence has landed."""
        self._beats, self._beat = count(), 0
        self._shown: TableScreen | None = None
        self._learned: set[int] = set()
        """The lessons that were up when its player answered."""
        self._was_asked = False
        self._progress = ""
        """Of the story's mission."""
        self._heard_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        """For the end of the beat or, at rest, for an answer that gives itself."""
        self._tasks = Tasks()
        self._turn_timer = TurnTimer(client, self._game_ui)
        self._turn_timer.went_out.connect(self._time_is_up)
        self.pings = Pings(client, self._game_ui)
        self.pings.changed.connect(changed)
        self.pings.came.connect(self._pinged)
        self.playback = Playback(self._beats_of, surroundings.time_scale)
        self.playback.changed.connect(self._follow_beat)
        self.playback.began.connect(self._sound)
        self.playback.happened.connect(self._narrate)
        self.playback.rested.connect(self._go_on)
        surroundings.skipped.connect(self.playback.finish)

    def close(self) -> None:
        self._surroundings.skipped.disconnect(self.playback.finish)
        self._turn_timer.close()
        self.pings.close()
        self._wait()

    # What it hears

    def hear(self, change: ViewChange) -> None:
        self._heard_at = monotonic()
        self._responder.hear(change)
        if change.whole or change.taken_back:
            self._wait()
            self.playback.finish()
        if change.taken_back:
            self._announcer.note(lambda: tr("The last move was taken back."), "table/back")
        self._hint = None
        self._show(self._privacy.hear(change))

    def ask_again(self) -> None:
        if not self.playback.busy:
            self._go_on()

    def keep_time(self) -> None:
        self._turn_timer.follow(thinking=not self.playback.busy)

    def _time_is_up(self, name: str) -> None:
        self._announcer.note(partial(time_is_up, name), LANTERN)
        self._step, self._trail = None, []
        self._go_on()

    def refused(self) -> None:
        self._responder.refused()
        self._ask_anew()

    def cover(self) -> None:
        """A phone that comes back may be in other hands."""
        if transitions := self._privacy.lower():
            self._show(transitions)
            self.playback.finish()

    def retrace(self, trail: Sequence[str]) -> None:
        """Take the steps that a page had taken at a host that has since started again. None of them plays anything."""
        if not self._trail and [*trail[:1]] == self._trail_of():
            for id in trail[1:]:
                choice = self._offer(self._prompt(self._model())).get(id)
                if choice and not choice.action:
                    self._choose(id, choice)

    def inspect(self, request: Inspect) -> None:
        if not (shown := self._shown):
            return
        choice = shown.choices.get(request.id)
        self._pointed = request.id if choice else ""
        text = (choice.explanation or choice.name) if choice else shown.explain(request.at) if request.at else ""
        if text:
            self._announcer.note(lambda: text)

    def _pinged(self, ping: Ping) -> None:
        self._announcer.play("ping")
        if shown := self._shown:
            self._announcer.note(partial(announcement, ping, shown.diagram), HAND)

    # What it shows

    @property
    def question(self) -> str:
        return f"{self._trail_of()[0]} {self._question} {self._open:d}"

    def screen(self, handlers: Handlers) -> PhoneScreen:
        beat = self.playback.beat if self.playback.busy else None
        screen = self._moving(beat) if beat else self._asking(handlers)
        screen.heading.lantern = self._turn_timer.lantern
        if self._open and self._responder.may_take_back:
            undo = handlers.control("undo", tr("Take back"), "table/back", self._take_back)
            screen.tools = [*screen.tools, structs.replace(undo, delay=self._seconds_to_take_back())]
        if self._game_ui.together and self._client.seats and not screen.close_up:
            screen.tools = [*screen.tools, Control("point", tr("Point"), HAND, explanation=how_to_point())]
        screen.sprites = {**screen.sprites, **{key_of(it.key): plain_sprite(it) for it in self.pings.sprites()}}
        screen.ping = next((ping.at for ping in reversed(self.pings.shown.values())), None)
        return screen

    def _moving(self, beat: Beat) -> PhoneScreen:
        self._shown = shown = TableScreen(self._client, beat, Display(handheld=True), {})
        tracks = [plain_track(track) for track in beat.tracks]
        seat = getattr(self._told, "seat", beat.model.asked)
        text = self._told and self._game_ui.sentence(self._board, self._told, beat.model.players)
        who = (self._told and self._game_ui.foe_behind(self._told)) or shown.picture_of(seat)
        screen = shown.screen(Heading(text or "", who, spoken=self._listens), None)
        return structs.replace(
            screen, beat=BeatNews(self._beat, round(1000 * self.playback.seconds), tracks), latest=""
        )

    def _asking(self, handlers: Handlers) -> PhoneScreen:
        model = self._model()
        prompt, curtain = self._prompt(model), self._privacy.curtain_over(model)
        choices, hinted = self._offer(prompt), None
        for id, choice in choices.items():
            handlers.add(id, partial(self._choose, id, choice))
        if hint := self._hint:
            back = way_back(choices.values())
            hinted = way_to((hint.action, *hint.then), choices.values(), partial(self._game_ui.prompt, model)) or back
        display = Display(prompt, self._step, choices.get(self._pointed, hinted), handheld=True)
        self._shown = shown = TableScreen(self._client, Beat(0, model), display, choices)
        mine = bool(model.choices or (curtain and self._open))
        screen = shown.screen(
            Heading(prompt.text, shown.picture_of(model.asked), prompt.icon, mine, self._listens), hinted
        )
        for control in screen.choices:
            if self._timer and prompt.automatic and choices.get(control.id) is prompt.automatic:
                control.delay, control.text = prompt.delay, tr("or just wait")
        if curtain and self._open:
            label = {Guard.LOOK: tr("That is me"), Guard.NOTES: curtain.text}.get(curtain.guard, curtain.lift)
            lift = Control(handlers.add("choice curtain", self._lift), label, curtain.icon, primary=not choices)
            screen.choices = [*screen.choices, structs.replace(lift, hinted=self._leads and not choices)]
        if model.choices and (known := self._privacy.model_for_hint(model)):
            ask = handlers.control("hint", tr("Hint"), "table/hint", partial(self._ask_for_a_hint, known))
            must_ask = self._leads and not (self._hint or self._privacy.model_for_the_hand(model))
            screen.tools = [structs.replace(ask, hinted=must_ask)]
        if self._step is not None:
            screen.news = ()  # it was for the question before this step
        if lesson := self._lesson(model):
            screen.news, screen.latest = [lesson[1].text], ""
            screen.heading.aloud = f"{lesson[1].text} {prompt.text}"
        return structs.replace(screen, trail=self._trail_of())

    def _lesson(self, model: AnyViewModel) -> tuple[int, Lesson[Any, Any]] | None:
        """In the story's tutorials, one for each question."""
        lessons = self._game_ui.lessons(self._board) if model.choices and pages.is_tutorial(self._client.lobby) else ()
        return next((it for it in enumerate(lessons) if it[0] not in self._learned and it[1].when(model)), None)

    def _prompt(self, model: AnyViewModel) -> Prompt:
        prompt, curtain = self._game_ui.prompt(model, self._step), self._privacy.curtain_over(model)
        if curtain and curtain.guard is not Guard.NOTES:
            name = model.players[model.asked or 0].name
            return Prompt(
                curtain.text if curtain.guard is Guard.HAND else tr("Only for $name", name=name), icon=curtain.icon
            )
        back = [Choice(tr("Back"), icon="table/undo")] if self._step is not None and prompt.back else []
        choices = [each for each in prompt.choices if model.choices or not (each.action or each.leads_to)]
        return replace(prompt, choices=[*choices, *back])

    def _offer(self, prompt: Prompt) -> dict[str, Choice]:
        return {f"choice {index}": choice for index, choice in enumerate(prompt.choices)}

    def _trail_of(self) -> list[str]:
        state = self._client.state
        return [f"{self.commitment[:4].hex()} {state.step if state else ''}", *self._trail[-15:]]

    def _seconds_to_take_back(self) -> float:
        """A bot that is next waits so long."""
        question = self._client.question
        bot_is_next = question and self._client.lobby.places[question.seat].bot
        gone_at = self._heard_at + TAKE_BACK_PACES * self._surroundings.bot_pause()
        return round(max(gone_at - monotonic(), 0.1), 1) if bot_is_next else 0

    @property
    def _open(self) -> bool:
        client = self._client
        return client.connected and not (client.waiting or self._turn_timer.out) and client.lobby.paused_by is None

    @property
    def _leads(self) -> bool:
        """Whether a hand points the way for the seat that is to answer here."""
        question = self._client.question
        return bool(question and question.choices and self._client.lobby.places[question.seat].listens)

    @property
    def _listens(self) -> bool:
        return any(self._client.lobby.places[seat].listens for seat in self._client.seats)

    def _model(self) -> AnyViewModel:
        model = self._privacy.model()
        choices = model.choices if self._open else ()
        return replace(model, choices=choices, planned=self._responder.planned, big_screen=False)

    # Playing

    def _show(self, transitions: Sequence[Transition]) -> None:
        self._step, self._trail = None, []
        self._ask_anew()
        if not self.playback.busy:
            self._wait()
        self.playback.play(*(replace(each, after=replace(each.after, big_screen=False)) for each in transitions))
        self.keep_time()

    def _beats_of(self, event: Event, before: AnyViewModel, after: AnyViewModel) -> list[Beat]:
        with reading_in(self._announcer.language):
            return [*self._game_ui.beats(event, before, after)]

    def _follow_beat(self) -> None:
        self._beat = next(self._beats)
        if self.playback.seconds:
            self._after(self.playback.seconds_left, self._end_beat)
        self._changed()

    def _end_beat(self) -> None:
        beat = self._beat
        self.playback.advance()
        if self.playback.busy and self._beat == beat:  # the loop's clock is coarser on Windows
            self._after(self.playback.seconds_left, self._end_beat)

    def _sound(self, event: Event) -> None:
        if noise := self._game_ui.sound(self._board, event):
            self._announcer.play(noise)

    def _narrate(self, event: Event, private: bool) -> None:
        players = self._privacy.model().players
        if not private and self._game_ui.sentence(self._board, event, players):
            self._told = event
        if not private and self._listens:
            self._announcer.speak(lambda: self._game_ui.spoken(self._board, event, players) or "")

    def _go_on(self) -> None:
        """Send what needs no press, even while the phone sleeps."""
        self._wait()
        self._told, question = None, self._client.question
        asked = bool(question and question.seat in self._client.seats)
        if asked and not self._was_asked:
            self._announcer.play("turn")
        self._was_asked = asked
        self._follow_the_mission()
        free = self._open and not self._responder.go_on()
        if asked and free and self._step is None and not self._responder.taken_back:
            prompt = self._game_ui.prompt(self._model())
            if prompt.automatic and prompt.delay:
                self._after(prompt.delay, partial(self._choose, "", prompt.automatic))
            elif prompt.automatic:
                self._choose("", prompt.automatic)
        if self._leads and self._open and (known := self._privacy.model_for_the_hand(self._model())):
            self._tasks.start(self._think(known, self._trail_of()[0], aloud=False))
        self._ask_anew()

    def _follow_the_mission(self) -> None:
        if chapter := self._client.lobby.chapter:
            view = self._client.view()
            before, self._progress = self._progress, pages.progress(chapter, view)
            if before and before != self._progress:
                self._announcer.note(
                    partial(pages.mission_news, chapter, view), pages.sticker_of(chapter.number).picture
                )

    def _choose(self, id: str, choice: Choice) -> None:
        """Without an `id` it has chosen itself."""
        self._wait()
        if choice.action:
            if lesson := self._lesson(self._model()):
                self._learned.add(lesson[0])
            self._responder.answer(choice, automatic=not id)
        self._step = None if choice.action else choice.step
        self._trail = [] if self._step is None else [*self._trail, id]
        self._ask_anew()

    def _lift(self) -> None:
        self._show(self._privacy.lift())

    def _take_back(self) -> None:
        if not self.playback.busy:
            self._wait()
        self._responder.take_back()

    def _ask_for_a_hint(self, model: AnyViewModel) -> None:
        self._wait()
        self._tasks.start(self._think(model, self._trail_of()[0], aloud=True))

    async def _think(self, model: AnyViewModel, asked_at: str, *, aloud: bool) -> None:
        hint = await suggest(self._client.game, model.view, model.choices)
        if self._trail_of()[0] == asked_at:
            self._hint, self._pointed = hint, ""
            self._changed()
            if aloud:
                self._announcer.note(partial(worded, hint.reason), "table/hint")

    def _ask_anew(self) -> None:
        self.keep_time()
        self._question, self._pointed = next(self._questions), ""
        self._changed()

    def _after(self, seconds: float, deed: Callable[[], object]) -> None:
        self._wait()
        self._timer = asyncio.get_running_loop().call_later(seconds, deed)

    def _wait(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
