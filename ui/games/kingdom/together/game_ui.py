"""Remember Together, as the shared screens see it."""

from collections.abc import Hashable, Mapping, Sequence

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom.components import Box
from lanternwood.core.kingdom.events import LastRoundCalled
from lanternwood.core.kingdom.together import events
from lanternwood.core.kingdom.together.actions import RememberAction
from lanternwood.core.kingdom.together.previews.numbers import HELPING_JEWELS, expected_turns
from lanternwood.core.kingdom.together.view import LAST_HITS, View
from lanternwood.core.setup import Setup
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.box import RememberBox
from lanternwood.ui.games.kingdom.together import awards, envelopes, lessons, sentences
from lanternwood.ui.games.kingdom.together.beats import RememberBeats
from lanternwood.ui.games.kingdom.together.diagram import diagram_of
from lanternwood.ui.games.kingdom.together.names import Model, place_name
from lanternwood.ui.games.kingdom.together.prompts import RememberPrompts
from lanternwood.ui.model.beats import Beats
from lanternwood.ui.model.diagram import Diagram, Display
from lanternwood.ui.model.game_ui import (
    Award,
    Badge,
    Column,
    Lesson,
    Luck,
    OptionWording,
    Reveal,
    SeatSummary,
    Sound,
    Wording,
)
from lanternwood.ui.model.geometry import Rect
from lanternwood.ui.model.prompts import Prompt
from lanternwood.ui.model.together_ui import TogetherUI, helping_hand, switch
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar


class RememberUI(RememberBox, TogetherUI[View, RememberAction]):
    stage = layout.STAGE
    seconds_a_turn = 40
    trophy = names.CROWN
    openers = events.Travelled, events.FightEnded, events.KhaosFlew, events.KhaosCornered, LastRoundCalled, events.Ended

    def options(self, board: Box) -> Mapping[str, OptionWording]:
        battle = tr("It takes $count hits to beat Khaos.", count=LAST_HITS)
        return {
            **super().options(board),
            "helping_hand": helping_hand(tr("The Crown has $count more jewels.", count=HELPING_JEWELS)),
            **envelopes.options(),
            "last_battle": switch(tr("The last battle"), battle, names.WIZARD),
        }

    def expected_turns(self, setup: Setup) -> float:
        return expected_turns(setup, setup.board)

    def bounds(self, board: Box) -> Rect:
        return layout.bounds(board)

    def seat_picture(self, colour: int) -> str:
        return names.character(colour)

    def prompt(self, model: Model, step: Hashable = None) -> Prompt:
        return RememberPrompts(model).at(step)

    def diagram(self, model: Model, display: Display) -> Diagram:
        return diagram_of(model, display, () if display.handheld else self.feed(model))

    def beats(self, event: Event, before: Model, after: Model) -> Beats:
        return RememberBeats(before, after).of(event)

    def sentence(self, board: Box, event: Event, players: Sequence[Avatar]) -> str | None:
        return sentences.sentence(board, event, [player.name for player in players])

    def foe_behind(self, event: Event) -> str | None:
        his = events.KhaosFlew | events.ChallengeLaid | events.JewelStolen | events.KhaosCornered
        return names.WIZARD if isinstance(event, his) else None

    def spoken(self, board: Box, event: Event, players: Sequence[Avatar]) -> str | None:
        return self.sentence(board, event, players) if isinstance(event, sentences.READ_ALOUD) else None

    def news(self, event: Event) -> bool:
        return isinstance(event, sentences.NEWS)

    def sound(self, board: Box, event: Event) -> Sound | None:
        return sentences.sound(board, event)

    def closing_words(self, view: View) -> Wording:
        return sentences.closing_words(view)

    def awards(self, events: Sequence[Event], view: View) -> Mapping[Seat, Award]:
        return awards.of_game(events, view)

    def album(self) -> Sequence[Award]:
        return awards.album()

    def standing(self, view: View, seat: Seat) -> SeatSummary:
        cards = [Badge(names.picture_of(card), names.name_of(card)) for card in view.hands[seat]]
        badges = [*cards, *(Badge(names.STRENGTH, line) for line in envelopes.talent_of(view, seat))]
        return SeatSummary("", place_name(view.board, view.places[seat]), badges, [card.picture for card in cards])

    def breakdown(self, view: View) -> Sequence[Column]:
        restored = [
            [
                Badge(names.arms(city), place_name(view.board, city))
                for city, by in enumerate(view.restorers)
                if by == seat
            ]
            for seat in view.seats
        ]
        return [
            Column(tr("Fights won"), view.wins),
            Column(tr("Cities restored"), restored),
            Column(tr("Together"), self.scores(view)),
        ]

    def reveals(self, view: View, players: Sequence[Avatar]) -> Sequence[Reveal]:
        return ()

    def scores(self, view: View) -> Sequence[int]:
        return [len(view.restorers) - len(view.forgotten) + view.hits] * len(view.places)

    def luck(self, board: Box) -> Luck:
        return names.spinner_luck(board)

    def lessons(self, board: Box) -> Sequence[Lesson[View, RememberAction]]:
        return lessons.lessons()


GAME_UI = RememberUI()
