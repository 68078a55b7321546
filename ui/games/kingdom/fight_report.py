"""A fight as plain data that a child can follow: who faces whom, the two sums, and what is at stake."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import POWER, Box, Colour, Tile, power
from lanternwood.core.kingdom.previews.fight_odds import winning_segments
from lanternwood.core.kingdom.previews.fight_stakes import Cause, cause, stakes
from lanternwood.core.kingdom.view import Fight, Member, Target, View
from lanternwood.core.problems import phrase
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.names import KingdomModel, signed
from lanternwood.ui.model.prompts import Tone
from lanternwood.ui.model.translation import listed, tr, trn, worded
from lanternwood.ui.model.view_model import Avatar

_TITLES = {
    Cause.CHALLENGE: phrase("A Challenge for $names"),
    Cause.WALKED_IN: phrase("$names against Wizard Khaos"),
    Cause.LANDING: phrase("Khaos lands on $names!"),
    Cause.AMBUSH: phrase("Khaos ambushes $names!"),
}
_CALLS = {
    Cause.CHALLENGE: phrase("Your Challenge, $name!"),
    Cause.WALKED_IN: phrase("You face Khaos, $name!"),
    Cause.LANDING: phrase("Khaos lands on you, $name!"),
    Cause.AMBUSH: phrase("Khaos ambushes you, $name!"),
}


@dataclass(frozen=True)
class Addend:
    picture: str
    amount: int
    label: str
    """The amount as it is printed, such as “+4”. Empty for a card that works in another way."""
    name: str
    colour: str | None = None
    """Of its part of the bar, if it is one player's."""


@dataclass(frozen=True)
class FightReport:
    title: str
    """It gives the cause."""
    heroes: tuple[str, ...]
    """Pictures, the lead first."""
    foe: str
    colour: Colour
    wedges: tuple[int, ...]
    """The numbers that count, clockwise round the spinner."""
    winning: tuple[int, ...]
    """The wedges that win with what the party has now."""
    spun: int | None
    """The wedge under the arrow."""
    ours: tuple[Addend, ...]
    """In the order in which they fill the bar."""
    total: int
    theirs: tuple[Addend, ...]
    target: int
    forecast: str
    tone: Tone
    if_won: str
    if_lost: str

    def in_words(self) -> str:
        ours, theirs = (
            ", ".join(f"{each.name} {each.label}".strip() for each in side) for side in (self.ours, self.theirs)
        )
        total, target = f"{tr('Strength')} {self.total} ({ours})", f"{tr('Target')} {self.target} ({theirs})"
        return "\n".join([self.title, total, target, self.forecast, self.if_won, self.if_lost])


def fight_report(model: KingdomModel) -> FightReport | None:
    """Of the fight in the view."""
    view, players = model.view, model.players
    if not (fight := view.fight):
        return None
    at_stake, who = stakes(view, fight), [player.name for player in players]
    gains = shares({stake.seat: stake.gain for stake in at_stake}, who) or signed(0)
    losses = shares({stake.seat: -stake.loss for stake in at_stake}, who)
    board = view.board
    forecast, tone = _verdict(board, fight)
    if not fight.tile:
        if_won = tr("Win: $points, and Khaos flees", points=gains)
    elif len(fight.party) > 1:  # K27
        if_won = tr("Win: $points, and $name gets the tile", points=gains, name=who[fight.lead])
    else:
        if_won = tr("Win: $points, and the tile", points=gains)
    return FightReport(
        title=worded(_TITLES[cause(view)], {"names": listed(players[seat].name for seat in fight.seats)}),
        heroes=tuple(names.character(players[seat].colour) for seat in fight.seats),
        foe=names.guardian(fight.tile.back) if fight.tile else names.WIZARD,
        colour=fight.colour,
        wedges=tuple(segment.numbers[fight.colour] for segment in board.spinner),
        winning=winning_segments(board, fight),
        spun=fight.segment,
        ours=tuple(_ours(board, fight, players)),
        total=fight.total_on(board),
        theirs=tuple(target_parts(fight.target, fight.tile)),
        target=fight.target.total,
        forecast=forecast,
        tone=tone,
        if_won=if_won,
        if_lost=tr("Lose: $points, and off to the Camp", points=losses) if losses else tr("Lose: off to the Camp"),
    )


