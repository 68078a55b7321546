import asyncio

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QTextDocument
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from lanternwood.ui.kit import art, dialogs, theme
from lanternwood.ui.kit.widgets import Button, Label, Tick, tip_text
from lanternwood.ui.model import palette
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import listed, tr

MARKUP = '<b>Tom</b> &amp; <img src="x"> $name  🦊'


@pytest.fixture
def window():
    window = QWidget()
    window.resize(1280, 720)
    window.show()
    return window


def test_markup_in_a_tooltip_shows_literally():
    shown = QTextDocument()
    shown.setHtml(tip_text(MARKUP))
    assert shown.toPlainText() == MARKUP


def test_markup_in_a_label_takes_the_room_of_its_letters():
    assert Label("<b>Tom</b>").sizeHint().width() > 2 * Label("Tom").sizeHint().width()


def test_an_ampersand_in_a_name_makes_no_shortcut():
    assert Button("Tom &Ada").shortcut().isEmpty()
    assert Tick("Tom &Ada", False).shortcut().isEmpty()
    assert not QPushButton("Tom &Ada").shortcut().isEmpty()


def test_a_dollar_in_a_name_is_not_filled_in_again():
    assert tr("$first beats $second", first="$second", second="Ada") == "$second beats Ada"


@pytest.mark.parametrize(
    ("names", "wording"), [("", ""), ("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C")], ids=lambda value: value
)
def test_names_are_listed_as_people_say_them(names, wording):
    assert listed(names) == wording


def test_a_dialog_with_far_too_much_text_keeps_its_buttons_in_the_window(window, qapp):
    settings.text_size = "largest"
    theme.apply(qapp)
    dialog = dialogs.confirm(window, MARKUP, "Words without end. " * 500, "Yes", print)
    assert window.rect().contains(dialog.geometry())
    for button in dialog.findChildren(Button):
        assert dialog.rect().contains(QRect(button.mapTo(dialog, QPoint()), button.size()))
    assert {label.textFormat() for label in dialog.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape])
async def test_a_stray_key_never_confirms(window, qtbot, key):
    done = []
    dialog = dialogs.confirm(window, "Delete?", "For good.", "Delete", lambda: done.append(True))
    await asyncio.sleep(0)
    qtbot.keyClick(dialog.focusWidget(), key)
    assert not dialog.isVisible()
    assert done == []


def contrast(first, second):
    def light(colour):
        parts = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3])
        return 0.05 + sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))

    return max(light(first), light(second)) / min(light(first), light(second))


def test_text_stands_out_from_every_ground_it_is_printed_on():
    papers, darks = (
        (palette.CREAM, palette.PAPER, palette.PATH, palette.GLOW),
        (palette.NIGHT, palette.FOREST, palette.PINE),
    )
    pairs = [(ink, paper) for ink in (palette.INK, palette.FADED_INK, palette.BERRY, palette.PINE) for paper in papers]
    pairs += [(ink, dark) for ink in (palette.PAPER, palette.GLOW) for dark in darks] + [(palette.INK, palette.GOLD)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_picture_that_fills_a_4k_screen_is_rendered_only_once():
    first, second = (art.pixmap("app/backdrop", 1920, 1080, ratio=2) for _ in range(2))
    assert first.cacheKey() == second.cacheKey()
