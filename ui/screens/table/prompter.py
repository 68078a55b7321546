"""Puts a question to the people at this screen: the prompt, its choices, the curtain, and the keyboard's focus."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QWidget

from lanternwood.core.game import Action
from lanternwood.ui.board.targets import ChoiceButton
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.kit import speech, theme
from lanternwood.ui.kit.widgets import announce
from lanternwood.ui.model.presentation import AnyPresentation, Curtain, Guard
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import AnyViewModel
from lanternwood.ui.screens.table.curtain import Cloth
from lanternwood.ui.screens.table.prompt_bar import PromptBar


class Prompter(QObject):
    answered = Signal(Choice, bool)
    """With whether the client chose by itself."""
    lift_pressed = Signal()

    def __init__(self, presentation: AnyPresentation, view: BoardView, bar: PromptBar) -> None:
        super().__init__(view)
        self.buttons: dict[Choice, QAbstractButton] = {}
        """Every choice on offer, whether on the stage, in the bar or on the curtain."""
        self.lift: Choice | None = None
        self.back: Choice | None = None
        self.step: Hashable = None
        self.answering = False
        self.cloth = Cloth(view.viewport())
        self._presentation, self._view, self._bar = presentation, view, bar
        self._model: AnyViewModel | None = None
        self._curtain: Curtain | None = None
        self._hinted: Action | None = None
        self._automatic: Choice | None = None
        self._countdown = QTimer(self, singleShot=True)
        self._countdown.timeout.connect(self._answer_automatically)
        view.by_keyboard = QAccessible.isActive()
        view.chosen.connect(self._choose)
        view.placed.connect(self._place_cloth)
        bar.chosen.connect(self._choose)
        self.cloth.clicked.connect(self._cloth_pressed)

    def cover(self, curtain: Curtain | None) -> None:
        self._curtain = curtain
        if curtain and curtain.area:
            self._place_cloth()
            self.cloth.hang(None, "")
        else:
            self.cloth.hide()

    def ask(self, model: AnyViewModel, *, answering: bool, automatic: bool = True) -> None:
        """Unless `answering`, this says who is deciding what, and offers only looking around."""
        self._model, self.answering, self._hinted = model, answering, None
        prompt = self._presentation.prompt(model)
        self._automatic = prompt.automatic if answering and automatic else None
        if self._automatic and not prompt.delay:
            self._answer_automatically()
            return
        self._show(model, None)
        if self._automatic:
            self._countdown.start(round(1000 * prompt.delay))

    def withdraw(self) -> None:
        self._model, self.answering = None, False
        self._offer((), {})

    def go_back(self) -> bool:
        if self._model is None or self.step is None:
            return False
        self._show(self._model, None)
        return True

    def point_to(self, action: Action) -> None:
        """Point out the way to this action, at each step until the question is answered."""
        self._hinted = action
        self._point()

    def point_to_curtain(self) -> None:
        if self.lift in self.buttons and self.lift:
            self._view.by_keyboard = True
            self.buttons[self.lift].setFocus()

    def press_routine(self) -> None:
        """Enter, with the focus on no choice: press the routine button, or else show where the focus would be."""
        self._view.by_keyboard = True
        if (self.answering or self.step is not None) and (first := self._first()):
            button = self.buttons[first]
            button.setFocus()
            if first.at is None and (first.primary or len(self.buttons) == 1):
                button.click()

    def picture_of(self, model: AnyViewModel) -> str | None:
        return None if model.asked is None else self._presentation.seat_picture(model.players[model.asked].colour)

    def _show(self, model: AnyViewModel, step: Hashable) -> None:
        self.step, answering = step, self.answering
        prompt = self._prompt(model, step)
        who = self.picture_of(model)
        if prompt.text != self._bar.sentence.text():
            announce(self._bar, prompt.text)
            guard = self._presentation.curtain(model) if model.viewer is not None and answering else None
            if answering and not (guard and guard.guard is Guard.LOOK):  # the neighbours would hear what is seen
                speech.say(prompt.text)
        self._bar.say(prompt.text, who, prompt.icon, lit=answering)
        self._offer(
            tuple(each for each in prompt.choices if answering or not (each.action or each.leads_to)), prompt.obstacles
        )
        if answering and self._curtain and self._curtain.area:
            self.lift = Choice(self._curtain.lift)
            self.buttons[self.lift] = self.cloth
            self.cloth.hang(self._curtain, who or "")
        self.hand_over_focus()
        self._point()

    def _prompt(self, model: AnyViewModel, step: Hashable) -> Prompt:
        prompt, curtain = self._presentation.prompt(model, step), self._curtain
        self._view.stage.show_prompt(model, step, prompt)
        self.lift = self.back = None
        if self.answering and curtain and curtain.guard is Guard.LOOK:
            self.lift = Choice(curtain.lift, icon=curtain.icon, primary=True)
            return Prompt(curtain.text, [self.lift], "table/look_away")
        if step is not None and prompt.back:
            self.back = Choice(tr("Back"))
            return replace(prompt, choices=[*prompt.choices, self.back])
        return prompt

    def _offer(self, choices: tuple[Choice, ...], obstacles: Mapping[Anchor, str]) -> None:
        self._countdown.stop()
        if self._view.window().focusWidget() in self.buttons.values():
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
        if self._view.by_keyboard and idle and (self.answering or self.step is not None) and (first := self._first()):
            self.buttons[first].setFocus()

    def _first(self) -> Choice | None:
        return next((choice for choice in self.buttons if choice.primary), next(iter(self.buttons), None))

    def _point(self) -> None:
        if not (self._hinted and self._model):
            return
        ways = [choice for choice in self.buttons if choice.reaches(self._hinted)]
        way = next((choice for choice in ways if choice.action), ways[0] if ways else self.back)
        if way is None:
            self.go_back()
            return
        button = self.buttons[way]
        self._view.by_keyboard = True
        button.setFocus()
        if isinstance(button, ChoiceButton):
            self._view.point_out(button)
        else:
            button.setStyleSheet(f"{button.styleSheet()} QPushButton {{ background: {theme.SHALLOWS}; }}")

    def _cloth_pressed(self) -> None:
        if self.lift in self.buttons and self.lift:
            self._choose(self.lift)

    def _choose(self, choice: Choice) -> None:
        if self._model is None or choice not in self.buttons:
            return
        self._view.by_keyboard &= self._view.window().focusWidget() is self.buttons[choice]
        if self._view.window().focusWidget() not in self.buttons.values():
            self._view.setFocus()
        if choice is self.lift:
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
