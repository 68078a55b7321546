"""Each event as a sentence for the log and for screen readers, and as a sound."""

from collections.abc import Sequence

from lanternwood.core.game import Event
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.components import Box, Card, Field, Memory
from lanternwood.core.kingdom.view import Fight, Source
from lanternwood.core.problems import phrase
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.games.kingdom.fields import place
from lanternwood.ui.games.kingdom.names import name_of
from lanternwood.ui.model.game_ui import Sound
from lanternwood.ui.model.last_round import ends_after
from lanternwood.ui.model.translation import listed, tr, trn, worded

_GOING = {
    Memory.FOREST: phrase("$name goes into the forest."),
    Memory.MEADOW: phrase("$name goes to the meadows."),
    Memory.MOUNTAIN: phrase("$name goes into the mountains."),
    Memory.LAKE: phrase("$name goes to the lakes."),
    Memory.TOWN: phrase("$name goes to $city."),
    None: phrase("$name goes to the Mine."),
}
_EVILS = {
    Card.SNOWSTORM: phrase("Everyone on that field is snowed in and misses a turn."),
    Card.KHAOS: phrase("The Wizard comes to attack $name."),
    Card.GAME_CHANGER: phrase("$name must put a won Challenge back on the map."),
    Card.LONELINESS: phrase("$name must discard any Horn and Team up."),
    Card.AMNESIA: phrase("$name must discard all cards, and draw new ones."),
}
_SOUNDS: dict[type[Event], Sound] = {
    events.Walked: "step",
    events.Leapt: "magic",
    events.SentToCamp: "bump",
    events.AnimalBought: "magic",
    events.Drew: "card",
    events.CardPlayed: "card",
    events.CardTaken: "card",
    events.DrewEvil: "evil",
    events.TileTurned: "lift",
    events.TileMoved: "place",
    events.TileReturned: "place",
    events.Spun: "spin",
    events.Joined: "join",
    events.MemoryDrawn: "lift",
    events.MemoryPlaced: "place",
    events.MineEmptied: "magic",
    events.MineClosed: "magic",
    events.LastRoundCalled: "nudge",
    events.Crowned: "victory",
}
READ_ALOUD = (
    events.TurnSkipped,
    events.DrewEvil,
    events.FightEnded,
    events.MineEmptied,
    events.LastRoundBegan,
    events.LastRoundCalled,
    events.MineClosed,
)
"""What someone who cannot read would not understand from the pictures alone."""


def sound(board: Box, event: Event) -> Sound | None:
    match event:
        case events.FightEnded(fight):
            return "success" if fight.won_on(board) else "failure"
        case events.Scored(points=points) if points > 0:
            return "points"
    return _SOUNDS.get(type(event))


def sentence(board: Box, event: Event, who: Sequence[str]) -> str | None:
    """`who` holds the seats' names. Only an ordinary draw goes unsaid."""
    return (
        _travel(board, event, who)
        or _cards(event, who)
        or _fights(board, event, who)
        or _tiles(board, event, who)
        or _evils(board, event, who)
    )


def _travel(board: Box, event: Event, who: Sequence[str]) -> str | None:
    match event:
        case events.TurnBegan(seat):
            return tr("It is $name’s turn.", name=who[seat])
        case events.TurnSkipped(seat):
            return tr("$name is snowed in, and misses a turn.", name=who[seat])
        case events.Walked(seat, (_,)):
            return tr("$name stays put.", name=who[seat])
        case events.Walked(seat, (*_, field)) | events.Leapt(seat, field):
            return worded(_GOING[board.landscape[field]], {"name": who[seat], "city": place(board, field)})
        case events.SentToCamp(seat):
            return tr("$name is sent to the Camp.", name=who[seat])
        case events.AnimalBought(seat, animal):
            return tr("$name buys a spirit animal: $animal.", name=who[seat], animal=name_of(animal))
        case events.Scored(seat, points, _) if points > 0:
            return tr("$name gains $points.", name=who[seat], points=names.points(points))
        case events.Scored(seat, points, Source.PRICES):
            return tr("$name pays $points.", name=who[seat], points=names.points(-points))
        case events.Scored(seat, points, _):
            return tr("$name loses $points.", name=who[seat], points=names.points(-points))
        case events.LastRoundBegan():
            return tr("Everyone places the Memory tiles they have left.")
        case events.LastRoundCalled(seat):
            return ends_after(who[seat])
        case events.MineClosed():
            return f"{tr('The last round is over.')} {tr('The Mine is closed')}."
        case events.Crowned(winners):
            return tr("The Crown goes to $names!", names=listed(who[seat] for seat in winners))
    return None


