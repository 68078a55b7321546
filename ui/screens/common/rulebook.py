"""A game's illustrated rulebook, to be opened at any moment."""

import re

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QTextBlock
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from lanternwood import resources
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.dialogs import Dialog
from lanternwood.ui.kit.widgets import row
from lanternwood.ui.model import palette
from lanternwood.ui.model.translation import language, tr

RULEBOOKS = resources.FOLDER / "rulebooks"
PICTURE = re.compile(r'<img\b[^>]*?src="\.\./art/([^"]+)\.svg"[^>]*?width="(\d+)"')
STYLE = f"""
h1, h2, h3 {{ color: {palette.PINE}; }}
h2 {{ margin-top: 26px; }}
p, li {{ line-height: 118%; }}
td, th {{ padding: 5px; }}
.ruling {{ background-color: {palette.GLOW}; }}
.note {{ background-color: #e4eed2; }}
"""


class Pages(QTextBrowser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rulebook"))
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)  # rounding makes tables 1 px too wide
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.document().setDefaultStyleSheet(STYLE)
        self.document().setDocumentMargin(16)
        # Each picture is rendered for the width it is shown at, since Qt scales pictures coarsely.
        self.setHtml(PICTURE.sub(lambda found: found[0].replace(f"../art/{found[1]}.svg", _address(found)), markup))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        address = QUrl(name)
        if address.scheme() != "art":
            return None
        width = int(address.query())
        return art.pixmap(address.path(), width, 4 * width, self.devicePixelRatio())

    def chapters(self) -> list[QTextBlock]:
        blocks = map(self.document().findBlockByNumber, range(self.document().blockCount()))
        return [block for block in blocks if block.blockFormat().headingLevel() == 2]

    def turn_to(self, chapter: QTextBlock) -> None:
        top = self.document().documentLayout().blockBoundingRect(chapter).top()
        self.verticalScrollBar().setValue(round(top) - 8)


def _address(picture: re.Match[str]) -> str:
    return f"art:{picture[1]}?{picture[2]}"


class Rulebook(Dialog):
    def __init__(self, parent: QWidget, game: str) -> None:
        file = RULEBOOKS / f"{game}.{language()}.html"
        if not file.exists():
            file = RULEBOOKS / f"{game}.en.html"
        self.pages = Pages(file.read_text(encoding="utf-8"))
        chapters = self.pages.chapters()
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setFixedWidth(theme.scaled(230))
        self.contents.addItems([chapter.text().replace("\ufffc", "").strip() for chapter in chapters])
        self.contents.currentRowChanged.connect(lambda index: self.pages.turn_to(chapters[index]))
        title = tr("The rules of $game", game=game_ui_of(game).title())
        super().__init__(parent, title, row(self.contents, self.pages, spacing=12))
        self.add_button(tr("Close"), look="primary")
        self.pages.setFocus()

    def wanted(self, room: QSize) -> QSize:
        return QSize(theme.scaled(1060), room.height())


def open_rulebook(parent: QWidget, game: str) -> Rulebook:
    rulebook = Rulebook(parent, game)
    rulebook.open()
    return rulebook
