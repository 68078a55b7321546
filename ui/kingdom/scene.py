"""The kingdom's scene: `props` draws a view, `prompts` offers the choices, and `motions` plays the events out."""

from collections.abc import Hashable, Iterator

from msgspec.structs import replace
from PySide6.QtGui import QColor

from lanternwood.core.game import Event
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.actions import KingdomAction, Move, Point
from lanternwood.core.kingdom.view import Ask, View
from lanternwood.ui.board.choices import Choice, Prompt
from lanternwood.ui.board.motion import Motion
from lanternwood.ui.board.scene import STAGE, Layer, Picture, Scene
from lanternwood.ui.kingdom import layout, names
from lanternwood.ui.kingdom.motions import Motions
from lanternwood.ui.kingdom.prompts import Prompts
from lanternwood.ui.kingdom.props import Props
from lanternwood.ui.presentation import Player, Sight


class KingdomScene(Scene[View, KingdomAction]):
    board_area = layout.MAP
    coach_area = layout.LEDGER

    def __init__(self, players: tuple[Player, ...]) -> None:
        super().__init__(players)
        self.setBackgroundBrush(QColor("#1b2231"))
        Picture("kingdom/map/surround", 1600, 900, self.board).setPos(STAGE.center())
        wings = Layer()
        self.addItem(wings)
        self.props = Props(self.board, wings, players)
        self._motions = Motions(self.props, self.discard)
        self._turns = 0

    def draw(self, sight: Sight[View, KingdomAction]) -> None:
        if not 0 <= sight.view.turns - self._turns <= len(self.players):
            self.props.last_fight = self.props.last_spin = None  # a replay has jumped
        self._turns = sight.view.turns
        self.props.players = sight.players  # a seat can pass to a newcomer
        self.props.clear_choices()
        self.props.show(sight.view, settled=True)
        self.props.realm.explain(sight.view, sight.players)

    def notice(self, event: Event) -> None:
        match event:
            case events.Spun():
                self.props.last_spin = event
            case events.FightEnded(fight):
                self.props.last_fight = fight
                if fight.segment is not None:
                    self.props.last_spin = events.Spun(fight.lead, fight.segment, fight.colour)
            case events.Walked() | events.Leapt() | events.MemoryPlaced() | events.CardsChanged() | events.Crowned():
                self.props.last_fight = None

    def animate(self, event: Event, after: Sight[View, KingdomAction]) -> Iterator[Motion]:
        self.props.clear_choices()
        shown = self.props.view
        if shown.viewer != after.view.viewer:
            # The curtain has dropped, so the last hand must be gone before the first frame.
            backs = tuple((None,) * len(hand) for hand in shown.hands)
            self.props.show(replace(shown, viewer=after.view.viewer, hands=backs))
        return self._motions.of(event, after.view)

    def prompt(self, sight: Sight[View, KingdomAction], step: Hashable) -> Prompt:
        self.props.clear_choices()
        return Prompts(self.props, sight).at(step)

    def point_at(self, choice: Choice | None) -> None:
        view, realm = self.props.view, self.props.realm
        match choice.action if choice else None:
            case Move(field):
                realm.preview(field, names.character(self.players[view.active].colour), view.way_to(field))
                self.props.fill_slate(field)
            case Point(field) if view.question and view.question.memory:
                realm.preview(field, names.picture_of(view.question.memory))
            case Point(field) if view.question and view.question.ask == Ask.WIZARD:
                realm.preview(field, names.WIZARD)
            case _:
                realm.preview(None)
                self.props.fill_slate()
