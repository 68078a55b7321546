"""A sensible traveller's choices: the move, the field's action and the travel cards."""

from lanternwood.core.game import Hint, Seat
from lanternwood.core.kingdom.actions import Attempt, Buy, ChangeCards, Dig, EndTurn, Move, PickUp, Play, Point, Swap
from lanternwood.core.kingdom.bots.goals import animal_gain, challenge_gain, turns_from, turns_left
from lanternwood.core.kingdom.bots.odds import WORTH, Odds, edge
from lanternwood.core.kingdom.components import MOST_TROPHIES, Card, Field, Memory
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase

_REASONS = {
    Card.FOX: phrase("The Fox gives you 5 points, and you get a new card for it."),
    Card.MINERS: phrase("The Miners save you the long walk to the Mine."),
    Card.MAGICIAN: phrase("There is a good card in the discard pile."),
    Card.STORYTELLER: phrase("The Storyteller can bring a Challenge closer to you."),
    Card.PROPHET: phrase("The Prophet shows how hard a Challenge is before you go there."),
    Card.MERCHANTS: phrase("A Memory tile can score more than the 5 points it costs."),
    Card.SHAMAN: phrase("The Shaman swaps a tile, and you get a new card for it."),
    Card.SHORT_WAY: phrase("The Short way takes you far across the map at once."),
}


def playing(card: Card) -> Hint:
    return Hint(Play(card), _REASONS[card])


def card_to_play(view: View, seat: Seat, choices: Choices) -> Hint | None:
    """A played card is replaced at the end of the turn, so even a small gain is worth taking."""
    playable = [choice.card for choice in choices if isinstance(choice, Play)]
    me = view.players[seat]
    if Card.FOX in playable:
        return playing(Card.FOX)
    if Card.MINERS in playable and miners_are_due(view, seat):
        return playing(Card.MINERS)
    if Card.MAGICIAN in playable and max(WORTH[card] for card in obstacles.cards_to_take(view)) >= WORTH[Card.MAGICIAN]:
        return playing(Card.MAGICIAN)
    if not view.moved:
        if Card.STORYTELLER in playable and len(me.trophies) < MOST_TROPHIES:
            return playing(Card.STORYTELLER)
        if Card.PROPHET in playable:
            return playing(Card.PROPHET)
        return None
    room_to_spare = view.room_for_memories(seat) > len(me.trophies) or not view.options.satchel
    if Card.MERCHANTS in playable and room_to_spare and animal_gain(view, seat) <= 0:
        return playing(Card.MERCHANTS)
    if Card.SHAMAN in playable and swap_gain(best_swap(view, seat)) >= 0:
        return playing(Card.SHAMAN)
    return None


def miners_are_due(view: View, seat: Seat) -> bool:
    count = obstacles.most_to_dig(view, seat)
    if count == min(MOST_TROPHIES, view.room_for_memories(seat)):
        return True
    spare = view.hand.count(Card.MINERS) > 1
    others_carry = sum(len(player.trophies) for player in view.players) - count
    hurry = turns_left(view) < 2.2 or others_carry >= view.memories_left or not any(view.challenges)
    return view.moved and (spare or hurry)


def swap_gain(swap: Swap) -> int:
    return (swap.theirs == Memory.PALACE) - (swap.mine == Memory.PALACE)


def best_swap(view: View, seat: Seat) -> Swap:
    return max(obstacles.swaps(view, seat), key=swap_gain)


def set_off(view: View, choices: Choices, goal: Field | None) -> Hint:
    """Make the turn's move."""
    fields = [choice.field for choice in choices if isinstance(choice, Move)]
    if goal is None:
        if pick_ups := [choice for choice in choices if isinstance(choice, PickUp)]:
            return Hint(pick_ups[0], phrase("Place your Memory tiles to score points."))
        if ChangeCards(pay=False) in choices:
            return Hint(ChangeCards(pay=False), phrase("There is nowhere to go just now, so try new cards."))
        goal = view.board.mine
    if goal in fields:
        return Hint(Move(goal), purpose(view, goal))
    if Play(Card.SHORT_WAY) in choices and goal not in (view.storm, view.wizard):
        return playing(Card.SHORT_WAY)

    def remoteness(field: Field) -> tuple[bool, int, bool, int]:
        in_city = view.board.city_of[field] is not None  # where the Wizard may attack
        return (
            field == view.wizard,
            turns_from(view.board, field, view.corridor)[goal],
            in_city,
            view.board.distances[field][goal],
        )

    return Hint(Move(min(fields, key=remoteness)), heading(view, goal))


