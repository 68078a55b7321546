"""One person in the list of people and seats."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QStyleOptionButton

from lanternwood.ui.kit.controls import OnceButton
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.theme import scaled
from lanternwood.ui.kit.widgets import Label, Panel, ShortLabel, add, clear, column, literal, row
from lanternwood.ui.model.whereabouts import Whereabouts
from lanternwood.ui.screens.table.notes import Offer

PADDING = 40


class LongButton(OnceButton):
    """Its text holds names, and ends in "…" rather than make its dialog wider."""

    def __init__(self, text: str, on_press: Callable[[], object]) -> None:
        super().__init__(text, on_press)
        self._text = text
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * PADDING, super().minimumSizeHint().height())

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.text = literal(
            self.fontMetrics().elidedText(self._text, Qt.TextElideMode.ElideMiddle, self.width() - PADDING)
        )


class PersonCard(Panel):
    """A picture, a name and where they are, with `tools` beside them and what can be done beneath."""

    def __init__(self) -> None:
        self._portrait, self._device = Emblem(scaled(44)), Emblem(scaled(22))
        self.name, self.where = ShortLabel(look="strong"), Label(look="small", wrap=True)
        self.tools, self.details, self._offers = row(), column(spacing=4), column(spacing=6)
        self._texts: list[str] = []
        self._deeds: list[Callable[[], object]] = []
        place = row(self._device, self.where, spacing=6)
        place.setStretch(1, 1)
        line = row(self._portrait, column(self.name, place, spacing=0), self.tools, spacing=10)
        line.setStretch(1, 1)
        super().__init__(line, self.details, self._offers, look="card", margin=8)

    def show_person(self, picture: str | None, name: str, whereabouts: Whereabouts) -> None:
        self._portrait.change(picture)
        self._device.change(whereabouts.picture)
        self.name.setText(name)
        self.where.setText(whereabouts.text)

    def offer(self, offers: Sequence[Offer]) -> None:
        """Buttons that say the same stay, so that neither the focus nor a press under way is lost."""
        texts, self._deeds = [text for text, _ in offers], [deed for _, deed in offers]
        if texts != self._texts:
            self._texts = texts
            clear(self._offers)
            for index, text in enumerate(texts):
                button = LongButton(text, partial(self._press, index))
                add(self._offers, button)
                button.show()

    def _press(self, index: int) -> None:
        self._deeds[index]()
