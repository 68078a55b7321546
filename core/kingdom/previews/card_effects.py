"""What a card would do in the fight under way."""

from msgspec import Struct
from msgspec.structs import replace

from lanternwood.core.kingdom.actions import Call, Play, Use
from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.position.fight import Fight, Played
from lanternwood.core.kingdom.position.position import Position
from lanternwood.core.kingdom.previews.card_targets import Aim, aims
from lanternwood.core.kingdom.previews.fight_stakes import Stake, stakes


class Effect(Struct, frozen=True):
    aim: Aim
    fight: Fight
    """As it would stand afterwards: see its `won`, `short` and `parts`."""
    adds: int
    """The change of the party's total. The Luck Serum can lower it, and the General wins without it."""
    stakes: tuple[Stake, ...]
    """As they would be afterwards. This is where Invisibility, Team up and the Horn's price show."""
    if_accepted: bool
    """It is an invitation, and nothing happens if that is declined (K28)."""


def effects(position: Position, card: Card) -> list[Effect]:
    """One for each aim, such as a colour or a helper. Empty if the asked seat could not play such a card now."""
    question, fight = position.question, position.fight
    if not question or not fight or obstacles.to_play(position, question.seat, card):
        return []
    played = replace(fight, cards=(*fight.cards, Played(question.seat, card)), passed=())
    found = []
    board = position.board
    for aim in aims(position, Play(card)):
        after = _aimed(position, played, aim)
        invitation = card == Card.TEAM_UP and bool(aim.targets)
        found.append(
            Effect(
                aim, after, after.total_on(board) - fight.total_on(board), tuple(stakes(position, after)), invitation
            )
        )
    return found


def _aimed(position: Position, fight: Fight, aim: Aim) -> Fight:
    match aim.targets:
        case (Use(colour),):
            return replace(fight, colour=colour)
        case (Call(seat),):
            return position.fight_joined_by(fight, seat)
    return fight
