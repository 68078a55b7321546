"""Turns the legal actions into things to point at and buttons to press."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TypeVar

from lanternwood.core.game import Action
from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.components import CHANGE_PRICE, STEPS, Memory
from lanternwood.core.kingdom.previews.auto_answers import automatic_answer
from lanternwood.core.kingdom.view import Ask, Question
from lanternwood.ui.games.kingdom import names, questions, tile_prompts
from lanternwood.ui.games.kingdom.card_prompts import CardPrompts, card_choices, gift_choices
from lanternwood.ui.games.kingdom.fields import about_field
from lanternwood.ui.games.kingdom.hand import held_cards
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.steps import Gift, LiftedCard, LiftedTile, Substep
from lanternwood.ui.games.kingdom.targets import Targets, tray_of
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt, Tray
from lanternwood.ui.model.translation import listed, tr

A = TypeVar("A", bound=Action)

SECONDS_BEFORE_A_CHALLENGE, SECONDS_BEFORE_A_BATTLE = 2.5, 4
"""The spin decides nothing, so the arrow goes by itself once the stakes have been read, unless it is pressed first."""


class KingdomPrompts:
    def __init__(self, model: KingdomModel) -> None:
        self._model, self._view, self._legal = model, model.view, model.choices

    def at(self, step: Hashable) -> Prompt:
        question = self._view.question
        if step == Substep.DISCARDS:
            return self._discard_pile()
        if question is None:
            winners = listed(self._model.players[seat].name for seat in self._view.winners)
            return Prompt(tr("The Crown goes to $names!", names=winners), icon=names.CROWN)
        prompt = self._after(step, question) if step else self._first(question)
        if self._model.covered:  # a press that cannot be undone is no default for someone who has not seen the hand
            prompt = replace(prompt, choices=[replace(c, primary=False) if c.final else c for c in prompt.choices])
        prompt = replace(prompt, obstacles=self._obstacles(question, prompt))
        return prompt if step else self._automated(prompt)

    def _all(self, kind: type[A]) -> list[A]:
        return [action for action in self._legal if isinstance(action, kind)]

    def _can(self, *kinds: type[Action]) -> bool:
        return any(isinstance(action, kinds) for action in self._legal)

    def _after(self, step: Hashable, question: Question) -> Prompt:
        match step:
            case LiftedCard():
                return CardPrompts(self._model, step).prompt()
            case LiftedTile(memory):
                return self._placing(question, memory)
            case Gift(memory):
                swaps = Targets(self._model, question).choices([s for s in self._all(actions.Swap) if s.mine == memory])
                return Prompt(
                    tr("Which tile will you take for it?"), swaps, names.picture_of(memory), tray=tray_of(swaps)
                )
        return Prompt(tr("How will you pay for three new cards?"), [*self._changes()], names.CARD_BACK)

    def _first(self, question: Question) -> Prompt:
        model, stock = self._model, tile_prompts.stock(self._model)
        if stock and not self._can(actions.Move):
            return self._placing(question, stock[0])
        targets = Targets(model, question)
        aimed = [action for action in self._legal if not isinstance(action, actions.Swap | actions.Dig)]
        choices = [
            *targets.choices(aimed),
            *self._field_actions(question, targets),
            *self._fight_answers(),
            *card_choices(model),
            *gift_choices(self._legal, Gift),
            *tile_prompts.tile_choices(model),
            *self._turn_buttons(question),
            *self._browsing(),
        ]
        marks = targets.marks(aimed)
        if self._can(actions.Attempt) and (chance := targets.chance_mark(self._view.players[question.seat].field)):
            marks.append(chance)
        tray = tray_of(choices) or tile_prompts.stock_tray(model)
        return Prompt(questions.sentence(model, question), choices, self._icon(question), tray=tray, marks=marks)

    def _placing(self, question: Question, memory: Memory) -> Prompt:
        prompt = tile_prompts.placing(self._model, question, memory)
        text = questions.with_warning(self._view, prompt.text)
        return replace(prompt, text=text, choices=[*prompt.choices, *self._end_turn()])

    def _automated(self, prompt: Prompt) -> Prompt:
        answer, fight = automatic_answer(self._view, self._legal), self._view.fight
        choice = next((each for each in prompt.choices if answer and each.action == answer and not each.then), None)
        if choice and fight and isinstance(answer, actions.Spin):
            delay = SECONDS_BEFORE_A_CHALLENGE if fight.tile else SECONDS_BEFORE_A_BATTLE
            return replace(prompt, automatic=choice, delay=delay)
        return replace(prompt, automatic=choice)

    def _icon(self, question: Question) -> str | None:
        if question.ask in questions.CARDS:
            return names.picture_of(questions.CARDS[question.ask])
        if question.memory:
            return names.picture_of(question.memory)
        if fight := self._view.fight:
            return names.tile_picture(fight.tile.back) if fight.tile else names.WIZARD
        icons = {Ask.WIZARD: names.WIZARD, Ask.PLACE_MORE: names.MEMORY_BACK, Ask.LAST_ROUND: names.MEMORY_BACK}
        return icons.get(question.ask)

    def _field_actions(self, question: Question, targets: Targets) -> Iterator[Choice]:
        view = self._view
        here = view.players[question.seat].field
        for attempt in self._all(actions.Attempt):
            challenge, about = view.challenges[here], about_field(view, here, self._model.players, question.seat)
            icon = names.tile_picture(challenge.back) if challenge else None
            yield Choice(tr("Attempt it"), attempt, icon=icon, explanation=about, primary=True, final=True)
        for rank, dig in enumerate(targets.choices(sorted(self._all(actions.Dig), key=lambda dig: -dig.count))):
            yield replace(dig, primary=rank == 0)

    def _turn_buttons(self, question: Question) -> Iterator[Choice]:
        if stock := tile_prompts.stock(self._model):
            yield Choice(
                tr("Place tiles…"),
                step=LiftedTile(stock[0]),
                leads_to=[actions.PickUp(stock[0])],
                icon=names.picture_of(stock[0]),
                explanation=tr("Spend this turn placing Memory tiles, instead of travelling."),
            )
        if (stay := actions.Move(self._view.players[question.seat].field)) in self._legal:
            icon = names.character(self._model.players[question.seat].colour)
            yield Choice(tr("Stay here"), stay, icon=icon, explanation=tr("Standing still counts as your move."))
        if changes := self._all(actions.ChangeCards):
            about = tr("Swap your whole hand, for a price.")
            step = Substep.CHANGE_CARDS
            yield Choice(tr("Change cards…"), step=step, leads_to=changes, icon=names.CARD_BACK, explanation=about)
        yield from self._end_turn()

    def _end_turn(self) -> Iterator[Choice]:
        for end in self._all(actions.EndTurn):
            tempted = self._can(actions.Attempt, actions.Dig, actions.PickUp, actions.Buy)
            about = tr("Your hand is filled up, and the next player begins.")
            yield Choice(tr("End turn"), end, icon=names.FLAG, explanation=about, primary=not tempted, final=True)

    def _changes(self) -> Iterator[Choice]:
        for change in self._all(actions.ChangeCards):
            if change.pay:
                name, icon = tr("Pay $points", points=names.points(CHANGE_PRICE)), names.CARD_BACK
                about = tr("You get new cards, and your turn goes on.")
            else:
                name, icon, about = tr("Give up this turn"), names.FLAG, tr("You get new cards, and your turn ends.")
            yield Choice(name, change, icon=icon, explanation=about, final=True)

    def _fight_answers(self) -> Iterator[Choice]:
        if not (fight := self._view.fight):
            return
        for spin in self._all(actions.Spin):
            about = tr("The number under the arrow is added to your strength.")
            yield Choice(tr("Spin"), spin, also_at=[("spinner",)], icon=names.ARROW, explanation=about, primary=True)
        for stop in self._all(actions.Pass):
            name, icon, about = tr("Pass"), "table/no", tr("Play no card for now.")
            if not fight.won_on(self._view.board) and len(fight.passed) == len(fight.party) - 1:
                name, icon, about = tr("Accept defeat"), names.LOST, tr("Play no card, and lose this fight.")
            yield Choice(name, stop, icon=icon, explanation=about, primary=not self._can(actions.Play), final=True)
        for reply in self._all(actions.Reply):
            name, icon, about = tr("No, thank you"), "table/no", tr("You stay where you are.")
            if reply.accept:
                name, icon, about = (
                    tr("Join in"),
                    "table/yes",
                    tr("Your figure goes there, and your strength is added."),
                )
            yield Choice(name, reply, icon=icon, explanation=about, primary=reply.accept, final=True)

    def _browsing(self) -> Iterator[Choice]:
        if not self._can(actions.Take):
            name = tr("Look through the discard pile")
            yield Choice(
                name, step=Substep.DISCARDS, at=("discards",), icon=names.CARD_BACK, explanation=name, quiet=True
            )

    def _discard_pile(self) -> Prompt:
        if not self._view.discards:
            return Prompt(tr("No discards yet."))
        tray = Tray(tr("The discard pile"), [("discard", card) for card in dict.fromkeys(self._view.discards[::-1])])
        return Prompt(tr("These cards have been discarded, the latest first."), tray=tray)

    def _obstacles(self, question: Question, prompt: Prompt) -> dict[Anchor, str]:
        """Why a card in the hand or a field does not glow."""
        if not self._legal:
            return {}
        cards = enumerate(held_cards(self._model))
        found: dict[Anchor, str] = {("card", index): held.obstacle for index, held in cards if held and held.obstacle}
        aimed = {each.at: each.action for each in prompt.choices if each.at and each.at[0] == "field"}
        if not aimed or (prompt.tray and prompt.tray.things[0][0] != "stock"):
            return found
        walking = question.ask != Ask.SHORT_WAY and any(isinstance(each, actions.Move) for each in aimed.values())
        why = tr("Choose one of the bright fields.")
        if walking:
            why = tr("Too far: you can walk up to $steps fields.", steps=STEPS)
        for field in self._view.board.fields:
            if ("field", field) not in aimed:
                found["field", field] = tr("Nothing gets into the Snowstorm.") if field == self._view.storm else why
        return found
