"""Each question in words and pictures, with the choices that answer it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from lanternwood.core.kingdom.actions import Pass, Play, Spin
from lanternwood.core.kingdom.components import POWER, Card
from lanternwood.core.kingdom.together.actions import Face, Leap, Restore, SpinAgain, Travel
from lanternwood.core.kingdom.together.previews.roads import Place, roads
from lanternwood.core.kingdom.together.view import HAND, Fight, Phase
from lanternwood.core.together import Ending
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.box import WHEEL
from lanternwood.ui.games.kingdom.targets import chance_mark
from lanternwood.ui.games.kingdom.together import envelopes
from lanternwood.ui.games.kingdom.together import names as own
from lanternwood.ui.games.kingdom.together.map import middle, tile_place
from lanternwood.ui.games.kingdom.together.names import Model
from lanternwood.ui.games.kingdom.together.sentences import closing_words
from lanternwood.ui.model.prompts import Anchor, Choice, Mark, Preview, Prompt
from lanternwood.ui.model.together_ui import MOON
from lanternwood.ui.model.translation import tr


class RememberPrompts:
    def __init__(self, model: Model) -> None:
        self._model, self._view, self._board = model, model.view, model.view.board
        self._player, self._here = model.players[model.view.mover], model.view.places[model.view.mover]

    def at(self, step: Hashable) -> Prompt:
        view = self._view
        if view.ending:
            return Prompt(closing_words(view).title, icon=names.CROWN if view.ending is Ending.WON else MOON)
        if not self._model.choices:
            return self._watching()
        if view.fight and view.phase is Phase.WHEEL:
            return self._at_the_wheel(view.fight)
        if view.fight:
            return self._spinning(view.fight) if view.phase is Phase.SPIN else self._playing_cards(view.fight)
        if view.phase is Phase.CITY:
            return self._in_the_city()
        return self._leaping() if step == Card.SHORT_WAY else self._travelling()

    def _watching(self) -> Prompt:
        name = self._player.name
        return {
            Phase.TRAVEL: Prompt(tr("$name is choosing where to go.", name=name), icon=names.HEAD_START),
            Phase.CITY: Prompt(
                tr("$name is choosing what to do in $city.", name=name, city=own.place_name(self._board, self._here))
            ),
            Phase.SPIN: Prompt(tr("$name is about to spin.", name=name), icon=names.ARROW),
            Phase.CARDS: Prompt(tr("Will $name help with a card?", name=name), icon=names.CARD_BACK),
            Phase.WHEEL: Prompt(tr("Will $name turn the spinning wheel?", name=name), icon=WHEEL),
        }[self._view.phase]

    def _travelling(self) -> Prompt:
        view, name = self._view, self._player.name
        journeys = [choice for choice in self._model.choices if isinstance(choice, Travel)]
        stay = self._journey(Travel(self._here))
        choices = [
            *map(self._journey, journeys),
            Choice(tr("Stay here"), stay.action, icon=stay.icon, explanation=stay.explanation),
        ]
        if leaps := [choice for choice in self._model.choices if isinstance(choice, Leap)]:
            card = Choice(names.name_of(Card.SHORT_WAY), step=Card.SHORT_WAY, leads_to=leaps)
            choices.append(self._on_card(card, Card.SHORT_WAY))
        text = tr("$name, where will you go?", name=name)
        if not view.forgotten:
            text = tr("$name, Khaos is at the Mine. Gather there, and fight him!", name=name)
        why = tr("No road leads there from here.")
        return Prompt(
            text, choices, names.HEAD_START, marks=self._marks(journeys), obstacles=self._others(journeys, why)
        )

    def _leaping(self) -> Prompt:
        leaps = [choice for choice in self._model.choices if isinstance(choice, Leap)]
        text, why = tr("Where shall the Short way take you?"), tr("You need no card to get there.")
        icon = names.picture_of(Card.SHORT_WAY)
        return Prompt(
            text, [*map(self._journey, leaps)], icon, marks=self._marks(leaps), obstacles=self._others(leaps, why)
        )

    def _journey(self, journey: Travel | Leap) -> Choice:
        view, board, place = self._view, self._board, journey.place
        way = [middle(board, self._here), middle(board, place)]
        if isinstance(journey, Travel):
            way = (
                [layout.centre(board, field) for field in roads(board)[self._here][place].fields]
                if place != self._here
                else []
            )
        name = (
            tr("Stay at: $place", place=own.place_name(board, place))
            if place == self._here
            else tr("Go to: $space", space=own.place_name(board, place))
        )
        tiles = range(len(view.challenges[place])) if place != view.mine else ()
        return Choice(
            name,
            journey,
            at=("place", place),
            also_at=[("challenge", place, index) for index in tiles],
            preview=Preview(way),
            explanation=f"{own.about_place(self._model, place)}\n{self._on_arriving(journey)}",
            icon=own.arms_of(board, place),
        )

    @property
    def _would_draw(self) -> bool:
        return len(self._view.hands[self._view.mover]) < HAND

    def _is_wild(self, journey: Travel | Leap) -> bool:
        return isinstance(journey, Travel) and self._view.takes_the_turn(journey.place)

    def _best_chance(self, place: Place) -> float | None:
        view = self._view
        foes = view.challenges[place] if place != view.mine else () if view.forgotten else (None,)
        return max((own.chance_at(view, place, foe, view.mover) for foe in foes), default=None)

    def _on_arriving(self, journey: Travel | Leap) -> str:
        if self._is_wild(journey):
            return tr("The wild road takes your whole turn.")
        if self._view.can_restore(journey.place):
            return tr("You can restore this city!")
        if (chance := self._best_chance(journey.place)) is None:
            return f"{tr('There is nothing to fight here.')} {tr('You draw a card.') * self._would_draw}".strip()
        return tr("Chance for $name, without a card: $chance", name=self._player.name, chance=names.percent(chance))

    def _marks(self, journeys: Sequence[Travel | Leap]) -> list[Mark]:
        marks = []
        for journey in journeys:
            at = middle(self._board, journey.place).moved(0, 30 if journey.place == self._view.mine else -14)
            if self._is_wild(journey):
                marks.append(Mark(at if journey.place == self._view.mine else at.moved(0, 14), "table/clock"))
            elif self._view.can_restore(journey.place):
                marks.append(Mark(at, text=tr("Restore!"), tone="good", pictorial=self._player.listens))
            elif (chance := self._best_chance(journey.place)) is not None:
                marks.append(chance_mark(at, chance, pictorial=self._player.listens))
            elif self._would_draw:
                marks.append(Mark(at, names.CARD_BACK) if self._player.listens else Mark(at, text=tr("+1 card")))
        return marks

    def _others(self, journeys: Sequence[Travel | Leap], why: str) -> dict[Anchor, str]:
        return {("place", place): why for place in set(range(self._view.mine + 1)) - {each.place for each in journeys}}

    def _in_the_city(self) -> Prompt:
        view, city, choices, marks = self._view, self._here, [], []
        for face in (choice for choice in self._model.choices if isinstance(choice, Face)):
            tile = view.challenges[city][face.challenge]
            chance = own.chance_at(view, city, tile, view.mover)
            name = tr("$field; chance $chance", field=names.tile_name(tile), chance=names.percent(chance))
            twins: list[Anchor] = [("challenge", city, 1)] if view.challenges[city].count(tile) > 1 else []
            choices.append(Choice(name, face, at=("challenge", city, face.challenge), also_at=twins, explanation=name))
            marks.append(
                chance_mark(
                    tile_place(self._board, city, face.challenge).moved(0, 36), chance, pictorial=self._player.listens
                )
            )
        if Restore() not in self._model.choices:
            return Prompt(
                tr("$name, which Challenge will you face?", name=self._player.name),
                choices,
                names.STRENGTH,
                marks=marks,
            )
        about = tr("It costs two won Challenges. The city is swept clear, and its wild roads become good ones.")
        restore = Choice(tr("Restore the city"), Restore(), icon=own.RESTORED, explanation=about, primary=True)
        details = {"name": self._player.name, "city": own.place_name(self._board, city)}
        text = (
            tr("$name, restore $city, or choose a Challenge.", **details)
            if choices
            else tr("$name, bring $city back!", **details)
        )
        return Prompt(text, [restore, *choices], own.RESTORED, marks=marks)

    def _spinning(self, fight: Fight) -> Prompt:
        details = {"name": self._player.name, "amount": fight.short_on(self._board)}
        text = (
            tr("Help, $name! We need $amount more. Spin!", **details)
            if fight.segments
            else tr("$name, spin! You need $amount.", **details)
        )
        spin = Choice(tr("Spin"), Spin(), also_at=[("spinner",)], icon=names.ARROW, primary=True)
        return Prompt(text, [spin], names.ARROW)

    def _playing_cards(self, fight: Fight) -> Prompt:
        short, choices = fight.short_on(self._board), list[Choice]()
        for play in (choice for choice in self._model.choices if isinstance(choice, Play)):
            power = POWER.get(play.card)
            name = f"{names.name_of(play.card)} {names.signed(power) if power else ''}".strip()
            choices.append(self._on_card(Choice(name, play, final=True), play.card))
        keep = Choice(tr("Keep my cards"), Pass(), icon="table/no", final=True)
        text = tr("We need $amount more. $name, choose a card, or keep them.", name=self._player.name, amount=short)
        return Prompt(text, [*choices, keep], names.CARD_BACK)

    def _at_the_wheel(self, fight: Fight) -> Prompt:
        chance = names.percent(fight.chance_on(self._board))
        text = tr(
            "$name, spin it all again? Chance: $chance. Tries left: $count.",
            name=self._player.name,
            chance=chance,
            count=self._view.threads,
        )
        again = Choice(tr("Spin again"), SpinAgain(), icon=WHEEL, explanation=envelopes.about("wheel"), final=True)
        return Prompt(text, [again, Choice(tr("Save it for later"), Pass(), icon="table/no", final=True)], WHEEL)

    def _on_card(self, choice: Choice, card: Card) -> Choice:
        seat = self._view.mover
        first, *others = (("card", seat, index) for index, held in enumerate(self._view.hands[seat]) if held == card)
        return replace(choice, icon=names.picture_of(card), explanation=own.card_text(card), at=first, also_at=others)