def purpose(view: View, goal: Field) -> str:
    if goal == view.wizard:
        return phrase("Go and face the Wizard. Beating him gives points.")
    if goal == view.board.mine:
        return phrase("At the Mine you can trade Challenge tiles for Memory tiles.")
    if goal == view.temple:
        return phrase("A spirit animal from the Temple makes you stronger in every fight.")
    return phrase("This Challenge is your best chance. Winning gives points and the tile.")


def heading(view: View, goal: Field) -> str:
    if goal == view.board.mine:
        return phrase("This brings you closer to the Mine.")
    if goal == view.temple:
        return phrase("This brings you closer to the Temple.")
    return phrase("This brings you closer to a good Challenge.")


def field_action(view: View, seat: Seat, choices: Choices) -> Hint | None:
    if digs := [choice for choice in choices if isinstance(choice, Dig)]:
        return Hint(digs[-1], phrase("Each tile that you trade brings a Memory tile and makes you stronger."))
    buys = [choice for choice in choices if isinstance(choice, Buy)]
    if buys and animal_gain(view, seat) > 0:
        strongest = max(buys, key=lambda buy: view.board.animals[buy.animal])
        return Hint(strongest, phrase("This is the strongest spirit animal that is left."))
    if Attempt() in choices and worth_attempting(view, seat):
        return Hint(Attempt(), phrase("Try the Challenge. Winning gives points and the tile."))
    return None


def worth_attempting(view: View, seat: Seat) -> bool:
    """If the odds are fair, or no others on the map are much better: waiting wins nothing."""
    me = view.players[seat]
    odds = Odds(view, edge(view, seat), view.hand)
    here = challenge_gain(view, seat, odds, me.field)
    others = (challenge_gain(view, seat, odds, field) for field, tile in enumerate(view.challenges) if tile)
    return here > -1 or (bool(view.memories_left) and here > max(others) - 2)


def end_turn() -> Hint:
    return Hint(EndTurn(), phrase("There is nothing more to gain this turn."))


def tile_to_reveal(view: View, seat: Seat, fields: list[Field]) -> Hint:
    me = view.players[seat]
    board = view.board
    odds, turns, steps = (
        Odds(view, edge(view, seat), view.hand),
        turns_from(board, me.field, view.corridor),
        board.distances[me.field],
    )
    field = min(fields, key=lambda field: (turns[field], -odds.at(field)[0], steps[field]))
    return Hint(Point(field), phrase("You could try this Challenge soon, so have a look at it."))


def tile_to_fetch(view: View, seat: Seat, fields: list[Field]) -> Hint:
    me = view.players[seat]
    odds = Odds(view, edge(view, seat), view.hand)
    board = view.board
    turns = turns_from(board, me.field, view.corridor)
    home = board.city_of[_handiest(view, seat, view.empty_among(f for city in board.cities for f in city.fields))]

    def appeal(field: Field) -> tuple[bool, float]:
        near_rival = any(board.distances[player.field][field] <= 3 for player in view.players if player is not me)
        return board.city_of[field] != home, odds.at(field, eased=0)[0] + 0.1 * near_rival + 0.1 * (turns[field] > 1)

    return Hint(Point(max(fields, key=appeal)), phrase("This Challenge looks easy. Bring it your way."))


def field_for_tile(view: View, seat: Seat, fields: list[Field]) -> Hint:
    return Hint(Point(_handiest(view, seat, fields)), phrase("Here you can reach the Challenge soon."))


def _handiest(view: View, seat: Seat, fields: list[Field]) -> Field:
    board = view.board
    turns, to_mine = (turns_from(board, view.players[seat].field, view.corridor), board.distances[board.mine])
    return min(fields, key=lambda field: (turns[field], to_mine[field] - len(view.memories_beside(field))))
