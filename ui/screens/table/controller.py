"""The loop of a game at this screen: hear an update, show it, ask the next question, send the answer."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from lanternwood.core.game import Event, Seat
from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client, ViewChange
from lanternwood.ui.board.animator import Animator
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.kit import sound, speech
from lanternwood.ui.kit.controls import listen
from lanternwood.ui.kit.tasks import spawn
from lanternwood.ui.kit.widgets import announce
from lanternwood.ui.model.game_ui import AnyGameUI, Guard
from lanternwood.ui.model.pings import Pings
from lanternwood.ui.model.playback import Playback
from lanternwood.ui.model.pointing import suggest
from lanternwood.ui.model.privacy import Privacy
from lanternwood.ui.model.prompts import Choice
from lanternwood.ui.model.responder import Responder
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import explain, tr, worded
from lanternwood.ui.model.turn_timer import LANTERN, TurnTimer, time_is_up
from lanternwood.ui.model.view_model import AnyViewModel, Transition, players_of
from lanternwood.ui.screens.table.prompt_bar import PromptBar
from lanternwood.ui.screens.table.prompter import Prompter


def _stop_reading(table: int, *_: object) -> None:
    speech.stop()
    speech.read_for(table, False)


def _close(timer: TurnTimer, pings: Pings, *_: object) -> None:
    timer.close()
    pings.close()


class Controller(QObject):
    changed = Signal()
    """There is a new `model`, or the lobby changed, or what can be pressed."""
    rested = Signal()
    acted = Signal()
    logged = Signal(str)
    log_cleared = Signal()
    noted = Signal(str, str)
    """Something to say in passing, and its picture."""

    def __init__(self, client: Client, game_ui: AnyGameUI, view: BoardView, bar: PromptBar) -> None:
        super().__init__(view)
        assert client.state is not None
        self.playback = Playback(game_ui.beats, lambda: settings.animation_time, staggered=True)
        Animator(view.stage, self.playback)
        self.prompter = Prompter(game_ui, view, bar)
        self._client, self._game_ui, self._view, self._bar = client, game_ui, view, bar
        self._commitment = client.state.commitment
        self.privacy = Privacy(client, game_ui)
        self.responder = Responder(client)
        self.timer = TurnTimer(client, game_ui)
        self.pings = Pings(client, game_ui)
        self.model: AnyViewModel = self.privacy.model()
        """What the scene shows, which may lag behind the client."""
        self._players = players_of(client.lobby, client.seats)
        self._circumstances: object = None
        self._was_asked = self._had_listeners = False
        self._hint_waits = False
        """A hint was asked for under the curtain, and is given once that is lifted."""
        self.playback.began.connect(self._sound)
        self.playback.happened.connect(self._narrate)
        self.playback.drawn.connect(self._follow)
        self.playback.rested.connect(self._ask)
        self.prompter.answered.connect(self._send)
        self.prompter.lift_pressed.connect(self._lift)
        self.prompter.peek_ended.connect(partial(self.look, None))
        self.destroyed.connect(partial(_stop_reading, id(self)))
        self.changed.connect(self._keep_time)
        self.prompter.peek.changed.connect(self.changed)
        self.timer.went_out.connect(self._time_is_up)
        self.destroyed.connect(partial(_close, self.timer, self.pings))
        view.clicked_idly.connect(self.playback.finish)
        listen(self, client.updated, self._hear)
        listen(self, client.refused, self._refused)
        listen(self, client.changed, self.start)
        listen(self, client.dismissed, lambda _: self.start())

    @property
    def on(self) -> bool:
        """False once the client has moved on to the lobby or another game, and this screen is about to go."""
        return self._client.state is not None and self._client.state.commitment == self._commitment

    @property
    def open(self) -> bool:
        """Whether the table takes answers from here just now."""
        client = self._client
        return (
            self.on and client.connected and not (client.waiting or self.timer.out) and client.lobby.paused_by is None
        )

    @property
    def leads(self) -> bool:
        """Whether a hand points the way for the seat that is to answer here."""
        asked = self.model.asked
        return self.prompter.answering and asked is not None and self.model.players[asked].listens

    @property
    def must_ask(self) -> bool:
        """The hand cannot point unasked, since a covered secret could steer it."""
        return self.privacy.model_for_the_hand(self.model) is None

    @property
    def may_take_back(self) -> bool:
        return self.open and self.responder.may_take_back

    def start(self) -> None:
        """Show the game as it stands, unless nothing that bears on the question has changed."""
        if not self.on:
            return
        client, players = self._client, players_of(self._client.lobby, self._client.seats)
        circumstances = client.seats, client.connected, client.lobby.paused_by, self.privacy.shared
        if (circumstances, players) != (self._circumstances, self._players):
            if circumstances != self._circumstances:
                self.privacy.lower()
            self._circumstances, self._players = circumstances, players
            self._greet_listeners()
            self._show([Transition((), self.privacy.model())])
        self.changed.emit()

    def recall(self) -> None:
        """Fill the log anew with the recent past, which holds public events only."""
        self.log_cleared.emit()
        for sentence in filter(None, map(self._sentence, self._client.recent)):
            self.logged.emit(sentence)

    def take_back(self) -> None:
        if self.may_take_back:
            self.prompter.withdraw()
            self.responder.take_back()
            self.changed.emit()

    def look(self, seat: Seat | None) -> None:
        """Show a hand out of turn, for one of `privacy.may_look`. None covers whatever is shown."""
        if transitions := self.privacy.lower() if seat is None else self.privacy.look(seat):
            self._show(transitions)
            self.playback.finish()

    def hint(self) -> None:
        self.playback.finish()
        if not self.prompter.answering:
            return
        curtain = self.privacy.curtain_over(self.model)
        if known := self.privacy.model_for_hint(self.model):
            self.prompter.wait()
            spawn(self._think(self.model, known))
        elif curtain and curtain.guard is Guard.LOOK:
            self.prompter.point_to_curtain()
            self._advise(curtain.text)
        else:
            self._hint_waits = True
            self.prompter.point_to_curtain()
            self._advise(tr("A hint needs to see what you see. Take your private look first."))

    async def _think(self, model: AnyViewModel, known: AnyViewModel, *, quietly: bool = False) -> None:
        hint = await suggest(self._client.game, known.view, known.choices)
        if isValid(self) and model is self.model and self.prompter.answering:
            self.prompter.point_to(hint.action, hint.then, quietly=quietly)
            if not quietly:
                self._advise(worded(hint.reason))

    def _keep_time(self) -> None:
        self.timer.follow(thinking=self.on and not (self.playback.busy or self.prompter.peek.under_way))

    def _time_is_up(self, name: str) -> None:
        self.noted.emit(time_is_up(name), LANTERN)
        self._ask()

    def _advise(self, text: str) -> None:
        self.noted.emit(text, "table/hint")
        speech.say(text)

    def _greet_listeners(self) -> None:
        """When someone here first cannot read: say how things stand, or what to do about a missing voice."""
        players, seats = self._players, self._client.seats
        heard = any(player.listens for seat, player in enumerate(players) if seat in seats or self.model.big_screen)
        self.prompter.room_listens = heard
        if heard and not self._had_listeners:
            if not speech.has_voice():
                QTimer.singleShot(0, self, lambda: self.noted.emit(speech.how_to_add_a_voice(), "table/listen"))
            elif said := [*filter(None, map(self._spoken, self._client.recent))]:
                speech.say_next(said[-1], always=True)
        self._had_listeners = heard

    def _hear(self, change: ViewChange) -> None:
        if not self.on:
            return
        self._hint_waits = False
        self.responder.hear(change)
        if self.prompter.peek.under_way:
            self.playback.finish()  # so that the secret is gone in the same frame as the all-clear is given
            self.prompter.peek.end()
        if change.whole or change.taken_back:
            self.playback.finish()
            self.recall()
        self._show(self.privacy.hear(change))
        if change.taken_back:
            self.noted.emit(tr("The last move was taken back."), "")

    def _lift(self) -> None:
        self._show(self.privacy.lift())

    def _show(self, transitions: list[Transition]) -> None:
        self.prompter.withdraw()
        self.playback.play(*transitions)
        self.changed.emit()

    def _sentence(self, event: Event) -> str | None:
        return self._game_ui.sentence(self._client.board, event, self._players)

    def _spoken(self, event: Event) -> str | None:
        return self._game_ui.spoken(self._client.board, event, self._players)

    def _sound(self, event: Event) -> None:
        if noise := self._game_ui.sound(self._client.board, event):
            sound.play(noise)

    def _narrate(self, event: Event, private: bool) -> None:
        if sentence := self._sentence(event):
            announce(self._bar, sentence)
            if not private:
                self.logged.emit(sentence)
                self._bar.narrate(sentence)
                if foe := self._game_ui.foe_behind(event):
                    self._bar.show_who(foe)
        if not private and (words := self._spoken(event)):
            speech.say_next(words, always=self.prompter.room_listens)

    def _follow(self, transition: Transition) -> None:
        self.model = transition.after
        self._view.setAccessibleDescription(self._game_ui.secrets_in_words(self.model.view))
        self.prompter.cover(self.privacy.curtain_over(transition.after))
        if self.playback.behind:
            self._bar.show_who(self.prompter.picture_of(transition.after))
        self.changed.emit()

    def _ask(self) -> None:
        if not self.on:
            return
        asked = self.model.asked in self._client.seats
        to_one = self.model.asked is not None and asked and self.model.players[self.model.asked].listens
        speech.read_for(id(self), to_one if asked else self.prompter.room_listens)
        if self.open and self.responder.go_on():
            self.changed.emit()
            return
        self.model = model = replace(self.model, planned=self.responder.planned)
        answering, automatic = asked and self.open, not self.responder.taken_back
        self.prompter.ask(model if self.open else replace(model, choices=()), answering=answering, automatic=automatic)
        if asked and not self._was_asked:
            sound.play("turn")
            QApplication.alert(self._view.window())  # which does nothing to a window in front
        self._was_asked = asked
        self.changed.emit()
        self.rested.emit()
        if self._hint_waits and not self.model.covered:
            self._hint_waits = False
            self.hint()
        elif self.leads and (known := self.privacy.model_for_the_hand(model)):
            spawn(self._think(model, known, quietly=True))

    def _send(self, choice: Choice, automatic: bool) -> None:
        if not automatic:
            self.acted.emit()
        self.responder.answer(choice, automatic=automatic)
        self.changed.emit()

    def _refused(self, problem: Problem) -> None:
        self.responder.refused()
        if not self.playback.busy:
            self._ask()
        self.noted.emit(explain(problem), "table/away")
