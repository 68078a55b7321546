"""The `normal` bot: plays as a thoughtful adult does, one turn at a time, and can say why."""

from lanternwood.core.game import Event, Hint, Seat
from lanternwood.core.kingdom.actions import Dig, GiveUp, KingdomAction, PickUp, Point, Spin, Take
from lanternwood.core.kingdom.bots import fighting, placing, travelling
from lanternwood.core.kingdom.bots.goals import best_prize
from lanternwood.core.kingdom.bots.odds import WORTH
from lanternwood.core.kingdom.components import SATCHEL, Field
from lanternwood.core.kingdom.rules.choices import Choices
from lanternwood.core.kingdom.view import Ask, View
from lanternwood.core.problems import phrase

FULL_STOCK = 3
"""Placing takes a turn however many tiles go down, so it waits for this many: one full load from the Mine."""


class NormalBot:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    def notice(self, event: Event) -> None:
        """The view says all that it needs."""

    def choose(self, view: View, choices: Choices) -> KingdomAction:
        return choices[choices.index(self.advise(view, choices).action)]

    def goal(self, view: View) -> Field | None:
        return best_prize(view, self.seat)

    def wants_to_place(self, view: View) -> bool:
        return len(view.players[self.seat].memories) >= FULL_STOCK or self.satchel_is_tight(view)

    def satchel_is_tight(self, view: View) -> bool:
        me = view.players[self.seat]
        wanted = min(len(me.trophies), view.memories_left)
        return view.options.satchel and len(me.memories) > 1 and len(me.memories) + wanted > SATCHEL

    def place(self, view: View, fields: list[Field]) -> Hint:
        return placing.richest_field(view, self.seat, fields)

    def fight(self, view: View, choices: Choices) -> Hint:
        return fighting.card_to_play(view, self.seat, choices)

    def reply(self, view: View) -> Hint:
        return fighting.reply(view, self.seat)

    def advise(self, view: View, choices: Choices) -> Hint:
        assert view.question
        seat = self.seat
        fields = [choice.field for choice in choices if isinstance(choice, Point)]
        match view.question.ask:
            case Ask.TURN | Ask.TURN_AFTER_CHANGE | Ask.MOVE | Ask.SHORT_WAY:
                if any(isinstance(choice, PickUp) for choice in choices) and self.wants_to_place(view):
                    return placing.tile_to_place(view, seat)
                return travelling.card_to_play(view, seat, choices) or travelling.set_off(
                    view, choices, self.goal(view)
                )
            case Ask.ARRIVED:
                action = travelling.field_action(view, seat, choices)
                return action or travelling.card_to_play(view, seat, choices) or travelling.end_turn()
            case Ask.PLACE_MORE | Ask.LAST_ROUND:
                return placing.tile_to_place(view, seat)
            case Ask.PLACE:
                return self.place(view, fields)
            case Ask.WIZARD:
                return fighting.wizard_field(view, seat, fields)
            case Ask.SPIN:
                return Hint(Spin(), phrase("Spin first. You can add cards afterwards."))
            case Ask.FIGHT:
                return self.fight(view, choices)
            case Ask.SHARE:
                return fighting.share(view, seat, choices)
            case Ask.HORN | Ask.INVITE:
                return fighting.helper(view, choices)
            case Ask.INVITED:
                return self.reply(view)
            case Ask.LUCK_SERUM:
                return fighting.number(view, choices)
            case Ask.MAGICIAN:
                takes = [choice for choice in choices if isinstance(choice, Take)]
                return Hint(max(takes, key=lambda take: WORTH[take.card]), phrase("This is the best card there."))
            case Ask.PROPHET:
                return travelling.tile_to_reveal(view, seat, fields)
            case Ask.SHAMAN:
                return Hint(travelling.best_swap(view, seat), phrase("A Palace is the best tile to have."))
            case Ask.STORYTELLER_TILE:
                return travelling.tile_to_fetch(view, seat, fields)
            case Ask.STORYTELLER_FIELD | Ask.GAME_CHANGER_FIELD:
                return travelling.field_for_tile(view, seat, fields)
            case Ask.MINERS:
                return Hint(Dig(len(choices)), phrase("Trade as many tiles as you can."))
            case Ask.GAME_CHANGER_TILE:
                trophies = view.players[seat].trophies
                weakest = min(range(len(trophies)), key=lambda index: trophies[index].strength)
                return Hint(GiveUp(weakest), phrase("This tile is the easiest to win back."))
