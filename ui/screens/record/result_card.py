"""One finished game in the record."""

from collections.abc import Callable, Sequence
from datetime import datetime

from PySide6.QtWidgets import QGridLayout

from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.kit.emblem import Emblem
from lanternwood.ui.kit.page import Cover, CoverCard
from lanternwood.ui.kit.widgets import Button, Label, ShortLabel, add, column, row, set_tip
from lanternwood.ui.model.game_results import GameResult
from lanternwood.ui.model.last_round import LAST_ROUND
from lanternwood.ui.model.people import Person
from lanternwood.ui.model.tally import people_in
from lanternwood.ui.model.translation import listed, tr
from lanternwood.ui.screens.common.dates import when
from lanternwood.ui.story.pages import page_before

ACROSS = 3


class ResultCard(CoverCard):
    def __init__(self, result: GameResult, people: Sequence[Person], replay: Callable[[], object]) -> None:
        game, ended = game_ui_of(result.game), when(datetime.fromtimestamp(result.ended))
        players = zip(result.seats, people_in(result, people), strict=True)
        ranked = sorted(players, key=lambda player: (not player[0].won, -(player[0].score or 0)))
        seats, called = [seat for seat, _ in ranked], [(person or seat).name for seat, person in ranked]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(16)
        for index, (seat, name) in enumerate(zip(seats, called, strict=True)):
            label = ShortLabel(name, "strong" if seat.won else "text")
            set_tip(label, name)
            line = row(Emblem(28, game.seat_picture(seat.colour)), label, spacing=4)
            if seat.score is not None and not game.together:
                add(line, Label(str(seat.score), "strong"))
            if seat.won:
                add(line, Emblem(24, game.trophy, tr("Won by $names", names=name)))
            add(line, None)
            grid.addLayout(line, *divmod(index, ACROSS))
        for across in range(ACROSS):
            grid.setColumnStretch(across, 1)
        page = page_before(result.chapter) if result.chapter else None
        title, picture = (page.title, page.picture) if page else (game.title(), game.cover)
        heading = row(ShortLabel(title, "heading"), ShortLabel(ended, "small"), None, spacing=12)
        words = column(heading, grid, spacing=0)
        if not any(seat.won for seat in seats):
            add(words, Label(tr("Nobody won"), "small"))
        if result.cut_short:
            note = ShortLabel(tr("The game was cut short by a last round."), "small")
            add(words, row(Emblem(22, LAST_ROUND), note, None, spacing=6))
        if helped := listed(name for seat, name in zip(seats, called, strict=True) if seat.stood_in):
            note = ShortLabel(tr("A bot stood in for $names.", names=helped), "small")
            add(words, row(Emblem(22, "table/bot"), note, None, spacing=6))
        if result.replayable:
            button = Button(tr("Replay"), replay)
            button.setAccessibleDescription(f"{title}, {ended}, {listed(called)}")
            add(heading, button)
        parts = row(Cover(picture, 84, 68), words, spacing=12)
        parts.setStretch(1, 1)
        super().__init__(parts, roomy=560)
