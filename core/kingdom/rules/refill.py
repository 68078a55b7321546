"""Drawing cards, and the Evil ones among them (K15, K25)."""

from collections.abc import Callable

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import EVIL, FRIENDSHIP, HAND, Card, Field
from lanternwood.core.kingdom.events import Discarded, Drew, DrewEvil, Reshuffled, Spared, TileReturned
from lanternwood.core.kingdom.position.position import Ask, Question, Step
from lanternwood.core.kingdom.rules import fights, storm, wizard
from lanternwood.core.kingdom.rules.state import Tale


def refill(tale: Tale) -> None:
    """K15. An Evil card interrupts it, and it starts over from the active seat afterwards."""
    for seat in tale.seats_from(tale.active):
        while len(tale.hands[seat]) < HAND:
            card = _draw(tale)
            if card in EVIL:
                tale.evil = (*tale.evil, card)
                tale.tell(DrewEvil(seat, card))
                tale.then(Step.REFILL)
                _EVIL_DEEDS[card](tale, seat)
                return
            tale.change_hand(seat, (*tale.hands[seat], card))
            tale.tell(Drew(seat))
    if tale.evil:
        tale.discards += tale.evil
        tale.evil = ()


def _draw(tale: Tale) -> Card:
    if not tale.draw_pile:
        tale.draw_pile = tale.chance.shuffled(tale.discards)
        tale.discards = ()
        tale.tell(Reshuffled())
    pile = tale.draw_pile
    tale.draw_pile = pile[1:]
    return pile[0]


def discard(tale: Tale, seat: Seat, cards: tuple[Card, ...]) -> None:
    """Every card of these kinds."""
    tale.change_hand(seat, tuple([card for card in tale.hands[seat] if card not in cards]))
    tale.discards += cards
    tale.tell(Discarded(seat, cards))


def _snowstorm(tale: Tale, seat: Seat) -> None:
    """K29."""
    field = tale.players[seat].field
    if tale.placed[field]:
        tale.tell(Spared(seat))
    else:
        storm.lay(tale, field)


def _khaos(tale: Tale, seat: Seat) -> None:
    field = tale.players[seat].field
    if field == tale.storm or tale.placed[field]:
        tale.tell(Spared(seat))
    else:
        wizard.put_on(tale, field)
        fights.begin_battle(tale, field, lead=seat)


def _game_changer(tale: Tale, seat: Seat) -> None:
    if tale.players[seat].trophies:
        tale.question = Question(Ask.GAME_CHANGER_TILE, seat)
    else:
        tale.tell(Spared(seat))


def return_trophy(tale: Tale, seat: Seat, trophy: int, field: Field) -> None:
    """The Game changer, once its victim has chosen."""
    kept = list(tale.players[seat].trophies)
    tile = kept.pop(trophy)
    tale.change_player(seat, trophies=tuple(kept))
    tale.lay_tile(field, tile, face_up=True)
    tale.tell(TileReturned(seat, tile, field))


def _loneliness(tale: Tale, seat: Seat) -> None:
    _forfeit(tale, seat, tuple(card for card in tale.hands[seat] if card in FRIENDSHIP))


def _amnesia(tale: Tale, seat: Seat) -> None:
    _forfeit(tale, seat, tale.hands[seat])


def _forfeit(tale: Tale, seat: Seat, cards: tuple[Card, ...]) -> None:
    if cards:
        discard(tale, seat, cards)
    else:
        tale.tell(Spared(seat))


_EVIL_DEEDS: dict[Card, Callable[[Tale, Seat], None]] = {
    Card.SNOWSTORM: _snowstorm,
    Card.KHAOS: _khaos,
    Card.GAME_CHANGER: _game_changer,
    Card.LONELINESS: _loneliness,
    Card.AMNESIA: _amnesia,
}
