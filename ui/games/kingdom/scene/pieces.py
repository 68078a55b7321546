"""Everything on the stage, and how it is set for a view."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.kingdom.components import Animal, Card, Field, Memory, box
from lanternwood.core.kingdom.events import Spun
from lanternwood.core.kingdom.view import Ask, Fight, View
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import picture
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.fight_panel import paint_race, paint_sums
from lanternwood.ui.games.kingdom.scene.hand import Hand
from lanternwood.ui.games.kingdom.scene.map import Map
from lanternwood.ui.games.kingdom.scene.piles import Piles
from lanternwood.ui.games.kingdom.scene.player_rows import Row
from lanternwood.ui.games.kingdom.scene.shapes import MAP, around
from lanternwood.ui.games.kingdom.scene.spinner import Spinner
from lanternwood.ui.games.kingdom.scene.tray import TrayItem
from lanternwood.ui.games.kingdom.sums import Sums, fight_sums, outlook
from lanternwood.ui.model.prompts import Anchor, Tray
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

PIECE = around(94, 100)
MOST_WIDE_CARDS = 10


class Pieces:
    view: View
    """What is shown now."""

    def __init__(self, board: QGraphicsItem, wings: QGraphicsItem, players: Sequence[Avatar]) -> None:
        self.players, self.wings = players, wings
        self.map = Map(board, len(players))
        self.hand = Hand(wings)
        self.rows = [Row(wings, seat, len(players)) for seat in range(len(players))]
        self.spinner = Spinner(wings)
        self.fight_panel = CachedItem(QRectF(*layout.FIGHT_PANEL), wings)
        self.piles = Piles(wings)
        self.satchel = TrayItem(wings, QRectF(*layout.SATCHEL), gap=2, heading=26)
        self.tray = TrayItem(wings, MAP.adjusted(6, 0, -6, 0), gap=10, heading=40)
        self.last_spin: Spun | None = None
        self.last_fight: Fight | None = None
        """A fight can begin and end within one action, so its sums stay up until play moves on."""

    def show(self, view: View, *, settled: bool = False) -> None:
        """Unless `settled`, an action is being played out, and this lies between two real views."""
        self.view = view
        self.map.show(view, self.players)
        self.hand.show(view, self.players, settled=settled)
        self.piles.show(view)
        for row, player in zip(self.rows, self.players, strict=True):
            row.present(view, player)
        if view.fight:
            self.spinner.rest(view.fight.segment, view.fight.colour)
        elif self.last_spin:
            self.spinner.rest(self.last_spin.segment, self.last_spin.colour)
        else:
            self.spinner.rest(None, None)
        self.fill_fight_panel()

    def clear_choices(self) -> None:
        self.tray.hide()
        self.satchel.hide()
        self.map.light(())
        self.map.mark_points({})
        self.map.preview(None)

    def lay_out(self, tray: Tray) -> dict[Anchor, CachedItem]:
        kind, count = tray.things[0][0], len(tray.things)
        cell = {"stock": around(36), "discard": faces.WIDE_CARD if count <= MOST_WIDE_CARDS else faces.SMALL_CARD}
        slots = (self.satchel if kind == "stock" else self.tray).open(tray.title, count, cell.get(kind, PIECE))
        for anchor, slot in zip(tray.things, slots, strict=True):
            self._depict(anchor, slot)
        return dict(zip(tray.things, slots, strict=True))

    def _depict(self, anchor: Anchor, slot: CachedItem) -> None:
        owner = self.view.players[self.hand.seat]
        match anchor:
            case "animal", number:
                animal = Animal(number)
                caption = f"{names.name_of(animal)} {names.signed(box().animals[animal])}"
                slot.depict(faces.captioned, names.picture_of(animal), caption)
            case "stock", memory:
                count = owner.memories.count(memory)
                slot.depict(picture, names.picture_of(Memory(memory)), count if count > 1 else None)
            case "trophy", index:
                slot.depict(faces.captioned, owner.trophies[index], tr("Give up"))
            case "gift", memory:
                slot.depict(faces.captioned, names.picture_of(Memory(memory)), names.name_of(Memory(memory)))
            case "offer", seat, memory:
                other = self.players[seat]
                slot.depict(faces.captioned, names.picture_of(Memory(memory)), other.name, other.colour)
            case "discard", card:
                slot.depict(faces.discarded, Card(card), self.view.discards.count(card))
                slot.setToolTip(names.about_card(Card(card)))

    def fill_fight_panel(self, pointed: Field | None = None) -> None:
        if sums := self._sums(pointed):
            self.fight_panel.depict(paint_sums, sums)
            self.fight_panel.setToolTip(sums.in_words())
        else:
            self.fight_panel.depict(paint_race, self.players, [player.score for player in self.view.players])
            self.fight_panel.setToolTip(tr("Challenges, battles and Memory tiles move your score marker along."))

    def _sums(self, pointed: Field | None) -> Sums | None:
        view = self.view
        if view.fight:
            return fight_sums(view.fight, self.players, settled=False)
        if pointed is None and view.question and view.question.ask == Ask.ARRIVED:
            pointed = view.arrival
        if pointed is not None and (ahead := outlook(view, pointed, self.players)):
            return ahead
        return fight_sums(self.last_fight, self.players, settled=True) if self.last_fight else None
