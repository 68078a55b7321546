"""One person in the record: games, wins, best scores and the album."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from lanternwood import resources
from lanternwood.ui.games.registry import BOXES, game_ui_of
from lanternwood.ui.kit import art, theme
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.flow import Flow
from lanternwood.ui.kit.widgets import Button, Label, Panel, ShortLabel, add, column, row, set_tip
from lanternwood.ui.model import palette
from lanternwood.ui.model.game_results import Sticker
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.people import Person
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.tally import Career, Totals
from lanternwood.ui.model.translation import labelled, tr, trn
from lanternwood.ui.screens.record.editing import ask_to_forget, ask_to_merge, ask_to_rename


def portrait_of(person: Person) -> str:
    return game_ui_of(next(iter(BOXES))).seat_picture(person.colour or 0)


class StickerTile(QWidget):
    """A picture over its name, with how often it was collected."""

    def __init__(self, sticker: Sticker) -> None:
        super().__init__()
        self._sticker = sticker
        self.setFixedSize(theme.scaled(112), 72 + theme.scaled(50))
        self.setAccessibleName(labelled(sticker.title, sticker.count))
        set_tip(self, sticker.title)

    def paintEvent(self, event: QPaintEvent) -> None:
        sticker, width = self._sticker, self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.GLOW if sticker.award else palette.CREAM))
            painter.drawRoundedRect(self.rect(), 10, 10)
            if (resources.FOLDER / f"art/{sticker.picture}.svg").is_file():  # another release may have drawn it
                art.draw(painter, sticker.picture, QRectF(4, 5, width - 8, 64))
            painter.setPen(QColor(palette.INK))
            painter.setFont(theme.font(theme.scaled(13)))
            caption = QRect(2, 69, width - 4, self.height() - 70)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, sticker.title)
            if sticker.count > 1:
                painter.setFont(theme.font(theme.scaled(14), bold=True))
                count = f"×{sticker.count}"
                wide = painter.fontMetrics().horizontalAdvance(count) + 10
                badge = QRect(width - wide - 3, 3, wide, theme.scaled(22))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(palette.PINE))
                painter.drawRoundedRect(badge, 10, 10)
                painter.setPen(QColor(palette.CREAM))
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, count)


class CareerCard(Panel):
    def __init__(self, record: FamilyRecord, person: Person, career: Career, everyone: Sequence[Person]) -> None:
        others = [other for other in everyone if other.id != person.id]
        super().__init__(margin=12)
        name = ShortLabel(person.name, "title")
        set_tip(name, person.name)
        heading = row(Emblem(56, portrait_of(person)), name, None, spacing=6)
        edits = [Button(tr("Rename"), partial(ask_to_rename, self, record, person), "quiet")]
        if others:
            edits.append(Button(tr("Merge"), partial(ask_to_merge, self, record, person, others), "quiet"))
        edits.append(Button(tr("Forget"), partial(ask_to_forget, self, record, person), "quiet"))
        beside = row(None, *edits, spacing=0)
        self._top = row(heading, beside, spacing=0)
        self._top.setDirection(QBoxLayout.Direction.TopToBottom)
        games = QGridLayout()
        played = (key for key, box in BOXES.items() if key in career.totals or not box.together)
        for index, key in enumerate(played):
            games.addWidget(_totals_card(game_ui_of(key), person, career.totals.get(key, Totals())), *divmod(index, 2))
            games.setColumnStretch(index % 2, 1)
        add(self.body, self._top, games, Label(tr("Album"), "heading"))
        if career.album:
            add(self.body, Flow(*map(StickerTile, career.album)))
        else:
            add(
                self.body,
                Label(tr("The treasures and awards of finished games are collected here."), "small", wrap=True),
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The buttons stand beside the name where there is room."""
        wide = self.width() >= theme.scaled(700)
        self._top.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)


def _totals_card(game: AnyGameUI, person: Person, totals: Totals) -> Panel:
    figures = row()
    for title, number in (tr("Games"), totals.games), (tr("Wins"), totals.wins), (tr("Best score"), totals.best):
        figure = Label("–" if number is None else str(number), "heading")
        figure.setAccessibleName(labelled(title, figure.text()))
        add(figures, column(figure, Label(title, "small", wrap=True), None, spacing=0), None)
    heading = row(Emblem(32, game.seat_picture(person.colour or 0)), ShortLabel(game.title(), "strong"), None)
    card = Panel(heading, figures, look="card", margin=8)
    card.body.setSpacing(0)
    if totals.stood_in:
        text = trn("A bot stood in during 1 game.", "A bot stood in during $count games.", totals.stood_in)
        add(card.body, Label(text, "small", wrap=True))
    add(card.body, None)
    return card
