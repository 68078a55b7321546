"""Each event in words and in sound."""

from collections.abc import Sequence

from lanternwood.core.game import Event
from lanternwood.core.kingdom import events as race
from lanternwood.core.kingdom.components import Box
from lanternwood.core.kingdom.together import events
from lanternwood.core.kingdom.together.events import Means
from lanternwood.core.kingdom.together.previews.roads import mine
from lanternwood.core.kingdom.together.view import View
from lanternwood.core.together import Ending
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.together.names import jewels_left, place_name
from lanternwood.ui.model.game_ui import Sound, Wording
from lanternwood.ui.model.last_round import ends_after
from lanternwood.ui.model.together_ui import headline
from lanternwood.ui.model.translation import listed, tr, trn

_SOUNDS: dict[type[Event], Sound] = {
    race.Spun: "spin",
    race.CardPlayed: "card",
    race.LastRoundCalled: "nudge",
    events.CardDrawn: "card",
    events.Restored: "all_clear",
    events.SpunAgain: "magic",
    events.JewelFound: "points",
    events.KhaosCornered: "evil",
    events.KhaosFlew: "magic",
    events.ChallengeLaid: "place",
    events.JewelStolen: "evil",
    events.KhaosScared: "relay",
}
NEWS = events.Restored, events.JewelFound, events.KhaosCornered, events.JewelStolen, events.KhaosScared
READ_ALOUD = *NEWS, events.SpunAgain, events.FightEnded, race.LastRoundCalled, events.Ended


def sound(board: Box, event: Event) -> Sound | None:
    match event:
        case events.Travelled(means=means):
            return "relay" if means is Means.TEAM_UP else "magic" if means is Means.SHORT_WAY else "step"
        case events.FightEnded(fight):
            return "success" if fight.short_on(board) <= 0 else "failure"
        case events.Ended(ending):
            return "victory" if ending is Ending.WON else "hush"
    return _SOUNDS.get(type(event))


def sentence(board: Box, event: Event, who: Sequence[str]) -> str | None:
    return _players(board, event, who) or _khaos(board, event, who)


def _players(board: Box, event: Event, who: Sequence[str]) -> str | None:
    match event:
        case events.Travelled(seat, start, place, means):
            details = {"name": who[seat], "city": place_name(board, place)}
            if means is Means.TEAM_UP:
                return tr("$name rushes to help!", **details)
            if start == place:
                return tr("$name stays put.", **details)
            text = (
                tr("$name goes to the Mine.", **details)
                if place == mine(board)
                else tr("$name goes to $city.", **details)
            )
            return f"{text} {tr('The wild road takes the whole turn.')}" if means is Means.WILD_ROAD else text
        case race.Spun(seat, segment, colour) if colour:
            return tr("$name spins $number.", name=who[seat], number=board.spinner[segment].numbers[colour])
        case race.CardPlayed(seat, card):
            return tr("$name plays a card: $card.", name=who[seat], card=names.name_of(card))
        case race.Passed(seat):
            return tr("$name plays no card.", name=who[seat])
        case events.FightEnded(fight):
            if (short := fight.short_on(board)) > 0:
                return tr("The fight is lost by $amount.", amount=short)
            party = listed(who[seat] for seat in fight.party)
            return (
                tr("A Challenge is won by $names!", names=party)
                if fight.tile
                else tr("Khaos is hit by $names!", names=party)
            )
        case events.SpunAgain(seat):
            return tr("$name turns the spinning wheel. The fight begins anew!", name=who[seat])
        case events.JewelFound(seat):
            return tr("The lantern of $name finds a stolen jewel!", name=who[seat])
        case events.CardDrawn(seat, card):
            return tr("$name finds a card: $card.", name=who[seat], card=names.name_of(card))
        case events.Restored(seat, city):
            return tr("$name restores $city!", name=who[seat], city=place_name(board, city))
        case race.LastRoundCalled(seat):
            return ends_after(who[seat])
    return None


def _khaos(board: Box, event: Event, who: Sequence[str]) -> str | None:
    match event:
        case events.KhaosFlew(city):
            return tr("Khaos flies to $city.", city=place_name(board, city))
        case events.ChallengeLaid():
            return tr("He leaves a Challenge there.")
        case events.JewelStolen(jewels):
            return f"{tr('Khaos steals a jewel!')} {jewels_left(jewels) if jewels else ''}".strip()
        case events.KhaosScared(seat, True):
            return tr("$name scares Khaos off, and he drops a jewel!", name=who[seat])
        case events.KhaosScared(seat):
            return tr("$name scares Khaos off!", name=who[seat])
        case events.KhaosCornered():
            return tr("Every city is restored. Khaos flees to the Mine!")
        case events.Ended(ending):
            return headline(ending, tr("Khaos gets away this time"))
    return None


def closing_words(view: View) -> Wording:
    assert view.ending is not None
    title, cities = headline(view.ending, tr("Khaos gets away this time")), len(view.restorers)
    if view.ending is Ending.WON:
        return Wording(
            title,
            trn(
                "The kingdom feasts, with 1 jewel still in the Crown.",
                "The kingdom feasts, with $count jewels still in the Crown.",
                view.jewels,
            ),
        )
    if view.forgotten:
        return Wording(title, tr("You restored $count of $all cities.", count=cities - len(view.forgotten), all=cities))
    return Wording(
        title,
        trn(
            "You restored every city, and were 1 hit from winning.",
            "You restored every city, and were $count hits from winning.",
            view.options.hits - view.hits,
        ),
    )
