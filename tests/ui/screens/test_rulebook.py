import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor, QTextDocument

from lanternwood.ui.games.registry import BOXES
from lanternwood.ui.screens.common.rulebook import open_rulebook


@pytest.mark.parametrize("game", BOXES)
async def test_a_rulebook_shows_every_picture_and_turns_to_a_chapter(machine, game):
    window = machine()
    book = open_rulebook(window, game)
    pictures = set(re.findall(r'<img src="([^"]+)"', book.pages.toHtml()))
    assert pictures
    for picture in pictures:
        assert book.pages.loadResource(QTextDocument.ResourceType.ImageResource, QUrl(picture)), picture
    book.contents.setCurrentRow(2)
    assert book.pages.cursorRect(QTextCursor(book.pages.chapters()[2])).top() in range(40)
    assert window.geometry().contains(book.geometry())
