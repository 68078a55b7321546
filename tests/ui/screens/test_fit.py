"""Every screen and dialog fits the smallest window, in every language, with the usual text and the largest."""

import asyncio
import inspect

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from lanternwood.ui.board.targets import ChoiceButton
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.page import Backdrop, Page
from lanternwood.ui.kit.widgets import Button, Label, Scroll, row
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens.story.chapter import TableReader
from lanternwood.ui.screens.story.reader import Reader
from lanternwood.ui.screens.table.person_card import LongButton
from lanternwood.ui.screens.table.prompt_bar import Sentence
from lanternwood.ui.window import SMALLEST, apply_settings
from tests.ui.languages import FOR_LAYOUT
from tests.ui.screens.tour import PARTS, Tour
from tests.ui.screens.windows import front

KINDS = (QAbstractButton, QComboBox, QLineEdit, QAbstractSlider, QLabel)


def is_cut_off(part, *, may_scroll):
    box, scrolled = part.rect(), False
    while parent := part.parentWidget():
        box = QRect(part.mapToParent(box.topLeft()), box.size())
        scrolled |= may_scroll and isinstance(parent.parentWidget(), QScrollArea) and part.objectName() == "scrolled"
        if box.left() < 0 or box.right() >= parent.width():
            return True
        if not scrolled and (box.top() < 0 or box.bottom() >= parent.height()):
            return True
        part = parent
    return False


def is_squeezed(part):
    """Its words do not show whole. One that paints them itself shrinks them, or ends them in "…"."""
    if isinstance(part, LongButton) or not isinstance(part, QLabel | QPushButton | QCheckBox):
        return False
    if isinstance(part, Sentence):
        room, smallest = QRect(0, 0, part.width(), 0), QFontMetrics(theme.font(11, bold=True))
        return smallest.boundingRect(room, Qt.TextFlag.TextWordWrap, part.text()).height() > part.height()
    if inspect.isfunction(type(part).paintEvent):
        return False
    if isinstance(part, QLabel) and part.wordWrap():
        return part.height() < part.heightForWidth(part.width()) or part.width() < part.minimumSizeHint().width()
    return bool(part.text()) and part.width() < part.sizeHint().width()


def misfits(screen):
    shown = [each for each in screen.findChildren(QWidget) if isinstance(each, KINDS) and each.isVisible()]
    shown = [each for each in shown if each.window() is screen.window() and not isinstance(each, ChoiceButton)]
    main = [each for each in shown if each.property("look") == "primary"]
    found = [("cut off", each) for each in shown if is_cut_off(each, may_scroll=True)]
    found += [("squeezed", each) for each in shown if is_squeezed(each)]
    if main and all(is_cut_off(each, may_scroll=False) for each in main):
        found.append(("out of sight", main[0]))
    if isinstance(screen, Dialog) and is_cut_off(screen.focusWidget(), may_scroll=False):
        found.append(("focus out of sight", screen.focusWidget()))
    return [f"{fault}: {part.property('text') or part.accessibleName() or type(part)}" for fault, part in found]


class Measuring(Tour):
    short_games = True

    def __init__(self, scratch):
        super().__init__(SMALLEST, scratch)
        self.faults, self.kinds = [], set()

    def window(self, env=None):
        window = super().window(env)
        window.setUpdatesEnabled(False)
        return window

    async def shoot(self, window, name):
        for _ in range(5):  # a layout that changes asks the one around it, a turn of the loop later
            await asyncio.sleep(0.005)
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        assert window.size() == SMALLEST, name
        self.faults += [f"{name}, {fault}" for fault in misfits(front(window))]
        self.kinds |= {type(each) for each in window.findChildren(QWidget) if each.isVisible()}


def kinds_of(base):
    own = [each for each in base.__subclasses__() if each.__module__.startswith("lanternwood.")]
    return {*own, *(kind for each in own for kind in kinds_of(each))}


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("language", FOR_LAYOUT)
async def test_every_screen_and_dialog_fits(language, text_size, tmp_path):
    settings.change(language=language, text_size=text_size)
    apply_settings()
    tour = Measuring(tmp_path)
    whole = text_size == "largest"  # playing to the End takes most of the time
    for name, part in PARTS.items():
        if whole or name != "tables":
            await tour.take(part)
    assert not tour.faults, "\n".join(tour.faults)
    left_out = (kinds_of(Dialog) | kinds_of(Backdrop)) - tour.kinds
    assert left_out == {Page, Reader, TableReader}


def test_what_does_not_fit_is_found():
    window, tall = QWidget(), Label("Tall")
    tall.setFixedHeight(900)
    wide = Button("Far too many words for so narrow a button")
    wide.setFixedWidth(50)
    window.setLayout(row(Scroll(tall, Button("Start", look="primary")), wide))
    window.setFixedSize(400, 300)
    Button("Astray").setParent(window)
    window.findChildren(Button)[-1].move(QPoint(390, 0))
    window.show()
    assert misfits(window) == ["cut off: Astray", f"squeezed: {wide.text()}", "out of sight: Start"]
