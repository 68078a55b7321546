"""Turns the legal actions into things to point at and buttons to press."""

from collections import Counter
from collections.abc import Hashable, Iterator
from enum import Enum, auto
from typing import TypeVar

from lanternwood.core.game import Action
from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import Memory, box
from lanternwood.core.kingdom.view import Ask, Question, View
from lanternwood.ui.board.choices import Choice, Prompt
from lanternwood.ui.kingdom import faces, names, questions, spinner
from lanternwood.ui.kingdom.cutout import picture, signed
from lanternwood.ui.kingdom.fields import about_field, field_name
from lanternwood.ui.kingdom.layout import around, disc
from lanternwood.ui.kingdom.props import Props
from lanternwood.ui.presentation import Sight
from lanternwood.ui.words import listed, tr, worded

A = TypeVar("A", bound=Action)
PIECE = around(94, 100)
MOST_WIDE_CARDS = 10


class Step(Enum):
    """Besides these, a kind of Memory tile is a step: the one that the Shaman gives away."""

    DISCARDS = auto()
    CHANGE_CARDS = auto()


class Prompts:
    def __init__(self, props: Props, sight: Sight[View, KingdomAction]) -> None:
        self._props, self._view, self._legal, self._players = props, sight.view, sight.choices, sight.players

    def at(self, step: Hashable) -> Prompt:
        question = self._view.question
        if step == Step.DISCARDS:
            self._lay_out_discards()
            return Prompt(tr("These cards have been discarded, the latest first."))
        if question is None:
            winners = listed(self._players[seat].name for seat in self._view.winners)
            return Prompt(tr("The Crown goes to $names!", names=winners), icon=names.CROWN)
        if step == Step.CHANGE_CARDS:
            return Prompt(tr("How will you pay for three new cards?"), [*self._changes()], names.CARD_BACK)
        if isinstance(step, Memory):
            return Prompt(tr("Which tile will you take for it?"), [*self._swaps(step)], names.picture_of(step))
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
        return Prompt(self._sentence(question), choices, self._icon(question))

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
        view, realm = self._view, self._props.realm
        aimed: list[actions.Move | actions.Point] = [*self._all(actions.Move), *self._all(actions.Point)]
        scores = {action.field: view.points_for(action.field) for action in aimed if question.ask == Ask.PLACE}
        realm.mark_points(scores)
        moves = [] if question.ask == Ask.SHORT_WAY else self._all(actions.Move)
        far = {move.field for move in moves if view.way_to(move.field).leap is not None}
        realm.light({action.field for action in aimed} - far, far)
        for action in aimed:
            name = field_name(view, action.field)
            if scores:
                name = f"{names.points(scores[action.field])}: {name}"
            explanation = about_field(view, action.field, self._players)
            yield Choice(name, action, at=realm.spots[action.field], explanation=explanation, quiet=True)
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
            yield Choice(field_name(view, here), attempt, at=self._props.realm.spots[here])
        for place, dig in enumerate(sorted(self._all(actions.Dig), key=lambda dig: -dig.count)):
            name = tr("Trade 1 tile") if dig.count == 1 else tr("Trade $count tiles", count=dig.count)
            yield Choice(name, dig, icon=names.MEMORY_BACK, primary=place == 0)
        if buys := self._all(actions.Buy):
            for slot, buy in zip(self._props.tray.open(tr("The Temple"), len(buys), PIECE), buys, strict=True):
                caption = f"{names.name_of(buy.animal)} {signed(box().animals[buy.animal])}"
                slot.depict(faces.captioned, names.picture_of(buy.animal), caption)
                yield Choice(names.about_animal(buy.animal), buy, at=slot, explanation=names.about_animal(buy.animal))

    def _turn_buttons(self) -> Iterator[Choice]:
        if changes := self._all(actions.ChangeCards):
            yield Choice(tr("Change cards…"), step=Step.CHANGE_CARDS, leads_to=changes, icon=names.CARD_BACK)
        for end in self._all(actions.EndTurn):
            tempted = self._can(actions.Attempt, actions.Dig, actions.PickUp)
            yield Choice(tr("End turn"), end, primary=not tempted)

    def _changes(self) -> Iterator[Choice]:
        for change in self._all(actions.ChangeCards):
            yield Choice(tr("Pay 5 points") if change.pay else tr("Give up this turn"), change)

    def _pick_ups(self, question: Question) -> Iterator[Choice]:
        if not (picks := self._all(actions.PickUp)):
            return
        stock = Counter(self._view.players[question.seat].memories)
        for slot, pick in zip(self._props.satchel.open(tr("Your tiles"), len(picks), around(36)), picks, strict=True):
            slot.depict(picture, names.picture_of(pick.memory), stock[pick.memory] if stock[pick.memory] > 1 else None)
            yield Choice(names.memory_name(pick.memory), pick, at=slot, explanation=names.about_memory(pick.memory))
        routine = question.ask in (Ask.PLACE_MORE, Ask.LAST_ROUND)
        name = tr("Place $kind", kind=names.name_of(picks[0].memory))
        yield Choice(name, picks[0], icon=names.picture_of(picks[0].memory), primary=routine)

    def _fight_answers(self) -> Iterator[Choice]:
        if not (fight := self._view.fight):
            return
        wheel = self._props.spinner
        for spin in self._all(actions.Spin):
            yield Choice(tr("Spin"), spin, icon=names.ARROW, primary=True)
            yield Choice(tr("Spin the arrow"), spin, at=wheel)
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
            yield Choice(name, use, at=wheel, outline=disc(spinner.place_of(segment, use.colour), 19))

    def _cards(self) -> Iterator[Choice]:
        hand = self._props.hand
        for place, (slot, card) in enumerate(zip(hand.slots, hand.cards, strict=False)):
            if card and actions.Play(card) in self._legal:
                name = tr("Play card $number: $card", number=place + 1, card=names.name_of(card))
                yield Choice(name, actions.Play(card), at=slot, explanation=names.about_card(card))

    def _card_targets(self, question: Question) -> Iterator[Choice]:
        tray, owner = self._props.tray, self._view.players[question.seat]
        for call in self._all(actions.Call):
            helper, bonus = self._players[call.seat].name, self._view.players[call.seat].bonus
            name = tr("$name, who adds $bonus", name=helper, bonus=bonus)
            yield Choice(name, call, at=self._props.rows[call.seat], explanation=name)
        if gifts := self._all(actions.GiveUp):
            for slot, gift in zip(tray.open(tr("Your won Challenges"), len(gifts), PIECE), gifts, strict=True):
                tile = owner.trophies[gift.trophy]
                slot.depict(faces.captioned, tile, tr("Give up"))
                yield Choice(f"{gift.trophy + 1}: {names.tile_name(tile)}", gift, at=slot)
        if swaps := self._all(actions.Swap):
            kinds = sorted({swap.mine for swap in swaps})
            for slot, mine in zip(tray.open(tr("Your tiles"), len(kinds), PIECE), kinds, strict=True):
                slot.depict(faces.captioned, names.picture_of(mine), names.name_of(mine))
                onward = [swap for swap in swaps if swap.mine == mine]
                yield Choice(names.memory_name(mine), step=mine, leads_to=onward, at=slot)

    def _swaps(self, mine: Memory) -> Iterator[Choice]:
        swaps = [swap for swap in self._all(actions.Swap) if swap.mine == mine]
        slots = self._props.tray.open(tr("The other players’ tiles"), len(swaps), PIECE)
        for slot, swap in zip(slots, swaps, strict=True):
            owner = self._players[swap.seat]
            slot.depict(faces.captioned, names.picture_of(swap.theirs), owner.name, owner.colour)
            yield Choice(tr("$kind from $name", kind=names.name_of(swap.theirs), name=owner.name), swap, at=slot)

    def _discards(self) -> Iterator[Choice]:
        if self._can(actions.Take):
            yield from self._lay_out_discards()
        elif self._view.discards:
            name = tr("Look through the discard pile")
            yield Choice(name, step=Step.DISCARDS, at=self._props.shelf.discards, explanation=name, quiet=True)

    def _lay_out_discards(self) -> list[Choice]:
        """Returns the Magician's choices among them."""
        pile = Counter(reversed(self._view.discards))
        wide = len(pile) <= MOST_WIDE_CARDS
        slots = self._props.tray.open(tr("The discard pile"), len(pile), faces.WIDE_CARD if wide else faces.SMALL_CARD)
        choices = []
        for slot, (card, copies) in zip(slots, pile.items(), strict=True):
            slot.depict(faces.discarded, card, copies)
            slot.setToolTip(names.about_card(card))
            if actions.Take(card) in self._legal:
                choices.append(Choice(names.name_of(card), actions.Take(card), at=slot, explanation=slot.toolTip()))
        return choices
