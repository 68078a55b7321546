"""The kingdom's scene: `pieces` draws a view, and `animations` plays the events out."""

from collections.abc import Hashable, Iterator, Mapping

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.game import Event
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.actions import KingdomAction, Move, Point
from lanternwood.core.kingdom.components import Colour
from lanternwood.core.kingdom.view import Ask, View
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.scene import STAGE, Layer, Picture, Scene
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.scene.animations import Animations
from lanternwood.ui.games.kingdom.scene.pieces import Pieces
from lanternwood.ui.games.kingdom.scene.shapes import MAP
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.view_model import Avatar, ViewModel


class KingdomScene(Scene[View, KingdomAction]):
    board_area = MAP
    coach_area = QRectF(*layout.PLAYER_ROWS)

    def __init__(self, players: tuple[Avatar, ...]) -> None:
        super().__init__(players)
        self.setBackgroundBrush(QColor("#1b2231"))
        Picture("kingdom/map/surround", 1600, 900, self.board).setPos(STAGE.center())
        wings = Layer()
        self.addItem(wings)
        self.pieces = Pieces(self.board, wings, players)
        self._animations = Animations(self.pieces, self.discard)
        self._turns = 0
        self._laid_out: Mapping[Anchor, QGraphicsItem] = {}

    def draw(self, model: ViewModel[View, KingdomAction]) -> None:
        if not 0 <= model.view.turns - self._turns <= len(self.players):
            self.pieces.last_fight = self.pieces.last_spin = None  # a replay has jumped
        self._turns = model.view.turns
        self.pieces.players = model.players  # a seat can pass to a newcomer
        self.pieces.clear_choices()
        self.pieces.show(model.view, settled=True)
        self.pieces.map.explain(model.view, model.players)

    def notice(self, event: Event) -> None:
        match event:
            case events.Spun():
                self.pieces.last_spin = event
            case events.FightEnded(fight):
                self.pieces.last_fight = fight
                if fight.segment is not None:
                    self.pieces.last_spin = events.Spun(fight.lead, fight.segment, fight.colour)
            case events.Walked() | events.Leapt() | events.MemoryPlaced() | events.CardsChanged() | events.Crowned():
                self.pieces.last_fight = None

    def animate(self, event: Event, after: ViewModel[View, KingdomAction]) -> Iterator[Motion]:
        self.pieces.clear_choices()
        shown = self.pieces.view
        if shown.viewer != after.view.viewer:
            # The curtain has dropped, so the last hand must be gone before the first frame.
            backs = tuple((None,) * len(hand) for hand in shown.hands)
            self.pieces.show(replace(shown, viewer=after.view.viewer, hands=backs))
        return self._animations.of(event, after.view)

    def show_prompt(self, model: ViewModel[View, KingdomAction], step: Hashable, prompt: Prompt) -> None:
        view, realm = model.view, self.pieces.map
        self.pieces.clear_choices()
        self._laid_out = self.pieces.lay_out(prompt.tray) if prompt.tray else {}
        aimed = [each.action for each in prompt.choices if isinstance(each.action, Move | Point)]
        ask = view.question and view.question.ask
        realm.mark_points({aim.field: view.points_for(aim.field) for aim in aimed if ask == Ask.PLACE})
        moves = [aim.field for aim in aimed if isinstance(aim, Move) and ask != Ask.SHORT_WAY]
        far = {field for field in moves if view.way_to(field).leap is not None}
        realm.light({aim.field for aim in aimed} - far, far)

    def locate(self, anchor: Anchor) -> QGraphicsItem:
        match anchor:
            case "field", field:
                return self.pieces.map.spots[field]
            case "card", index:
                return self.pieces.hand.slots[index]
            case "seat", seat:
                return self.pieces.rows[seat]
            case "number", segment, colour:
                return self.pieces.spinner.numbers[segment, Colour(colour)]
            case ("spinner",):
                return self.pieces.spinner
            case ("discards",):
                return self.pieces.piles.discards
        return self._laid_out[anchor]

    def point_at(self, choice: Choice | None) -> None:
        view, realm = self.pieces.view, self.pieces.map
        match choice.action if choice else None:
            case Move(field):
                realm.preview(field, names.character(self.players[view.active].colour), view.way_to(field))
                self.pieces.fill_fight_panel(field)
            case Point(field) if view.question and view.question.memory:
                realm.preview(field, names.picture_of(view.question.memory))
            case Point(field) if view.question and view.question.ask == Ask.WIZARD:
                realm.preview(field, names.WIZARD)
            case _:
                realm.preview(None)
                self.pieces.fill_fight_panel()
