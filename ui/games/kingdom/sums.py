"""A fight as two sums that a child can follow: what goes into each, in pictures and in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from lanternwood.core.kingdom.components import FIGHT_POINTS, POWER, WIZARD_STRENGTH, Back, Colour, Field, Tile, box
from lanternwood.core.kingdom.view import Fight, Part, Target, Term, View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.names import signed
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar

Mood: TypeAlias = Literal["open", "won", "short"]


@dataclass(frozen=True)
class Addend:
    picture: str | Tile | Colour
    amount: str
    name: str
    owner: int | None = None
    """The colour of the seat that brings it, when several fight together."""


@dataclass(frozen=True)
class Sums:
    title: str
    party: tuple[int, ...]
    """The members' colours."""
    ours: tuple[Addend, ...]
    total: str
    theirs: tuple[Addend, ...]
    target: str
    verdict: str
    mood: Mood = "open"

    def in_words(self) -> str:
        ours, theirs = (
            ", ".join(f"{each.name} {each.amount}".strip() for each in side) for side in (self.ours, self.theirs)
        )
        total, target = tr("Strength"), tr("Target")
        return f"{self.title}\n{total} {self.total} ({ours})\n{target} {self.target} ({theirs})\n{self.verdict}"


def fight_sums(fight: Fight, players: Sequence[Avatar], *, settled: bool) -> Sums:
    spun, together = fight.segment is not None, len(fight.party) > 1
    ours = [] if spun else [Addend(fight.colour, "?", names.name_of(fight.colour))]
    ours += [_addend(part, fight.colour, players[part.seat].colour if together else None) for part in fight.parts]
    short = fight.target.total - fight.total
    mood: Mood
    if fight.won and spun:
        verdict, mood = tr("Won!"), "won"
    elif settled:
        verdict, mood = tr("Lost by $amount", amount=short), "short"
    elif spun:
        verdict, mood = tr("$amount more needed", amount=short), "short"
    else:
        verdict = tr("Spin $amount or more", amount=short) if short > 0 else tr("Any number wins")
        mood = "open"
    foe = Addend(fight.tile, str(fight.tile.strength), tr("Challenge")) if fight.tile else _wizard()
    title = tr("Challenge") if fight.tile else tr("Battle with Khaos")
    return Sums(
        tr("The last fight") if settled else title,
        tuple(players[seat].colour for seat in fight.seats),
        tuple(ours),
        str(fight.total) if spun else "?",
        (foe, *_modifiers(fight.target)),
        str(fight.target.total),
        verdict,
        mood,
    )


def outlook(view: View, field: Field, players: Sequence[Avatar]) -> Sums | None:
    """The fight that the active seat would have on this field, as far as anyone can know it."""
    challenge, player = view.challenges[field], view.players[view.active]
    if field == view.wizard:
        colour: Colour | None = Colour.PURPLE
        theirs, target = [_wizard()], str(WIZARD_STRENGTH)
        verdict = tr("Win 5 points, or lose $points.", points=FIGHT_POINTS)
    elif challenge:
        face, modified = challenge.face, view.target_at(field)
        hidden = Addend(names.tile_picture(challenge.back), names.strengths(challenge.back), tr("Challenge"))
        theirs = [Addend(face, str(face.strength), tr("Challenge")) if face else hidden, *_modifiers(modified)]
        colour, target = (face.colour, str(modified.total)) if face else (None, "?")
        verdict = names.stakes(challenge.back)
    else:
        return None
    ours = [Addend(colour or names.ARROW, "?", tr("Spin"))]
    if player.animal:
        strength = signed(box().animals[player.animal])
        ours.append(Addend(names.picture_of(player.animal), strength, names.name_of(player.animal)))
    if player.face_down:
        ours.append(_turned_tiles(len(player.face_down), None))
    party = (players[view.active].colour,)
    return Sums(tr("If you fight here"), party, tuple(ours), "?", tuple(theirs), target, verdict)


def _addend(part: Part, colour: Colour, owner: int | None) -> Addend:
    if part.term == Term.NUMBER:
        return Addend(colour, str(part.amount), names.name_of(colour))
    if thing := part.animal or part.card:
        amount = signed(part.amount) if part.animal or part.card in POWER else ""
        return Addend(names.picture_of(thing), amount, names.name_of(thing), owner)
    return _turned_tiles(part.amount, owner)


def _turned_tiles(count: int, owner: int | None) -> Addend:
    return Addend(names.tile_picture(Back.GREEN), signed(count), tr("Turned tiles"), owner)


def _wizard() -> Addend:
    return Addend(names.WIZARD, str(WIZARD_STRENGTH), tr("Wizard Khaos"))


def _modifiers(target: Target) -> list[Addend]:
    modifiers = (
        (names.WIZARD, target.wizard, tr("Wizard next door")),
        (names.MEMORY_BACK, -target.memories, tr("Memory tiles next door")),
    )
    return [Addend(picture, signed(amount), name) for picture, amount, name in modifiers if amount]
