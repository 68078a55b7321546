"""Why an action is not among the choices, in words for the player."""

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import (
    Attempt,
    Buy,
    Call,
    ChangeCards,
    Dig,
    EndTurn,
    GiveUp,
    KingdomAction,
    Move,
    PickUp,
    Play,
    Point,
    Swap,
    Take,
    Use,
)
from lanternwood.core.kingdom.components import Field
from lanternwood.core.kingdom.position.position import Ask
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase

_BEFORE_THE_MOVE = (Ask.TURN, Ask.TURN_AFTER_CHANGE, Ask.MOVE, Ask.SHORT_WAY)

_WRONG_TARGET: dict[tuple[Ask, type[KingdomAction]], str] = {
    (Ask.WIZARD, Point): phrase("The Wizard picks a figure first, then a Challenge, in the city that the arrow shows."),
    (Ask.PROPHET, Point): phrase("The Prophet needs a Challenge that is still face down."),
    (Ask.STORYTELLER_TILE, Point): phrase("Pick a Challenge that lies in a city and can move to another."),
    (Ask.STORYTELLER_FIELD, Point): phrase("Pick an empty field in another city."),
    (Ask.GAME_CHANGER_FIELD, Point): phrase("Pick a field with nothing and nobody on it."),
    (Ask.GAME_CHANGER_TILE, GiveUp): phrase("Pick one of your face-up Challenge tiles."),
    (Ask.MAGICIAN, Take): phrase("Pick a card from the discard pile that is not Evil and not the Magician."),
    (Ask.LUCK_SERUM, Use): phrase("Pick a number of another colour."),
    (Ask.SHAMAN, Swap): phrase("Pick a Memory tile of yours, and a different one of another player."),
    (Ask.HORN, Call): phrase("Pick someone who is not in the fight and not stuck in the snow."),
    (Ask.INVITE, Call): phrase("Pick someone else who is not stuck in the snow and has not said no."),
    (Ask.MINERS, Dig): phrase("You cannot draw that many Memory tiles."),
    (Ask.ARRIVED, Move): phrase("You have already moved this turn."),
    (Ask.ARRIVED, PickUp): phrase("A turn is for travelling or for placing, and you are travelling."),
    (Ask.MOVE, PickUp): phrase("A turn is for travelling or for placing, and you are travelling."),
    (Ask.PLACE_MORE, Move): phrase("A turn is for travelling or for placing, and you are placing."),
    (Ask.TURN, ChangeCards): phrase("Changing cards and going on costs 5 points."),
}


def why_not(view: View, action: KingdomAction) -> str:
    if not view.question:
        return phrase("The game is over.")
    ask, seat = view.question.ask, view.question.seat
    if seat != view.viewer:
        return phrase("It is someone else's turn to decide.")
    return (
        _WRONG_TARGET.get((ask, type(action)))
        or _reason(view, ask, seat, action)
        or phrase("That is not what you are being asked right now.")
    )


def _reason(view: View, ask: Ask, seat: Seat, action: KingdomAction) -> str | None:
    match action:
        case Play():
            held = action.card in view.hand
            return view.obstacle(seat, action.card) if held else phrase("You do not have that card.")
        case Move() | Point() if action.field not in view.board.fields:
            return phrase("The map has no such field.")
        case Move() if ask in _BEFORE_THE_MOVE:
            if action.field == view.storm:
                return phrase("Nobody can go into the Snowstorm.")
            return phrase("You cannot get there in three steps.")
        case Point() if ask == Ask.PLACE:
            return _bad_place(view, action.field)
        case PickUp() if action.memory not in view.players[seat].memories:
            return phrase("You do not have that Memory tile.")
        case ChangeCards():
            return phrase("Cards can only be changed once, at the very start of your turn.")
        case Attempt() | Buy() | Dig() | EndTurn() if ask in _BEFORE_THE_MOVE:
            return phrase("Move first. You may also choose the field that you stand on.")
        case Attempt() | Buy() | Dig() if ask == Ask.ARRIVED:
            return _bad_field_action(view, seat, action)
    return None


def _bad_place(view: View, field: Field) -> str:
    if view.placed[field]:
        return phrase("A Memory tile lies there already.")
    if view.free_among([field]):
        return phrase("This Memory tile belongs on its own landscape.")
    return phrase("That field is taken. Only a Palace could go there.")


def _bad_field_action(view: View, seat: Seat, action: Attempt | Buy | Dig) -> str | None:
    field = view.players[seat].field
    if field != view.arrival:
        return phrase("You get one action a turn, on the field where your move ended.")
    if isinstance(action, Attempt):
        return view.field_obstacle(seat) if view.challenges[field] else phrase("There is no Challenge here.")
    if isinstance(action, Buy):
        if field != view.temple:
            return phrase("Spirit animals are found at the Temple.")
        return view.field_obstacle(seat) or phrase("That spirit animal belongs to someone else.")
    if field != view.board.mine:
        return phrase("Memory tiles are found at the Mine.")
    return view.field_obstacle(seat) or phrase("You cannot draw that many Memory tiles.")
