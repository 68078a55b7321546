"""The kingdom's scene: `pieces` draws a view, and `animations` plays the events out."""

import dataclasses
from collections.abc import Hashable, Iterator, Mapping

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from lanternwood.core.game import Event
from lanternwood.core.kingdom.actions import KingdomAction, Move, Point
from lanternwood.core.kingdom.components import Box
from lanternwood.core.kingdom.view import Ask, View
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.picture import Ground
from lanternwood.ui.board.scene import Layer, Scene
from lanternwood.ui.games.kingdom import layout
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.scene.animations import Animations
from lanternwood.ui.games.kingdom.scene.map import BANNER_Z
from lanternwood.ui.games.kingdom.scene.pieces import Pieces
from lanternwood.ui.games.kingdom.scene.shapes import MAP
from lanternwood.ui.games.kingdom.steps import LiftedCard
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.view_model import Avatar

LIFTED_TILE = 1.35
SMALL = 0.8
"""Below this scale, the usual text on cards and in the feed is under 11 points."""


class KingdomScene(Scene[View, KingdomAction]):
    area = QRectF(*layout.STAGE)
    lists_players = True
    tools_area = QRectF(*layout.TOOLS)
    board_area = MAP
    glow_depth = BANNER_Z
    coach_area = QRectF(*layout.FEED)

    def __init__(self, board: Box, players: tuple[Avatar, ...]) -> None:
        super().__init__(players)
        self.setBackgroundBrush(QColor("#1b2231"))
        ground = Ground("kingdom/map/surround", 1600, 900, self.board)
        ground.setPos(self.area.center())
        wings = Layer()
        self.addItem(wings)
        self.pieces = Pieces(board, self.board, wings, len(players))
        self.layers = [ground, self.pieces.map.land, self.pieces.highlights.layer]
        self._animations = Animations(self.pieces, self.discard)
        self._laid_out: Mapping[Anchor, QGraphicsItem] = {}

    def draw(self, model: KingdomModel) -> None:
        self.pieces.clear_choices()
        self.pieces.show(model, settled=True)

    def animate(self, event: Event, after: KingdomModel) -> Iterator[Motion]:
        self.pieces.clear_choices()
        shown = self.pieces.view
        if shown.viewer != after.view.viewer:
            # The curtain has dropped, so the last hand must be gone before the first frame.
            backs = tuple((None,) * len(hand) for hand in shown.hands)
            covered = replace(shown, viewer=after.view.viewer, hands=backs)
            self.pieces.show(dataclasses.replace(self.pieces.model, view=covered, viewer=after.viewer))
        return self._animations.of(event, after.view)

    def show_prompt(self, model: KingdomModel, step: Hashable, prompt: Prompt) -> None:
        pieces, view = self.pieces, model.view
        pieces.clear_step()
        self._laid_out = pieces.lay_out(prompt.tray) if prompt.tray else {}
        pieces.hand.lift(step.index if isinstance(step, LiftedCard) else None)
        offered = {choice.at for choice in prompt.choices}
        for anchor, slot in self._laid_out.items():
            slot.setScale(LIFTED_TILE if anchor[0] == "stock" and anchor not in offered else 1)
        pieces.highlights.marks.show(prompt.marks)
        near, far = set(), set()
        on_foot = view.question is not None and view.question.ask != Ask.SHORT_WAY
        for choice in prompt.choices:
            match choice.at:
                case "field", field if (
                    on_foot and isinstance(choice.action, Move) and view.way_to(field).leap is not None
                ):
                    far.add(field)
                case "field", field:
                    near.add(field)
                case "seat", seat:
                    near.add(view.players[seat].field)
                    pieces.rows[seat].label(choice.label)
                    pieces.arena.hide()  # the helpers' figures can be clicked too
        if isinstance(step, LiftedCard):
            near |= {each.field for each in step.targets if isinstance(each, Move | Point)}
        pieces.highlights.light(near, far)

    def fit(self, scale: float, density: float) -> None:
        self.pieces.arena.prepare(scale * density)
        self.pieces.feed.use_large_print(scale < SMALL)
        self.pieces.hand.use_large_print(scale < SMALL)

    def locate(self, anchor: Anchor) -> QGraphicsItem:
        pieces = self.pieces
        match anchor:
            case "field", field:
                item: QGraphicsItem = pieces.map.spots[field]
            case "card", index:
                item = pieces.hand.slots[index]
            case "seat", seat:
                item = pieces.rows[seat]
            case "pawn", seat:
                item = pieces.map.figures[seat]
            case "trophies", seat:
                item = pieces.rows[seat].trophies
            case ("spinner",):
                item = pieces.arena.wheel
            case ("discards",):
                item = pieces.piles.discards
            case ("gauge",):
                item = pieces.piles.gauge
            case _:
                item = self._laid_out.get(anchor, pieces.satchel)
        return item

    def point_at(self, choice: Choice | None) -> None:
        self.pieces.highlights.preview(choice.preview if choice else None)
