"""One person in the record: games, wins, best scores and the album."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout

from lanternwood.core.story.book import Book
from lanternwood.ui.games.registry import BOXES, game_ui_of
from lanternwood.ui.kit import theme
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.widgets import Button, Label, Panel, Part, ShortLabel, add, column, row, set_tip
from lanternwood.ui.model.game_ui import AnyGameUI
from lanternwood.ui.model.people import Person
from lanternwood.ui.model.record import FamilyRecord
from lanternwood.ui.model.tally import Career, Totals, place_in_album
from lanternwood.ui.model.translation import labelled, tr, trn
from lanternwood.ui.screens.common.sticker_tile import StickerTile, album, story_stickers
from lanternwood.ui.screens.record.editing import ask_to_forget, ask_to_merge, ask_to_rename


def portrait_of(person: Person) -> str:
    return game_ui_of(next(iter(BOXES))).seat_picture(person.colour or 0)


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
        add(
            self.body,
            Label(tr("Each finished game gives each player one award."), "small", wrap=True),
            *_album(career, record.books),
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


def _album(career: Career, books: Sequence[Book]) -> Iterator[Part]:
    """The most played game first, and in each what has been earned. A treasure has one place in all games."""
    left, placed = dict(career.album), set[str]()
    story = Label(tr("The storybook"), "strong"), story_stickers(books)
    yield from story if books else ()
    for game in sorted(BOXES, key=lambda game: -career.totals.get(game, Totals()).games):
        places = {place_in_album(game, it.kind, it.picture): it for it in game_ui_of(game).album()}
        counts = {key: left.pop(key).count if key in left else 0 for key in places if key not in placed}
        placed |= places.keys()
        order = sorted(counts, key=lambda key: -counts[key])
        yield Label(BOXES[game].title(), "strong")
        yield album(
            StickerTile(places[key].picture, places[key].title, places[key].reason, counts[key]) for key in order
        )
    yield from () if books else story
    yield album(StickerTile(it.picture, it.title, "", it.count) for it in left.values())  # from another release
