"""How each event is seen to happen.

A motion ends by writing its event's fact into the view that is shown, so that the next one starts from there.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.components import Card, Field, Tile, box
from lanternwood.core.kingdom.view import Challenge, View
from lanternwood.core.tuples import put
from lanternwood.ui.board.animator import FRAME_MS
from lanternwood.ui.board.cached_item import CachedItem
from lanternwood.ui.board.motion import Curve, Motion, fade, glide, grow, pause, together, tween, walk
from lanternwood.ui.board.painting import picture, pill
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.names import signed
from lanternwood.ui.games.kingdom.scene import faces, land, player_rows
from lanternwood.ui.games.kingdom.scene import map as realm
from lanternwood.ui.games.kingdom.scene.pieces import Pieces
from lanternwood.ui.games.kingdom.scene.shapes import MAP, around, centre
from lanternwood.ui.kit import theme

T = TypeVar("T")
Script = Iterator[Motion]
LIMELIGHT = MAP.center() - QPointF(0, 40)


class Animations:
    def __init__(self, pieces: Pieces, discard: Callable[[QGraphicsObject], None]) -> None:
        self._pieces, self._discard = pieces, discard

    def of(self, event: Event, after: View) -> Script:
        yield from self._figures(event)
        yield from self._cards(event, after)
        yield from self._tiles(event)
        yield from self._fights(event, after)
        yield from self._evils(event)
        yield pause(FRAME_MS)  # what this event repaints gets a frame of its own, apart from the next event's

    def _figures(self, event: Event) -> Script:
        figures = self._pieces.map.figures
        match event:
            case events.TurnBegan(seat):
                self._note(active=seat)
            case events.TurnSkipped(seat):
                yield from self._float(seat, "z z z", theme.WATER)
            case events.Walked(seat, path) if len(path) > 1:
                steps = [centre(field) - QPointF(0, 5) for field in path[1:-1]]
                yield walk(figures[seat], [*steps, self._footing(seat, path[-1])], 190, 10)
                self._note_seat(seat, field=path[-1])
            case events.Leapt(seat, field) | events.Joined(seat, field):
                yield from self._leap(seat, field)
            case events.SentToCamp(seat):
                yield from self._leap(seat, self._pieces.view.camp)
            case events.Scored(seat, points, source):
                yield from self._float(seat, signed(points), theme.PINE if points > 0 else theme.BERRY)
                before = self._pieces.view.players[seat].points
                self._note_seat(seat, points=put(before, source, before[source] + points))
            case events.Crowned(winners):
                yield from self._restore()
                for seat in winners:
                    head = figures[seat].scenePos() - QPointF(0, 30)
                    yield from self._fly(names.CROWN, self._pieces.piles.crown.scenePos(), head, 700)
                self._note(question=None)
                yield pause(700)

    def _cards(self, event: Event, after: View) -> Script:
        pieces, piles = self._pieces, self._pieces.piles
        match event:
            case events.Drew(seat):
                held = pieces.view.hands[seat]
                yield from self._fly(names.CARD_BACK, piles.deck.scenePos(), self._hand_of(seat), 320)
                drawn = next(iter(Counter(after.hands[seat]) - Counter(held)), None)
                self._note_hand(seat, (*held, drawn))
            case events.DrewEvil(_, card):
                yield from self._parade(card, piles.deck.scenePos(), 1500)
            case events.CardPlayed(seat, card):
                self._note_hand(seat, _without(pieces.view.hands[seat], card))
                yield from self._parade(card, self._hand_of(seat), 650)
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
                yield from self._fly(tile, pieces.rows[seat].place_of(player_rows.TROPHIES_X), self._at(field))
                self._note(challenges=put(view.challenges, field, Challenge(tile.back, tile)))
            case events.AnimalBought(seat, animal):
                home = pieces.rows[seat].place_of(player_rows.ANIMAL_X)
                yield from self._fly(names.picture_of(animal), self._at(view.temple), home)
                self._note_seat(seat, animal=animal)
            case events.Dug(seat, count):
                owner = view.players[seat]
                turned = (*owner.face_down, *owner.trophies[:count])
                self._note_seat(seat, trophies=owner.trophies[count:], face_down=turned)
            case events.MemoryDrawn(seat, memory):
                self._note(memories_left=view.memories_left - 1)
                yield from self._fly(names.picture_of(memory), self._at(box().mine), self._stock_of(seat))
                self._note_seat(seat, memories=(*view.players[seat].memories, memory))
            case events.Swapped(seat, gave, other, took):
                for memory, giver, taker in ((gave, seat, other), (took, other, seat)):
                    self._note_seat(giver, memories=_without(pieces.view.players[giver].memories, memory))
                    yield from self._fly(names.picture_of(memory), self._stock_of(giver), self._stock_of(taker), 400)
                    self._note_seat(taker, memories=(*pieces.view.players[taker].memories, memory))
            case events.MemoryPlaced(seat, memory, field):
                self._note_seat(seat, memories=_without(view.players[seat].memories, memory))
                yield from self._fly(names.picture_of(memory), self._stock_of(seat), self._at(field), 400)
                placed = replace(pieces.view, placed=put(view.placed, field, memory))
                pieces.map.lay_tiles(placed)
                yield from self._bloom(field)
                pieces.show(placed)

    def _fights(self, event: Event, after: View) -> Script:
        pieces, fight = self._pieces, self._pieces.view.fight
        match event:
            case events.FightBegan(begun):
                self._note(fight=begun)
            case events.Spun(_, segment, colour):
                yield pieces.spinner.spin(segment, 1300 if colour else 800)
                self._note(fight=replace(fight, segment=segment) if fight and colour else None)
                yield pause(350 if colour else 200)
            case events.FightEnded(ended):
                self._note(fight=None, arrival=None)
                yield pause(900)
                if ended.won and ended.tile:
                    self._note(challenges=put(pieces.view.challenges, ended.field, None))
                    home = pieces.rows[ended.lead].place_of(player_rows.TROPHIES_X)
                    yield from self._fly(ended.tile, self._at(ended.field), home)
                    self._note_seat(ended.lead, trophies=after.players[ended.lead].trophies)

    def _evils(self, event: Event) -> Script:
        pieces, view = self._pieces, self._pieces.view
        wizard_waits, storm_waits = pieces.piles.wizard.scenePos(), pieces.piles.storm.scenePos()
        match event:
            case events.WizardMoved(field) if field != view.wizard:
                start = wizard_waits if view.wizard is None else pieces.map.wizard.scenePos()
                pieces.map.wizard.hide()
                landing = realm.standing_place(replace(view, wizard=field), field, None)
                yield from self._fly(names.WIZARD, start, pieces.map.board.mapToScene(landing), 600)
                self._note(wizard=field)
            case events.WizardLeft():
                pieces.map.wizard.hide()
                yield from self._fly(names.WIZARD, pieces.map.wizard.scenePos(), wizard_waits, 600)
                self._note(wizard=None)
            case events.StormLaid(field, _):
                yield from self._fly(names.STORM, storm_waits, self._at(field))
                self._note(storm=field)
            case events.StormLifted():
                pieces.map.storm.hide()
                yield from self._fly(names.STORM, pieces.map.storm.scenePos(), storm_waits)
                self._note(storm=None)

    def _leap(self, seat: Seat, field: Field) -> Script:
        yield glide(self._pieces.map.figures[seat], self._footing(seat, field), 550, 70)
        self._note_seat(seat, field=field)

    def _fly(self, thing: str | Tile, start: QPointF, end: QPointF, ms: float = 500) -> Script:
        flier = self._passing(around(56), self._pieces.wings, start)
        if isinstance(thing, Tile):
            flier.depict(faces.challenge, thing.back, thing)
        else:
            flier.depict(picture, thing)
        yield glide(flier, end, ms, 50)
        self._discard(flier)

    def _parade(self, card: Card, start: QPointF, ms: float) -> Script:
        """Hold a card up over the map, for all to read."""
        shown = self._passing(faces.WIDE_CARD, self._pieces.wings, start)
        shown.depict(faces.wide_card, card)
        shown.setScale(0.3)
        yield together(glide(shown, LIMELIGHT, 300), grow(shown, 1, 300))
        yield pause(ms)
        onward = (
            QRectF(*layout.FIGHT_PANEL).center() if self._pieces.view.fight else self._pieces.piles.discards.scenePos()
        )
        yield together(glide(shown, onward, 280), grow(shown, 0.2, 280, Curve.InQuad))
        self._discard(shown)

    def _float(self, seat: Seat, text: str, fill: str) -> Script:
        start = self._pieces.map.figures[seat].scenePos() - QPointF(0, 14)
        start.setY(max(start.y(), 60))
        label = self._passing(around(60, 32), self._pieces.wings, start)
        label.depict(pill, text, fill)
        yield glide(label, start - QPointF(0, 34), 450)
        yield together(glide(label, start - QPointF(0, 44), 200), fade(label, 0, 200))
        self._discard(label)

    def _bloom(self, field: Field) -> Script:
        colour = self._passing(land.bloom_area(field), self._pieces.map.board, QPointF())
        colour.setZValue(realm.BLOOM_Z)
        colour.depict(land.paint_bloom)
        colour.setOpacity(0)
        yield fade(colour, 1, 600)
        self._discard(colour)

    def _restore(self) -> Script:
        """Colour runs outwards from the Mine over the whole kingdom."""
        painted = self._pieces.map.land
        springs = [field for field, (q, r) in enumerate(box().hexes) if q % 2 == r % 2 == 0]
        for field in sorted(springs, key=lambda field: (centre(field) - MAP.center()).manhattanLength()):
            painted.remember(painted.remembered | {field})
            yield pause(60)

    def _passing(self, area: QRectF, parent: QGraphicsItem, start: QPointF) -> CachedItem:
        item = CachedItem(area, parent, start)
        item.setZValue(100)
        return item

    def _at(self, field: Field) -> QPointF:
        return self._pieces.map.spots[field].scenePos()

    def _footing(self, seat: Seat, field: Field) -> QPointF:
        return realm.standing_place(_with_seat(self._pieces.view, seat, field=field), field, seat)

    def _stock_of(self, seat: Seat) -> QPointF:
        return self._pieces.rows[seat].place_of(player_rows.MEMORIES_X)

    def _hand_of(self, seat: Seat) -> QPointF:
        hand = self._pieces.hand
        if seat != hand.seat:
            return self._pieces.rows[seat].scenePos()
        return hand.slots[min(len(hand.cards), len(hand.slots) - 1)].scenePos()

    def _note(self, **facts: object) -> None:
        self._pieces.show(replace(self._pieces.view, **facts))

    def _note_seat(self, seat: Seat, **facts: object) -> None:
        self._pieces.show(_with_seat(self._pieces.view, seat, **facts))

    def _note_hand(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        self._note(hands=put(self._pieces.view.hands, seat, tuple(cards)))


def _with_seat(view: View, seat: Seat, **facts: object) -> View:
    return replace(view, players=put(view.players, seat, replace(view.players[seat], **facts)))


def _without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """In a hand seen from the back, any card will do."""
    index = things.index(thing) if thing in things else len(things) - 1
    return things[:index] + things[index + 1 :]
