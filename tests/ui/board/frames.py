"""What a window really shows. `grab` would not do: it finishes whatever is still being rendered."""

import asyncio

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from lanternwood.ui.board.view import BoardView
from tests.ui.driving import eventually


def next_frame(window):
    """After Qt has painted what is dirty, and before any timer has run."""
    for _ in range(3):
        QApplication.sendPostedEvents()
    return window.backingStore().paintDevice().convertToFormat(QImage.Format.Format_RGB32).copy()


def finished_picture(window):
    return window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


async def at_rest(view):
    next_frame(view)
    while not view.stage.renderer.idle:
        await eventually(lambda: view.stage.renderer.idle)
        next_frame(view)
    return next_frame(view)


async def opened(scene):
    view = BoardView(scene)
    view.resize(800, 408)
    view.show()
    await asyncio.sleep(0)
    await eventually(lambda: not scene.renderer.opening)
    await at_rest(view)
    return view


def difference(one, other):
    """The mean, from 0 to 255."""
    first, second = (bytes(each.constBits())[::7] for each in (one, other))
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first)
