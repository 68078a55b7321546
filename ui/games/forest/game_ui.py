"""Enchanted Forest, as the shared screens see it."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import cast

from lanternwood.core.forest.actions import ForestAction, PutBack
from lanternwood.core.forest.board import Board, Treasure
from lanternwood.core.forest.events import ForestEvent, Won
from lanternwood.core.forest.previews.guided_setup import guided_setup
from lanternwood.core.forest.previews.length import expected_turns
from lanternwood.core.forest.view import Options, Phase, View
from lanternwood.core.game import Event, Seat
from lanternwood.core.setup import Setup
from lanternwood.ui.games.forest import awards, feed, layout, lessons, sentences, summaries
from lanternwood.ui.games.forest.beats import ForestBeats
from lanternwood.ui.games.forest.box import ForestBox
from lanternwood.ui.games.forest.diagram import diagram_of
from lanternwood.ui.games.forest.names import (
    ForestModel,
    called,
    icon,
    mover_picture,
    treasure_picture,
)
from lanternwood.ui.games.forest.prompts import ForestPrompts
from lanternwood.ui.games.forest.summaries import badge_of, dice_luck, under_the_trees
from lanternwood.ui.model.beats import Beats
from lanternwood.ui.model.diagram import Diagram, Display
from lanternwood.ui.model.game_ui import (
    Award,
    Badge,
    Column,
    Curtain,
    FeedLine,
    GameUI,
    Guard,
    Lesson,
    Luck,
    OptionWording,
    Reveal,
    SeatSummary,
    Sound,
    Wording,
)
from lanternwood.ui.model.prompts import Prompt
from lanternwood.ui.model.translation import tr, trc
from lanternwood.ui.model.view_model import Avatar


class ForestUI(ForestBox, GameUI[View, ForestAction]):
    stage = layout.STAGE
    seconds_a_turn = 15
    trophy = "forest/trophy"
    herald = "forest/king/crowning"
    herald_cheering = "forest/king/yes"

    def presets(self) -> Mapping[str, Wording]:
        return {
            "classic": Wording(tr("Classic"), tr("Two moves a turn, magic on doubles, and sending each other home.")),
            "first_game": Wording(
                tr("First game"),
                tr("One treasure wins, in a small glade. One easy move a turn, no magic, and nobody is sent home."),
            ),
        }

    def options(self, board: Board) -> Mapping[str, OptionWording]:
        on, off = tr("On"), tr("Off")
        return {
            "movement": OptionWording(
                tr("Moving"),
                {
                    "printed": Wording(tr("Classic"), tr("Walk up to one die, then exactly the other.")),
                    "exact": Wording(tr("Both dice exactly"), tr("Walk exactly one die, then exactly the other.")),
                    "total": Wording(tr("One easy move"), tr("Add the dice, and walk up to that many steps.")),
                },
            ),
            "magic": OptionWording(
                tr("Magic"),
                {
                    "on": Wording(on, tr("On doubles you may fly to a tree or to the gate, or shuffle the tiles.")),
                    "off": Wording(off, tr("Doubles are a roll like any other.")),
                },
            ),
            "sending_home": OptionWording(
                tr("Sending home"),
                {
                    "on": Wording(on, tr("Stop on another player, and they go back to the star.")),
                    "off": Wording(off, tr("You cannot stop on another player, except on the star and the key.")),
                },
            ),
            "treasures_to_win": OptionWording(
                tr("Treasures to win"), {str(count): Wording(str(count), _cap(board, count)) for count in range(1, 6)}
            ),
            "notebook": OptionWording(
                tr("Notebook"),
                {
                    "off": Wording(off, tr("You must remember what each tree hides.")),
                    "on": Wording(on, tr("Each tree that you have seen under is marked with its treasure.")),
                },
            ),
            "simple_move": OptionWording(
                tr("One easy move"),
                {
                    "off": Wording(off, tr("You move as the table does.")),
                    "on": Wording(on, tr("You add the dice, and walk up to that many steps in one move.")),
                },
            ),
            "safe": OptionWording(
                tr("Safe space"),
                {
                    "off": Wording(off, tr("You can be sent home like everyone else.")),
                    "on": Wording(on, tr("Nobody can stop on your space and send you home. A wrong guess still does.")),
                },
            ),
        }

    def guided_setup(self, options: Mapping[str, str]) -> Setup:
        return guided_setup(options)

    def expected_turns(self, setup: Setup) -> float:
        return expected_turns(setup, setup.board)

    def lobby_note(self) -> str:
        return tr("By custom the youngest goes first. You can choose who begins.")

    def seat_picture(self, colour: int) -> str:
        return mover_picture(colour)

    def prompt(self, model: ForestModel, step: Hashable = None) -> Prompt:
        return ForestPrompts(model).at(step)

    def diagram(self, model: ForestModel, display: Display) -> Diagram:
        return diagram_of(model, display)

    def beats(self, event: Event, before: ForestModel, after: ForestModel) -> Beats:
        return ForestBeats(before, after).of(cast(ForestEvent, event))

    def curtain(self, model: ForestModel) -> Curtain | None:
        view, seat = model.view, model.asked
        if seat is None:
            return None
        name = called(model.players[seat])
        call = tr("Everyone else, shut your eyes! $name, press and hold to look.", name=name)
        board, aside = view.board, layout.aside(view.board, view.lifted)
        peek = Curtain(Guard.LOOK, call, tr("Hold to look"), icon=icon("lift"), aside=aside)
        whole = layout.forest(board), layout.castle(board)
        if view.phase is Phase.REMINDER:
            return replace(peek, spotlights=whole)
        if view.lifted is not None:
            return replace(peek, spotlights=(layout.clearing(board, view.lifted), layout.castle(board)))
        has_notes = any(seat in lookers for lookers in view.looked) or any(view.won)
        if view.options.notebooks[seat] and has_notes:
            text, label = tr("Notebook of $name", name=name), trc("a notebook", "Open")
            return Curtain(Guard.NOTES, text, label, layout.notebook(board), icon("notebook"), call, whole, aside)
        return None

    def betrays(self, action: ForestAction) -> bool:
        return isinstance(action, PutBack)

    def sentence(self, board: Board, event: Event, players: Sequence[Avatar]) -> str | None:
        return sentences.sentence(board, cast(ForestEvent, event), players)

    def spoken(self, board: Board, event: Event, players: Sequence[Avatar]) -> str | None:
        return sentences.spoken(board, cast(ForestEvent, event), players)

    def secrets_in_words(self, view: View) -> str:
        return sentences.under_the_trees(
            view.board, [shown or noted for shown, noted in zip(view.shown, view.notebook, strict=True)]
        )

    def is_finale(self, event: Event) -> bool:
        return isinstance(event, Won)

    def feed(self, model: ForestModel) -> Sequence[FeedLine]:
        return feed.lines(model.view.board, cast(Sequence[ForestEvent], model.past), model.players)

    def news_for(self, model: ForestModel, seats: Collection[Seat]) -> Sequence[str]:
        view = model.view
        news = feed.news_for(view.board, cast(Sequence[ForestEvent], model.past), model.players, seats)
        new_here = model.choices and view.unused and not any(view.turn in lookers for lookers in view.looked)
        return news or ([tr("Stop on a blue space to look under its tree.")] if new_here else [])

    def awards(self, events: Sequence[Event], view: View) -> Mapping[Seat, Award]:
        return awards.of_game(events, view)

    def album(self) -> Sequence[Award]:
        return [*awards.album(), *summaries.album()]

    def treasures(self, view: View, seat: Seat) -> Sequence[Badge]:
        return [badge_of(treasure) for treasure in view.won[seat]]

    def sound(self, board: Board, event: Event) -> Sound | None:
        return sentences.SOUNDS.get(type(event))

    def standing(self, view: View, seat: Seat) -> SeatSummary:
        won, needed = view.won[seat], view.options.treasures_to_win
        badges = [*self.treasures(view, seat), *_help(view.options, seat)]
        return SeatSummary(
            f"{len(won)}/{needed}",
            tr("Treasures: $won of $needed", won=len(won), needed=needed),
            badges,
            [*map(treasure_picture, won)],
        )

    def breakdown(self, view: View) -> Sequence[Column]:
        seats = range(len(view.movers))
        return [
            Column(tr("Trees looked under"), [sum(seat in lookers for lookers in view.looked) for seat in seats]),
            Column(tr("Treasures found"), [[badge_of(treasure) for treasure in won] for won in view.won]),
            Column(tr("Total"), self.scores(view)),
        ]

    def reveals(self, view: View, players: Sequence[Avatar]) -> Sequence[Reveal]:
        wishes = [badge_of(treasure) for treasure in view.face_down if treasure]
        groups = under_the_trees(view.board, view.shown), Reveal(tr("What the king would have asked for next"), wishes)
        return [group for group in groups if group.things]

    def scores(self, view: View) -> Sequence[int]:
        return [len(won) for won in view.won]

    def luck(self, board: Board) -> Luck:
        return dice_luck()

    def lessons(self, board: Board) -> Sequence[Lesson[View, ForestAction]]:
        return lessons.lessons(board)


def _help(options: Options, seat: Seat) -> list[Badge]:
    given = (
        (options.notebooks[seat], "notebook", tr("Plays with a notebook")),
        (seat in options.simple_movers, "simple_move", tr("Makes one easy move a turn")),
        (seat in options.safe_seats, "safe", tr("Cannot be sent home by others")),
    )
    return [Badge(icon(picture), name) for has, picture, name in given if has]


def _cap(board: Board, treasures: int) -> str:
    """For a board with fewer than all the trees."""
    seats = next((seats for seats in range(2, 7) if board.most_to_win(seats) < treasures), None)
    if seats is None or len(board.trees) == len(Treasure):
        return ""
    return tr("With $seats or more players, fewer are enough on this small board.", seats=seats)


GAME_UI = ForestUI()
