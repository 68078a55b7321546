"""From a state to what a seat may see, and from that back to a state that might be the true one."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from lanternwood.core.chance import Chance
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import DECK, EVIL, Back, Card, Tile
from lanternwood.core.kingdom.position.position import Position
from lanternwood.core.kingdom.rules.state import State
from lanternwood.core.kingdom.view import View

T = TypeVar("T")


def _public(position: Position) -> dict[str, Any]:
    """Only what `Position` lists, so a secret that is added to the state stays out of the views."""
    return {name: getattr(position, name) for name in Position.__struct_fields__}


def view(state: State, viewer: Seat | None) -> View:
    if not state.question:
        return open_view(state, viewer)
    hands = tuple([hand if seat == viewer else (None,) * len(hand) for seat, hand in enumerate(state.hands)])
    return View(**_public(state), viewer=viewer, hands=hands, cards_left=len(state.draw_pile))


def open_view(state: State, viewer: Seat | None = None) -> View:
    return View(**_public(state), viewer=viewer, hands=state.hands, cards_left=len(state.draw_pile), faces=state.faces)


def _rest(whole: Iterable[T], seen: Iterable[T | None]) -> list[T]:
    rest = Counter(whole)
    rest.subtract(thing for thing in seen if thing)
    return list(rest.elements())


def unseen_tiles(position: Position) -> list[Tile]:
    """The faces that lie face down on the map, somewhere."""
    seen = [challenge.face for challenge in position.challenges if challenge]
    return _rest(
        position.board.tiles,
        seen + [tile for player in position.players for tile in player.trophies + player.face_down],
    )


def cards_face_down(position: Position) -> list[Card]:
    """Those in all hands and in the draw pile."""
    played = [played.card for played in position.fight.cards] if position.fight else []
    return _rest(DECK, [*position.discards, *position.evil, *played])


def unseen_cards(view: View) -> list[Card]:
    """Those in other hands and in the draw pile."""
    return _rest(cards_face_down(view), (card for hand in view.hands for card in hand))


def imagine(view: View, chance: Chance) -> State:
    cards = unseen_cards(view)
    kind_cards = list(chance.shuffled(card for card in cards if card not in EVIL))
    hands = tuple(tuple(card or kind_cards.pop() for card in hand) for hand in view.hands)

    tiles = chance.shuffled(unseen_tiles(view))
    piles = {back: [tile for tile in tiles if tile.back == back] for back in Back}
    faces = view.faces or tuple((lying.face or piles[lying.back].pop()) if lying else None for lying in view.challenges)

    drawn = [*view.placed, *(memory for player in view.players for memory in player.memories)]
    return State(
        **_public(view),
        hands=hands,
        draw_pile=chance.shuffled(kind_cards + [card for card in cards if card in EVIL]),
        memory_pile=chance.shuffled(_rest(view.board.memory_tiles(view.options.short), drawn)),
        faces=faces,
    )
