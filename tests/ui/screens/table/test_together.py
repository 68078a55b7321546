"""The games played together, in the window and on phones: pointing, the threat in sight, and both endings."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lanternwood.core.forest.board import Treasure
from lanternwood.core.forest.together.actions import Go
from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.protocol import limits
from lanternwood.ui.games.forest.names import treasure_name
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model import pings
from lanternwood.ui.model.view_model import Avatar, ViewModel
from lanternwood.ui.phone.messages import PointAt
from tests.core.forest.together.test_rules import BLUE, BOARD, position
from tests.games import LITTLE, TOGETHER
from tests.ui.driving import click, eventually, key, words_on
from tests.ui.games.diagrams import Drawn
from tests.ui.phone.direct import settle, table_of, the_end
from tests.ui.screens.windows import play_on

both = pytest.mark.parametrize("game", TOGETHER)


def pings_on(screen):
    scene = screen.table.view.stage
    return [
        tuple(scene.locate(key).sprite.pose.at) for key in (("ping", 0), ("ping", 1)) if scene.locate(key).isVisible()
    ]


@both
async def test_a_click_on_a_glowing_choice_points_for_all_to_see_and_plays_nothing(party, game, monkeypatch):
    mia, ben = await party.begin(game, ["Mia"], ["Ben"], until=lambda table: len(table.choices) > 2)
    table, step = mia.table, party.host.match.table.step
    target = table.view.targets[0]
    click(table, table.ping_tool.button)
    QTest.mouseClick(table.ping_tool, Qt.MouseButton.LeftButton, pos=target.geometry().center())
    await eventually(lambda: pings_on(mia) and pings_on(ben))
    assert pings_on(ben)[0] == pytest.approx((target.glow.x(), target.glow.y()), abs=3)
    assert party.host.match.table.step == step and table.ping_tool.isHidden() and table.controller.prompter.answering
    assert words_on(ben.table.note)[0].startswith("Mia points at: ")
    monkeypatch.setattr(pings, "SECONDS", 0.01)
    table.client.point_at(500, 300)
    await eventually(lambda: not pings_on(ben))


@both
async def test_a_person_begins_and_no_bot(game):
    firsts = set()
    for seed in range(12):
        host, _ = await table_of(game, ["Mia", "Ben"], seed=seed, begin=False)
        host.arrange(seating.fill_with_bots(seating.add_seat(seating.set_first(host.room.lobby, None), host.game)))
        host.start()
        firsts.add(host.match.table.asked)
    assert firsts == {0, 1}


def test_what_can_be_done_without_a_step_has_its_button_and_its_glow():
    state = position(BLUE[0], 19, lifted=((0, 0),), goblin=BOARD.way(BLUE[0], BLUE[12]))
    state, game = replace(state, options=replace(state.options, notebook=True)), GAMES["forest-together"]
    model = ViewModel(game.view(state, 0), (Avatar("Mia", 0), Avatar("Ben", 1)), 0, 0, tuple(game.legal(state)))
    staying = [it for it in game_ui_of(game.name).prompt(model).choices if it.action == Go(BLUE[0])]
    assert [it.at or it.name for it in staying] == [("space", BLUE[0]), "Pick it up!", "Catch!", "Stay here"]


@both
async def test_a_player_who_is_not_asked_points_by_keys(party, game):
    mia, ben = await party.begin(game, ["Mia"], ["Ben"])
    ben.activateWindow()
    ben.table.view.setFocus()
    for which in (Qt.Key.Key_X, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        key(ben, which)
    ((x, _),) = await eventually(lambda: pings_on(mia))
    assert x > ben.table.view.stage.diagram.focus[0].x


@both
async def test_a_phone_points_but_neither_a_watcher_nor_a_flood_gets_through(game):
    _, (mia, ben, oma) = await table_of(game, ["Mia", "Ben"], watchers=["Oma"])
    assert ["point" in {tool.id for tool in each.look().tools} for each in (ben, oma)] == [True, False]
    await oma.ask(PointAt((500, 300)))
    assert mia.look().ping is None
    await ben.ask(PointAt((1e30, 300)))
    assert (
        mia.look().ping == oma.look().ping == (game_ui_of(game).stage.board.right, 300)
        and "ping 0" in mia.look().sprites
    )
    heard = []
    mia.guest.client.pointed.connect(heard.append)
    for _ in range(20):
        ben.guest.client.point_at(500, 300)
    await settle()
    assert 0 < len(heard) < limits.POINTINGS[0] + 2


@both
@pytest.mark.parametrize("wins", [True, False])
async def test_a_win_is_a_feast_and_a_loss_says_how_near_it_was(game, wins):
    host, (mia, _) = await table_of(game, ["Mia", "Ben"], LITTLE[game])
    if wins:
        play_on(host)
    while (table := host.match.table).asked is not None:
        host.play(table.choices[0])
    end = await the_end(mia)
    assert (end.finale.tableau, end.finale.winners) == (("table/feast", (0, 1)) if wins else ("table/quilt", ()))
    assert (
        (end.heading.text == "You all win!")
        == wins
        == (" of " not in end.finale.reason or "spare" in end.finale.reason)
    )
    assert len(end.groups[0].controls) == 2


async def test_the_goblins_way_and_the_light_are_drawn_as_they_are(party):
    (screen,) = await party.begin("forest-together", ["Mia", "Ben"], until=lambda table: table.state.turns == 12)
    model = screen.table.controller.model
    view, drawn = model.view, Drawn(screen.table.game_ui, model)
    assert [drawn.place(key) for key in drawn if key[0] == "footprint"] == [
        view.board.spaces[at] for at in view.goblin[1:]
    ]
    lit = [key for key in drawn if key[0] == "lantern" and "forest/lanterns/lit" in drawn.pictures(key)]
    assert 5 * len(lit) - 5 < view.light <= 5 * len(lit) and drawn["night",].pose.opacity > 0


async def test_neither_the_log_nor_the_feed_remembers_a_tree_for_the_players(party):
    (screen,) = await party.begin(
        "forest-together", ["Mia", "Ben"], options={"difficulty": "normal"}, until=lambda table: table.state.turns == 9
    )
    model, state = screen.table.controller.model, party.host.match.table.state
    said = screen.table.log.toPlainText() + " ".join(line.text for line in screen.table.game_ui.feed(model))
    named = {treasure for treasure in Treasure if treasure_name(treasure) in said}
    assert state.lifted and named <= {state.wanted, *(state.trees[tree] for tree in state.emptied)}


async def test_khaos_shadows_lie_on_his_next_two_cities_the_larger_first(party):
    (screen,) = await party.begin("kingdom-together", ["Mia", "Ben"], until=lambda table: table.state.turns == 4)
    model = screen.table.controller.model
    drawn = Drawn(screen.table.game_ui, model)
    for rank, city in enumerate(model.view.shadows):
        assert drawn.place(("shadow", rank)) == pytest.approx(drawn.place(("place", city)), abs=8)
    assert drawn["shadow", 0].pose.scale > drawn["shadow", 1].pose.scale
