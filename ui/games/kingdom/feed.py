"""The recent past in a line or two for each turn: what happened, why, and what it brought or cost."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.components import FOR_TRAVEL, Box, Card, Field
from lanternwood.core.kingdom.view import Fight, Source
from lanternwood.core.problems import phrase
from lanternwood.ui.games.kingdom import names, sentences
from lanternwood.ui.games.kingdom.fight_report import shares
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.model.game_ui import FeedLine
from lanternwood.ui.model.translation import labelled, language, listed, tr, trn, worded

_MOVES = (events.Walked, events.Leapt)
_VISITS = (
    phrase("$name goes to the Temple."),
    phrase("$name goes to the Camp."),
    phrase("$name goes to the Secret Corridor."),
)
_SAID_AS_IN_THE_LOG = (
    events.TurnSkipped,
    events.AnimalBought,
    events.CardsChanged,
    events.CardTaken,
    events.TileReturned,
    events.Swapped,
    events.MineEmptied,
    events.LastRoundCalled,
    events.MineClosed,
    events.LastRoundBegan,
    events.Crowned,
)


@dataclass
class _Deed:
    """An event that gets a line, with the later ones that belong to it."""

    event: Event
    seat: Seat | None
    times: int = 1
    points: dict[Seat, int] = field(default_factory=dict)
    spared: bool = False


def feed(model: KingdomModel) -> list[FeedLine]:
    """Oldest first."""
    view, who = model.view, tuple(player.name for player in model.players)
    return _feed(view.board, (view.temple, view.camp, view.corridor), model.past, who, language())


@lru_cache(maxsize=4)  # every beat draws it
def _feed(
    board: Box, sights: tuple[Field, ...], past: Sequence[Event], who: Sequence[str], _language: str
) -> list[FeedLine]:
    said = ((_visit(deed.event, sights, who) or _sentence(board, deed, who), deed) for deed in _told(_deeds(past)))
    return [FeedLine(f"{sentence} {_points(deed, who)}".strip(), deed.seat) for sentence, deed in said]


def _visit(event: Event, sights: tuple[Field, ...], who: Sequence[str]) -> str:
    match event:
        case events.Walked(seat, (_, *_, field)) | events.Leapt(seat, field) if field in sights:
            return worded(_VISITS[sights.index(field)], {"name": who[seat]})
    return ""


def news_for(model: KingdomModel, seats: Collection[Seat]) -> list[str]:
    """What came of a seat's own turn is no news once the next has begun, and older news says that it is."""
    news: list[Event] = []
    own_turn, older = False, 0
    for event in model.past:
        match event:
            case events.TurnBegan(seat):
                news = [] if own_turn else news
                own_turn, older = seat in seats, len(news)
            case events.Walked(seat) | events.Leapt(seat) | events.MemoryPlaced(seat) if seat in seats:
                news, older = [], 0
            case events.FightBegan(fight) if set(fight.seats) & set(seats):
                news, older = [], 0
            case events.Scored(seat, points, Source.CHALLENGES | Source.BATTLES | Source.DEFEATS) if (
                seat in seats and points
            ):
                news.append(event)
            case events.Declined(one, other) | events.Swapped(one, _, other) if one in seats or other in seats:
                news.append(event)
            case events.Joined() if model.view.fight and set(model.view.fight.seats) & set(seats):
                news.append(event)
            case events.StormLaid(_, snowbound) if set(snowbound) & set(seats):
                news.append(event)
            case events.SentToCamp(seat) | events.DrewEvil(seat) | events.Spared(seat) | events.Joined(seat):
                news += [event] * (seat in seats)
    who = [player.name for player in model.players]
    said = [_sentence(model.view.board, _Deed(event, None), who) for event in news]
    said[:older] = [] if model.view.fight else [labelled(tr("Earlier"), each) for each in said[:older]]
    if not said and model.view.active in seats and not model.view.moved:
        if model.view.turns <= len(who):
            return [tr("Walk to a Challenge. A label gives your chance at all of its kind.")]
        since = takewhile(lambda line: line.seat not in seats, reversed(feed(model)))
        return [line.text for line in since if line.seat is not None][:1]  # the Wizard's flight shows on the map
    return said[-2:]


