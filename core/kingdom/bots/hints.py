"""The Hint button: what `hard` would do if it had just sat down, and a reason that the position bears out."""

from itertools import combinations

from lanternwood.core.chance import SeededChance
from lanternwood.core.game import Hint, Seat
from lanternwood.core.kingdom.actions import (
    Attempt,
    Buy,
    Call,
    ChangeCards,
    Dig,
    EndTurn,
    KingdomAction,
    Move,
    Pass,
    PickUp,
    Play,
    Point,
    Reply,
    Take,
)
from lanternwood.core.kingdom.bots import travelling
from lanternwood.core.kingdom.bots.fighting import saviours_among
from lanternwood.core.kingdom.bots.goals import turns_from
from lanternwood.core.kingdom.bots.hard import HardBot
from lanternwood.core.kingdom.bots.normal import NormalBot
from lanternwood.core.kingdom.bots.odds import WORTH, Odds, cards_to_win, edge
from lanternwood.core.kingdom.components import FRIENDSHIP, MOST_TROPHIES, Card, Field
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.previews.card_targets import aims
from lanternwood.core.kingdom.rules import flow, sight
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.rules.fights import under_way
from lanternwood.core.kingdom.view import Ask, View
from lanternwood.core.problems import phrase

WEAK_CARD = 2.0
"""A card worth less than this is worse than the one that would replace it."""


def hint(view: View, choices: Choices) -> Hint:
    assert view.question
    bot = HardBot(view.question.seat)
    action, *later = bot.plan(view, choices)
    if isinstance(action, Move):
        reason = _for_move(view, bot.seat, action.field, later)
    else:
        reason = _for_action(view, bot.seat, choices, action)
    reason = reason or phrase("This gives you the best chance of the Crown.")
    return Hint(action, reason, _aim(bot, view, action) if isinstance(action, Play | PickUp) else ())


def _aim(bot: HardBot, view: View, action: KingdomAction) -> tuple[KingdomAction, ...]:
    """A player aims a card or a tile before anything is sent, so the hint must name its target too."""
    chance = SeededChance(0)
    left, state, depth = aims(view, action), sight.imagine(view, chance), 0
    while len(left) > 1:  # nothing secret shows before the last of these questions is answered
        state, _ = flow.play(state, action, chance)
        action = bot.choose(sight.view(state, bot.seat), flow.legal(state))
        left, depth = [aim for aim in left if aim.follow_ups[depth] == action], depth + 1
    return left[0].follow_ups


def _for_move(view: View, seat: Seat, field: Field, later: list[KingdomAction]) -> str | None:
    if field == view.wizard or (later and isinstance(later[0], Attempt | Buy | Dig)):
        return travelling.purpose(view, field)
    me, steps = view.players[seat], view.board.distances
    goals = [view.temple] if not obstacles.to_buy(view, seat) else []
    if len(me.trophies) > 1 and Card.MINERS not in view.hand:
        goals.append(view.board.mine)
    if len(me.trophies) < MOST_TROPHIES:
        odds = Odds(view, edge(view, seat), view.hand)
        goals += [goal for goal, tile in enumerate(view.challenges) if tile and odds.at(goal)[0] >= 0.5]
    turns = turns_from(view.board, field, view.corridor)
    nearer = [goal for goal in goals if turns[goal] == 1 and steps[field][goal] < steps[me.field][goal]]
    return travelling.heading(view, nearer[0]) if nearer else None


def _for_action(view: View, seat: Seat, choices: Choices, action: KingdomAction) -> str | None:
    assert view.question
    match action:
        case ChangeCards():
            return phrase("New cards would do you more good than these.")
        case PickUp():
            return phrase("Place your Memory tiles to score points.")
        case Attempt():
            return phrase("Try the Challenge. Winning gives points and the tile.")
        case Buy():
            return phrase("This is the strongest spirit animal that is left.")
        case Dig() if action.count == view.memories_left - 1 < obstacles.most_to_dig(view, seat):
            return phrase("Leave a Memory tile in the Mine, so that the game goes on.")
        case Dig():
            return phrase("Each tile that you trade brings a Memory tile and makes you stronger.")
        case EndTurn():
            return travelling.end_turn().reason
        case Take():
            return phrase("This is the best card there.")
        case Play() if not view.fight:
            return travelling.playing(action.card).reason
        case Point() if view.question.ask == Ask.WIZARD:
            return phrase("Here the Wizard suits you best.")
        case Point() if view.question.ask == Ask.PLACE:
            return _for_placing(view, seat, choices, action.field)
    advice = NormalBot(seat).advise(view, choices)
    return advice.reason if advice.action == action else _for_fight(view, seat, action) if view.fight else None


def _for_placing(view: View, seat: Seat, choices: Choices, field: Field) -> str | None:
    if view.points_for(field) < max(view.points_for(choice.field) for choice in choices if isinstance(choice, Point)):
        others_next = not view.memories_left or len(view.players[seat].memories) == 1
        return phrase("This leaves the least for the others.") if others_next else None
    if view.memories_beside(field):
        return phrase("Here it touches the most Memory tiles, and each gives a point more.")
    return phrase("It scores 5 points here, and later tiles beside it score more.")


def _for_fight(view: View, seat: Seat, action: KingdomAction) -> str | None:
    """Where `normal` would do something else."""
    fight = under_way(view)
    match action:
        case Pass() if not fight.won_on(view.board) and cards_to_win(view.board, fight, view.hand) is None:
            return phrase("Your cards cannot win this one. Keep them for later.")
        case Play() if not fight.won_on(view.board) and action.card not in FRIENDSHIP:
            return _for_card(view, seat, action.card)
        case Play(card=Card.HORN):
            return phrase("Call for help. Whoever comes adds their strength and their cards.")
        case Call() if saviours_among(view, [action.seat]):
            return phrase("This player is strong enough to win it with you.")
        case Reply(accept=False):
            totals = {other: player.score + player.stock_worth for other, player in enumerate(view.players)}
            if totals[fight.lead] == max(total for other, total in totals.items() if other != seat):
                return phrase("Helping would do your closest rival more good than you.")
    return None


def _for_card(view: View, seat: Seat, card: Card) -> str | None:
    fight = under_way(view)
    board = view.board
    if cards_to_win(board, fight, [card]):
        return phrase("This card is enough to win.")
    for count in (2, 3):
        for cards in combinations(view.hand, count):
            if card in (cards_to_win(board, fight, cards) or ()):
                return phrase("Together, your cards are enough to win. Begin with this one.")
    if WORTH[card] >= WEAK_CARD:
        return None
    if len(fight.party) == 1 and FRIENDSHIP.isdisjoint(view.hand) and cards_to_win(board, fight, view.hand) is None:
        return phrase("This fight is lost. Use up a weak card, and draw a better one.")
    return phrase("Use up this weak card first, and you get a new one for it.")
