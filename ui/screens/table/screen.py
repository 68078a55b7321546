"""The Table screen: the board, the prompt below it, and a strip of seats above unless the board lists them."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from lanternwood.core.game import Seat
from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.host.seating import let_a_bot_play
from lanternwood.net.host.service import HostService
from lanternwood.net.protocol.messages import Said
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.board.targets import PRESS_KEYS
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import sound
from lanternwood.ui.kit.controls import IconButton, Rail, ToolButton, listen
from lanternwood.ui.kit.keyboard import key_meant
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, add, column, row
from lanternwood.ui.model.last_round import LAST_ROUND, last_round_notice
from lanternwood.ui.model.prompts import Anchor, Choice
from lanternwood.ui.model.translation import chat_line, explain, tr
from lanternwood.ui.model.view_model import players_of
from lanternwood.ui.model.whereabouts import absence, votes_so_far
from lanternwood.ui.screens.common.chat import Chat, Lines
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.screens.succession.guide import SuccessionGuide
from lanternwood.ui.screens.table import ping_tool
from lanternwood.ui.screens.table.arrivals import Arrivals
from lanternwood.ui.screens.table.controller import Controller
from lanternwood.ui.screens.table.hand import PointingHand
from lanternwood.ui.screens.table.lantern import Lantern
from lanternwood.ui.screens.table.menu import TableMenu
from lanternwood.ui.screens.table.mission import MissionButton
from lanternwood.ui.screens.table.notes import Coach, Note, Offer
from lanternwood.ui.screens.table.prompt_bar import PromptBar
from lanternwood.ui.screens.table.seat_rows import SeatRows
from lanternwood.ui.screens.table.seats import arrange
from lanternwood.ui.screens.table.strip import SeatStrip
from lanternwood.ui.screens.table.typing_guard import TypingGuard
from lanternwood.ui.screens.table.waiting import WaitingTools

Key = Qt.Key
SMALLEST_TOOL = 32
SOFA_HEIGHT = 480
"""A big screen's strip of seats grows as if the window were meant to be this high."""


