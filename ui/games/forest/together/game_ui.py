"""Before Nightfall, as the shared screens see it."""

from collections.abc import Hashable, Mapping, Sequence

from lanternwood.core.forest.board import Board
from lanternwood.core.forest.events import Jumped, LastRoundCalled, ReminderGranted, TileTurned
from lanternwood.core.forest.together import events
from lanternwood.core.forest.together.actions import NightfallAction
from lanternwood.core.forest.together.previews.numbers import HELPING_LIGHT, expected_turns
from lanternwood.core.forest.together.view import LANTERN, View
from lanternwood.core.game import Event, Seat
from lanternwood.core.setup import Setup
from lanternwood.ui.games.forest import summaries
from lanternwood.ui.games.forest.box import NightfallBox
from lanternwood.ui.games.forest.names import mover_picture, treasure_name, treasure_picture
from lanternwood.ui.games.forest.sentences import under_the_trees
from lanternwood.ui.games.forest.together import awards, diagram, envelopes, lessons, sentences
from lanternwood.ui.games.forest.together.beats import NightfallBeats
from lanternwood.ui.games.forest.together.names import BLOWING, GOBLIN, Model
from lanternwood.ui.games.forest.together.prompts import NightfallPrompts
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
from lanternwood.ui.model.prompts import Prompt
from lanternwood.ui.model.together_ui import TogetherUI, helping_hand
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar


class NightfallUI(NightfallBox, TogetherUI[View, NightfallAction]):
    stage = diagram.STAGE
    seconds_a_turn = 25
    trophy = "forest/trophy"
    openers = events.Threw, Jumped, TileTurned, events.Darkened, LastRoundCalled, ReminderGranted, events.Ended

    def options(self, board: Board) -> Mapping[str, OptionWording]:
        notebook = {
            "off": Wording(tr("Off"), tr("You must remember what each tree hides.")),
            "on": Wording(tr("On"), tr("Each tree that you have seen under is marked with its treasure.")),
        }
        return {
            **super().options(board),
            "helping_hand": helping_hand(tr("You have $count more lanterns.", count=HELPING_LIGHT // LANTERN)),
            "notebook": OptionWording(tr("Notebook"), notebook),
            **envelopes.options(),
        }

    def expected_turns(self, setup: Setup) -> float:
        return expected_turns(setup, setup.board)

    def seat_picture(self, colour: int) -> str:
        return mover_picture(colour)

    def prompt(self, model: Model, step: Hashable = None) -> Prompt:
        return NightfallPrompts(model).prompt()

    def diagram(self, model: Model, display: Display) -> Diagram:
        return diagram.diagram_of(model, display)

    def beats(self, event: Event, before: Model, after: Model) -> Beats:
        return NightfallBeats(before, after).of(event)

    def sentence(self, board: Board, event: Event, players: Sequence[Avatar]) -> str | None:
        return sentences.sentence(board, event, players)

    def foe_behind(self, event: Event) -> str | None:
        if isinstance(event, events.MixedUp):
            return GOBLIN
        return BLOWING if isinstance(event, events.Darkened) and event.by_goblin else None

    def spoken(self, board: Board, event: Event, players: Sequence[Avatar]) -> str | None:
        return sentences.spoken(board, event, players)

    def secrets_in_words(self, view: View) -> str:
        return under_the_trees(view.board, view.shown)

    def news(self, event: Event) -> bool:
        return isinstance(event, events.Delivered | events.PickedUp | events.MixedUp) or (
            isinstance(event, events.Darkened) and event.by_goblin
        )

    def sound(self, board: Board, event: Event) -> Sound | None:
        return sentences.sound(event)

    def closing_words(self, view: View) -> Wording:
        return sentences.closing_words(view)

    def awards(self, events: Sequence[Event], view: View) -> Mapping[Seat, Award]:
        return awards.of_game(events, view)

    def album(self) -> Sequence[Award]:
        return [*awards.album(), *summaries.album()]

    def treasures(self, view: View, seat: Seat) -> Sequence[Badge]:
        return [*map(summaries.badge_of, view.brought)]

    def standing(self, view: View, seat: Seat) -> SeatSummary:
        power = [Badge("forest/spark", line) for line in envelopes.power_of(view, seat)]
        if treasure := view.carried[seat]:
            carries = tr("Carries: $treasure", treasure=treasure_name(treasure))
            return SeatSummary("", carries, [*power, summaries.badge_of(treasure)], [treasure_picture(treasure)])
        return SeatSummary("", tr("Empty paws"), power)

    def breakdown(self, view: View) -> Sequence[Column]:
        return [
            Column(tr("Trees looked under"), view.lifts),
            Column(tr("Brought to the key"), [[*map(summaries.badge_of, own)] for own in view.delivered]),
            Column(tr("Together"), self.scores(view)),
        ]

    def reveals(self, view: View, players: Sequence[Avatar]) -> Sequence[Reveal]:
        return [summaries.under_the_trees(view.board, view.shown)]

    def scores(self, view: View) -> Sequence[int]:
        return [view.treasures_delivered] * len(view.movers)

    def luck(self, board: Board) -> Luck:
        return summaries.dice_luck()

    def lessons(self, board: Board) -> Sequence[Lesson[View, NightfallAction]]:
        return lessons.lessons()


GAME_UI = NightfallUI()
