"""What one seat sees, with all that a screen needs worked out from it, and the types that it is made of."""

from collections.abc import Mapping

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Card, Field, Tile
from lanternwood.core.kingdom.position import obstacles, routes
from lanternwood.core.kingdom.position.fight import Danger, Fight, Member, Part, Played, Target, Term
from lanternwood.core.kingdom.position.obstacles import FIGHTING, TRAVELLING
from lanternwood.core.kingdom.position.position import Ask, Challenge, Options, Player, Position, Question, Source
from lanternwood.core.kingdom.position.routes import Way

__all__ = [
    "FIGHTING",
    "TRAVELLING",
    "Ask",
    "Challenge",
    "Danger",
    "Fight",
    "Member",
    "Options",
    "Part",
    "Played",
    "Player",
    "Question",
    "Source",
    "Target",
    "Term",
    "View",
    "Way",
]


class View(Position, frozen=True, kw_only=True):  # type: ignore[misc]  # msgspec can freeze a subclass
    viewer: Seat | None
    hands: tuple[tuple[Card | None, ...], ...]
    """By seat. None is a card seen from the back."""
    cards_left: int
    """In the draw pile."""
    faces: tuple[Tile | None, ...] = ()
    """By field, the face of every Challenge. Empty, except in a replay and once the game is over."""

    @property
    def hand(self) -> list[Card]:
        return [] if self.viewer is None else [card for card in self.hands[self.viewer] if card]

    def walks_from(self, origin: Field) -> Mapping[Field, tuple[Field, ...]]:
        """K8: a shortest walk to every field within three steps."""
        return routes.walks(self.board, origin, self.storm)

    def way_to(self, field: Field) -> Way:
        """How a legal `Move` to this field would go."""
        return routes.way_to(self, field, short_way=self.question is not None and self.question.ask == Ask.SHORT_WAY)

    def obstacle(self, seat: Seat, card: Card) -> str | None:
        """A `phrase` for why the seat cannot play such a card now, or None if it can."""
        return obstacles.to_play(self, seat, card)

    def attempt_obstacle(self, seat: Seat) -> str | None:
        """A `phrase` for why the seat can attempt no Challenge, if so."""
        return obstacles.to_attempt(self, seat)

    def field_obstacle(self, seat: Seat) -> str | None:
        """A `phrase` for why the seat cannot use the Challenge, Temple or Mine that it has just come to, if so."""
        return obstacles.to_use_field(self, seat) if self.players[seat].field == self.arrival else None
