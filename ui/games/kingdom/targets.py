"""Whatever a move, a card or a tile can be aimed at, as choices with their previews and labels."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import MEMORY_POINTS, STEPS, Field
from lanternwood.core.kingdom.previews.fight_odds import chance_at
from lanternwood.core.kingdom.previews.wizard_targets import landings
from lanternwood.core.kingdom.view import Ask, Question
from lanternwood.core.tuples import put
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fields import about_field, field_name
from lanternwood.ui.games.kingdom.names import KingdomModel, signed
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.prompts import Choice, Mark, Preview, Tone, Tray
from lanternwood.ui.model.translation import labelled, listed, tr, trn

LIKELY, UNLIKELY = 0.7, 0.35


def chance_mark(at: Vector, chance: float, *, pictorial: bool) -> Mark:
    tone: Tone = "good" if chance >= LIKELY else "fair" if chance > UNLIKELY else "bad"
    return Mark(at, text=names.percent(chance), tone=tone, pictorial=pictorial)


class Targets:
    """The answers to a question that is being asked, or that would be asked if a card were played."""

    def __init__(self, model: KingdomModel, question: Question) -> None:
        self._view, self._players, self._question = replace(model.view, question=question), model.players, question
        self._landings = {landing.field: landing for landing in landings(self._view)}
        self._chance_at = cache(partial(chance_at, self._view, question.seat))

    def choices(self, answers: Sequence[KingdomAction]) -> list[Choice]:
        return [choice for answer in answers if (choice := self.choice(answer))]

    def choice(self, answer: KingdomAction) -> Choice | None:
        """None for an answer that is aimed at nothing."""
        match answer:
            case actions.Move(field) | actions.Point(field):
                return self._field(answer, field)
            case actions.Call() | actions.Use():
                return self._in_a_fight(answer)
        return self._thing(answer)

    def marks(self, answers: Sequence[KingdomAction]) -> list[Mark]:
        """Each different chance of a fight, a tile's points where it gets a bonus, or whom the Wizard would hurt."""
        fields = [answer.field for answer in answers if isinstance(answer, actions.Move | actions.Point)]
        board = self._view.board
        if self._question.ask == Ask.PLACE:
            points = {field: self._view.points_for(field) for field in fields}
            best = max(points.values(), default=0)
            return [
                Mark(layout.centre(board, field), text=signed(amount), tone="good" if amount == best else "plain")
                for field, amount in points.items()
                if amount > MEMORY_POINTS
            ]
        if self._landings:
            harm = {each.field: tr("Block") for each in self._landings.values() if each.blocks is not None}
            harm |= {each.field: tr("Attack") for each in self._landings.values() if each.victims}
            return [
                Mark(layout.label_place(board, field), text=harm[field], tone="bad")
                for field in fields
                if field in harm
            ]
        moves = [answer.field for answer in answers if isinstance(answer, actions.Move)]
        steps, marks = board.distances[self._view.players[self._question.seat].field], dict[object, Mark]()
        for field in sorted(moves, key=steps.__getitem__):
            if mark := self.chance_mark(field):
                near = steps[field] <= STEPS
                tile = self._view.challenges[field]
                marks.setdefault((tile and tile.face, mark.text) if near else (None, mark.text), mark)
        if board.mine in moves and self._view.memories_left and not self._view.room_for_memories(self._question.seat):
            marks[board.mine] = Mark(layout.label_place(board, board.mine), text=tr("Satchel full"), tone="bad")
        return [*marks.values()]

    def chance_mark(self, field: Field) -> Mark | None:
        if (chance := self._chance_at(field)) is None:
            return None
        place, listens = layout.label_place(self._view.board, field), self._players[self._question.seat].listens
        return chance_mark(place, chance, pictorial=listens)

    def _field(self, answer: KingdomAction, field: Field) -> Choice:
        view, question = self._view, self._question
        name, path, place = field_name(view, field), [], layout.centre(view.board, field)
        explanation = about_field(view, field, self._players, question.seat)
        if isinstance(answer, actions.Move):
            path = layout.route(view.board, view.way_to(field))
            arrived = replace(view.players[question.seat], field=field)
            place = layout.standing_place(
                replace(view, players=put(view.players, question.seat, arrived)), field, question.seat
            )
            if (chance := self._chance_at(field)) is not None:
                name = tr("$field; chance $chance", field=name, chance=names.percent(chance))
        elif question.ask == Ask.PLACE:
            name = labelled(names.points(view.points_for(field)), name)
        elif harm := self._harm(field):
            name, explanation = labelled(harm, name), f"{harm}\n{explanation}"
        odds = self.chance_mark(field) if isinstance(answer, actions.Move) else None
        victims = self._landings[field].victims if field in self._landings else ()
        return Choice(
            name,
            answer,
            at=("field", field),
            also_at=[(kind, seat) for seat in victims for kind in ("pawn", "seat")],
            preview=Preview(path, [Mark(place, self._piece(answer)), *filter(None, [odds])]),
            explanation=explanation,
            quiet=True,
        )

    def _piece(self, answer: KingdomAction) -> str:
        """What would come to the field."""
        view, question = self._view, self._question
        if isinstance(answer, actions.Move):
            return names.character(self._players[question.seat].colour)
        if question.memory:
            return names.picture_of(question.memory)
        if question.ask == Ask.WIZARD:
            return names.WIZARD
        if question.trophy is not None:
            return names.tile_picture(view.players[question.seat].trophies[question.trophy].back)
        carried = None if question.field is None else view.challenges[question.field]
        return names.tile_picture(carried.back) if carried else "table/point"

    def _harm(self, field: Field) -> str:
        landing = self._landings.get(field)
        if landing and landing.victims:
            return tr("He attacks $names", names=listed(self._players[seat].name for seat in landing.victims))
        if landing and landing.blocks is not None:
            return tr("He is in the way of $name", name=self._players[landing.blocks].name)
        return ""

    def _in_a_fight(self, answer: actions.Call | actions.Use) -> Choice:
        if isinstance(answer, actions.Call):
            helper, bonus = self._players[answer.seat], self._view.players[answer.seat].bonus_on(self._view.board)
            name = tr("$name, who adds $bonus", name=helper.name, bonus=bonus)
            about = tr("$name comes to your field, and may play cards too.", name=helper.name)
            icon, pawn = names.character(helper.colour), ("pawn", answer.seat)
            return Choice(name, answer, at=("seat", answer.seat), also_at=[pawn], icon=icon, explanation=about)
        assert self._view.fight
        number = self._view.board.spinner[self._view.fight.segment or 0].numbers[answer.colour]
        name = f"{number} ({names.name_of(answer.colour)})"
        about = tr("Now another number counts: $colour.", colour=names.name_of(answer.colour))
        return Choice(name, answer, icon=names.picture_of(answer.colour), explanation=about)

    def _thing(self, answer: KingdomAction) -> Choice | None:
        match answer:
            case actions.Dig(count):
                name = trn("Trade 1 tile", "Trade $count tiles", count)
                about = tr("Each won Challenge brings a Memory tile, and adds 1 to your strength.")
                return Choice(name, answer, icon=names.MEMORY_BACK, explanation=about, final=True)
            case actions.Buy(animal):
                name = tr("Buy: $animal", animal=names.about_animal(self._view.board, animal))
                about = tr("It costs $points.", points=names.points(self._view.options.animal_price))
                icon = names.picture_of(animal)
                return Choice(name, answer, at=("animal", animal), icon=icon, explanation=f"{name}\n{about}")
            case actions.Take(card):
                name, icon = tr("Take: $card", card=names.name_of(card)), names.picture_of(card)
                return Choice(name, answer, at=("discard", card), icon=icon, explanation=names.about_card(card))
            case actions.GiveUp(index):
                tile = self._view.players[self._question.seat].trophies[index]
                name = tr("Give up tile $number: $tile", number=index + 1, tile=names.tile_name(tile))
                about = tr("It goes back on the map. You keep its points.")
                return Choice(name, answer, at=("trophy", index), icon=names.tile_picture(tile.back), explanation=about)
            case actions.Swap(mine, seat, theirs):
                name = tr("$kind from $name", kind=names.name_of(theirs), name=self._players[seat].name)
                about = tr("You give $mine and get $theirs.", mine=names.name_of(mine), theirs=names.name_of(theirs))
                return Choice(
                    name, answer, at=("offer", seat, theirs), icon=names.picture_of(theirs), explanation=about
                )
        return None


def tray_of(choices: Sequence[Choice]) -> Tray | None:
    """Of those choices that are not on the table already."""
    titles = {
        "animal": tr("The Temple"),
        "trophy": tr("Your won Challenges"),
        "gift": tr("Your tiles"),
        "offer": tr("The other players’ tiles"),
        "discard": tr("The discard pile"),
    }
    things = [choice.at for choice in choices if choice.at and choice.at[0] in titles]
    return Tray(titles[things[0][0]], things) if things else None
