"""A card is lifted, aimed and confirmed. Only then is anything sent."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from lanternwood.core.kingdom import actions
from lanternwood.core.kingdom.actions import KingdomAction, Play
from lanternwood.core.kingdom.components import FOX_POINTS, MERCHANTS_PRICE, Card, Memory
from lanternwood.core.kingdom.previews.card_targets import Aim, aims, next_question
from lanternwood.core.kingdom.view import Ask, Question
from lanternwood.ui.games.kingdom import layout, names, questions
from lanternwood.ui.games.kingdom.fields import place
from lanternwood.ui.games.kingdom.hand import Forecast, forecast_for, held_cards, ranked_effects
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.steps import LiftedCard
from lanternwood.ui.games.kingdom.targets import Targets, tray_of
from lanternwood.ui.model.prompts import Choice, Mark, Prompt
from lanternwood.ui.model.translation import labelled, tr, trn


def card_choices(model: KingdomModel, but: Card | None = None) -> list[Choice]:
    """Each lifts a card that can be played. In a fight, only those that win glow."""
    return [
        Choice(
            tr("Choose card $number: $card", number=index + 1, card=names.name_of(held.card))
            + (f" ({held.forecast.text})" if held.forecast else ""),
            step=LiftedCard(index),
            leads_to=[Play(held.card)],
            at=("card", index),
            icon=names.picture_of(held.card),
            explanation=held.in_words(),
            quiet=held.forecast is not None and held.forecast.tone != "good",
        )
        for index, held in enumerate(held_cards(model))
        if held and held.card != but and Play(held.card) in model.choices
    ]


def gift_choices(answers: Sequence[KingdomAction], step: Callable[[Memory], Hashable]) -> list[Choice]:
    swaps = [answer for answer in answers if isinstance(answer, actions.Swap)]
    return [
        Choice(
            tr("Give away: $kind", kind=names.name_of(mine)),
            step=step(mine),
            leads_to=[swap for swap in swaps if swap.mine == mine],
            at=("gift", mine),
            icon=names.picture_of(mine),
            explanation=names.about_memory(mine),
        )
        for mine in dict.fromkeys(swap.mine for swap in swaps)
    ]


class CardPrompts:
    def __init__(self, model: KingdomModel, lifted: LiftedCard) -> None:
        view = model.view
        self._model, self._lifted, self._card = model, lifted, view.hand[lifted.index]
        self._verdicts = {effect.aim: forecast_for(view, effect) for effect in ranked_effects(view, self._card)}
        every = list(self._verdicts) or aims(view, Play(self._card))
        self._aims = [aim for aim in every if aim.targets[: len(lifted.targets)] == lifted.targets]

    def prompt(self) -> Prompt:
        prompt = self._confirmation(self._aims[0]) if len(self._aims) == 1 else self._aiming()
        cancel = Choice(tr("Cancel"), icon="table/no", explanation=tr("Put the card back. Nobody has seen it."))
        choices = [*prompt.choices, *card_choices(self._model, but=self._card), cancel]
        return replace(prompt, choices=choices, icon=names.picture_of(self._card), back=False)

    def _question_after(self, targets: Sequence[KingdomAction]) -> Question:
        question = self._model.view.question
        for action in (Play(self._card), *targets):
            assert question
            question = next_question(self._model.view, question, action)
        assert question
        return question

    def _aiming(self) -> Prompt:
        model, lifted, play = self._model, self._lifted, Play(self._card)
        question = self._question_after(lifted.targets)
        answers = list(dict.fromkeys(aim.targets[len(lifted.targets)] for aim in self._aims))
        text = questions.plain(model, question)
        if question.ask == Ask.SHAMAN and not lifted.gift:
            gifts = gift_choices(answers, lambda mine: replace(lifted, gift=mine))
            return Prompt(text, [replace(gift, leads_to=[play]) for gift in gifts], tray=tray_of(gifts))
        if lifted.gift:
            text = tr("Which tile will you take for it?")
            answers = [each for each in answers if isinstance(each, actions.Swap) and each.mine == lifted.gift]
        targets = Targets(model, question)
        choices, marks = [], targets.marks(answers)
        for answer, choice in zip(answers, targets.choices(answers), strict=True):
            step = replace(lifted, targets=(*lifted.targets, answer))
            forecast = next((said for aim, said in self._verdicts.items() if aim.targets == step.targets), None)
            name, label = (labelled(choice.name, forecast.text), forecast.text) if forecast else (choice.name, "")
            aimed = replace(choice, action=None, step=step, leads_to=[play], then=(answer,), final=False)
            choices.append(replace(aimed, name=name, label=label))
            if forecast and isinstance(answer, actions.Call):
                marks.append(self._over_the_helper(answer, forecast))
        return Prompt(text, choices, tray=tray_of(choices), marks=marks)

    def _over_the_helper(self, call: actions.Call, forecast: Forecast) -> Mark:
        view = self._model.view
        pawn = layout.standing_place(view, view.players[call.seat].field, call.seat)
        return Mark(
            pawn.moved(0, 34), text=names.signed(view.players[call.seat].bonus_on(view.board)), tone=forecast.tone
        )

    def _confirmation(self, aim: Aim) -> Prompt:
        card, marks = self._card, list[Mark]()
        for depth, answer in enumerate(aim.targets):
            targets = Targets(self._model, self._question_after(aim.targets[:depth]))
            if (choice := targets.choice(answer)) and choice.preview:
                marks += dict.fromkeys([*choice.preview.marks, *targets.marks([answer])])
        text = self._promise(aim)
        if forecast := self._verdicts.get(aim):
            text = f"{text} {forecast.text}"
        play = Choice(
            tr("Play: $card", card=names.name_of(card)),
            Play(card),
            then=aim.follow_ups,
            icon="table/yes",
            explanation=names.about_card(card),
            primary=True,
            final=True,
        )
        return Prompt(text, [play], marks=marks)

    def _promise(self, aim: Aim) -> str:
        """What exactly will happen."""
        players, text = self._model.players, names.card_text(self._card)
        board = self._model.view.board
        match self._card, aim.targets:
            case Card.FOX, _:
                text = tr("Gain $points now.", points=names.points(FOX_POINTS))
            case Card.MERCHANTS, _:
                text = tr("Pay $points, and draw a Memory tile.", points=names.points(MERCHANTS_PRICE))
            case Card.HORN, (actions.Call(seat),):
                text = tr("Call $name, who scores in your place.", name=players[seat].name)
            case _, (actions.Call(seat),):
                text = tr("Invite $name. If you win, you both score.", name=players[seat].name)
            case _, (actions.Move(field),):
                text = tr("Fly to the marked field ($place).", place=place(board, field))
            case _, (actions.Point(field),):
                text = tr("Turn up the marked Challenge ($place), for all to see.", place=place(board, field))
            case _, (actions.Point(origin), actions.Point(field)):
                text = tr(
                    "Move the marked Challenge from $city to $other.",
                    city=place(board, origin),
                    other=place(board, field),
                )
            case _, (actions.Take(card),):
                text = tr("Take this card from the discard pile: $card.", card=names.name_of(card))
            case _, (actions.Use(colour),):
                text = tr("Switch to the $colour.", colour=names.name_of(colour))
            case _, (actions.Dig(count),):
                text = trn(
                    "Trade 1 won Challenge for a Memory tile.", "Trade $count won Challenges for Memory tiles.", count
                )
            case _, (actions.Swap(mine, seat, theirs),):
                kinds = {"mine": names.name_of(mine), "theirs": names.name_of(theirs)}
                text = tr("Give $mine to $name, and take $theirs.", name=players[seat].name, **kinds)
        return text
