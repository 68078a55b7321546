"""Work the real window with real key presses, on a desktop made for the purpose.

  python packaging/trials_desktop.py keys       X11: the table's keys in eight layouts, and held keys
  python packaging/trials_desktop.py wayland    weston, with a Russian layout: dialogs, keys and a few turns
  python packaging/trials_desktop.py locales    X11: a few turns in each of six locales, as GNOME with the largest text

Run it with .venv's Python. It needs Debian's xvfb, xdotool, x11-xkb-utils, imagemagick, openbox, weston and locales.
Pictures go to build/trials. Nothing uses the network.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QBitmap, QColor, QImage, QRegion
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from lanternwood.app import cli
from lanternwood.app.desktop import application
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.model import palette
from lanternwood.ui.screens.common.rulebook import Rulebook
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.screen import TableScreen
from lanternwood.ui.window import Window

Part = TypeVar("Part", bound=QWidget)

PICTURES = Path(__file__).resolve().parents[1] / "build" / "trials"
ENTER, ESCAPE, F11 = "36", "9", "95"
QWERTY = {"H": "43", "L": "46", "P": "33", "R": "27", "+": "21", "0": "19"}
"""X11's codes of the keys, which name their places whatever the layout."""
LAYOUTS = {
    **dict.fromkeys(("us", "ru", "gr", "il", "ara", "fr"), QWERTY),
    "cz": QWERTY | {"+": "10"},
    "us(dvorak)": {"H": "44", "L": "33", "P": "27", "R": "32", "+": "35", "0": "19"},
}
LOCALES = ("tr_TR.UTF-8", "tr_TR.ISO-8859-9", "ar_EG.UTF-8", "fa_IR.UTF-8", "de_DE.ISO-8859-1", "C")
WESTON = "[shell]\nbackground-color=0xffff00ff\npanel-position=none\nstartup-animation=none\nclose-animation=none\n"


# Inside the app: keys arrive from the display server, and their effect is read off the widgets


class Player:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.moves = 0

    def showing(self, kind: type[Part]) -> Part | None:
        return next((part for part in self.window.findChildren(kind) if part.isVisible()), None)

    async def run(self, *command: str) -> None:
        await asyncio.to_thread(subprocess.run, command, check=True)
        await asyncio.sleep(0.15)

    async def see(self, what: str, holds: Callable[[], object]) -> None:
        for _ in range(300):
            if holds():
                return
            await asyncio.sleep(0.05)
        await self.photograph("failed")
        raise AssertionError(f"Never seen: {what}")

    async def press(self, key: str, what: str, holds: Callable[[], object]) -> None:
        await self.run("xdotool", "key", key.zfill(2))  # a single digit would be typed
        await self.see(what, holds)

    async def hold(self, key: str) -> None:
        await self.run("xdotool", "keydown", key.zfill(2), "sleep", "2.5", "keyup", key.zfill(2))

    async def photograph(self, name: str) -> QImage:
        await asyncio.sleep(0.5)
        await self.run("import", "-window", "root", str(PICTURES / f"{name}.png"))
        return QImage(str(PICTURES / f"{name}.png"))

    async def sit_down(self) -> TableScreen:
        await self.see("the window in front", self.window.isActiveWindow)
        await self.hold(ENTER)
        assert self.showing(LobbyPage), "Enter, held at Home, went further than the lobby"
        await self.press(ENTER, "the table", lambda: self.showing(TableScreen))
        table = self.showing(TableScreen)
        assert table is not None
        table.controller.acted.connect(self._count)
        await self.see("my turn", lambda: table.controller.prompter.answering)
        return table

    def _count(self) -> None:
        self.moves += 1

    async def try_letters(self, table: TableScreen, keys: dict[str, str]) -> None:
        table.note.dismiss()
        await self.press(keys["H"], "a hint", table.note.isVisible)
        await self.press(keys["L"], "the log", table.side.isVisible)
        await self.press(keys["L"], "no log", table.side.isHidden)
        await self.press(keys["P"], "a pause", lambda: table.client.lobby.paused_by is not None)
        await self.press(keys["P"], "no pause", lambda: table.client.lobby.paused_by is None)
        await self.press(keys["R"], "the rulebook", lambda: self.showing(Rulebook))
        await self.press(ESCAPE, "no rulebook", lambda: not self.showing(Rulebook))
        await self.press(keys["+"], "a zoom", lambda: table.view.zoom.factor > 1)
        await self.press(keys["0"], "the whole board", lambda: table.view.zoom.factor == 1)

    async def try_holding(self, table: TableScreen) -> None:
        await self.hold(ESCAPE)
        menu = self.showing(QMenu)
        assert menu, "Escape, held, did not leave the menu open"
        await self.press(ESCAPE, "no menu", menu.isHidden)
        table.menu_button.setFocus()
        await self.hold(ENTER)
        assert menu.isVisible(), "Enter, held, chose from the menu that it had opened"
        await self.press(ESCAPE, "no menu", menu.isHidden)
        table.view.setFocus()
        await self.hold(QWERTY["L"])
        assert table.side.isVisible(), "L, held, did not leave the log open"
        await self.press(QWERTY["L"], "no log", table.side.isHidden)
        await self.hold(F11)
        assert self.window.isFullScreen(), "F11, held, did not leave the screen full"
        await self.press(F11, "a window again", lambda: not self.window.isFullScreen())
        await self.hold(ENTER)
        assert self.moves == 1, f"Enter, held, made {self.moves} moves"

    async def play(self, table: TableScreen, moves: int) -> None:
        for _ in range(10 * moves):
            await self.see("my turn", lambda: table.controller.prompter.answering or table.client.ending)
            await self.run("xdotool", "key", QWERTY["H"], ENTER)
            if self.moves >= moves:
                return
        raise AssertionError(f"The keys made only {self.moves} moves")


