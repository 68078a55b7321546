"""The forest at the real table, played by clicks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lanternwood.core.forest.actions import Guess, PutBack, Shuffle
from lanternwood.core.forest.board import board
from lanternwood.core.forest.events import Won
from lanternwood.core.forest.view import Phase
from lanternwood.ui.games.forest.game_ui import GAME_UI
from lanternwood.ui.games.forest.layout import centre_of
from tests.ui.driving import Person, answer, button_called, click, play_to_the_end, run_out, wait_for_the_peek
from tests.ui.games.forest.models import model_of, treasures_on


async def test_f21_a_classic_hot_seat_game_by_clicks_never_tells_more_than_the_wishes(party):
    (screen,) = await party.begin("forest", ["Mia", "Ben"], options={"treasures_to_win": "2"})
    wishes, phases = set(), set()

    def look(table):
        view = table.controller.model.view
        wishes.add(view.wanted)
        phases.add(view.phase)
        assert treasures_on(table) <= wishes

    await play_to_the_end(Person(screen, look=look))
    assert phases >= {Phase.ROLL, Phase.FIRST_LEG, Phase.SECOND_LEG, Phase.LOOK, Phase.GUESS}
    assert "wins!" in screen.table.log.toPlainText()


async def about_to_move(party, here=("Mia", "Ben"), *, through_a_look, options=None, **more):
    """Mia has rolled in a Classic game. Returns the table, and a choice that plays both legs."""

    def fitting(choice):
        looks = [leg.to in board().blue_spaces for leg in (choice.action, *choice.then)] if choice.then else None
        return looks == [through_a_look, False] and choice.then[0].to != board().key

    def holds(table):
        model = model_of(table.state, table.asked)
        return table.asked == 0 and any(map(fitting, GAME_UI.prompt(model).choices))

    options = options or {"treasures_to_win": "3"}
    (screen,) = await party.begin("forest", here, bots=2 - len(here), options=options, until=holds, **more)
    return screen.table, next(filter(fitting, screen.table.controller.prompter.buttons))


async def choose(party, table, choice):
    click(table, table.controller.prompter.buttons[choice])
    await party.settle()


async def test_a_turn_without_a_look_is_one_press_for_both_legs_and_is_taken_back_whole(party):
    table, choice = await about_to_move(party, through_a_look=False)
    before = party.host.match.table.state
    await choose(party, table, choice)
    state = party.host.match.table.state
    assert (state.movers[0], state.turn) == (choice.then[0].to, 1)
    click(table, table.back_button)
    await party.settle()
    assert party.host.match.table.state == before


@pytest.mark.parametrize("here", [("Mia", "Ben"), ("Mia",)])
async def test_a_look_on_the_way_costs_one_more_press_and_then_the_route_goes_on(party, here):
    table, choice = await about_to_move(party, here, through_a_look=True)
    prompter, party.pace = table.controller.prompter, 600
    await choose(party, table, choice)
    wait_for_the_peek(table)
    QTest.mousePress(prompter.peek.button, Qt.MouseButton.LeftButton)
    wait_for_the_peek(table)
    QTest.mouseRelease(prompter.peek.button, Qt.MouseButton.LeftButton)
    await party.settle()
    assert party.host.match.table.state.phase is Phase.SECOND_LEG
    assert table.view.stage.locate(("trail",)).shapes[0].loops[0][-1] == centre_of(board(), choice.then[0].to)
    run_out(prompter._countdown)
    await party.settle()
    assert party.host.match.table.state.movers[0] == choice.then[0].to


async def test_after_a_look_the_route_can_be_changed(party):
    table, choice = await about_to_move(party, through_a_look=True)
    prompter = table.controller.prompter
    await choose(party, table, choice)
    answer(table, PutBack())
    await party.settle()
    click(table, button_called(table, "Another way"))
    assert not prompter._countdown.isActive()
    other = next(each for each in prompter.buttons if each.action and each.action != choice.then[0])
    await choose(party, table, other)
    assert party.host.match.table.state.movers[0] == other.action.to


async def test_the_score_is_up_to_date_when_the_winner_is_named(party):
    (screen,) = await party.begin("forest", ["Mia"], bots=1)
    controller, scores = screen.table.controller, []
    controller.playback.happened.connect(
        lambda event, _: isinstance(event, Won) and scores.append(len(controller.model.view.won[event.seat]))
    )
    await play_to_the_end(Person(screen))
    assert scores == [1]


@pytest.mark.parametrize("kind", [Guess, Shuffle])
async def test_a_hint_does_not_bar_another_tree_or_magic(party, kind):
    def holds(table):
        return table.asked == 0 and any(isinstance(action, kind) for action in table.choices)

    (screen,) = await party.begin("forest", ["Mia"], bots=1, options={"treasures_to_win": "3"}, until=holds)
    before = party.host.match.table
    *_, wanted = (action for action in before.choices if isinstance(action, kind))
    screen.table.controller.prompter.point_to(next(action for action in before.choices if action != wanted))
    answer(screen.table, wanted)
    await party.settle()
    assert party.host.match.table.state == before.after(wanted)[0].state
