"""How likely a fight is won without a card, by public facts."""

from functools import lru_cache

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Box, Field
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.position.fight import Fight
from lanternwood.core.kingdom.position.position import Position
from lanternwood.core.kingdom.rules import fights
from lanternwood.core.kingdom.rules.sight import unseen_tiles


def winning_segments(board: Box, fight: Fight) -> tuple[int, ...]:
    """Those of `Box.spinner` that win with the party, the colour and the cards that the fight has now."""
    return tuple(segment for segment in range(len(board.spinner)) if replace(fight, segment=segment).won_on(board))


@lru_cache(maxsize=4096)
def fight_chance(board: Box, fight: Fight) -> float:
    """Before the spin, from 0 to 1. Cached, because a map's labels ask for the same few hundred after every action."""
    return len(winning_segments(board, fight)) / len(board.spinner)


def fights_at(position: Position, seat: Seat, field: Field) -> list[Fight]:
    """The fights, all as likely, that the seat could meet first by ending a move here. Empty if it would meet none."""
    if field == position.wizard:  # K10
        return [fights.battle_at(position, field, seat)]
    challenge = position.challenges[field]
    if not challenge or obstacles.to_attempt(position, seat):  # K11
        return []
    faces = [challenge.face] if challenge.face else [t for t in unseen_tiles(position) if t.back == challenge.back]
    if not faces:
        return []
    first = fights.challenge_at(position, field, seat, faces[0])
    return [fights.against(first, tile) for tile in faces]


def chance_at(position: Position, seat: Seat, field: Field) -> float | None:
    """From 0 to 1, over `fights_at`. None if there is no fight for the seat here."""
    possible = fights_at(position, seat, field)
    return sum(fight_chance(position.board, fight) for fight in possible) / len(possible) if possible else None
