"""Turns the legal actions into things to point at and buttons to press."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import TypeVar

from lanternwood.core.game import Action
from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import Memory, box
from lanternwood.core.kingdom.view import Ask, Question, View
from lanternwood.ui.games.kingdom import names, questions
from lanternwood.ui.games.kingdom.fields import about_field, field_name
from lanternwood.ui.model.prompts import Choice, Prompt, Tray
from lanternwood.ui.model.translation import listed, tr, trn, worded
from lanternwood.ui.model.view_model import ViewModel

A = TypeVar("A", bound=Action)


class Substep(Enum):
    """Besides these, a kind of Memory tile is a step: the one that the Shaman gives away."""

    DISCARDS = auto()
    CHANGE_CARDS = auto()


class KingdomPrompts:
    def __init__(self, model: ViewModel[View, KingdomAction]) -> None:
        self._view, self._legal, self._players = model.view, model.choices, model.players

    def at(self, step: Hashable) -> Prompt:
        question = self._view.question
        if step == Substep.DISCARDS:
            return Prompt(tr("These cards have been discarded, the latest first."), tray=self._discard_pile())
        if question is None:
            winners = listed(self._players[seat].name for seat in self._view.winners)
            return Prompt(tr("The Crown goes to $names!", names=winners), icon=names.CROWN)
        if step == Substep.CHANGE_CARDS:
            return Prompt(tr("How will you pay for three new cards?"), [*self._changes()], names.CARD_BACK)
        if isinstance(step, Memory):
            swaps = [*self._swaps(step)]
            tray = _tray_of(swaps, {"offer": tr("The other players’ tiles")})
            return Prompt(tr("Which tile will you take for it?"), swaps, names.picture_of(step), tray=tray)
        choices = [
            *self._field_actions(),
            *self._fight_answers(),
            *self._fields(question),
            *self._pick_ups(question),
            *self._turn_buttons(),
            *self._cards(),
            *self._card_targets(question),
            *self._discards(),
        ]
        titles = {
            "animal": tr("The Temple"),
            "trophy": tr("Your won Challenges"),
            "stock": tr("Your tiles"),
            "gift": tr("Your tiles"),
        }
        tray = self._discard_pile() if self._can(actions.Take) else _tray_of(choices, titles)
        return Prompt(self._sentence(question), choices, self._icon(question), tray=tray)

    def _all(self, kind: type[A]) -> list[A]:
        return [action for action in self._legal if isinstance(action, kind)]

    def _can(self, *kinds: type[Action]) -> bool:
        return any(isinstance(action, kinds) for action in self._legal)

    def _sentence(self, question: Question) -> str:
        name, fight = self._players[question.seat].name, self._view.fight
        if self._can(actions.Attempt):
            return tr("$name, will you attempt this Challenge?", name=name)
        if self._can(actions.Buy):
            return tr("$name, will you buy a spirit animal for 10 points?", name=name)
        if question.ask == Ask.ARRIVED and self._can(actions.Dig):
            return tr("$name, trade won Challenges for Memory tiles?", name=name)
        if self._can(actions.PickUp) and self._can(actions.Move):
            return tr("$name, will you travel or place Memory tiles?", name=name)
        if self._legal and question.ask == Ask.ARRIVED and (obstacle := self._view.field_obstacle(question.seat)):
            return worded(obstacle)
        details: dict[str, object] = {"name": name}
        if fight:
            details |= {"total": fight.total, "target": fight.target.total, "lead": self._players[fight.lead].name}
        to_answer, to_wait = questions.SENTENCES[question.ask]
        return worded(to_answer if self._legal else to_wait, details)

    def _icon(self, question: Question) -> str | None:
        if question.ask in questions.CARDS:
            return names.picture_of(questions.CARDS[question.ask])
        if question.memory:
            return names.picture_of(question.memory)
        if fight := self._view.fight:
            return names.tile_picture(fight.tile.back) if fight.tile else names.WIZARD
        return {Ask.WIZARD: names.WIZARD, Ask.PLACE_MORE: names.MEMORY_BACK, Ask.LAST_ROUND: names.MEMORY_BACK}.get(
            question.ask
        )

    def _fields(self, question: Question) -> Iterator[Choice]:
        view = self._view
        aimed: list[actions.Move | actions.Point] = [*self._all(actions.Move), *self._all(actions.Point)]
        scores = {action.field: view.points_for(action.field) for action in aimed if question.ask == Ask.PLACE}
        for action in aimed:
            name = field_name(view, action.field)
            if scores:
                name = f"{names.points(scores[action.field])}: {name}"
            explanation = about_field(view, action.field, self._players)
            yield Choice(name, action, at=("field", action.field), explanation=explanation, quiet=True)
            if isinstance(action, actions.Move) and action.field == view.players[question.seat].field:
                yield Choice(tr("Stay here"), action)
            if question.ask == Ask.WIZARD and action.field == question.field:
                yield Choice(tr("Put him anywhere"), action, icon=names.WIZARD, primary=True)

    def _field_actions(self) -> Iterator[Choice]:
        view = self._view
        here = view.players[view.active].field
        for attempt in self._all(actions.Attempt):
            challenge = view.challenges[here]
            icon = names.tile_picture(challenge.back) if challenge else None
            yield Choice(tr("Attempt it"), attempt, icon=icon, primary=True)
            yield Choice(field_name(view, here), attempt, at=("field", here))
        for place, dig in enumerate(sorted(self._all(actions.Dig), key=lambda dig: -dig.count)):
            name = trn("Trade 1 tile", "Trade $count tiles", dig.count)
            yield Choice(name, dig, icon=names.MEMORY_BACK, primary=place == 0)
        for buy in self._all(actions.Buy):
            about = names.about_animal(buy.animal)
            yield Choice(about, buy, at=("animal", buy.animal), explanation=about)

    def _turn_buttons(self) -> Iterator[Choice]:
        if changes := self._all(actions.ChangeCards):
            yield Choice(tr("Change cards…"), step=Substep.CHANGE_CARDS, leads_to=changes, icon=names.CARD_BACK)
        for end in self._all(actions.EndTurn):
            tempted = self._can(actions.Attempt, actions.Dig, actions.PickUp)
            yield Choice(tr("End turn"), end, primary=not tempted)

    def _changes(self) -> Iterator[Choice]:
        for change in self._all(actions.ChangeCards):
            yield Choice(tr("Pay 5 points") if change.pay else tr("Give up this turn"), change)

    def _pick_ups(self, question: Question) -> Iterator[Choice]:
        if not (picks := self._all(actions.PickUp)):
            return
        for pick in picks:
            name, about = names.memory_name(pick.memory), names.about_memory(pick.memory)
            yield Choice(name, pick, at=("stock", pick.memory), explanation=about)
        routine = question.ask in (Ask.PLACE_MORE, Ask.LAST_ROUND)
        name = tr("Place $kind", kind=names.name_of(picks[0].memory))
        yield Choice(name, picks[0], icon=names.picture_of(picks[0].memory), primary=routine)

    def _fight_answers(self) -> Iterator[Choice]:
        if not (fight := self._view.fight):
            return
        for spin in self._all(actions.Spin):
            yield Choice(tr("Spin"), spin, icon=names.ARROW, primary=True)
            yield Choice(tr("Spin the arrow"), spin, at=("spinner",))
        for stop in self._all(actions.Pass):
            last_word = not fight.won and len(fight.passed) == len(fight.party) - 1
            yield Choice(tr("Accept defeat") if last_word else tr("Pass"), stop, primary=not self._can(actions.Play))
        for reply in self._all(actions.Reply):
            yield Choice(tr("Join in") if reply.accept else tr("No, thank you"), reply, primary=reply.accept)
        for use in self._all(actions.Use):
            segment = fight.segment or 0
            number = box().spinner[segment].numbers[use.colour]
            name = f"{number} ({names.name_of(use.colour)})"
            yield Choice(name, use, icon=names.picture_of(use.colour))
            name = tr("On the spinner: $number", number=name)
            yield Choice(name, use, at=("number", segment, use.colour))

    def _cards(self) -> Iterator[Choice]:
        for place, card in enumerate(self._view.hand):
            if card and actions.Play(card) in self._legal:
                name = tr("Play card $number: $card", number=place + 1, card=names.name_of(card))
                yield Choice(name, actions.Play(card), at=("card", place), explanation=names.about_card(card))

    def _card_targets(self, question: Question) -> Iterator[Choice]:
        for call in self._all(actions.Call):
            helper, bonus = self._players[call.seat].name, self._view.players[call.seat].bonus
            name = tr("$name, who adds $bonus", name=helper, bonus=bonus)
            yield Choice(name, call, at=("seat", call.seat), explanation=name)
        for gift in self._all(actions.GiveUp):
            tile = self._view.players[question.seat].trophies[gift.trophy]
            yield Choice(f"{gift.trophy + 1}: {names.tile_name(tile)}", gift, at=("trophy", gift.trophy))
        swaps = self._all(actions.Swap)
        for mine in sorted({swap.mine for swap in swaps}):
            onward = [swap for swap in swaps if swap.mine == mine]
            yield Choice(names.memory_name(mine), step=mine, leads_to=onward, at=("gift", mine))

    def _swaps(self, mine: Memory) -> Iterator[Choice]:
        for swap in self._all(actions.Swap):
            if swap.mine == mine:
                name = tr("$kind from $name", kind=names.name_of(swap.theirs), name=self._players[swap.seat].name)
                yield Choice(name, swap, at=("offer", swap.seat, swap.theirs))

    def _discards(self) -> Iterator[Choice]:
        for card in dict.fromkeys(reversed(self._view.discards)):
            if (take := actions.Take(card)) in self._legal:
                yield Choice(names.name_of(card), take, at=("discard", card), explanation=names.about_card(card))
        if self._view.discards and not self._can(actions.Take):
            name = tr("Look through the discard pile")
            yield Choice(name, step=Substep.DISCARDS, at=("discards",), explanation=name, quiet=True)

    def _discard_pile(self) -> Tray:
        return Tray(tr("The discard pile"), [("discard", card) for card in dict.fromkeys(self._view.discards[::-1])])


def _tray_of(choices: Sequence[Choice], titles: Mapping[str, str]) -> Tray | None:
    """Of the choices whose kind of anchor has a title."""
    things = [choice.at for choice in choices if choice.at and choice.at[0] in titles]
    return Tray(titles[things[0][0]], things) if things else None