async def with_layouts(player: Player) -> None:
    table = await player.sit_down()
    for layout, keys in LAYOUTS.items():
        print(f"Layout {layout}", flush=True)
        await player.run("setxkbmap", layout)
        await player.try_letters(table, keys)
    await player.run("setxkbmap", "us")
    await player.try_holding(table)


async def on_wayland(player: Player) -> None:
    assert QApplication.platformName() == "wayland"
    table = await player.sit_down()
    table.menu.open_people()
    picture = await player.photograph("wayland-dialog")
    window, dialog = area_of(picture, "magenta", inverse=True), area_of(picture, palette.BARK, inverse=False)
    print(f"Window at {window.getRect()}, dialog at {dialog.getRect()}", flush=True)
    assert (window.center() - dialog.center()).manhattanLength() < 25, "The dialog is off centre"  # the title bar
    await player.press(ESCAPE, "no dialog", lambda: not player.showing(Dialog))
    await player.try_letters(table, QWERTY)
    await player.try_holding(table)
    await player.play(table, 12)
    await player.photograph("wayland-table")


def area_of(picture: QImage, colour: str, *, inverse: bool) -> QRect:
    mode = Qt.MaskMode.MaskOutColor if inverse else Qt.MaskMode.MaskInColor
    mask = picture.convertToFormat(QImage.Format.Format_RGB32).createMaskFromColor(QColor(colour).rgb(), mode)
    mask.invertPixels()
    return QRegion(QBitmap.fromImage(mask)).boundingRect()


async def in_a_locale(player: Player) -> None:
    table = await player.sit_down()
    await player.play(table, 4)
    await player.photograph(f"locale-{os.environ['LC_ALL']}")
    for part in (table.note.label, table.menu, table.log):
        assert part.font().pixelSize() >= theme.scaled(14), f"The desktop's own font is in use: {part}"
    assert not table.isRightToLeft()
    assert await asyncio.to_thread(lambda: QTimer(interval=7).interval()) == 7


def play_inside(scenario: str) -> int:
    show, failures = application.show_first_home, list[Exception]()

    async def play(window: Window) -> None:
        try:
            await globals()[scenario](Player(window))
        except Exception as error:
            traceback.print_exc()
            failures.append(error)
        window.finished.emit()

    async def show_and_play(window: Window) -> None:
        await show(window)
        tasks.append(asyncio.create_task(play(window)))

    tasks: list[asyncio.Task[None]] = []
    application.show_first_home = show_and_play
    return cli.main([]) or len(failures)


# Outside: the desktops


@contextmanager
def running(*command: str, **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def start_app(scenario: Callable[[Player], object], text_size: str = "normal", **variables: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "settings", "settings.json")
        file.parent.mkdir()
        seats = [{"colour": 0, "name": "Işıl 🦊"}, {"colour": 1, "name": "Robin", "bot": "easy"}]
        chosen = {"animation": "none", "bot_pace": "fast", "sound": False, "text_size": text_size, "seats": seats}
        file.write_text(json.dumps(chosen))
        command = [sys.executable, __file__, "--inside", scenario.__name__]
        done = subprocess.run(
            command, env=os.environ | variables | {"LANTERNWOOD_HOME": home}, timeout=300, check=False
        )
        log = "".join(each.read_text("utf-8") for each in Path(home).glob("logs/*.log"))
        if done.returncode or "Unexpected" in log:
            sys.exit(f"{log}\nFAILED")


def try_keys(_work: Path) -> None:
    with running("openbox"):
        start_app(with_layouts, QT_QPA_PLATFORM="xcb")


def try_wayland(work: Path) -> None:
    subprocess.run(["setxkbmap", "ru"], check=True)  # weston takes over the X server's layout
    (work / "weston.ini").write_text(WESTON)
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=trial", "--width=1600", "--height=900"]
    with running(*weston, f"--config={work / 'weston.ini'}"):
        for _ in range(100):
            if not (work / "trial").exists():
                time.sleep(0.1)
        start_app(on_wayland, QT_QPA_PLATFORM="wayland", WAYLAND_DISPLAY="trial")


def try_locales(work: Path) -> None:
    with running("openbox"):
        for name in LOCALES:
            print(f"Locale {name}", flush=True)
            region, _, charset = name.partition(".")
            if charset:
                subprocess.run(["localedef", "-i", region, "-f", charset, work / name], check=True)
            gnome = {
                "QT_QPA_PLATFORM": "xcb",
                "XDG_CURRENT_DESKTOP": "GNOME",
                "QT_LOGGING_RULES": "qt.qpa.theme*=false",
            }
            start_app(in_a_locale, "largest", LOCPATH=str(work), LC_ALL=name, LANG=name, LANGUAGE="", **gnome)


def main(words: list[str]) -> int:
    trials = {"keys": try_keys, "wayland": try_wayland, "locales": try_locales}
    if words[:1] == ["--inside"]:
        return play_inside(words[1])
    if len(words) != 1 or words[0] not in trials:
        sys.exit(__doc__)
    PICTURES.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        work = stack.enter_context(tempfile.TemporaryDirectory())
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset", "-nolisten", "tcp"]
        server = stack.enter_context(running(*xvfb, stdout=subprocess.PIPE))
        assert server.stdout is not None
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        os.environ.update(XDG_RUNTIME_DIR=work, DBUS_SESSION_BUS_ADDRESS="disabled:")  # nothing of the real session
        os.environ.pop("WAYLAND_DISPLAY", None)
        trials[words[0]](Path(work))
    print(f'The trial "{words[0]}" passed. Its pictures are in {PICTURES}.')
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
