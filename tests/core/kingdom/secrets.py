"""The kingdom's part of the leak test, written from the rules' table of who knows what and not from the view code."""

from msgspec.structs import replace

from lanternwood.core.kingdom.actions import (
    Attempt,
    Buy,
    Call,
    ChangeCards,
    Dig,
    GiveUp,
    Move,
    Pass,
    PickUp,
    Play,
    Spin,
    Swap,
    Take,
)
from lanternwood.core.kingdom.components import EVIL, HAND, Back, Card
from lanternwood.core.kingdom.position.position import Ask

CARD_QUESTIONS = (Ask.PROPHET, Ask.STORYTELLER_TILE, Ask.STORYTELLER_FIELD)


def twin(state, viewer, chance):
    """Other seats' hands, both piles and the face-down Challenges are dealt afresh."""
    if state.question is None:  # hands and tiles are turned up at the end
        return replace(state, draw_pile=chance.shuffled(state.draw_pile))

    others = [card for seat, hand in enumerate(state.hands) if seat != viewer for card in hand]
    kind = list(chance.shuffled(card for card in (*others, *state.draw_pile) if card not in EVIL))
    hands = tuple(hand if seat == viewer else tuple(kind.pop() for _ in hand) for seat, hand in enumerate(state.hands))

    faces = list(state.faces)
    for back in Back:
        down = [field for field, tile in enumerate(state.challenges) if tile and tile.back == back and not tile.face]
        for field, face in zip(down, chance.shuffled(faces[field] for field in down), strict=True):
            faces[field] = face

    return replace(
        state,
        hands=hands,
        draw_pile=chance.shuffled(kind + [card for card in state.draw_pile if card in EVIL]),
        memory_pile=chance.shuffled(state.memory_pile),
        faces=tuple(faces),
    )


def shows_nothing(state, twin, action, viewer):
    ask, seat = state.question.ask, state.question.seat
    if ask == Ask.PLACE and not state.memories_left and sum(len(player.memories) for player in state.players) == 1:
        return False  # the last tile ends the game
    if isinstance(action, ChangeCards) and state.hands[seat] != twin.hands[seat]:
        return False
    turned = state.players[seat].field if action == Attempt() else action.field if ask == Ask.PROPHET else None
    if turned is not None and state.faces[turned] != twin.faces[turned]:
        return False
    dug = action.count if isinstance(action, Dig) else int(action in (Play(Card.MERCHANTS), Play(Card.MINERS)))
    if state.memory_pile[:dug] != twin.memory_pile[:dug]:
        return False
    return asks_again_before_any_refill(state, action) or refill_shows_nothing(state, twin, action, viewer)


def asks_again_before_any_refill(state, action):
    ask, seat, fight = state.question.ask, state.question.seat, state.fight
    cards_kept = len(state.hands[seat]) - isinstance(action, Play)
    if isinstance(action, Attempt | PickUp | GiveUp) or (isinstance(action, Call) and ask == Ask.INVITE):
        return True
    if not fight:  # a traveller with a card is asked again
        travelling = isinstance(action, Move | Play | Buy | Dig | Take | Swap) or ask in CARD_QUESTIONS
        return travelling and cards_kept > 0
    if isinstance(action, Pass):
        return any(state.hands[other] for other in fight.seats if other != seat and other not in fight.passed)
    # Whether that wins a challenge or not, its lead is asked again while it holds a card.
    return bool(fight.tile) and seat == fight.lead and isinstance(action, Spin | Play) and cards_kept > 0


def refill_shows_nothing(state, twin, action, viewer):
    missing = [HAND - len(hand) for hand in state.hands]
    missing[state.question.seat] += HAND if isinstance(action, ChangeCards) else isinstance(action, Play)
    count = sum(missing)
    drawn, drawn_in_twin = state.draw_pile[:count], twin.draw_pile[:count]
    if len(drawn) < count or EVIL.intersection(drawn + drawn_in_twin):
        return False
    return viewer is None or not missing[viewer] or drawn == drawn_in_twin
