"""Seeded clicks, keys and typing in a host's and two guests' windows, while the host changes screens under them.

    python -m tests.ui.monkey --seeds 0 20 --steps 1000

It knows no screen: it takes whatever is visible and enabled. Bots and sockets keep their own time, so a seed
repeats the presses, but not always what they land on.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QGraphicsView, QLineEdit, QWidget

from lanternwood.app.desktop.event_loop import EventLoop
from lanternwood.app.desktop.garbage import collect_only_on_the_thread_of
from lanternwood.core.games import GAMES
from lanternwood.net.client.remote import RemoteTable
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.language import use_language
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens.common.settings_dialog import SettingsDialog
from tests.net.fakes import FakeDiscovery
from tests.ui.driving import eventually
from tests.ui.screens.windows import dialog, environment_in, front, open_window, skip_ahead

Key = Qt.Key
KEYS = (
    *(Key.Key_Return, Key.Key_Space, Key.Key_Tab) * 3,
    *(Key.Key_Escape, Key.Key_Backspace, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_F1),
    *(Key.Key_H, Key.Key_L, Key.Key_P, Key.Key_R, Key.Key_Plus, Key.Key_Minus),
)
LINES = ("hi mum can we eat", "help please  hurry", "<b>&amp; $name", "p r h l 0 + -", "x" * 40)
ODD_TEXT = ("שרה", "\u200b", "👩\u200d👧", " ")


class Monkey:
    """Its windows are always at one table: whoever leaves is brought back, so Home and Join are never pressed."""

    def __init__(self, seed, game, folder):
        self.random, self.game, self.network = random.Random(seed), game, FakeDiscovery()
        self.envs = {name: environment_in(folder / name, self.network) for name in ("Mia", "Ben", "Ada")}
        self.windows = {name: open_window(env) for name, env in self.envs.items()}
        for window in self.windows.values():
            window.setUpdatesEnabled(False)  # painting would be most of the cost; `look` does it now and then
        self.done = Counter()
        self.typing = False
        self.typed_moves = []

    @property
    def host(self):
        session = self.windows["Mia"].navigator.session
        return session and session.service and session.service.host

    async def run(self, steps):
        deeds = {self.click: 50, self.key: 25, self.type: 10, self.type_on: 2, self.move_on: 1, self.look: 2}
        try:
            for _ in range(steps):
                await self.gather()
                (deed,) = self.random.choices(list(deeds), list(deeds.values()))
                windows = list(self.windows.values())
                (window,) = self.random.choices(windows, [4 if is_asked(each) else 1 for each in windows])
                if window.navigator.session:
                    await deed(window)
                    self.done[deed.__name__] += 1
                await self.settle()
        finally:
            for window in reversed(self.windows.values()):
                await window.leave()
                window.deleteLater()
        assert not self.typed_moves, f"played from a text box: {self.typed_moves}"

    async def settle(self):
        await asyncio.sleep(0.004)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        for window in self.windows.values():
            if isinstance(shown := dialog(window), QFileDialog | SettingsDialog):  # those reach beyond the test
                shown.reject()

    async def gather(self):
        if not self.host:
            for window in self.windows.values():
                window.navigator.go_home()
            self.windows["Mia"].navigator.open_table(self.game, hosted=True)
            await eventually(lambda: self.host, 20)
            self.watch(self.windows["Mia"].navigator.session.client)
            self.done["tables"] += 1
        service = self.windows["Mia"].navigator.session.service
        for name, window in self.windows.items():
            if window.navigator.session is None:
                window.navigator.go_home()
                remote = RemoteTable(GAMES, self.envs[name].credentials, self.network, name)
                await remote.join(service.addresses, service.code)
                window.navigator._arrive(remote)
                self.watch(remote.client)
        if self.host.match is None and self.random.random() < 0.1:
            self.start()

    def watch(self, client):
        def watched(name, request):
            def call(*args):
                self.done[name] += 1
                if self.typing:
                    self.typed_moves.append((name, args))
                request(*args)

            return call

        for name in ("act", "take_back", "pause"):
            setattr(client, name, watched(name, getattr(client, name)))

    def start(self):
        host = self.host
        lobby = host.room.lobby
        if lobby.open_seats and self.random.random() < 0.5:
            lobby = seating.sit(lobby, OWNER, "Noor")
        host.arrange(seating.fill_with_bots(lobby))
        host.start()

    async def move_on(self, _window):
        """The host's screen changes, and with it everyone's."""
        host = self.host
        if host.match is None:
            self.start()
        elif host.lobby.phase == "over" and not host.lobby.open_seats and self.random.random() < 0.5:
            host.start()
        elif host.lobby.phase == "playing" and self.random.random() < 0.3:
            skip_ahead(host)
        else:
            host.back_to_lobby()

    def pick(self, window, *kinds):
        found = [each for each in front(window).findChildren(QWidget) if isinstance(each, kinds)]
        usable = [each for each in found if each.isVisible() and each.isEnabled()]
        return self.random.choice(usable) if usable else None

    def popup(self):
        """As on a desktop, an open menu or list takes the next press."""
        popup = QApplication.activePopupWidget()
        if popup:
            for _ in range(self.random.randrange(8)):
                QTest.keyClick(popup.focusWidget() or popup, Key.Key_Down)
            QTest.keyClick(popup.focusWidget() or popup, self.random.choice((Key.Key_Return, Key.Key_Escape)))
            if QApplication.activePopupWidget() is popup:
                popup.close()
        return popup

    async def click(self, window):
        if self.popup() or not (target := self.pick(window, QAbstractButton, QComboBox, QGraphicsView)):
            return
        point = target.rect().center()
        if isinstance(target, QGraphicsView):
            point = QPoint(self.random.randrange(target.width()), self.random.randrange(target.height()))
        point = target.mapTo(target.window(), point)
        if hit := target.window().childAt(point):  # what a pointer would reach there
            press = QTest.mouseDClick if self.random.random() < 0.1 else QTest.mouseClick
            press(hit, Qt.MouseButton.LeftButton, pos=hit.mapFrom(target.window(), point))

    async def key(self, window):
        if not self.popup():
            QTest.keyClick(focused(window), self.random.choice(KEYS))

    async def type(self, window):
        if self.begin_typing(window):
            self.press_keys(window, self.random.choice(LINES) + self.random.choice(("\r", "\r", "")))

    async def type_on(self, window):
        """The screen changes in the middle of a chat line, and the typist does not look up."""
        field = self.begin_typing(window)
        if field and field is getattr(field.parent(), "field", None):
            self.press_keys(window, "wait for ")
            before, state = window.centralWidget(), window.navigator.session.client.state
            if state:
                self.host.back_to_lobby()
            else:
                self.start()
            await eventually(lambda: window.centralWidget() is not before, 20)
            if not dialog(window):
                self.press_keys(window, "me please\r")
                self.done["lines across screens"] += 1

    def begin_typing(self, window):
        field = not self.popup() and self.pick(window, QLineEdit)
        if field:
            field.setFocus()
            if self.random.random() < 0.2:
                field.insert(self.random.choice(ODD_TEXT))
        return field

    def press_keys(self, window, text):
        self.typing = True
        for letter in text:
            QTest.keyClick(focused(window), Key.Key_Return if letter == "\r" else letter)
        self.typing = False

    async def look(self, window):
        window.resize(self.random.randrange(900, 1500), self.random.randrange(470, 900))
        window.setUpdatesEnabled(True)
        front(window).grab()
        window.setUpdatesEnabled(False)


def is_asked(window):
    client = window.navigator.session and window.navigator.session.client
    return client and client.question and client.question.seat in client.seats


def focused(window):
    top = dialog(window) or window
    return top.focusWidget() or top


async def long_run(seeds, steps):
    errors = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    asyncio.get_running_loop().set_exception_handler(
        lambda _, context: errors.append(context.get("exception") or AssertionError(context["message"]))
    )
    failed = False
    for seed in seeds:
        game = sorted(GAMES)[seed % len(GAMES)]
        with tempfile.TemporaryDirectory() as folder:
            monkey = Monkey(seed, game, Path(folder))
            try:
                await monkey.run(steps)
            except Exception as error:
                errors.append(error)
        print(f"seed {seed}, {game}: {len(errors)} errors in {dict(monkey.done)}", flush=True)
        for trace in dict.fromkeys("".join(traceback.format_exception(error)) for error in errors):
            print(trace, flush=True)
        failed |= bool(errors)
        errors.clear()
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, nargs=2, default=(0, 10), metavar=("FIRST", "END"))
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--animation", choices=("none", "fast", "normal"), default="fast")
    args = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)  # what the offscreen platform cannot do
    app = QApplication([])
    collect_only_on_the_thread_of(app)
    app.setQuitOnLastWindowClosed(False)
    settings.animation, settings.bot_pace, settings.sound = args.animation, "fast", False
    use_language("en")
    theme.apply(app)
    with EventLoop(app) as loop:
        sys.exit(loop.run_until_complete(long_run(range(*args.seeds), args.steps)))


if __name__ == "__main__":
    main()