class TableScreen(QWidget):
    go_home = Signal()
    left_to_bots = Signal()
    back_to_lobby = Signal()
    phones_pressed = Signal()

    def __init__(self, client: Client, service: HostService | None = None, *, guided: bool = False) -> None:
        super().__init__()
        self.client, self.service = client, service
        self.game_ui = game_ui_of(client.lobby.game)
        self._waiting_for: Seat | None = None
        """The absent seat that the host has chosen to wait for."""
        self._build()
        self.hand, self.note = PointingHand(self), Note(self)
        self.mission = client.lobby.chapter and MissionButton(client.lobby.chapter, self.note.post)
        if self.mission:
            self.bar.tools.insertWidget(0, self.mission)
        self.coach = Coach(self.view.viewport(), self.game_ui.lessons(client.board) if guided else ())
        self._connect()
        self.controller.recall()
        self.controller.start()
        if not any(place.guest == client.guest for place in client.lobby.places):
            self.note.post(tr("You are watching this game."))

    def _build(self) -> None:
        players = players_of(self.client.lobby)
        self.view = BoardView(Scene(self.game_ui))
        self.bar = PromptBar()
        self.controller = Controller(self.client, self.game_ui, self.view, self.bar)
        self.log_button = IconButton("table/chat", tr("Log and chat") if self.online else tr("Log"), self.fold)
        self.log_button.setCheckable(True)
        self._guide: SuccessionGuide | None = None
        self.menu = TableMenu(self, self.client, self.service)
        self.menu_button = IconButton("table/menu", tr("Menu"), self.open_menu)
        self.phone_button = IconButton("table/phone", tr("Invite phones"), self.phones_pressed.emit)
        self.back_button = IconButton("table/back", tr("Take back"), self.controller.take_back)
        self.hint_button = ToolButton("table/hint", tr("Hint"), self.controller.hint)
        self.waiting = WaitingTools(self.client, self.game_ui, self.controller)
        self.lantern = Lantern(self.controller.timer)
        self.ping_tool = ping_tool.PingTool(self.view, self.controller.pings)
        add(
            self.bar.tools,
            self.lantern,
            self.ping_tool.button,
            self.waiting.look_button,
            self.waiting.skip_button,
            self.back_button,
            self.hint_button,
        )
        self.waiting.look_button.hide()
        self.ping_tool.button.setVisible(self.game_ui.together and bool(self.client.seats or self.service))
        self._tools = self.phone_button, self.log_button, self.menu_button
        self.strip: SeatStrip | SeatRows
        if self.game_ui.stage.tools:
            self.strip = SeatRows(self.game_ui, players, self.view)
            for tool in self._tools:
                tool.setParent(self.view.viewport())
        else:
            self.strip = SeatStrip(self.game_ui, players, *self._tools)
        self.phone_button.setVisible(self.service is not None)
        self.log, self.chat = Lines(tr("Log")), Chat(self.client)
        self.side = Rail()
        self.side.setFixedWidth(scaled(270))
        inside = column(Label(tr("Log"), "heading", light=True), self.log, self.chat, spacing=6, margin=8)
        inside.setStretch(1, 3)
        inside.setStretch(2, 2)
        self.side.setLayout(inside)
        self.banner, self.arrivals = Note(self), Arrivals(self, self.client, self.service)
        above = [self.strip] if isinstance(self.strip, SeatStrip) else []
        self.setLayout(
            column(*above, self.banner, self.arrivals, row(self.view, self.side, spacing=0), self.bar, spacing=0)
        )
        self.chat.setVisible(self.online)
        self.side.hide()
        self.setFocusProxy(self.view)
        order = self.view, self.back_button, self.hint_button, self.waiting.skip_button, self.waiting.look_button
        for before, after in pairwise((*order, self.ping_tool.button)):
            QWidget.setTabOrder(before, after)

    def _connect(self) -> None:
        self.controller.changed.connect(self._refresh)
        self.controller.rested.connect(self._teach)
        self.controller.acted.connect(self.coach.learner_acted)
        self.controller.acted.connect(self.note.dismiss)
        self.controller.logged.connect(self.log.write)
        self.controller.log_cleared.connect(self.log.clear)
        self.controller.noted.connect(self.note.post)
        self.ping_tool.noted.connect(self.note.post)
        self.controller.prompter.answered.connect(self._note_the_press)
        self.view.chosen.connect(self.bar.forget_the_last_press)
        self.view.placed.connect(self._place_tools)
        self.waiting.focus_lost.connect(self.view.setFocus)
        TypingGuard(self, self.chat.field, self.chat.isVisible).caught.connect(self._unfold)
        self.chat.wanted.connect(self._unfold)
        self.strip.seat_pressed.connect(self.open_seat)
        self.controller.prompter.pointed.connect(self._lead)
        self.arrivals.changed.connect(self._refresh)
        self.menu.go_home.connect(self.go_home)
        self.menu.left_to_bots.connect(self.left_to_bots)
        self.menu.back_to_lobby.connect(self.back_to_lobby)
        for moved in (self.view.placed, self.view.zoom.moved, self.note.changed, self.coach.changed):
            moved.connect(self._place_notes)
        listen(self, self.client.said, self._overhear)
        if self.service:
            listen(self, self.service.host.save_failed, self._complain)

    @property
    def online(self) -> bool:
        return self.service is None or self.service.has_company

    @property
    def may_pause(self) -> bool:
        return self.client.connected and bool(self.client.seats or self.service)

    def fold(self) -> None:
        self.side.setVisible(self.side.isHidden())
        self.log_button.setChecked(not self.side.isHidden())
        if self.side.isHidden():
            self.view.setFocus()
        elif self.online:
            self.chat.field.setFocus()

    def _unfold(self) -> None:
        if self.side.isHidden():
            self.fold()

    def _note_the_press(self, choice: Choice, automatic: bool) -> None:
        if automatic:
            self.bar.count_as_pressed(choice)

    def open_menu(self) -> None:
        menu = self.menu
        menu.fill(online=self.online, may_pause=self.may_pause)
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomRight())
        menu.popup(corner + QPoint(-menu.sizeHint().width(), 4))
        menu.setActiveAction(menu.actions()[0])

    def open_seat(self, seat: Seat) -> None:
        self.menu.open_people(seat, self.game_ui.standing(self.controller.model.view, seat))

    def _refresh(self) -> None:
        if not self.controller.on:
            return
        self.strip.show_model(self.controller.model)
        if self.mission:
            self.mission.show_view(self.controller.model.view)
        self._grow()
        self._lead()
        self.lantern.refresh(self.bar.height() - 10)
        for button, usable in (
            (self.back_button, self.controller.may_take_back),
            (self.hint_button, self.controller.prompter.answering),
        ):
            if not usable and self.focusWidget() is button:
                self.view.setFocus()
            button.setEnabled(usable)
        if trouble := self._trouble():
            self.banner.post(*trouble, stay=True)
        else:
            self.banner.dismiss()

    def _lead(self) -> None:
        controller = self.controller
        if controller.leads and self.coach.isHidden():
            self.hand.lead_to(controller.prompter.way or (self.hint_button if controller.must_ask else None))
        else:
            self.hand.lead_to(None)

    def _grow(self) -> None:
        big = self.controller.model.big_screen
        self.bar.grow_with(self.size(), big_screen=big)
        if isinstance(self.strip, SeatStrip):  # as much as leaves room for the names
            room = (self.width() - 170) / len(self.strip.cards) / 150
            self.strip.grow(max(min(self.height() / SOFA_HEIGHT, room), 1) if big else 1)

    def follow_guide(self, guide: SuccessionGuide) -> None:
        self._guide = guide
        listen(self, guide.changed, self._refresh)
        self._refresh()

    def _trouble(self) -> tuple[str, str | None, list[Offer]] | None:
        """Why the game is not going on as usual, and what can be done about it."""
        client, lobby = self.client, self.client.lobby
        home: Offer = (tr("Go Home"), self.go_home.emit)
        if client.dismissal:
            return explain(client.dismissal), "table/away", [home]
        if banner := self._guide and self._guide.banner():
            return banner[0], "table/away", [*banner[1], *([] if client.connected else [home])]
        if not client.connected:
            return tr("The table is out of reach. Trying to get back in…"), "table/away", [home]
        if client.question is None:
            return None
        if lobby.paused_by is not None:
            resume: list[Offer] = [(tr("Resume"), partial(client.pause, False))] if self.may_pause else []
            return tr("$name has paused the game.", name=lobby.paused_by), None, resume
        if client.has_stand_in and not client.seats:
            back: Offer = (tr("Take my seat back"), partial(client.let_bots_play, False))
            return tr("A bot is playing for you."), "table/bot", [back]
        notice = last_round_notice(client)
        return self._absence(client.question.seat) or ((notice, LAST_ROUND, []) if notice else None)

    def _absence(self, seat: Seat) -> tuple[str, str | None, list[Offer]] | None:
        client, lobby = self.client, self.client.lobby
        if not lobby.is_missing(seat):
            self._waiting_for = None
            return None
        if self._waiting_for == seat or self.arrivals.cut_off:
            return None
        text = f"{absence(lobby, seat)} {votes_so_far(lobby, seat)}".rstrip()
        if not self.service:
            vote: Offer = (tr("Let a bot play"), partial(client.vote_for_a_bot, seat))
            return text, "table/away", [vote] if lobby.may_vote(client.guest, seat) else []
        offers: list[Offer] = [
            (tr("Wait"), partial(self._wait_for, seat)),
            (tr("Let a bot play"), partial(arrange, self, self.service, partial(let_a_bot_play, seat=seat))),
            (tr("More…"), partial(self.open_seat, seat)),
        ]
        return text, "table/away", offers

    def _wait_for(self, seat: Seat) -> None:
        self._waiting_for = seat
        self._refresh()

    def _teach(self) -> None:
        self.coach.watch(self.controller.model)
        if not self.coach.isHidden():
            self.controller.prompter.wait()  # nothing goes on by itself while a lesson is being read
        self._place_notes()

    def _overhear(self, said: Said) -> None:
        sound.play("chat")
        if self.side.isHidden():
            self.note.post(chat_line(said.name, said.text))

    def _complain(self, problem: Problem) -> None:
        self.note.post(explain(problem), "table/away")

    def _rect_of(self, anchor: Anchor) -> QRect:
        item = self.view.stage.locate(anchor)
        return self.view.rect_of(item.mapToScene(item.shape()).boundingRect())

    def _place_tools(self) -> None:
        if tools := self.game_ui.stage.tools:
            area = self.view.rect_of(QRectF(*tools))
            side = max(area.height(), SMALLEST_TOOL)
            for place, tool in enumerate(reversed(self._tools), 1):
                tool.setFixedSize(side + 2, side)
                tool.setIconSize(QSize(side, side) * 0.6)
                tool.move(area.right() + 4 - place * (side + 6), max(area.bottom() - side, 0))

    def _place_notes(self) -> None:
        scene = self.view.stage
        area = self.view.rect_of(scene.board_area)
        area.setTop(8)
        if not self.coach.isHidden():
            choices = [
                button.geometry()
                for button in self.controller.prompter.buttons.values()
                if self.view.isAncestorOf(button)
            ]
            choices += [self._rect_of(it.key) for it in scene.diagram.sprites if it.key[0] in scene.plan.figures]
            if scene.plan.tools:
                choices += [widget.geometry() for widget in (*self.strip.cards, *self._tools)]
            subjects = [self._rect_of(anchor) for anchor in self.coach.subjects]
            self.coach.place(self.view.rect_of(QRectF(*scene.plan.coach)), area, subjects, choices)
        self._lead()
        if not self.note.isHidden():
            self.note.place(self._room_for_notes())

    def _room_for_notes(self) -> QRect:
        """Over the strip of seats, or else where the stage has its feed: never over the board."""
        if isinstance(self.strip, SeatStrip):
            return self.strip.geometry().adjusted(0, 2, self.log_button.x() - self.strip.width() - 50, 0)
        return self.view.rect_of(QRectF(*self.game_ui.stage.coach)).adjusted(-8, 0, 8, 0).translated(self.view.pos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.hint_button.fold(self.width() < scaled(760))  # the prompt needs the room
        self._grow()

    def showEvent(self, event: QShowEvent) -> None:
        self.view.setFocus()
        self.controller.prompter.hand_over_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_meant(event)
        if self.view.obey(event) or event.isAutoRepeat() or not self.controller.on:
            return
        if key in PRESS_KEYS:
            self._press()
        elif key == Key.Key_Escape:
            self._escape()
        elif key == Key.Key_H:
            self.controller.hint()
        elif key == Key.Key_Backspace:
            self.controller.take_back()
        elif key == Key.Key_L:
            self.fold()
        elif key == Key.Key_P and self.may_pause:
            self.client.pause(self.client.lobby.paused_by is None)
        elif key == ping_tool.KEY and not self.ping_tool.button.isHidden():
            self.ping_tool.toggle()
        elif key == Key.Key_R:
            open_rulebook(self, self.game_ui.name)
        else:
            super().keyPressEvent(event)

    def _press(self) -> None:
        if self.focusWidget() is not self.view:
            return  # the chat's field passes on the Enter that sent its line
        if self.controller.playback.busy:
            self.controller.playback.finish()
        else:
            self.controller.prompter.press_routine()

    def _escape(self) -> None:
        if self.side.isAncestorOf(self.focusWidget() or self):
            self.fold()
        elif self.view.bubble.isVisible() and self.controller.prompter.step is None:
            self.view.bubble.dismiss()
        elif not self.controller.prompter.go_back():
            self.open_menu()