def _deeds(past: Sequence[Event]) -> list[_Deed]:
    deeds: list[_Deed] = []
    price: dict[Seat, int] = {}
    for event in past:
        last = deeds[-1] if deeds else None
        match event:
            case events.Scored(source=Source.FOX) if not (last and _awaits_points(last, Card.FOX)):
                deeds.append(_Deed(event, event.seat, points={event.seat: event.points}))
            case events.Scored(seat, points, Source.PRICES) if not (last and _awaits_points(last, Card.MERCHANTS)):
                price = {seat: points}  # paid before the animal is handed over
            case events.Scored(seat, points) if last:
                last.points[seat] = last.points.get(seat, 0) + points
            case events.Spared() if last:
                last.spared = True
            case events.MemoryDrawn(seat) | events.MemoryPlaced(seat):
                if last and type(last.event) is type(event) and last.seat == seat:
                    last.times += 1
                else:
                    deeds.append(_Deed(event, seat))
            case events.FightEnded(fight):
                deeds.append(_Deed(event, fight.lead))
            case events.CardPlayed(seat, card) if card in FOR_TRAVEL:
                deeds.append(_Deed(event, seat))
            case events.WizardMoved() if last and _brings_khaos(last):
                pass  # his card has said it
            case events.DrewEvil() | events.WizardMoved() | events.Walked() | events.Leapt():
                deeds.append(_Deed(event, getattr(event, "seat", None)))
            case events.TileMoved():
                deeds.append(_Deed(event, last.seat if last else None))
            case _ if isinstance(event, _SAID_AS_IN_THE_LOG):
                deeds.append(_Deed(event, getattr(event, "seat", None), points=price))
                price = {}
    return deeds


def _brings_khaos(deed: _Deed) -> bool:
    return isinstance(deed.event, events.DrewEvil) and deed.event.card == Card.KHAOS and not deed.spared


def _awaits_points(deed: _Deed, card: Card) -> bool:
    """Whether it is this card or a paid change of cards, and nothing has been scored for it yet."""
    match deed.event:
        case events.CardPlayed(card=played):
            return played == card and not deed.points
        case events.CardsChanged(paid=True):
            return not deed.points
    return False


def _told(deeds: Sequence[_Deed]) -> Iterator[_Deed]:
    """A move is left out if something came of it, and so is a flight of the Wizard's, once he has left."""
    flights = [deed for deed in deeds if isinstance(deed.event, events.WizardMoved | events.MineEmptied)]
    for deed, following in zip(deeds, [*deeds[1:], None], strict=False):
        if isinstance(deed.event, _MOVES) and following and following.seat == deed.seat:
            continue
        if not isinstance(deed.event, events.WizardMoved) or deed is flights[-1]:
            yield deed


def _sentence(board: Box, deed: _Deed, who: Sequence[str]) -> str:
    match deed.event:
        case events.FightEnded(fight):
            return _fight(board, fight, who)
        case events.MemoryDrawn(seat):
            return trn("$name gets a Memory tile.", "$name gets $count Memory tiles.", deed.times, name=who[seat])
        case events.MemoryPlaced(seat):
            return trn("$name places a Memory tile.", "$name places $count Memory tiles.", deed.times, name=who[seat])
        case events.Scored(seat, _, Source.FOX):
            return tr("$name still holds the Fox.", name=who[seat])
        case events.DrewEvil(seat, card):
            drawn = tr("$name draws an Evil card: $card.", name=who[seat], card=names.name_of(card))
            return f"{drawn} {tr('It does no harm.')}" if deed.spared else drawn
    return sentences.sentence(board, deed.event, who) or ""


def _fight(board: Box, fight: Fight, who: Sequence[str]) -> str:
    size, party = len(fight.party), listed(who[seat] for seat in fight.seats)
    score = tr("$total against $target", total=fight.total_on(board), target=fight.target.total)
    if fight.won_on(board) and fight.total_on(board) < fight.target.total:
        score = tr("with the General")
    details = {"names": party, "score": score}
    if fight.won_on(board) and fight.tile:
        return trn("$names wins a Challenge, $score.", "$names win a Challenge, $score.", size, **details)
    if fight.won_on(board):
        return trn("$names beats Khaos, $score.", "$names beat Khaos, $score.", size, **details)
    if fight.tile:
        lost = trn("$names fails a Challenge, $score.", "$names fail a Challenge, $score.", size, **details)
    else:
        lost = trn("$names loses to Khaos, $score.", "$names lose to Khaos, $score.", size, **details)
    return f"{lost} {tr('Off to the Camp.')}"


def _points(deed: _Deed, who: Sequence[str]) -> str:
    if not deed.points:
        return ""
    party = deed.event.fight.seats if isinstance(deed.event, events.FightEnded) else list(deed.points)
    return f"({shares({seat: deed.points.get(seat, 0) for seat in party}, who)})"
