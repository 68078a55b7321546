"""What each seat did for the team."""

from collections.abc import Iterator, Mapping, Sequence

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom.components import Box
from lanternwood.core.kingdom.events import CardPlayed
from lanternwood.core.kingdom.together import events
from lanternwood.core.kingdom.together.view import View
from lanternwood.ui.games.kingdom import awards, names
from lanternwood.ui.games.kingdom.together import names as own
from lanternwood.ui.model.awards import album_of, share_out
from lanternwood.ui.model.game_ui import Award
from lanternwood.ui.model.translation import tr, trn

KINDS = "wizard_bane", "crown_keeper", "city_restorer", "true_friend", "card_player", "challenger"


def of_game(told: Sequence[Event], view: View) -> Mapping[Seat, Award]:
    deeds = (deed for event in told for deed in _deeds(view.board, event))
    return share_out(deeds, KINDS, _in_words, view.seats, names.CAMP)


def album() -> Sequence[Award]:
    hows = awards.hows() | {
        "crown_keeper": tr("Scare Khaos off most often"),
        "city_restorer": tr("Restore the most cities"),
    }
    return album_of({kind: hows[kind] for kind in KINDS}, _in_words, names.CAMP)


def _deeds(board: Box, event: Event) -> Iterator[tuple[str, Seat]]:
    match event:
        case events.FightEnded(fight):
            yield from (("true_friend", seat) for seat in fight.party[1 : len(fight.segments)])
            if fight.short_on(board) <= 0:
                yield "challenger" if fight.tile else "wizard_bane", fight.party[0]
        case events.KhaosScared(seat):
            yield "crown_keeper", seat
        case events.Restored(seat):
            yield "city_restorer", seat
        case CardPlayed(seat):
            yield "card_player", seat


def _in_words(kind: str, count: int) -> tuple[str, str, str]:
    if kind == "crown_keeper":
        return (
            own.JEWEL,
            tr("Keeper of the Crown"),
            trn("Scared Khaos off once.", "Scared Khaos off $count times.", count),
        )
    if kind == "city_restorer":
        return own.RESTORED, tr("Bringer of colour"), trn("Restored a city.", "Restored $count cities.", count)
    return awards.in_words(kind, count)
