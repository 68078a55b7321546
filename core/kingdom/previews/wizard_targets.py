"""The fields that the active seat can choose for the Wizard (K16), and whom each would hurt."""

from msgspec import Struct

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Field
from lanternwood.core.kingdom.position import obstacles, routes
from lanternwood.core.kingdom.position.position import Ask, Position
from lanternwood.core.kingdom.rules import wizard


class Landing(Struct, frozen=True):
    field: Field
    city: int
    """An index into `Box.cities`."""
    victims: tuple[Seat, ...]
    """Whom he would attack there, the lead first (K17, K19)."""
    blocks: Seat | None
    """The seat that moves next, if he would guard a Challenge that it is plainly after."""


def landings(position: Position) -> list[Landing]:
    """One for each legal answer to `Ask.WIZARD`. Empty at any other question."""
    question = position.question
    if not question or question.ask != Ask.WIZARD or question.field is None:
        return []
    city = position.board.city_of[question.field]
    assert city is not None, "the Mine leaves no choice"
    mover = _next_to_move(position)
    wanted = _wanted_by(position, mover)
    return [
        Landing(field, city, tuple(position.seats_on(field)), mover if field in wanted else None)
        for field in wizard.haunts(position, city)
    ]


def landing_matters(position: Position) -> bool:
    return len({(landing.victims, landing.blocks) for landing in landings(position)}) > 1


def _next_to_move(position: Position) -> Seat:
    """He moves on after that turn, so he hinders nobody else. A skipped turn does not count (K29)."""
    players = position.players
    order = position.seats_from((position.active + 1) % len(players))
    return next((seat for seat in order if players[seat].skipped or not players[seat].snowbound), order[0])


def _wanted_by(position: Position, seat: Seat) -> list[Field]:
    """Within a walk: the only Challenge, or those that lie face up. One face-down tile is as good as the next."""
    if obstacles.to_attempt(position, seat):
        return []
    walks = routes.walks(position.board, position.players[seat].field, position.storm)
    near = {field: challenge for field in walks if (challenge := position.challenges[field])}
    return [field for field, challenge in near.items() if challenge.face or len(near) == 1]
