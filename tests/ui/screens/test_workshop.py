"""New boards in the lobby, and one's own in the workshop."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from lanternwood.core.board_file import parse, text_of
from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.components import Colour, Memory
from lanternwood.core.problems import Problem
from lanternwood.ui.games.kingdom.layout import hex_place
from lanternwood.ui.games.registry import board_ui_of
from lanternwood.ui.model import draft
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.screens.common.board_picture import BoardButton
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.workshop.editor import EditorPage
from lanternwood.ui.screens.workshop.shelf import ShelfPage
from tests.games import RACES
from tests.ui.driving import eventually
from tests.ui.screens.windows import button, clipped, dialog, pick, press, screen, type_in, words_on

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key
FOREST = GAMES["forest"].board()


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(draft, "MOST_GAMES", 4)


async def editing(window, game="forest"):
    await press(window, "Workshop")
    shelf = await screen(window, ShelfPage)
    pictures = [it for it in shelf.findChildren(BoardButton) if it.accessibleName() == "The usual board"]
    pictures[RACES.index(game)].click()
    return await screen(window, EditorPage)


async def use(window, tool, *places):
    await press(window, tool)
    canvas = window.centralWidget().canvas
    points = [canvas.position_of(at).toPoint() for at in places]
    QTest.mousePress(canvas, LEFT, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(canvas, point)
    QTest.mouseRelease(canvas, LEFT, pos=points[-1])


async def test_a_fault_is_told_in_a_childs_words_and_a_drawn_path_mends_it(machine):
    page = await editing(window := machine())
    blue, tree = FOREST.spaces[43], FOREST.trees[1].at
    for neighbour in (FOREST.spaces[42], FOREST.spaces[3]):
        await use(window, "Rub out", [(a + b) / 2 for a, b in zip(blue, neighbour, strict=True)])
    assert page.status.text() == "No path leads to this tree." and not page.play_button.isEnabled()
    await use(window, "Path", FOREST.spaces[42], blue)
    await use(window, "Move", tree, (tree[0] - 10, tree[1] + 12))
    assert page.draft.board.trees[1].at == pytest.approx((tree[0] - 10, tree[1] + 12), abs=3)
    await eventually(lambda: "seats were fair" in page.status.text() and "four players" in page.status.text())
    await press(window, "Play it")
    await screen(window, GameScreen)
    assert text_of(window.navigator.session.client.board) == text_of(page.draft.board) != text_of(FOREST)


async def test_every_change_is_on_the_disk_at_once_and_can_be_undone(machine):
    page = await editing(window := machine())

    def trees_kept():
        ((_, board),) = window.env.shelf.boards()
        return len(board.trees)

    assert window.env.shelf.boards() == []
    await use(window, "Rub out", FOREST.trees[0].at)
    assert trees_kept() == 12
    QTest.keyClick(page.canvas, Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert trees_kept() == 13
    await press(window, "Redo")
    await use(window, "Tree", (400, 380))
    assert trees_kept() == 13 and not page.draft.marks()
    await use(window, "Tree", (700, 470))
    assert "only thirteen" in words_on(window)


@pytest.mark.parametrize("theirs", [text_of(replace(FOREST, name="Ours", season="winter")), "half typed"], ids=len)
async def test_a_board_that_was_changed_elsewhere_is_not_overwritten(machine, theirs):
    page = await editing(window := machine())
    type_in(page.form.controls["name"], "Ours")
    (path := page.draft.path).write_text(theirs, encoding="utf-8")
    for tree in FOREST.trees[:2]:
        await use(window, "Rub out", tree.at)
    assert path.read_text(encoding="utf-8") == theirs
    ((_, copy),) = [it for it in window.env.shelf.boards() if it.path != path]
    assert len(copy.trees) == 11 and page.title.text() == copy.name == ("Ours 2" if "Ours" in theirs else "Ours")


async def test_a_board_that_cannot_be_saved_says_so_and_asks_before_it_is_left(machine, tmp_path):
    page = await editing(window := machine())
    (tmp_path / "home").mkdir(exist_ok=True)
    (tmp_path / "home/boards").touch()
    await use(window, "Rub out", FOREST.trees[0].at)
    assert "cannot be written" in page.status.text()
    await press(window, "Back")
    assert dialog(window).windowTitle() == "This board is not saved" and window.centralWidget() is page


async def test_a_kingdom_is_painted_and_its_numbers_are_typed(machine):
    page = await editing(window := machine(), "kingdom")
    await use(window, "Lake", hex_place((1, 1)), hex_place((3, 2)))
    await use(window, "Rub out", hex_place((-4, 0)))
    type_in(page.form.controls["city 0"], " Omas Stadt ")
    type_in(page.form.controls["spinner 1"], "1, 2,3 4 5 6 7  8")
    type_in(page.form.controls["spinner 2"], "1 2 3")
    assert "You typed 3" in words_on(window)
    board = page.draft.board
    assert {board.landscape[board.field_at[at]] for at in ((1, 1), (2, 1), (3, 2))} == {Memory.LAKE}
    assert [city.name for city in board.cities[:1]] == ["Omas Stadt"] and len(board.cities) == 5
    assert [it.numbers[Colour.YELLOW] for it in board.spinner] == [*range(1, 9)] and page.draft.playable


async def test_a_finger_drags_a_space(machine):
    page = await editing(window := machine())
    handle, device = window.windowHandle(), QTest.createTouchDevice()
    start, end = (page.canvas.mapTo(window, page.canvas.position_of(at).toPoint()) for at in ((38, 478), (70, 470)))
    for deed, spot in (("press", start), ("move", end), ("release", end)):
        getattr(QTest.touchEvent(handle, device, False), deed)(0, spot, handle).commit(False)
    assert page.draft.board.spaces[30] == pytest.approx((70, 470), abs=3)


async def test_keys_alone_choose_a_tool_and_drag(machine):
    page = await editing(machine(), "kingdom")
    page.canvas.setFocus()
    QTest.keyClick(page.canvas, Key.Key_6)
    QTest.keyClick(page.canvas, Key.Key_Right)
    QTest.keyClick(page.canvas, Key.Key_Space)
    assert page.draft.board.hexes[page.draft.board.mine] == (1, 0)
    QTest.keyClick(page.canvas, Key.Key_4)
    QTest.keyClick(page.canvas, Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert page.draft.board.landscape[page.draft.board.field_at[1, 1]] == Memory.LAKE


@pytest.mark.parametrize("game", RACES)
def test_no_stroke_makes_a_board_that_could_not_be_opened_again(qapp, game):
    board_ui, board, dice, changes = board_ui_of(game), GAMES[game].board(), Random(game), 0
    for _ in range(120):
        area = board_ui.area(board)
        start = dice.choice(board_ui.things(board))[0]
        far = Vector(dice.uniform(area.left, area.right), dice.uniform(area.top, area.bottom))
        try:
            after = board_ui.apply(board, dice.choice([*board_ui.tools()]), dice.choice([[start], [far], [start, far]]))
        except Problem:
            continue
        board_ui.sketch(board, after)
        changes, board = changes + (after.encoded != board.encoded), after
        assert text_of(parse(text_of(board).encode(), GAMES)) == text_of(board)
    for fault in (*board.faults(), *board.blemishes()):
        assert fault.at is None or board_ui.place_of(board, fault)
    assert changes > 30 and board_ui.drawing(board)


async def test_an_exported_board_opens_in_another_home_once(machine, tmp_path):
    page = await editing(window := machine())
    type_in(page.form.controls["name"], "<b>Mia/Ben</b>")
    await press(window, "Export…")
    window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "sent.TOML"))
    friend = machine("friend")
    for _ in range(2):
        friend.navigator.open_file(tmp_path / "sent.TOML")
    assert [text_of(it.board) for it in friend.env.shelf.boards()] == [text_of(page.draft.board)]
    assert (await screen(friend, EditorPage)).title.text() == "<b>Mia/Ben</b>"


async def test_the_lobby_deals_a_board_keeps_it_and_takes_it_to_the_sister_game(machine):
    await press(window := machine(), "Play here: Enchanted Forest")
    page, client = await screen(window, LobbyPage), window.navigator.session.client
    await press(window, "A new board")
    await press(window, "Keep this board")
    ((_, board),) = window.env.shelf.boards()
    assert page.game.board.choice.currentText() == board.name == page.game.board.picture.accessibleName()
    await press(window, "Together")
    await eventually(lambda: client.lobby.game == "forest-together")
    assert text_of(client.game.board_of(client.lobby.board)) == text_of(board) and not button(page, "Keep this board")
    await pick(page.game.board.choice, "The usual board")
    await eventually(lambda: client.lobby.board is None)


async def test_first_game_deals_a_glade_and_classic_brings_the_usual_board_back(machine):
    await press(window := machine(), "Play here: Enchanted Forest")
    await press(window, "First game")
    client = window.navigator.session.client
    await eventually(lambda: len(client.game.board_of(client.lobby.board).trees) == 7)
    await press(window, "Classic")
    await eventually(lambda: client.lobby.board is None)


async def test_the_lobby_refuses_an_unfinished_board_and_says_why(machine):
    (window := machine()).env.shelf.write(replace(FOREST, name="Bare", trees=()))
    await press(window, "Play here: Enchanted Forest")
    choice = (await screen(window, LobbyPage)).game.board.choice
    await pick(choice, "Bare")
    assert "needs 7 trees" in words_on(window) and choice.currentText() == "The usual board"


@pytest.mark.parametrize("game", RACES)
async def test_the_editor_fits_the_smallest_window(machine, game):
    await editing(window := machine(), game)
    window.resize(900, 470)
    await eventually(lambda: window.centralWidget().compact)
    assert clipped(window) == []