def call_to_spin(view: View, fight: Fight, name: str) -> str:
    """The cause and the stakes, for the lead."""
    loss, target = stakes(view, fight)[0].loss, fight.target.total
    demand = tr("Reach $target, or go to the Camp.", target=target)
    if loss:
        demand = tr("Reach $target, or lose $loss and go to the Camp.", target=target, loss=loss)
    return f"{worded(_CALLS[cause(view)], {'name': name})} {demand}"


def target_parts(target: Target, tile: Tile | None) -> list[Addend]:
    picture, name = (names.tile_picture(tile.back), tr("Challenge")) if tile else (names.WIZARD, tr("Wizard Khaos"))
    modifiers = (
        (names.WIZARD, target.wizard, tr("Wizard next door")),
        (names.MEMORY_BACK, -target.memories, tr("Memory tiles next door")),
        (names.DANGER, target.danger, tr("Rising danger")),
    )
    return [Addend(picture, target.strength, str(target.strength), name), *(_bonus(*m) for m in modifiers if m[1])]


def _verdict(board: Box, fight: Fight) -> tuple[str, Tone]:
    if fight.segment is None:
        winning, wedges = len(winning_segments(board, fight)), len(board.spinner)
        if winning == wedges:
            return tr("Every number wins"), "plain"
        if not winning:
            return tr("No number is enough without a card"), "plain"
        return trn(
            "Spin $amount or more: 1 wedge of $wedges wins",
            "Spin $amount or more: $count wedges of $wedges win",
            winning,
            amount=fight.short_on(board),
            wedges=wedges,
        ), "plain"
    if fight.won_on(board):
        return tr("Won!"), "good"
    if len(fight.passed) == len(fight.party):
        return tr("Lost by $amount", amount=fight.short_on(board)), "bad"
    return tr("Still $amount short", amount=fight.short_on(board)), "fair"


def _ours(board: Box, fight: Fight, players: Sequence[Avatar]) -> list[Addend]:
    parts = [part for member in fight.party for part in _strength(board, member, players, alone=len(fight.party) == 1)]
    number = "?" if fight.segment is None else str(fight.number_on(board))
    parts.append(Addend(names.picture_of(fight.colour), fight.number_on(board), number, names.name_of(fight.colour)))
    for card in (played.card for played in fight.cards):
        amount = power(card, fight.colour)
        parts.append(Addend(names.picture_of(card), amount, signed(amount) * (card in POWER), names.name_of(card)))
    return parts


def _strength(board: Box, member: Member, players: Sequence[Avatar], *, alone: bool) -> list[Addend]:
    """In a party, each member's strength is one number."""
    parts = []
    if animal := member.animal:
        parts.append(_bonus(names.picture_of(animal), board.animals[animal], names.name_of(animal)))
    if member.tiles:
        parts.append(_bonus(names.STRENGTH, member.tiles, tr("Turned tiles")))
    player = players[member.seat]
    return parts if alone else [_bonus(names.character(player.colour), sum(p.amount for p in parts), player.name)]


def _bonus(picture: str, amount: int, name: str) -> Addend:
    return Addend(picture, amount, signed(amount), name)


def shares(points: Mapping[Seat, int], who: Sequence[str]) -> str:
    """Such as “+5”, “+5 each” or “Ben +5”. Empty if nobody's score changes."""
    first, *others = points.values()
    if not first or any(other != first for other in others):
        return ", ".join(f"{who[seat]} {signed(amount)}" for seat, amount in points.items() if amount)
    return tr("$points each", points=signed(first)) if others else signed(first)
