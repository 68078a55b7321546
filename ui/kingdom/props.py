"""Everything on the stage, and how it is set for a view."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.kingdom.components import Field
from lanternwood.core.kingdom.events import Spun
from lanternwood.core.kingdom.view import Ask, Fight, View
from lanternwood.ui.kingdom import layout
from lanternwood.ui.kingdom.cutout import Cutout
from lanternwood.ui.kingdom.hand import Hand
from lanternwood.ui.kingdom.ledger import Row
from lanternwood.ui.kingdom.realm import Realm
from lanternwood.ui.kingdom.shelf import Shelf
from lanternwood.ui.kingdom.slate import paint_race, paint_sums
from lanternwood.ui.kingdom.spinner import Spinner
from lanternwood.ui.kingdom.sums import Sums, fight_sums, outlook
from lanternwood.ui.kingdom.tray import Tray
from lanternwood.ui.presentation import Player
from lanternwood.ui.words import tr


class Props:
    view: View
    """What is shown now."""

    def __init__(self, board: QGraphicsItem, wings: QGraphicsItem, players: Sequence[Player]) -> None:
        self.players, self.wings = players, wings
        self.realm = Realm(board, len(players))
        self.hand = Hand(wings)
        self.rows = [Row(wings, seat, len(players)) for seat in range(len(players))]
        self.spinner = Spinner(wings)
        self.slate = Cutout(layout.SLATE, wings)
        self.shelf = Shelf(wings)
        self.satchel = Tray(wings, layout.SATCHEL, gap=2, heading=26)
        self.tray = Tray(wings, layout.MAP.adjusted(6, 0, -6, 0), gap=10, heading=40)
        self.last_spin: Spun | None = None
        self.last_fight: Fight | None = None
        """A fight can begin and end within one action, so its sums stay up until play moves on."""

    def show(self, view: View, *, settled: bool = False) -> None:
        """Unless `settled`, an action is being played out, and this lies between two real views."""
        self.view = view
        self.realm.show(view, self.players)
        self.hand.show(view, self.players, settled=settled)
        self.shelf.show(view)
        for row, player in zip(self.rows, self.players, strict=True):
            row.present(view, player)
        if view.fight:
            self.spinner.rest(view.fight.segment, view.fight.colour)
        elif self.last_spin:
            self.spinner.rest(self.last_spin.segment, self.last_spin.colour)
        else:
            self.spinner.rest(None, None)
        self.fill_slate()

    def clear_choices(self) -> None:
        self.tray.hide()
        self.satchel.hide()
        self.realm.light(())
        self.realm.mark_points({})
        self.realm.preview(None)

    def fill_slate(self, pointed: Field | None = None) -> None:
        if sums := self._sums(pointed):
            self.slate.depict(paint_sums, sums)
            self.slate.setToolTip(sums.in_words())
        else:
            self.slate.depict(paint_race, self.players, [player.score for player in self.view.players])
            self.slate.setToolTip(tr("Challenges, battles and Memory tiles move your score marker along."))

    def _sums(self, pointed: Field | None) -> Sums | None:
        view = self.view
        if view.fight:
            return fight_sums(view.fight, self.players, settled=False)
        if pointed is None and view.question and view.question.ask == Ask.ARRIVED:
            pointed = view.arrival
        if pointed is not None and (ahead := outlook(view, pointed, self.players)):
            return ahead
        return fight_sums(self.last_fight, self.players, settled=True) if self.last_fight else None
