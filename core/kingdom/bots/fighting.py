"""A sensible fighter's choices, and where to send the Wizard."""

from lanternwood.core.game import Hint, Seat
from lanternwood.core.kingdom.actions import Call, Pass, Play, Point, Reply, Use
from lanternwood.core.kingdom.bots.odds import battle_chance, cards_to_win, reach
from lanternwood.core.kingdom.components import Card, Field
from lanternwood.core.kingdom.position import obstacles
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.rules.fights import under_way
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase


def card_to_play(view: View, seat: Seat, choices: Choices) -> Hint:
    fight = under_way(view)
    if cards := cards_to_win(view.board, fight, view.hand):
        card = min(cards, key=lambda card: card != Card.LUCK_SERUM)  # a weapon may need the new colour
        if len(cards) > 1:
            return Hint(Play(card), phrase("Together, your cards are enough to win. Begin with this one."))
        return Hint(Play(card), phrase("This card is enough to win."))
    if Play(Card.TEAM_UP) in choices:
        if len(fight.party) > 1:
            return Hint(Play(Card.TEAM_UP), phrase("As a team, nobody loses points."))
        if saviours_among(view, obstacles.guests(view, fight)):
            return Hint(Play(Card.TEAM_UP), phrase("With a friend you can still win, and you both score."))
    if Play(Card.HORN) in choices:
        return Hint(Play(Card.HORN), phrase("Call for help. Whoever comes adds their strength and their cards."))
    if Play(Card.INVISIBILITY) in choices and view.players[seat].score:
        return Hint(Play(Card.INVISIBILITY), phrase("You cannot win this one, but this card saves your points."))
    return Hint(Pass(), phrase("Your cards cannot win this one. Keep them for later."))


def share(view: View, seat: Seat, choices: Choices) -> Hint:
    if Play(Card.TEAM_UP) in choices and under_way(view).who_played(Card.HORN) == seat:
        return Hint(Play(Card.TEAM_UP), phrase("With Team up you score 5 points too."))
    return Hint(Pass(), phrase("The Challenge is won. There is nothing to add."))


def saviours_among(view: View, seats: list[Seat]) -> list[Seat]:
    """Those whose bonus, with the viewer's own cards, wins the fight."""
    return [
        seat
        for seat in seats
        if cards_to_win(view.board, under_way(view), view.hand, view.players[seat].bonus_on(view.board)) is not None
    ]


def helper(view: View, choices: Choices) -> Hint:
    seats = [choice.seat for choice in choices if isinstance(choice, Call)]
    if saviours := saviours_among(view, seats):
        trailing = min(saviours, key=lambda seat: view.players[seat].score)
        return Hint(Call(trailing), phrase("This player is strong enough to win it with you."))
    return Hint(
        Call(max(seats, key=lambda seat: view.players[seat].bonus_on(view.board))),
        phrase("This is the strongest helper."),
    )


def reply(view: View, seat: Seat) -> Hint:
    if saviours_among(view, [seat]):
        return Hint(Reply(accept=True), phrase("Together you can win, and you get 5 points."))
    return Hint(Reply(accept=False), phrase("You would probably lose together and end up at the Camp."))


def number(view: View, choices: Choices) -> Hint:
    fight = under_way(view)
    segment, cards = fight.segment or 0, [*view.hand, *(played.card for played in fight.cards)]
    uses = [choice for choice in choices if isinstance(choice, Use)]
    return Hint(
        max(uses, key=lambda use: reach(view.board, segment, use.colour, cards)),
        phrase("This number gets you furthest."),
    )


def wizard_field(view: View, seat: Seat, fields: list[Field]) -> Hint:
    next_player = view.players[(seat + 1) % len(view.players)]

    def gain(field: Field) -> float:
        party = view.seats_on(field)
        if not party:  # he moves on after every turn, so he only hinders the next seat
            challenge = view.challenges[field]
            return -view.board.distances[next_player.field][field] / 10 - (challenge.back if challenge else 0)
        bonus = sum(view.players[member].bonus_on(view.board) for member in party) - view.danger_for(party[0]).total
        outcome = (
            2 * battle_chance(view.board, bonus, view.hand if seat in party else ()) - 1.2
        )  # a loss also costs the way back
        return outcome * sum(1 if member == seat else -1 / (len(view.players) - 1) for member in party)

    return Hint(Point(max(fields, key=gain)), phrase("Here the Wizard suits you best."))