def _cards(event: Event, who: Sequence[str]) -> str | None:
    match event:
        case events.CardsChanged(seat, True):
            return tr("$name pays to change all cards.", name=who[seat])
        case events.CardsChanged(seat, False):
            return tr("$name gives up the turn to change all cards.", name=who[seat])
        case events.CardPlayed(seat, card):
            return tr("$name plays a card: $card.", name=who[seat], card=name_of(card))
        case events.Discarded(seat, cards):
            return tr("$name discards: $cards.", name=who[seat], cards=listed(map(name_of, cards)))
        case events.CardTaken(seat, card):
            return tr("$name takes a discarded card: $card.", name=who[seat], card=name_of(card))
        case events.Reshuffled():
            return tr("The discards are shuffled into a new pile.")
    return None


def _fights(board: Box, event: Event, who: Sequence[str]) -> str | None:
    match event:
        case events.FightBegan(fight):
            party, target = listed(who[seat] for seat in fight.seats), fight.target.total
            if fight.tile:
                return tr("$name attempts the Challenge, and needs $target.", name=party, target=target)
            return tr("A battle! Wizard Khaos attacks $names.", names=party)
        case events.Spun(seat, segment, colour) if colour:
            number = board.spinner[segment].numbers[colour]
            return tr("$name spins $number ($colour).", name=who[seat], number=number, colour=name_of(colour))
        case events.NumberChanged(colour):
            return tr("Now another number counts: $colour.", colour=name_of(colour))
        case events.Invited(lead, seat):
            return tr("$name invites $other to team up.", name=who[lead], other=who[seat])
        case events.Declined(lead, seat):
            return tr("$name turns down $other’s invitation.", name=who[seat], other=who[lead])
        case events.Joined(seat, _):
            return tr("$name comes to help.", name=who[seat])
        case events.Passed(seat):
            return tr("$name passes.", name=who[seat])
        case events.FightEnded(fight):
            return _outcome(board, fight)
    return None


def _outcome(board: Box, fight: Fight) -> str:
    total, target = fight.total_on(board), fight.target.total
    if not fight.won_on(board):
        return tr("The fight is lost, with $total against $target.", total=total, target=target)
    if total < target:
        return tr("The General wins the fight.")
    return tr("The fight is won, with $total against $target!", total=total, target=target)


def _tiles(board: Box, event: Event, who: Sequence[str]) -> str | None:
    match event:
        case events.TileTurned(field, tile):
            return tr("A tile is turned up ($place): $tile.", place=place(board, field), tile=names.tile_name(tile))
        case events.TileMoved(origin, field):
            return tr("A Challenge moves from $city to $other.", city=place(board, origin), other=place(board, field))
        case events.TileReturned(seat, _, field):
            return tr("$name puts a Challenge back on the map ($place).", name=who[seat], place=place(board, field))
        case events.Dug(seat, count):
            return trn(
                "$name turns a won Challenge over.", "$name turns $count won Challenges over.", count, name=who[seat]
            )
        case events.MemoryDrawn(seat, memory):
            return tr("$name draws a Memory tile: $kind.", name=who[seat], kind=name_of(memory))
        case events.Swapped(seat, gave, other, took):
            given, taken = name_of(gave), name_of(took)
            return tr("$name swaps $gave for $other’s $took.", name=who[seat], gave=given, other=who[other], took=taken)
        case events.MemoryPlaced(seat, memory, _):
            return tr("$name places a Memory tile: $kind.", name=who[seat], kind=name_of(memory))
        case events.MineEmptied():
            return tr("The Mine is empty, and the Wizard’s power is broken!")
    return None


def _evils(board: Box, event: Event, who: Sequence[str]) -> str | None:
    match event:
        case events.DrewEvil(seat, card):
            said = tr("$name draws an Evil card: $card.", name=who[seat], card=name_of(card))
            return f"{said} {worded(_EVILS[card], {'name': who[seat]})}"
        case events.Spared(seat):
            return tr("It does $name no harm.", name=who[seat])
        case events.Spun(_, segment, None):
            city = board.spinner[segment].city
            if city is None:
                return tr("The arrow points to the Mine.")
            return tr("The arrow points to $city.", city=board.cities[city].name)
        case events.WizardMoved(field):
            return _landing(board, field)
        case events.WizardStayed():
            return tr("The Wizard finds no room there.")
        case events.WizardLeft():
            return tr("The Wizard leaves the map.")
        case events.StormLaid(_, snowbound):
            return tr("The Snowstorm falls on $names.", names=listed(who[seat] for seat in snowbound))
        case events.StormLifted():
            return tr("The Snowstorm clears.")
    return None


def _landing(board: Box, field: Field) -> str:
    if field == board.mine:
        return tr("The Wizard blocks the Mine.")
    if board.city_of[field] is None:
        return tr("The Wizard lands outside the cities.")
    return tr("The Wizard lands in $city.", city=place(board, field))
