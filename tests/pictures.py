"""Render every screen, and a contact sheet of the art, into pictures/: python -m tests.pictures --help"""

import argparse
import asyncio
import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from lanternwood import resources
from lanternwood.app.desktop.event_loop import EventLoop
from lanternwood.app.desktop.garbage import collect_only_on_the_thread_of
from lanternwood.ui.kit import art, theme
from lanternwood.ui.model import palette
from lanternwood.ui.model.settings import TEXT_SCALE, settings
from lanternwood.ui.model.translation import languages
from lanternwood.ui.window import apply_settings
from tests.ui.screens.tour import PARTS, Tour

ART = resources.FOLDER / "art"


class Studio(Tour):
    def __init__(self, args, scratch):
        super().__init__(QSize(*args.size), scratch)
        self._args = args

    async def shoot(self, window, name):
        await asyncio.sleep(0.3)
        picture = window.grab()
        if menu := QApplication.activePopupWidget():
            with QPainter(picture) as painter:
                painter.drawPixmap(window.width() - menu.width(), 0, menu.grab())
        self.keep(picture.toImage(), name)

    def keep(self, image, name):
        file = self._args.into / f"{name}.png"
        image.convertToFormat(QImage.Format.Format_Grayscale8 if self._args.grey else image.format()).save(str(file))
        print(file)


async def contact_sheets(studio):
    """One sheet for each folder of art: every picture at 120 pixels, and beside it at 48."""
    across, width, height = 9, 184, 150
    for folder in sorted(path for path in ART.iterdir() if path.is_dir()):
        names = sorted(file.relative_to(ART).with_suffix("").as_posix() for file in folder.rglob("*.svg"))
        sheet = QImage(across * width, -(-len(names) // across) * height, QImage.Format.Format_RGB32)
        sheet.fill(QColor(palette.PATH))
        with QPainter(sheet) as painter:
            painter.setFont(theme.font(12))
            for index, name in enumerate(names):
                x, y = index % across * width + 6, index // across * height + 6
                art.draw(painter, name, QRectF(x, y, 120, 120))
                art.draw(painter, name, QRectF(x + 124, y + 72, 48, 48))
                painter.drawText(QRectF(x, y + 122, 172, 18), Qt.AlignmentFlag.AlignLeft, name.partition("/")[2])
        studio.keep(sheet, f"art-{folder.name}")


SETS = PARTS | {"contact_sheets": contact_sheets}


async def render(args):
    args.into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(args, scratch)
        for name in args.only:
            await studio.take(SETS[name])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--language", choices=languages(), default="en")
    parser.add_argument("--text", choices=TEXT_SCALE, default="normal")
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--grey", action="store_true")
    parser.add_argument("--into", type=Path, default=Path("pictures"))
    parser.add_argument("--platform", default="offscreen", help="Qt's platform plugin, such as windows or xcb")
    args = parser.parse_args()
    os.environ.update(QT_QPA_PLATFORM=args.platform, QT_SCALE_FACTOR=str(args.scale))
    app = QApplication([])
    collect_only_on_the_thread_of(app)
    app.setQuitOnLastWindowClosed(False)
    settings.change(language=args.language, text_size=args.text, animation="none", sound=False)
    apply_settings()
    with asyncio.Runner(loop_factory=lambda: EventLoop(app)) as runner:
        runner.run(render(args))


if __name__ == "__main__":
    main()
