"""How each event is seen to happen. Fights have their own file."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsObject

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.components import Card, Field, Memory
from lanternwood.core.kingdom.view import Challenge, View
from lanternwood.core.tuples import put
from lanternwood.ui.board.motion import NEXT_FRAME, Curve, fade, glide, grow, pause, together, tween, walk
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.names import signed
from lanternwood.ui.games.kingdom.scene import arena, faces, land
from lanternwood.ui.games.kingdom.scene import map as realm
from lanternwood.ui.games.kingdom.scene.fight_animations import FightAnimations
from lanternwood.ui.games.kingdom.scene.pieces import Pieces
from lanternwood.ui.games.kingdom.scene.shapes import MAP, around, centre
from lanternwood.ui.games.kingdom.scene.staging import Script, Staging, with_seat
from lanternwood.ui.games.kingdom.scene.wheel import Wheel
from lanternwood.ui.model.prompts import Tone
from lanternwood.ui.model.translation import listed, tr

T = TypeVar("T")
LIMELIGHT = MAP.center() - QPointF(0, 60)
SKY = QPointF(MAP.right() - 60, -50)
"""Where the Wizard and the Snowstorm come from, and go to."""


class Animations(Staging):
    def __init__(self, pieces: Pieces, discard: Callable[[QGraphicsObject], None]) -> None:
        super().__init__(pieces, discard)
        self._fights = FightAnimations(pieces, discard)

    def of(self, event: Event, after: View) -> Script:
        yield from self._figures(event)
        yield from self._cards(event, after)
        yield from self._tiles(event)
        yield from self._fights.of(event, after)
        yield from self._evils(event)
        yield from self._finale(event, after)
        yield NEXT_FRAME

    def _figures(self, event: Event) -> Script:
        figures = self._pieces.map.figures
        match event:
            case events.TurnBegan(seat):
                self._note(active=seat)
            case events.TurnSkipped(seat):
                yield from self._float(seat, "z z z", "plain", figures[seat].scenePos() - QPointF(0, 70))
            case events.Walked(seat, path) if len(path) > 1:
                steps = [centre(self._pieces.view.board, field) - QPointF(0, 8) for field in path[1:-1]]
                yield walk(figures[seat], [*steps, self._footing(seat, path[-1])], 190, 10)
                self._note_seat(seat, field=path[-1])
            case events.Leapt(seat, field) | events.Joined(seat, field):
                yield from self._leap(seat, field)
            case events.SentToCamp(seat):
                yield from self._leap(seat, self._pieces.view.camp)
            case events.Scored(seat, points, source):
                score = self._pieces.rows[seat].score_place()
                yield from self._float(seat, signed(points), "good" if points > 0 else "bad", score)
                before = self._pieces.view.players[seat].points
                self._note_seat(seat, points=put(before, source, before[source] + points))

    def _finale(self, event: Event, after: View) -> Script:
        match event:
            case events.MineEmptied():
                text = tr("The Wizard’s power is broken. This is the last turn!")
                yield from self._proclaim((names.MINE,), tr("The Mine is empty"), text, 1700)
            case events.LastRoundBegan() if any(player.memories for player in self._pieces.view.players):
                text = tr("Everyone places the Memory tiles they have left.")
                yield from self._proclaim((names.FLAG,), tr("Last round!"), text, 1400)
            case events.Crowned(winners):
                yield from self._restore()
                self._note(question=None)
                players = [self._pieces.model.players[seat] for seat in winners]
                pictures = (names.CROWN, *(names.character(player.colour) for player in players))
                title = tr("The Crown goes to $names!", names=listed(player.name for player in players))
                yield from self._proclaim(pictures, title, names.points(after.players[winners[0]].score), 2200)

    def _cards(self, event: Event, after: View) -> Script:
        pieces, piles = self._pieces, self._pieces.piles
        match event:
            case events.Drew(seat):
                held = pieces.view.hands[seat]
                yield from self._fly(names.CARD_BACK, piles.deck.scenePos(), self._hand_of(seat), 260)
                drawn = next(iter(Counter(after.hands[seat]) - Counter(held)), None)
                self._note_hand(seat, (*held, drawn))
            case events.DrewEvil(_, card):
                yield from self._parade(card, piles.deck.scenePos(), 1500)
            case events.CardPlayed(seat, card):
                self._note_hand(seat, _without(pieces.view.hands[seat], card))
                yield from self._parade(card, self._hand_of(seat), 450 if pieces.view.fight else 700)
            case events.Discarded(seat, cards):
                for card in cards:
                    self._note_hand(seat, _without(pieces.view.hands[seat], card))
                    yield from self._fly(names.picture_of(card), self._hand_of(seat), piles.discards.scenePos(), 300)
                    self._note(discards=(*pieces.view.discards, card))
            case events.CardTaken(seat, card):
                yield from self._fly(names.picture_of(card), piles.discards.scenePos(), self._hand_of(seat), 600)
                self._note_hand(seat, (*pieces.view.hands[seat], card if card in after.hands[seat] else None))
            case events.Declined(lead, _):
                self._note_hand(lead, after.hands[lead])
            case events.Reshuffled():
                self._note(discards=())
                yield from self._fly(names.CARD_BACK, piles.discards.scenePos(), piles.deck.scenePos(), 400)

    def _tiles(self, event: Event) -> Script:
        pieces, view = self._pieces, self._pieces.view
        match event:
            case events.TileTurned(field, tile):
                spot = pieces.map.spots[field]
                yield tween(160, 1, 0.05, lambda width: spot.setTransform(QTransform.fromScale(width, 1)))
                self._note(challenges=put(view.challenges, field, Challenge(tile.back, tile)))
                yield tween(160, 0.05, 1, lambda width: spot.setTransform(QTransform.fromScale(width, 1)))
            case events.TileMoved(origin, field) if moved := view.challenges[origin]:
                self._note(challenges=put(view.challenges, origin, None))
                yield from self._fly(moved.face or names.tile_picture(moved.back), self._at(origin), self._at(field))
                self._note(challenges=put(pieces.view.challenges, field, moved))
            case events.TileReturned(seat, tile, field):
                self._note_seat(seat, trophies=_without(view.players[seat].trophies, tile))
                yield from self._fly(tile, pieces.rows[seat].trophy_place(), self._at(field))
                self._note(challenges=put(view.challenges, field, Challenge(tile.back, tile)))
            case events.AnimalBought(seat, animal):
                home = pieces.rows[seat].portrait_place()
                yield from self._fly(names.picture_of(animal), self._at(view.temple), home)
                self._note_seat(seat, animal=animal)
            case events.Dug(seat, count):
                owner = view.players[seat]
                turned = (*owner.face_down, *owner.trophies[:count])
                self._note_seat(seat, trophies=owner.trophies[count:], face_down=turned)
            case events.MemoryDrawn(seat, memory):
                self._note(memories_left=view.memories_left - 1)
                yield from self._fly(names.picture_of(memory), self._at(view.board.mine), self._stock_of(seat))
                self._note_seat(seat, memories=(*view.players[seat].memories, memory))
            case events.Swapped(seat, gave, other, took):
                for memory, giver, taker in ((gave, seat, other), (took, other, seat)):
                    self._note_seat(giver, memories=_without(pieces.view.players[giver].memories, memory))
                    yield from self._fly(names.picture_of(memory), self._stock_of(giver), self._stock_of(taker), 400)
                    self._note_seat(taker, memories=(*pieces.view.players[taker].memories, memory))
            case events.MemoryPlaced(seat, memory, field):
                self._note_seat(seat, memories=_without(view.players[seat].memories, memory))
                yield from self._fly(names.picture_of(memory), self._stock_of(seat), self._at(field), 400)
                placed = put(view.placed, field, memory)
                pieces.map.lay_tiles(replace(pieces.view, placed=placed))
                yield from self._bloom(field, placed)

    def _evils(self, event: Event) -> Script:
        pieces, view = self._pieces, self._pieces.view
        match event:
            case events.Spun(_, segment, None):
                yield from self._send_the_wizard(segment)
            case events.WizardMoved(field) if field != view.wizard:
                start = SKY if view.wizard is None else pieces.map.wizard.scenePos()
                pieces.map.wizard.hide()
                landing = realm.standing_place(replace(view, wizard=field), field, None)
                yield from self._fly(names.WIZARD, start, pieces.map.parent.mapToScene(landing), 600)
                self._note(wizard=field)
            case events.WizardLeft():
                pieces.map.wizard.hide()
                yield from self._fly(names.WIZARD, pieces.map.wizard.scenePos(), SKY, 600)
                self._note(wizard=None)
            case events.StormLaid(field, _):
                yield from self._fly(names.STORM, SKY, self._at(field))
                self._note(storm=field)
            case events.StormLifted():
                pieces.map.storm.hide()
                yield from self._fly(names.STORM, pieces.map.storm.scenePos(), SKY)
                self._note(storm=None)

    def _leap(self, seat: Seat, field: Field) -> Script:
        yield glide(self._pieces.map.figures[seat], self._footing(seat, field), 550, 70)
        self._note_seat(seat, field=field)

    def _send_the_wizard(self, segment: int) -> Script:
        wheel = Wheel(self._pieces.wings, MAP.center())
        wheel.show_cities(self._pieces.view.board, None)
        wheel.setScale(0.1)
        yield grow(wheel, 0.7, 140)
        yield wheel.spin(segment, 520)
        wheel.show_cities(self._pieces.view.board, segment)
        yield pause(260)
        self._discard(wheel)

    def _parade(self, card: Card, start: QPointF, ms: float) -> Script:
        """Hold a card up over the map, for all to read."""
        shown = self._passing(faces.HELD_UP, self._pieces.wings, start)
        shown.depict(faces.held_up, card)
        shown.setScale(0.2)
        yield together(glide(shown, LIMELIGHT, 250), grow(shown, 1, 250))
        yield pause(ms)
        onward = arena.SUMS.center() if self._pieces.view.fight else self._pieces.piles.discards.scenePos()
        yield together(glide(shown, onward, 220), grow(shown, 0.2, 220, Curve.InQuad))
        self._discard(shown)

    def _float(self, seat: Seat, text: str, tone: Tone, end: QPointF) -> Script:
        """A few characters rise from the seat's figure, and fly to where they count."""
        start = self._pieces.map.figures[seat].scenePos() - QPointF(0, 14)
        start.setY(max(start.y(), 50))
        label = self._passing(around(72, 40), self._pieces.wings, start)
        label.depict(faces.label, text, tone)
        yield glide(label, start - QPointF(0, 28), 260)
        yield glide(label, end, 320)
        self._discard(label)

    def _bloom(self, field: Field, placed: tuple[Memory | None, ...]) -> Script:
        colour = self._passing(land.bloom_area(self._pieces.view.board, field), self._pieces.map.parent, QPointF())
        colour.setZValue(realm.BLOOM_Z)
        colour.depict(land.paint_bloom, self._pieces.view.board)
        colour.setOpacity(0)
        yield fade(colour, 1, 450)
        self._note(placed=placed)
        yield pause(150)  # the land takes on the colour beneath it
        self._discard(colour)

    def _restore(self) -> Script:
        """Colour runs outwards from the Mine over the whole kingdom."""
        painted = self._pieces.map.land
        board = self._pieces.view.board
        springs = [field for field, (q, r) in enumerate(board.hexes) if q % 2 == r % 2 == 0]
        for field in sorted(springs, key=lambda field: (centre(board, field) - MAP.center()).manhattanLength()):
            painted.remember(painted.remembered | {field})
            yield pause(60)

    def _footing(self, seat: Seat, field: Field) -> QPointF:
        return realm.standing_place(with_seat(self._pieces.view, seat, field=field), field, seat)

    def _stock_of(self, seat: Seat) -> QPointF:
        return self._pieces.rows[seat].stock_place()

    def _hand_of(self, seat: Seat) -> QPointF:
        hand = self._pieces.hand
        if seat != hand.seat or not hand.isVisible():
            return self._pieces.rows[seat].scenePos()
        return hand.slots[min(len(hand.cards), len(hand.slots) - 1)].scenePos()


def _without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """In a hand seen from the back, any card will do."""
    index = things.index(thing) if thing in things else len(things) - 1
    return things[:index] + things[index + 1 :]
