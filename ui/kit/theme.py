"""One storybook look, the same under a light and a dark system theme."""

from functools import cache
from string import Template

import fontpkg_atkinson_hyperlegible as text_face
import fontpkg_baloo_2 as title_face
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from lanternwood import resources
from lanternwood.ui.model import palette
from lanternwood.ui.model.settings import settings
from lanternwood.ui.model.translation import tr

STYLE = resources.FOLDER / "style"
TEXT_SIZES = {"small": 14, "text": 16, "button": 18, "heading": 22, "title": 32, "huge": 40}


def colour_name(colour: int) -> str:
    return (tr("Red"), tr("Blue"), tr("Yellow"), tr("Green"), tr("Violet"), tr("White"))[colour]


def scaled(pixels: float) -> int:
    """A length that grows with the player's text size."""
    return round(pixels * settings.text_scale)


def font(pixels: float = 16, *, title: bool = False, bold: bool = False) -> QFont:
    """A font for painting by hand, of exactly this size: pass `scaled(…)` to follow the text size."""
    _load_fonts()
    result = title_font() if title else QFont(text_face.FAMILY)
    result.setPixelSize(round(pixels))
    result.setBold(bold and not title)
    return result


def title_font() -> QFont:
    """The face of titles and buttons. Its weight is an axis, which a style sheet cannot set."""
    result = QFont(title_face.FAMILY)
    result.setVariableAxis(QFont.Tag("wght"), 680)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def apply(app: QApplication) -> None:
    """Dress the whole app, on top of Qt's Fusion style. Call it again when the text size changes."""
    _load_fonts()
    QPixmapCache.setCacheLimit(64 * 1024)  # Qt's 10 MB cannot hold one board at 1080p
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # macOS stops only at text boxes
    app.setPalette(_palette())
    colours = {name: value for name, value in vars(palette).items() if name.isupper() and isinstance(value, str)}
    sizes = {name: f"{scaled(pixels)}px" for name, pixels in TEXT_SIZES.items()}
    sheet = Template((STYLE / "widgets.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(colours | sizes, title_face=title_face.FAMILY, folder=STYLE.as_posix()))
    app.setFont(font(scaled(TEXT_SIZES["text"])))  # last: the first style sheet brings back the desktop's own fonts


@cache
def _load_fonts() -> None:
    for face in (text_face, title_face):
        for file in (face.ROOT / "files").glob("*.ttf"):
            QFontDatabase.addApplicationFont(str(file))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(palette.PATH), QColor(palette.PAPER))
    for colour, roles in {
        palette.INK: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        palette.CREAM: (role.Base, role.ToolTipBase),
        palette.GLOW: (role.Highlight,),
        palette.FADED_INK: (role.PlaceholderText,),
        palette.WATER: (role.Link, role.LinkVisited, role.Accent),
    }.items():
        for each in roles:
            colours.setColor(each, QColor(colour))
    return colours
