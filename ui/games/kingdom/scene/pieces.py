"""Everything on the stage, and how it is set for a view."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.kingdom.components import Animal, Box, Card, Memory
from lanternwood.core.kingdom.view import View
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.painting import picture
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fight_report import fight_report
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.rows import player_rows
from lanternwood.ui.games.kingdom.scene import faces
from lanternwood.ui.games.kingdom.scene.arena import Arena
from lanternwood.ui.games.kingdom.scene.feed import Feed
from lanternwood.ui.games.kingdom.scene.hand import Hand
from lanternwood.ui.games.kingdom.scene.highlights import Highlights
from lanternwood.ui.games.kingdom.scene.map import Map
from lanternwood.ui.games.kingdom.scene.piles import Piles
from lanternwood.ui.games.kingdom.scene.player_rows import Row
from lanternwood.ui.games.kingdom.scene.shapes import MAP, around
from lanternwood.ui.games.kingdom.scene.tray import TrayItem
from lanternwood.ui.model.prompts import Anchor, Tray
from lanternwood.ui.model.translation import tr

PIECE = around(104, 112)
MOST_WIDE_CARDS = 10


class Pieces:
    model: KingdomModel
    """What is shown now."""

    def __init__(self, board: Box, parent: QGraphicsItem, wings: QGraphicsItem, seats: int) -> None:
        self.wings = wings
        self.map = Map(board, parent, seats)
        self.highlights = Highlights(board, parent)
        self.rows = [Row(wings, seat, seats) for seat in range(seats)]
        self.arena = Arena(wings)
        self.piles = Piles(wings)
        self.feed = Feed(wings)
        self.satchel = TrayItem(wings, QRectF(*layout.SATCHEL), gap=4, heading=28)
        self.tray = TrayItem(wings, MAP.adjusted(6, 0, -6, 0), gap=10, heading=44)
        self.hand = Hand(wings)

    @property
    def view(self) -> View:
        return self.model.view

    def show(self, model: KingdomModel, *, settled: bool = False) -> None:
        """Unless `settled`, an action is being played out, and this lies between two real views."""
        self.model, rows = model, player_rows(model)
        self.map.show(model.view, rows)
        self.hand.present(model, settled=settled)
        self.piles.present(model)
        for item, row in zip(self.rows, rows, strict=True):
            item.present(row, big_screen=model.big_screen)
        if settled:
            self.arena.present(fight_report(model))
            self.feed.present(model)
            self.map.explain(model)

    def clear_choices(self) -> None:
        self.highlights.light(())
        self.clear_step()

    def clear_step(self) -> None:
        """The light stays, so that the map does not flash between two steps of one question."""
        self.tray.hide()
        self.satchel.hide()
        self.highlights.clear()
        self.hand.lift(None)
        self.arena.setVisible(self.arena.report is not None)
        for row in self.rows:
            row.label("")

    def lay_out(self, tray: Tray) -> dict[Anchor, CachedItem]:
        kind, count = tray.things[0][0], len(tray.things)
        cell = {"stock": around(38), "discard": faces.WIDE_CARD if count <= MOST_WIDE_CARDS else faces.SMALL_CARD}
        slots = (self.satchel if kind == "stock" else self.tray).open(tray.title, count, cell.get(kind, PIECE))
        for anchor, slot in zip(tray.things, slots, strict=True):
            self._depict(anchor, slot)
        return dict(zip(tray.things, slots, strict=True))

    def _depict(self, anchor: Anchor, slot: CachedItem) -> None:
        owner = self.view.players[self.hand.seat]
        match anchor:
            case "animal", number:
                animal = Animal(number)
                caption = f"{names.name_of(animal)} {names.signed(self.view.board.animals[animal])}"
                slot.depict(faces.captioned, names.picture_of(animal), caption)
            case "stock", memory:
                count = owner.memories.count(memory)
                slot.depict(picture, names.picture_of(Memory(memory)), count if count > 1 else None)
            case "trophy", index:
                slot.depict(faces.captioned, owner.trophies[index], tr("Give up"))
            case "gift", memory:
                slot.depict(faces.captioned, names.picture_of(Memory(memory)), names.name_of(Memory(memory)))
            case "offer", seat, memory:
                other = self.model.players[seat]
                slot.depict(faces.captioned, names.picture_of(Memory(memory)), other.name, other.colour)
            case "discard", card:
                slot.depict(faces.discarded, Card(card), self.view.discards.count(card))
                slot.setToolTip(names.about_card(Card(card)))
