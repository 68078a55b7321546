"""Hands that play at a table at a person's pace: they point, zoom, pan, ask for hints and answer."""

import asyncio
from itertools import count

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from lanternwood.ui.board.targets import ChoiceButton
from tests.ui.driving import Person, run_out

FRAME, GLANCE = 0.016, 0.15
LEFT, NO_BUTTON, NO_KEY = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, screen, uncounted):
        self._person, self._uncounted = Person(screen), uncounted
        self._table = screen.table
        self._view, self._prompter = screen.table.view, screen.table.controller.prompter

    async def play(self):
        for question in count():
            while not self._person.asked:  # noqa: ASYNC110 (as a person watches)
                await asyncio.sleep(GLANCE)
            with self._uncounted():
                action, step = self._person.choose(), self._table.client.state.step
            if question % 10 == 9:
                self._table.controller.hint()
            while self._person.asked and self._table.client.state.step == step:
                await self._press_towards(action)

    async def _press_towards(self, action):
        prompter, peek = self._prompter, self._prompter.peek
        await asyncio.sleep(GLANCE)
        if peek.pause.isActive():  # the seconds in which a peek stands still would only lengthen the run
            run_out(peek.hold)
            run_out(peek.pause)
            return
        with self._uncounted():
            way = prompter.way_to((action,)) or (prompter.back if prompter.step is not None else prompter.lift)
        if not way:
            prompter.go_back()
            return
        button = prompter.buttons[way]
        if isinstance(button, ChoiceButton):
            for place in [target.geometry().center() for target in (*self._view.targets[:3], button)]:
                self._mouse(QEvent.Type.MouseMove, place, NO_BUTTON)
                await asyncio.sleep(3 * FRAME)
            self._send(QHelpEvent(QEvent.Type.ToolTip, place, place))
            await asyncio.sleep(GLANCE)
        if prompter.buttons.get(way) is button:
            button.click()

    async def look_around(self):
        """Whatever else is going on: in by wheel, to and fro, and out as on a trackpad."""
        for trip in count():
            await asyncio.sleep(5)
            middle = self._view.rect().center() + QPoint(90, 50) * (trip % 3 - 1)
            notches = 2 + trip % 5
            for _ in range(notches):
                self._wheel(middle, 120)
                await asyncio.sleep(4 * FRAME)
            await asyncio.sleep(1.5)
            await self._drag(middle, QPoint(16, 7) * (1 if trip % 2 else -1))
            await asyncio.sleep(1.5)
            for _ in range(4 * notches):
                self._wheel(middle, -31)
                await asyncio.sleep(FRAME)

    async def _drag(self, place, stride):
        if self._view.zoom.factor == 1:  # a peek has zoomed out
            return
        self._mouse(QEvent.Type.MouseButtonPress, place, LEFT)
        for _ in range(25):
            place = place + stride
            self._mouse(QEvent.Type.MouseMove, place, LEFT)
            await asyncio.sleep(FRAME)
        self._mouse(QEvent.Type.MouseButtonRelease, place, NO_BUTTON)

    def _wheel(self, place, angle):
        at, phase = QPointF(place), Qt.ScrollPhase.NoScrollPhase
        self._send(QWheelEvent(at, at, QPoint(), QPoint(0, angle), NO_BUTTON, NO_KEY, phase, False))

    def _mouse(self, kind, place, held):
        button = NO_BUTTON if kind == QEvent.Type.MouseMove else LEFT
        self._send(QMouseEvent(kind, QPointF(place), QPointF(place), button, held, NO_KEY))

    def _send(self, event):
        QApplication.sendEvent(self._view.viewport(), event)
