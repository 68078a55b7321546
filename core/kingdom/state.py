"""The whole truth about a game, and the means by which the rules get from one state to the next."""

from typing import Any, TypeVar

from msgspec.structs import replace

from lanternwood.core.chance import Chance
from lanternwood.core.game import Event, Seat, Told, to_all
from lanternwood.core.kingdom.components import Card, Field, Memory, Tile, box
from lanternwood.core.kingdom.events import Scored, Spun, WizardLeft
from lanternwood.core.kingdom.position import Ask, Challenge, Position, Question, Source, Step

T = TypeVar("T")


class State(Position, frozen=True, kw_only=True):
    """The position and its secrets. Piles are drawn from the front."""

    hands: tuple[tuple[Card, ...], ...]
    draw_pile: tuple[Card, ...]
    memory_pile: tuple[Memory, ...]
    faces: tuple[Tile | None, ...]
    """By field, the face of the Challenge there, whichever way up it lies."""


def put(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    changed = list(things)
    changed[index] = thing
    return tuple(changed)


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


class Tale:
    """One action as it unfolds: the state `now`, which each change replaces, and the events told so far."""

    __slots__ = ("chance", "now", "told")

    def __init__(self, state: State, chance: Chance) -> None:
        self.now = state
        self.chance = chance
        self.told: list[Told] = []

    def tell(self, event: Event) -> None:
        self.told.append(to_all(event))

    def change(self, **facts: Any) -> None:
        self.now = replace(self.now, **facts)

    def then(self, *steps: Step) -> None:
        """These come next, in this order, before whatever was waiting."""
        self.now = replace(self.now, steps=steps + self.now.steps)

    def ask(
        self, ask: Ask, seat: Seat, field: Field | None = None, memory: Memory | None = None, trophy: int | None = None
    ) -> None:
        self.now = replace(self.now, question=Question(ask, seat, field, memory, trophy))

    def change_player(self, seat: Seat, **facts: Any) -> None:
        players = self.now.players
        self.now = replace(self.now, players=put(players, seat, replace(players[seat], **facts)))

    def change_hand(self, seat: Seat, hand: tuple[Card, ...]) -> None:
        self.now = replace(self.now, hands=put(self.now.hands, seat, hand))

    def score(self, seat: Seat, points: int, source: Source) -> None:
        player = self.now.players[seat]
        if points := max(points, -player.score):  # K1
            self.change_player(seat, points=put(player.points, source, player.points[source] + points))
            self.tell(Scored(seat, points, source))

    def spin(self, seat: Seat) -> int:
        segment = self.chance.below(len(box().spinner))
        self.tell(Spun(seat, segment, self.now.fight.colour if self.now.fight else None))
        return segment

    def face_at(self, field: Field) -> Tile:
        tile = self.now.faces[field]
        assert tile, "no Challenge lies there"
        return tile

    def lay_tile(self, field: Field, tile: Tile, face_up: bool) -> None:
        challenge = Challenge(tile.back, tile if face_up else None)
        self.change(challenges=put(self.now.challenges, field, challenge), faces=put(self.now.faces, field, tile))

    def remove_tile(self, field: Field) -> None:
        self.change(challenges=put(self.now.challenges, field, None), faces=put(self.now.faces, field, None))

    def banish_wizard(self) -> None:
        if self.now.wizard is not None:
            self.change(wizard=None)
            self.tell(WizardLeft())
