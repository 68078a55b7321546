"""Each award in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import assert_never

from lanternwood.core.forest.previews import awards
from lanternwood.core.forest.previews.awards import AwardKind
from lanternwood.core.forest.view import View
from lanternwood.core.game import Event, Seat
from lanternwood.ui.model.game_ui import Award
from lanternwood.ui.model.translation import tr, trn

RECORDS = {
    AwardKind.EXPLORER,
    AwardKind.MAGICIAN,
    AwardKind.BRAVE,
    AwardKind.TRICKSTER,
    AwardKind.LUCKY,
    AwardKind.WANDERER,
    AwardKind.HIGH_ROLLER,
}


def of_game(events: Sequence[Event], view: View) -> Mapping[Seat, Award]:
    return {seat: in_words(award) for seat, award in enumerate(awards.awards(events, view))}


def album() -> Sequence[Award]:
    hows = {
        AwardKind.CHAMPION: tr("Win a game"),
        AwardKind.TREASURE_HUNTER: tr("Find a treasure, without winning"),
        AwardKind.SHARP_MEMORY: tr("Guess right, and never wrong"),
        AwardKind.FIRST_AT_KEY: tr("Reach the key first"),
        AwardKind.EXPLORER: tr("Look under the most trees"),
        AwardKind.MAGICIAN: tr("Cast the most spells"),
        AwardKind.BRAVE: tr("Start again from the star most often"),
        AwardKind.TRICKSTER: tr("Send the most movers home"),
        AwardKind.LUCKY: tr("Roll the most doubles"),
        AwardKind.WANDERER: tr("Walk the most steps"),
        AwardKind.HIGH_ROLLER: tr("Roll the most pips"),
        AwardKind.GOOD_COMPANY: tr("Finish a game with no other award"),
    }
    return [replace(in_words(awards.Feat(kind, 1)), reason=hows[kind]) for kind in AwardKind]


def in_words(award: awards.Feat) -> Award:
    title, reason = _title_and_deed(award)
    if award.kind in RECORDS:
        reason += " " + (tr("Nobody had more.") if award.tied else tr("More than anyone else!"))
    return Award(award.kind.value, f"forest/awards/{award.kind}", title, reason)


def _title_and_deed(award: awards.Feat) -> tuple[str, str]:
    count = award.number
    match award.kind:
        case AwardKind.CHAMPION:
            return tr("The king's champion"), trn("Won with one treasure.", "Won with $count treasures.", count)
        case AwardKind.TREASURE_HUNTER:
            return tr("Treasure hunter"), trn(
                "Found a treasure for the king.", "Found $count treasures for the king.", count
            )
        case AwardKind.SHARP_MEMORY:
            return tr("Sharp memory"), trn(
                "One right guess, and no wrong one.", "$count right guesses, and no wrong one.", count
            )
        case AwardKind.FIRST_AT_KEY:
            return tr("First at the key"), trn("Got there with one roll.", "Got there with $count rolls.", count)
        case AwardKind.EXPLORER:
            return tr("Explorer"), trn("Looked under one tree.", "Looked under $count trees.", count)
        case AwardKind.MAGICIAN:
            return tr("Spell caster"), trn("Cast one spell.", "Cast $count spells.", count)
        case AwardKind.BRAVE:
            return tr("Brave heart"), trn("One fresh start from the star.", "$count fresh starts from the star.", count)
        case AwardKind.TRICKSTER:
            return tr("Trickster"), trn("Sent one mover home.", "Sent $count movers home.", count)
        case AwardKind.LUCKY:
            return tr("Lucky paw"), trn("Rolled one double.", "Rolled $count doubles.", count)
        case AwardKind.WANDERER:
            return tr("Wanderer"), trn("Walked one step.", "Walked $count steps.", count)
        case AwardKind.HIGH_ROLLER:
            return tr("Dice giant"), trn("Rolled one pip in all.", "Rolled $count pips in all.", count)
        case AwardKind.GOOD_COMPANY:
            return tr("Good company"), tr("Was there to the very end.")
        case _:
            assert_never(award.kind)
