"""How each event is seen to happen. Fights have their own file."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.components import HAND, Card, Field
from lanternwood.core.kingdom.view import Challenge
from lanternwood.core.tuples import put
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import arena, faces, wheel
from lanternwood.ui.games.kingdom.diagram import map as realm
from lanternwood.ui.games.kingdom.diagram.player_rows import PORTRAIT, SCORE, STOCK, TROPHIES
from lanternwood.ui.games.kingdom.fight_beats import FightBeats, with_seat
from lanternwood.ui.games.kingdom.hand import HeldCard, holder
from lanternwood.ui.games.kingdom.layout import Depth
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.storyboard import spin
from lanternwood.ui.model.beats import Beats, change, move, overshoot, speed_up, walk
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite
from lanternwood.ui.model.geometry import around
from lanternwood.ui.model.prompts import Anchor, Tone
from lanternwood.ui.model.shapes import enlarged
from lanternwood.ui.model.translation import listed, tr

T = TypeVar("T")
DECK, DISCARDS = ("deck",), ("discards",)
LIMELIGHT = Sprite(("limelight",), (), Pose(*layout.MAP.centre.moved(0, -60)), FOREGROUND)
SUMS = Sprite(("sums",), (), Pose(*arena.SUMS.centre), FOREGROUND)


class KingdomBeats(FightBeats):
    def __init__(self, before: KingdomModel, after: KingdomModel) -> None:
        super().__init__(before, after)
        self.board = self.view.board
        if self.view.viewer != self.after.viewer:  # the curtain has dropped: the last hand goes before anything moves
            self.note(viewer=self.after.viewer, hands=tuple((None,) * len(hand) for hand in self.view.hands))

    def note_hand(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        self.note(hands=put(self.view.hands, seat, tuple(cards)))

    def of(self, event: Event) -> Beats:
        for part in (self._figures, self._cards, self._tiles, self.fights, self._evils, self._finale):
            yield from part(event)
        yield self.end()

    def _figures(self, event: Event) -> Beats:
        match event:
            case events.TurnBegan(seat):
                self.note(active=seat)
            case events.TurnSkipped(seat):
                yield from self._float(seat, "z z z", "plain", None)
            case events.Walked(seat, path) if len(path) > 1:
                steps = [layout.centre(self.board, field).moved(0, -8) for field in path[1:-1]]
                start, end = self._way(seat, path[-1])
                yield self.play(190 * (len(path) - 1), walk(("pawn", seat), start, [*steps, end.at]))
                self.note_seat(seat, field=path[-1])
            case events.Leapt(seat, field) | events.Joined(seat, field):
                yield from self._leap(seat, field)
            case events.SentToCamp(seat):
                yield from self._leap(seat, self.view.camp)
            case events.Scored(seat, points, source):
                yield from self._float(
                    seat, names.signed(points), "good" if points > 0 else "bad", ("seat", seat, SCORE)
                )
                before = self.view.players[seat].points
                self.note_seat(seat, points=put(before, source, before[source] + points))

    def _cards(self, event: Event) -> Beats:
        hands, after = self.view.hands, self.after
        match event:
            case events.Drew(seat):
                yield from self.fly(names.CARD_BACK, DECK, self._hand_of(seat), 260)
                self.note_hand(
                    seat, (*hands[seat], next(iter(Counter(after.hands[seat]) - Counter(hands[seat])), None))
                )
            case events.DrewEvil(_, card):
                yield from self._parade(card, DECK, 1500)
            case events.CardPlayed(seat, card):
                self.note_hand(seat, _without(hands[seat], card))
                yield from self._parade(card, self._hand_of(seat), 450 if self.view.fight else 700)
            case events.Discarded(seat, cards):
                for card in cards:
                    self.note_hand(seat, _without(self.view.hands[seat], card))
                    yield from self.fly(names.picture_of(card), self._hand_of(seat), DISCARDS, 300)
                    self.note(discards=(*self.view.discards, card))
            case events.CardTaken(seat, card):
                yield from self.fly(names.picture_of(card), DISCARDS, self._hand_of(seat), 600)
                self.note_hand(seat, (*hands[seat], card if card in after.hands[seat] else None))
            case events.Declined(lead, seat):
                yield from self._float(seat, tr("No"), "bad", None)
                self.note_hand(lead, after.hands[lead])
            case events.Reshuffled():
                self.note(discards=())
                yield from self.fly(names.CARD_BACK, DISCARDS, DECK, 400)

    def _tiles(self, event: Event) -> Beats:
        view = self.view
        match event:
            case events.TileTurned(field, tile):
                self.look_at(field)
                flat = Pose(*layout.centre(self.board, field), Depth.FIELD)
                yield self.play(160, move(("field", field), flat, flat._replace(breadth=0.05)))
                self.note(challenges=put(view.challenges, field, Challenge(tile.back, tile)))
                yield self.play(160, move(("field", field), flat._replace(breadth=0.05), flat))
            case events.TileMoved(origin, field) if moved := view.challenges[origin]:
                self.note(challenges=put(view.challenges, origin, None))
                yield from self.fly(moved.face or names.tile_picture(moved.back), ("field", origin), ("field", field))
                self.note(challenges=put(self.view.challenges, field, moved))
            case events.TileReturned(seat, tile, field):
                self.note_seat(seat, trophies=_without(view.players[seat].trophies, tile))
                yield from self.fly(tile, ("seat", seat, TROPHIES), ("field", field))
                self.note(challenges=put(view.challenges, field, Challenge(tile.back, tile)))
            case events.AnimalBought(seat, animal):
                yield from self.fly(names.picture_of(animal), ("field", view.temple), ("seat", seat, PORTRAIT))
                self.note_seat(seat, animal=animal)
            case events.Dug(seat, count):
                owner = view.players[seat]
                turned = (*owner.face_down, *owner.trophies[:count])
                self.note_seat(seat, trophies=owner.trophies[count:], face_down=turned)
            case events.MemoryDrawn(seat, memory):
                self.note(memories_left=view.memories_left - 1)
                yield from self.fly(names.picture_of(memory), ("field", self.board.mine), ("seat", seat, STOCK))
                self.note_seat(seat, memories=(*view.players[seat].memories, memory))
            case events.Swapped(seat, gave, other, took):
                for memory, giver, taker in ((gave, seat, other), (took, other, seat)):
                    self.note_seat(giver, memories=_without(self.view.players[giver].memories, memory))
                    yield from self.fly(names.picture_of(memory), ("seat", giver, STOCK), ("seat", taker, STOCK), 400)
                    self.note_seat(taker, memories=(*self.view.players[taker].memories, memory))
            case events.MemoryPlaced(seat, memory, field):
                self.note_seat(seat, memories=_without(view.players[seat].memories, memory))
                yield from self.fly(names.picture_of(memory), ("seat", seat, STOCK), ("field", field), 400)
                self.add(bloom := realm.bloom(self.board, field), realm.memory_tile(self.board, field, memory))
                yield self.play(450, move(bloom.key, bloom.pose._replace(opacity=0), bloom.pose))
                self.note(placed=put(view.placed, field, memory))
                self.hide(("memory",))
                yield self.play(150)  # the land takes on the colour beneath it

    def _evils(self, event: Event) -> Beats:
        view = self.view
        match event:
            case events.Spun(_, segment, None):
                yield from self._send_the_wizard(segment)
            case events.WizardMoved(field) if field != view.wizard:
                start = realm.SKY if view.wizard is None else realm.wizard(view, view.wizard)
                yield from self._sweep(start, realm.wizard(replace(view, wizard=field), field), field, 600)
                self.note(wizard=field)
            case events.WizardLeft() if view.wizard is not None:
                yield from self._sweep(realm.wizard(view, view.wizard), realm.SKY, view.wizard, 600)
                self.note(wizard=None)
            case events.StormLaid(field, _):
                yield from self._sweep(realm.SKY, realm.storm(self.board, field), field, 500)
                self.note(storm=field)
            case events.StormLifted() if view.storm is not None:
                yield from self._sweep(realm.storm(self.board, view.storm), realm.SKY, view.storm, 500)
                self.note(storm=None)

    def _finale(self, event: Event) -> Beats:
        match event:
            case events.MineEmptied():
                text = tr("The Wizard’s power is broken. This is the last turn!")
                yield from self.proclaim((names.MINE,), tr("The Mine is empty"), text, 1700)
            case events.LastRoundCalled(seat):
                yield from self.call_the_last_round(self.model.players[seat].name)
            case events.MineClosed():
                self.note(memories_left=0)
                yield from self.proclaim((names.MINE,), tr("The Mine is closed"), tr("The last round is over."), 1700)
            case events.LastRoundBegan() if any(player.memories for player in self.view.players):
                text = tr("Everyone places the Memory tiles they have left.")
                yield from self.proclaim((names.FLAG,), tr("Place your last tiles!"), text, 1400)
            case events.Crowned(winners):
                self.note(question=None)
                yield from self.bring_back_the_colours(realm.remembered(self.view))
                players = [self.model.players[seat] for seat in winners]
                pictures = (names.CROWN, *(names.character(player.colour) for player in players))
                title = tr("The Crown goes to $names!", names=listed(player.name for player in players))
                yield from self.proclaim(pictures, title, names.points(self.after.players[winners[0]].score), 2200)

    def _way(self, seat: Seat, field: Field) -> tuple[Pose, Pose]:
        self.look_at(self.view.players[seat].field, field)
        start, end = (realm.pawn_pose(view, seat) for view in (self.view, with_seat(self.view, seat, field=field)))
        return start._replace(depth=Depth.MARK), end

    def _leap(self, seat: Seat, field: Field) -> Beats:
        yield self.play(550, move(("pawn", seat), *self._way(seat, field), arc=70))
        self.note_seat(seat, field=field)
        self.release()

    def _sweep(self, start: Sprite, end: Sprite, field: Field, ms: float) -> Beats:
        """The Wizard or the Snowstorm, from or to the sky."""
        self.look_at(field)
        self.add(threat := end if end.shapes else start)
        yield self.play(ms, move(threat.key, start.pose, end.pose._replace(depth=Depth.MARK), arc=50))

    def _send_the_wizard(self, segment: int) -> Beats:
        spinner = self.passing("compass", wheel.cities(self.board, None), Pose(*layout.MAP.centre, scale=0.7))
        self.add(wheel.arrow(spinner.key, None))
        yield self.play(140, move(spinner.key, spinner.pose._replace(scale=0.1), spinner.pose, overshoot))
        yield self.play(520, spin(spinner.key, segment))
        self.add(spinner._replace(shapes=wheel.cities(self.board, segment)))
        yield self.play(260)

    def _parade(self, card: Card, start: Anchor, ms: float) -> Beats:
        """Hold a card up over the map, for all to read."""
        self.add(LIMELIGHT, SUMS)
        shown = self.passing("held_up", enlarged(faces.wide_card(HeldCard(card)), 1.6))
        rising = move(shown.key, shown.pose._replace(scale=0.2), shown.pose._replace(along=1))
        yield self.play(250, rising._replace(route=(start, LIMELIGHT.key)))
        yield self.play(ms)
        onward = LIMELIGHT.key, SUMS.key if self.view.fight else DISCARDS
        yield self.play(220, change(shown, speed_up, scale=0.2, along=1)._replace(route=onward))
        self.release()

    def _float(self, seat: Seat, text: str, tone: Tone, goal: Anchor | None) -> Beats:
        """A few characters rise from the seat's figure, and fly to where they count."""
        self.look_at(self.view.players[seat].field)
        pawn, drop = ("pawn", seat), max(64 - realm.pawn_pose(self.view, seat).y, 0)
        label = self.passing("label", faces.label(around(72, 40), text, tone), Pose(0, drop - 14))
        risen = label.pose._replace(y=drop - 42)
        yield self.play(260, move(label.key, label.pose, risen)._replace(route=(pawn, pawn)))
        end = risen._replace(y=0 if goal else drop - 70, along=1)
        yield self.play(320, move(label.key, risen, end)._replace(route=(pawn, goal or pawn)))

    def _hand_of(self, seat: Seat) -> Anchor:
        if seat != holder(self.model) or self.model.big_screen:
            return "seat", seat
        return "hand", min(len(self.view.hands[seat]), HAND - 1)


def _without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """In a hand seen from the back, any card will do."""
    index = things.index(thing) if thing in things else len(things) - 1
    return things[:index] + things[index + 1 :]
