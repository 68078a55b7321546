"""Plays any game at a Table screen as a person would: by clicks on what glows, or by keys alone."""

import asyncio

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QGraphicsView, QTextEdit, QWidget

from lanternwood.net.client.bot import BotPlayer
from lanternwood.net.client.client import ViewChange
from lanternwood.ui.board.targets import ChoiceButton, under
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.peek import HoldButton
from lanternwood.ui.screens.table.screen import TableScreen

Text = QAccessible.Text


async def eventually(holds, seconds=60):
    async with asyncio.timeout(seconds):
        await asyncio.sleep(0)
        while not holds():  # noqa: ASYNC110 (any condition, with no signal to wait for)
            await asyncio.sleep(0.002)
    return holds()


def spot_of(table, target):
    """A point at which a click means this target and no other, as near its middle as there is one."""
    view, box = table.view, target.geometry()
    shifts = sorted(((x, y) for x in range(-4, 5) for y in range(-4, 5)), key=lambda shift: sum(map(abs, shift)))
    for x, y in shifts:
        point = box.center() + QPoint(x * box.width() // 10, y * box.height() // 10)
        uncovered = view.childAt(point) is view.viewport()
        if uncovered and under(view.mapToScene(point), view.targets, view.stage.board_area) is target:
            return point
    raise AssertionError(f"“{target.choice.name}” cannot be clicked")


def run_out(timer):
    if timer.isActive():
        timer.stop()
        timer.timeout.emit()


def wait_for_the_peek(table):
    """As if the time had passed that it gives people to shut their eyes, to look, or to open them again."""
    peek = table.controller.prompter.peek
    run_out(peek.hold)
    while peek.pause.isActive():
        run_out(peek.pause)


def click(table, button):
    if isinstance(button, ChoiceButton | HoldButton):
        wait_for_the_peek(table)
    assert button.isVisible()
    assert button.isEnabled()
    if isinstance(button, ChoiceButton):
        QTest.mouseClick(table.view.viewport(), Qt.MouseButton.LeftButton, pos=spot_of(table, button))
    else:
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def key(widget, which, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(widget.window().focusWidget(), which, modifier)


def tab_to_and_press(table, button):
    if isinstance(table, TableScreen):
        wait_for_the_peek(table)
    for _ in range(len(table.window().findChildren(QAbstractButton)) + 10):
        if table.window().focusWidget() is button:
            key(table, Qt.Key.Key_Return)
            return
        key(table, Qt.Key.Key_Tab)
    raise AssertionError(f"Tab never reaches “{button.accessibleName() or button.text()}”")


def button_called(parent, name):
    shown = (button for button in parent.findChildren(QAbstractButton) if button.isVisible())
    return next(button for button in shown if name in (button.accessibleName(), button.text().replace("&&", "&")))


def words_on(widget):
    """All that a widget and its parts could say to an eye or a screen reader."""
    said = []
    for part in (widget, *widget.findChildren(QWidget)):
        if part.isVisible():
            face = QAccessible.queryAccessibleInterface(part)
            said += [face.text(kind) for kind in (Text.Name, Text.Description, Text.Value)]
            said += [part.toolTip(), part.toPlainText() if isinstance(part, QTextEdit) else ""]
            if isinstance(part, QGraphicsView):
                said += sorted(item.toolTip() for item in part.scene().items() if item.isVisible())
    return [text for text in said if text]


def names_in_the_tree(face):
    """What a screen reader finds by walking down from here."""
    if isinstance(face, QWidget):
        face = QAccessible.queryAccessibleInterface(face)
    children = (face.child(index) for index in range(face.childCount()))
    return [face.text(Text.Name), *(name for child in children for name in names_in_the_tree(child))]


def answer(table, action, press=click, then=()):
    """Go through whatever steps lead to this action, and lift the curtain only if it cannot be done without."""
    prompter, play = table.controller.prompter, table.controller
    for _ in range(12):
        play.playback.finish()
        way = prompter.way_to((action, *then))
        way = way or (prompter.back if prompter.step is not None else prompter.lift)
        if way:
            press(table, prompter.buttons[way])
            if way.action:
                return
        else:
            assert prompter.step is not None, (
                f"nothing on the screen leads to {action}: {[each.name for each in prompter.buttons]}"
            )
            key(table, Qt.Key.Key_Escape)
    raise AssertionError(f"the steps towards {action} go in circles")


class Person:
    """Sits at a screen, and does by `press` what a `normal` bot would choose. `look` is called before each answer."""

    def __init__(self, screen, press=click, look=None, seed=b"person"):
        self.screen = screen if isinstance(screen, GameScreen) else screen.findChild(GameScreen)
        self.table, self.press, self.look = self.screen.table, press, look
        self.mind = BotPlayer(self.table.client, "normal", seed)
        self.mind._hear(ViewChange((), whole=True))
        self.answers = self.lessons = 0

    @property
    def asked(self):
        return self.mind.question is not None and self.table.controller.prompter.answering

    def choose(self):
        return self.mind.thought(self.mind.question)()

    def move(self):
        while self.table.coach.isVisible():
            self.lessons += 1
            self.press(self.table, self.table.coach.button)
        if self.look:
            self.look(self.table)
        answer(self.table, self.choose(), self.press)
        assert self.table.client.waiting, "the answer was not sent"
        self.answers += 1
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


async def play_until(done, *people):
    while True:
        await eventually(lambda: done() or any(person.asked for person in people))
        if done():
            return
        next(person for person in people if person.asked).move()


async def play_to_the_end(*people):
    """Until every screen shows the End, with its verdict and its results."""
    await play_until(lambda: all(person.screen.complete for person in people), *people)
