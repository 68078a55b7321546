"""The Replay screen: play, step and scrub through a finished game."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Event, Seat
from lanternwood.net.protocol.limits import EVENTS_KEPT
from lanternwood.net.storage.replay import Replay
from lanternwood.ui.board.animator import Animator
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.controls import IconButton, Rail
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Button, DropDown, Label, Slider, announce, column, row
from lanternwood.ui.model.playback import Playback
from lanternwood.ui.model.result import who_wins
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import tr, trc, worded
from lanternwood.ui.model.view_model import Transition, ViewModel, players_of
from lanternwood.ui.screens.common.chat import Lines
from lanternwood.ui.screens.table.charts import ScoreGraph
from lanternwood.ui.screens.table.prompt_bar import HEIGHT
from lanternwood.ui.screens.table.strip import SeatStrip

STEPS_TOLD = 12
"""How far back the log reaches after a jump."""
BREATH_MS = 450


class ReplayScreen(QWidget):
    closed = Signal()

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay, self._players = replay, players_of(replay.lobby)
        self._game_ui = game_ui_of(replay.game.name)
        self._viewer: Seat | None = None
        self._side_wanted: bool | None = None
        """None until the player says."""
        self.playing = False
        self.index = 0
        self._build()
        self.playback = Playback(self._game_ui.beats, lambda: settings.animation_time)
        Animator(self.view.stage, self.playback)
        self.playback.began.connect(self._sound)
        self.playback.happened.connect(self._narrate)
        self.playback.drawn.connect(self._follow)
        self.playback.rested.connect(self._breathe)
        self.playback.rested.connect(self._conclude)
        self.view.clicked_idly.connect(self.playback.finish)
        self._breath = QTimer(self, singleShot=True)
        self._breath.timeout.connect(self._advance)
        self.jump(0)

    def _build(self) -> None:
        replay, players, game_ui = self._replay, self._players, self._game_ui
        self.view = BoardView(Scene(game_ui))
        self.strip = SeatStrip(game_ui, players)
        for card in self.strip.cards:
            card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.play_button = IconButton("table/play", trc("a replay", "Play"), lambda: self.set_playing(not self.playing))
        self.back_button = IconButton("table/previous", tr("One step back"), lambda: self.step(-1))
        self.next_button = IconButton("table/next", tr("One step on"), lambda: self.step(1))
        self.slider = Slider(tr("Step of the game"), len(replay) - 1)
        self.slider.setMinimumWidth(160)
        self.slider.valueChanged.connect(self._scrub)
        self._count = Label(f"{len(replay)} / {len(replay)}", light=True)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._count.setMinimumWidth(self._count.sizeHint().width() + 8)  # or the slider would shift under the pointer
        self.side_button = IconButton("table/chart", tr("Score graph and log"), self._fold)
        self.side_button.setCheckable(True)
        views: dict[Seat | None, str] = {None: tr("Every secret shown")}
        views |= {seat: tr("As $name saw it", name=player.name) for seat, player in enumerate(players)}
        self.viewers = DropDown(tr("Whose view"), views, None, self.see_as)
        self.viewers.setMaximumWidth(scaled(260))
        if replay.game.together:
            self.viewers.hide()  # all see the same
        close = Button(tr("Close"), self.closed.emit, "dusk")
        controls = Rail(HEIGHT)
        buttons = self.back_button, self.play_button, self.next_button
        controls.setLayout(row(*buttons, self.slider, self._count, self.viewers, self.side_button, close, margin=8))
        scores = [game_ui.scores(replay.frame(index).view) for index in range(len(replay))]
        self.graph = ScoreGraph(players, [game_ui.seat_picture(player.colour) for player in players], scores)
        self.log = Lines(tr("Log"))
        self.graph.setFixedHeight(170)
        self._side = side = Rail()
        side.setFixedWidth(scaled(250))
        side.setLayout(column(self.graph, self.log, margin=8))
        self.setLayout(column(self.strip, row(self.view, side, spacing=0), controls, spacing=0))
        self.strip.setHidden(self._game_ui.stage.tools is not None)

    def set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.play_button.show_as(
            "table/pause" if playing else "table/play", tr("Pause") if playing else trc("a replay", "Play")
        )
        self._breath.stop()
        if playing:
            if self.index == len(self._replay) - 1:
                self.jump(0)
            self._advance()

    def step(self, by: int) -> None:
        self.set_playing(False)
        if by > 0:
            self._advance()
        else:
            self.jump(max(self.index - 1, 0))

    def see_as(self, seat: Seat | None) -> None:
        self._viewer = seat
        self.jump(self.index)

    def jump(self, index: int) -> None:
        self.playback.finish()
        self.log.clear()
        for earlier in range(max(index - STEPS_TOLD, 0), index + 1):
            for event in self._replay.frame(earlier, self._viewer).events:
                self._tell(event)
        self._go(index, animated=False)

    def _scrub(self, index: int) -> None:
        if index != self.index:
            self.set_playing(False)
            self.jump(index)

    def _advance(self) -> None:
        self.playback.finish()
        if self.index + 1 < len(self._replay):
            self._go(self.index + 1, animated=True)
        else:
            self.set_playing(False)

    def _go(self, index: int, *, animated: bool) -> None:
        self.index, frame = index, self._replay.frame(index, self._viewer)
        past = self._replay.public_events(index, EVENTS_KEPT)
        self.slider.setValue(index)
        self.graph.show_step(index)
        self._count.setText(f"{index} / {len(self._replay) - 1}")
        self.playback.play(
            Transition(
                frame.events if animated else (),
                ViewModel(frame.view, self._players, self._viewer, frame.asked, past=past),
            )
        )

    def _tell(self, event: Event) -> str | None:
        if sentence := self._game_ui.sentence(self._replay.board, event, self._players):
            self.log.write(sentence)
        return sentence

    def _sound(self, event: Event) -> None:
        if noise := self._game_ui.sound(self._replay.board, event):
            sound.play(noise)

    def _narrate(self, event: Event, _private: bool) -> None:
        if sentence := self._tell(event):
            announce(self, sentence)

    def _follow(self, transition: Transition) -> None:
        self.strip.show_model(transition.after)
        self.view.stage.show_prompt(transition.after, None, self._game_ui.prompt(transition.after))

    def _breathe(self) -> None:
        if self.playing:
            self._breath.start(round(BREATH_MS * (settings.animation_time or 2)))

    def _conclude(self) -> None:
        """A win is told by the game's own last event."""
        if self.index == len(self._replay) - 1 and not self._replay.winners:
            reason = worded(self._replay.outcome.reason)
            self.log.write(words := f"{who_wins((), self._players)}\n{reason}".strip())
            announce(self, words)

    def _fold(self) -> None:
        self._side_wanted = self.side_button.isChecked()
        self._side.setVisible(self._side_wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A stage that lists the players has small print, and cannot give up any of its width."""
        stage = self.view.stage
        fits = self.width() - self._side.width() >= stage.area.width() * (1 if stage.plan.tools else 0.8)
        shown = fits if self._side_wanted is None else self._side_wanted
        self._side.setVisible(shown)
        self.side_button.setChecked(shown)

    def showEvent(self, event: QShowEvent) -> None:
        self.play_button.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.set_playing(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.view.obey(event):
            return
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.step(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.key() == Qt.Key.Key_Space:
            self.set_playing(not self.playing)
        else:
            super().keyPressEvent(event)
