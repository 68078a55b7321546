"""The longest words at the largest text size still fit 1280x720."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens.common.chat import Lines
from lanternwood.ui.screens.common.rulebook import open_rulebook
from lanternwood.ui.window import SMALLEST, apply_settings
from tests.ui.driving import eventually
from tests.ui.languages import FOR_LAYOUT


@pytest.fixture(params=FOR_LAYOUT)
def largest_text(request):
    settings.change(language=request.param, text_size="largest")
    apply_settings()
    yield
    settings.change(language="en", text_size="normal")
    apply_settings()


def test_a_long_hint_in_an_empty_chat_shows_to_its_last_word():
    def picture(hint):
        lines = Lines("Chat")
        lines.hint = hint
        lines.resize(200, 200)
        return lines.grab().toImage()

    start = "These words are too many for one line, and they end in "
    assert picture(start + "this") != picture(start + "that")


def test_a_rulebook_never_scrolls_sideways(largest_text, game):
    window = QWidget()
    window.resize(1280, 720)
    pages = open_rulebook(window, game).pages
    pages.turn_to(pages.chapters()[-1])
    assert pages.document().size().width() - pages.viewport().width() < pages.document().documentMargin()
    assert not pages.horizontalScrollBar().isVisibleTo(pages)


async def test_every_control_of_the_table_is_on_the_smallest_screen(largest_text, party, game):
    screen, _ = await party.begin(game, ["Mia"], ["Ben"], bots=4, until=lambda it: it.asked == 0 and it.step > 30)
    screen.resize(SMALLEST)
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    assert screen.size() == SMALLEST
    for button in screen.findChildren(QAbstractButton):
        if button.isVisible():
            assert screen.rect().contains(QRect(button.mapTo(screen, QPoint()), button.size())), button.accessibleName()
    assert all(button.width() >= button.sizeHint().width() for button in screen.table.bar.buttons.values())


async def test_the_prompt_grows_with_the_window_and_again_on_the_big_screen(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"])
    watcher = (await party.join("Ada", watch=True)).client
    await eventually(lambda: watcher.state)
    usual, big = screen.table.bar.sentence.largest, party.show(watcher)
    assert big.table.bar.sentence.largest > 1.4 * usual
    screen.resize(1920, 1080)
    assert screen.table.bar.sentence.largest == 1.5 * usual
