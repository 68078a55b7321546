"""Both games from the first move to the End screen, through the real host, by clicks or by keys."""

from contextlib import AsyncExitStack

import pytest
from PySide6.QtCore import QRectF

from lanternwood.net.protocol.codec import plain
from lanternwood.ui.games.kingdom import layout
from lanternwood.ui.screens.table.charts import Tally
from tests.benchmarks.largest_boards import largest_kingdom
from tests.core.boards import BOARDS, no_built_in_board  # noqa: F401
from tests.games import TOGETHER
from tests.ui.driving import Person, play_to_the_end, tab_to_and_press, words_on
from tests.ui.screens.table.party import Party


async def test_two_windows_play_a_whole_game_over_tcp_by_clicks(party, game):
    screens = await party.begin(game, ["Mia"], ["Ben"])
    people = [Person(screen) for screen in screens]

    def no_curtain(table):
        assert table.controller.prompter.lift is None
        assert not table.controller.model.covered

    for person in people:
        person.look = no_curtain
    await play_to_the_end(*people)

    assert sum(person.answers for person in people) <= party.host.match.table.step
    winners = [party.host.lobby.places[seat].name for seat in party.host.match.winners]
    for screen in screens:
        assert all(name in screen.end.headline.text() for name in (["all win"] if game in TOGETHER else winners))
        assert screen.end.verdict.text().startswith("Fair play")
        luck = screen.table.client.check_dice().luck
        counted = [sum(tally.counts) for tally in screen.end.findChildren(Tally)]
        assert counted == [sum(map(len, luck[seat])) for seat in (0, 1)] != [0, 0]
    assert ["Back to the lobby" in words_on(screen) for screen in screens] == [True, False]


async def test_a_hot_seat_game_is_played_to_the_end_by_keys_alone(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"], seed=2)

    def every_choice_is_named_and_reachable(table):
        names = [choice.name for choice in table.controller.prompter.buttons]
        assert all(names)
        assert len(set(names)) > 1 or len(names) == 1

    person = Person(screen, tab_to_and_press, every_choice_is_named_and_reachable)
    await play_to_the_end(person)
    assert 0 < person.answers <= party.host.match.table.step


@pytest.mark.usefixtures("no_built_in_board")
async def test_two_windows_play_on_two_other_boards_at_once(game):
    async with AsyncExitStack() as stack:
        screens = []
        for board in BOARDS[game]:
            party = Party()
            stack.push_async_callback(party.close)
            screens += await party.begin(game, ["Mia"], bots=1, board=board)
            screens[-1].grab()
        await play_to_the_end(*map(Person, screens))
        for screen, board in zip(screens, BOARDS[game], strict=True):
            assert plain(screen.table.controller.model.view.board) == plain(board)
            assert screen.end.verdict.text().startswith("Fair play")


async def test_a_guided_game_is_finished_with_its_lessons(party, game):
    (screen,) = await party.begin(game, ["Mia"], bots=1, guided=True)
    lessons = len(screen.table.game_ui.lessons(screen.table.client.board))
    assert screen.table.coach.isVisible()
    person = Person(screen)
    await play_to_the_end(person)
    assert person.lessons > lessons / 2


async def test_every_field_of_the_largest_kingdom_lies_in_sight_and_under_no_pile(party):
    (screen,) = await party.begin("kingdom", ["Mia"], bots=1, board=(board := largest_kingdom()))
    scene = screen.table.view.stage
    places = [scene.locate(("field", field)).scenePos() for field in board.fields]
    assert all(scene.board_area.contains(at) and not QRectF(*layout.PILES).contains(at) for at in places)
