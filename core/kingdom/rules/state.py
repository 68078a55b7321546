"""The whole truth about a game, and the means by which the rules get from one state to the next."""

from typing import Any

from msgspec.structs import astuple, replace

from lanternwood.core.chance import Chance
from lanternwood.core.game import Event, Seat, Told
from lanternwood.core.kingdom.components import Card, Field, Memory, Tile
from lanternwood.core.kingdom.events import Scored, Spun, WizardLeft
from lanternwood.core.kingdom.position.position import Challenge, Position, Source, Step
from lanternwood.core.tuples import put


class Truth(Position):
    """The position and its secrets. Piles are drawn from the front."""

    hands: tuple[tuple[Card, ...], ...] = ()
    draw_pile: tuple[Card, ...] = ()
    memory_pile: tuple[Memory, ...] = ()
    faces: tuple[Tile | None, ...] = ()
    """By field, the face of the Challenge there, whichever way up it lies."""


class State(Truth, frozen=True):  # type: ignore[misc]  # msgspec can freeze a subclass, which dataclasses cannot
    """The game between two actions. Neither it nor anything in it can change."""


_FACTS = len(State.__struct_fields__)


class Tale(Truth, kw_only=True):
    """One action as it unfolds: a copy of the state for the rules to change, and the events told so far."""

    chance: Chance
    told: list[Told]

    @classmethod
    def following(cls, state: State, chance: Chance) -> "Tale":
        return cls(*astuple(state), chance=chance, told=[])

    def ending(self) -> tuple[State, list[Told]]:
        return State(*astuple(self)[:_FACTS]), self.told

    def tell(self, event: Event) -> None:
        """To everyone: no event of this game holds a secret."""
        self.told.append(Told(event, None))

    def then(self, *steps: Step) -> None:
        """These come next, in this order, before whatever was waiting."""
        self.steps = steps + self.steps

    def change_player(self, seat: Seat, **facts: Any) -> None:
        self.players = put(self.players, seat, replace(self.players[seat], **facts))

    def change_hand(self, seat: Seat, hand: tuple[Card, ...]) -> None:
        self.hands = put(self.hands, seat, hand)

    def score(self, seat: Seat, points: int, source: Source) -> None:
        player = self.players[seat]
        if points := max(points, -player.score):  # K1
            self.change_player(seat, points=put(player.points, source, player.points[source] + points))
            self.tell(Scored(seat, points, source))

    def spin(self, seat: Seat) -> int:
        segment = self.chance.below(len(self.board.spinner))
        self.tell(Spun(seat, segment, self.fight.colour if self.fight else None))
        return segment

    def face_at(self, field: Field) -> Tile:
        tile = self.faces[field]
        assert tile, "no Challenge lies there"
        return tile

    def lay_tile(self, field: Field, tile: Tile, face_up: bool) -> None:
        challenge = Challenge(tile.back, tile if face_up else None)
        self.challenges = put(self.challenges, field, challenge)
        self.faces = put(self.faces, field, tile)

    def remove_tile(self, field: Field) -> None:
        self.challenges = put(self.challenges, field, None)
        self.faces = put(self.faces, field, None)

    def banish_wizard(self) -> None:
        if self.wizard is not None:
            self.wizard = None
            self.tell(WizardLeft())
