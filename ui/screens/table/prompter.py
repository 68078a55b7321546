"""Puts a question to the people at this screen: the prompt, its choices, the curtain, and the keyboard's focus."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from lanternwood.core.game import Action
from lanternwood.ui.board.targets import ChoiceButton
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.kit import speech
from lanternwood.ui.kit.widgets import announce
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_ui import AnyGameUI, Curtain, Guard
from lanternwood.ui.model.pointing import way_back, way_to
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.translation import tr, trc
from lanternwood.ui.model.view_model import AnyViewModel
from lanternwood.ui.screens.table.curtain import Cloth
from lanternwood.ui.screens.table.peek import Peek
from lanternwood.ui.screens.table.prompt_bar import PromptBar

PEEKING = object()
"""The step of asking for a peek that the rules do not call for."""


class Prompter(QObject):
    answered = Signal(Choice, bool)
    """With whether the client chose by itself."""
    lift_pressed = Signal()
    peek_ended = Signal()
    pointed = Signal()
    """`way` may be another."""

    def __init__(self, game_ui: AnyGameUI, view: BoardView, bar: PromptBar) -> None:
        super().__init__(view)
        self.buttons: dict[Choice, QAbstractButton] = {}
        """Every choice on offer, whether on the stage, in the bar or on the curtain."""
        self.lift: Choice | None = None
        self.back: Choice | None = None
        self.step: Hashable = None
        self.answering = False
        self.room_listens = False
        """Someone at this screen cannot read."""
        self.cloth = Cloth(view.viewport())
        self.peek = Peek(view)
        self._game_ui, self._view, self._bar = game_ui, view, bar
        self._model: AnyViewModel | None = None
        self._curtain: Curtain | None = None
        self._hinted: tuple[Action, ...] = ()
        self._quietly = False
        self._put_back: Choice | None = None
        self._automatic: Choice | None = None
        self._countdown = QTimer(self, singleShot=True)
        self._countdown.timeout.connect(self._answer_automatically)
        view.by_keyboard = QAccessible.isActive()
        view.chosen.connect(self._choose)
        view.placed.connect(self._place_cloth)
        bar.chosen.connect(self._choose)
        self.cloth.clicked.connect(self._cloth_pressed)
        self.peek.opened.connect(self.lift_pressed)
        self.peek.closed.connect(self._end_peek)
        self.peek.called.connect(self._tell_the_room)
        self.peek.changed.connect(self.hand_over_focus)

    def cover(self, curtain: Curtain | None) -> None:
        self._curtain = curtain
        if curtain and curtain.area:
            self._place_cloth()
            self.cloth.hang(None, "")
        else:
            self.cloth.hide()

    def ask(self, model: AnyViewModel, *, answering: bool, automatic: bool = True) -> None:
        """Unless `answering`, this says who is deciding what, and offers only looking around."""
        self._model, self.answering, self._hinted = model, answering, ()
        prompt = self._game_ui.prompt(model)
        self._automatic = prompt.automatic if answering and automatic else None
        if self._automatic and not prompt.delay:
            self._answer_automatically()
            return
        self._show(model, None, prompt)
        if self._automatic and not self.peek.under_way:
            self._countdown.start(round(1000 * prompt.delay))

    def wait(self) -> None:
        """The player is thinking, so nothing is chosen automatically."""
        self._countdown.stop()

    def withdraw(self) -> None:
        self._model, self.answering = None, False
        self._offer((), {})
        self.pointed.emit()

    def go_back(self) -> bool:
        if self.peek.is_open:
            self.peek.shut()
            return True
        if self._model is None or self.step is None:
            return False
        self._show(self._model, None)
        return True

    def point_to(self, action: Action, then: Sequence[Action] = (), *, quietly: bool = False) -> None:
        """Point out the way to this move, at each step until the question is answered. Quietly, only `way` tells."""
        self._hinted, self._quietly = (action, *then), quietly
        self._point()

    @property
    def way(self) -> QAbstractButton | None:
        """What to press next, as far as that is known."""
        if not (self._model and self.answering):
            return None
        if self.peek.under_way:
            return self.peek.button
        if self._hinted:
            choice = self.way_to(self._hinted) or self.back
            return self.buttons[choice] if choice else None
        return self.cloth if self.lift and self._curtain and self._curtain.guard is Guard.HAND else None

    def point_to_curtain(self) -> None:
        if self.lift in self.buttons and self.lift:
            self._view.by_keyboard = True
            self._focus(self.buttons[self.lift])

    def press_routine(self) -> None:
        """Enter, with the focus on no choice: press the routine button, or else show where the focus would be."""
        self._view.by_keyboard = True
        if (self.answering or self.step is not None) and (first := self._first()):
            button = self.buttons[first]
            self._focus(button)
            if first.at is None and (first.primary or len(self.buttons) == 1):
                button.click()

    def picture_of(self, model: AnyViewModel) -> str | None:
        return None if model.asked is None else self._game_ui.seat_picture(model.players[model.asked].colour)

    def _show(self, model: AnyViewModel, step: Hashable, prompt: Prompt | None = None) -> None:
        self.step, answering = step, self.answering
        self.lift = self._put_back = None
        own_step = None if step is PEEKING else step
        prompt, who = prompt or self._game_ui.prompt(model, own_step), self.picture_of(model)
        prompt = self._arrange_peek(model, prompt, who or "")
        self._view.stage.show_prompt(model, own_step, prompt)
        if step is not None and prompt.back:
            prompt = replace(prompt, choices=[*prompt.choices, Choice(tr("Back"), icon="table/no")])
        self.back = None if step is None else way_back(prompt.choices)
        if prompt.text != self._bar.sentence.text() and not (self.lift and self.peek.under_way):
            announce(self._bar, prompt.text)
            if answering:
                speech.say_next(prompt.text)
        self._bar.say(prompt.text, who, prompt.icon, lit=answering)
        self._offer(
            tuple(each for each in prompt.choices if answering or not (each.action or each.leads_to)), prompt.obstacles
        )
        if in_peek := self.lift or self._put_back:
            self.buttons = {in_peek: self.peek.button, **self.buttons}
        elif answering and self._curtain and self._curtain.area:
            self.lift = Choice(self._curtain.lift)
            self.buttons[self.lift] = self.cloth
            self.cloth.hang(self._curtain, who or "")
        self.hand_over_focus()
        self._point()

    def _arrange_peek(self, model: AnyViewModel, prompt: Prompt, who: str) -> Prompt:
        """Begin, carry on or end the peek. What is left of the prompt goes to the bar and the stage."""
        curtain = self._game_ui.curtain(model) if self.answering else None
        look = curtain is not None and curtain.guard is Guard.LOOK
        if curtain and model.covered and (look or self.step is PEEKING):
            self.lift = Choice(tr("Hold to look"), icon="table/hold", primary=True)
            text = curtain.call or curtain.text
            self.peek.begin(curtain, who, self.lift, text)
            return Prompt(text, icon="table/eyes_shut")
        if curtain and not model.covered and look:
            self._put_back = next(choice for choice in prompt.choices if choice.primary)
            self.peek.show_open(curtain, who, self._put_back)
            return replace(prompt, choices=(), obstacles={})
        if curtain and not model.covered and self.peek.is_open:
            self._put_back = Choice(trc("a notebook", "Close"), icon=curtain.icon, primary=True)
            self.peek.show_open(curtain, who, self._put_back)
            return Prompt(curtain.text, icon=curtain.icon)
        self.peek.end()
        return prompt

    def _offer(self, choices: tuple[Choice, ...], obstacles: Mapping[Anchor, str]) -> None:
        self._countdown.stop()
        holder = self._view.window().focusWidget()
        if holder in self.buttons.values() and holder is not self.peek.button:
            self._view.setFocus()  # or Qt would pass it on to whatever comes next, such as the chat
        self._view.offer(choices, obstacles)
        self._bar.offer(choices)
        self.buttons = {target.choice: target for target in self._view.targets}
        self.buttons.update(self._bar.buttons)
        self.cover(self._curtain)

    def hand_over_focus(self) -> None:
        for before, after in pairwise([self._view, *self.buttons.values()]):
            QWidget.setTabOrder(before, after)
        idle = self._view.window().focusWidget() is self._view
        if self.peek.isVisibleTo(self._view):
            self._focus(self.peek.button if self.peek.under_way else self.peek)
        elif self._view.by_keyboard and idle and (self.answering or self.step is not None) and (first := self._first()):
            self._focus(self.buttons[first])

    def _focus(self, widget: QWidget) -> None:
        """Typing never plays, so a text box keeps the focus."""
        holder = self._view.window().focusWidget()
        if not (isinstance(holder, QLineEdit | QTextEdit | QPlainTextEdit) and not holder.isReadOnly()):
            widget.setFocus()

    def _first(self) -> Choice | None:
        """The routine choice, or else lifting the curtain, or else any."""
        fallback = self.lift if self.lift in self.buttons else next(iter(self.buttons), None)
        return next((choice for choice in self.buttons if choice.primary), fallback)

    def way_to(self, move: Sequence[Action]) -> Choice | None:
        if self._model is None:
            return None
        return way_to(move, self.buttons, partial(self._game_ui.prompt, self._model))

    def _point(self) -> None:
        self.pointed.emit()
        if not (self._hinted and self._model) or self.peek.under_way or self._quietly:
            return
        way = self.way_to(self._hinted) or self.back
        if way is None:
            return
        button = self.buttons[way]
        self._view.by_keyboard = True
        self._focus(button)
        if isinstance(button, ChoiceButton):
            self._view.point_out(button)
        else:
            button.setStyleSheet(f"{button.styleSheet()} QPushButton {{ background: {palette.SHALLOWS}; }}")

    def _cloth_pressed(self) -> None:
        if self.lift and self.buttons.get(self.lift) is self.cloth:
            self._choose(self.lift)

    def _end_peek(self) -> None:
        choice = self._put_back
        if self._model is None:
            return
        speech.stop()
        self.withdraw()
        if choice and choice.action:
            self.answered.emit(choice, False)
        self.peek_ended.emit()
        self.peek.end()

    def _tell_the_room(self, text: str) -> None:
        announce(self._bar, text)
        speech.say_next(text, always=self.room_listens)

    def _choose(self, choice: Choice) -> None:
        if self._model is None or choice not in self.buttons:
            return
        self._view.by_keyboard &= self._view.window().focusWidget() is self.buttons[choice]
        if self._view.window().focusWidget() not in self.buttons.values():
            self._focus(self._view)
        speech.stop()
        if choice is self.lift and self._curtain and self._curtain.guard is Guard.NOTES:
            self._show(self._model, PEEKING)
        elif choice is self.lift:
            self.lift_pressed.emit()
        elif choice.action is None:
            self._show(self._model, choice.step)
        else:
            self.withdraw()
            self.answered.emit(choice, False)

    def _answer_automatically(self) -> None:
        if choice := self._automatic:
            self.withdraw()
            self.answered.emit(choice, True)

    def _place_cloth(self) -> None:
        if self._curtain and self._curtain.area:
            self.cloth.setGeometry(self._view.rect_of(QRectF(*self._curtain.area)))
