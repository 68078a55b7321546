"""The `normal` bot: plays as a thoughtful adult does, one turn at a time. Its reasons are the Hint button's."""

from msgspec.structs import replace

from lanternwood.core.game import Event, Hint, Seat
from lanternwood.core.kingdom.actions import Dig, GiveUp, KingdomAction, PickUp, Play, Point, Spin, Take
from lanternwood.core.kingdom.aims import aims, next_question
from lanternwood.core.kingdom.bots import fighting, placing, travelling
from lanternwood.core.kingdom.bots.goals import best_prize
from lanternwood.core.kingdom.bots.odds import WORTH
from lanternwood.core.kingdom.choices import Choices
from lanternwood.core.kingdom.components import SATCHEL, Field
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


def hint(view: View, choices: Choices) -> Hint:
    assert view.question
    bot = NormalBot(view.question.seat)
    advice = bot.advise(view, choices)
    return replace(advice, then=_aim(bot, view, advice.action)) if isinstance(advice.action, Play | PickUp) else advice


def _aim(bot: NormalBot, view: View, action: KingdomAction) -> tuple[KingdomAction, ...]:
    """A player aims a card or a tile before anything is sent, so the hint must name its target too."""
    left, question, depth = aims(view, action), view.question, 0
    while len(left) > 1 and question:
        question = next_question(view, question, action)
        action = bot.choose(replace(view, question=question), list(dict.fromkeys(aim.targets[depth] for aim in left)))
        left, depth = [aim for aim in left if aim.targets[depth] == action], depth + 1
    return left[0].follow_ups
