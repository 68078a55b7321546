"""From Home to a game at one machine."""

import asyncio
import re
import socket

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QMenu, QWidget

from lanternwood.core.games import GAMES
from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.settings import Seated, settings
from lanternwood.ui.screens.home import Home
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.ui.driving import Person, eventually
from tests.ui.screens.windows import (
    LONG_NAMES,
    button,
    clipped,
    dialog,
    pick,
    press,
    screen,
    seat_people,
    type_in,
    words_on,
)


async def lobby_of(window, game="forest"):
    await press(window, f"{'Together' if GAMES[game].together else 'Play here'}: {game_ui_of(game).title()}")
    return await screen(window, LobbyPage)


def places(window):
    return window.navigator.session.client.lobby.places


async def give_help(window, seat, *names):
    await press(window, f"Extra help at seat {seat + 1}")
    for name in names:
        button(dialog(window), name).click()
        await asyncio.sleep(0.02)
    await press(window, "Done")


def control(page, name):
    return next(each for each in page.findChildren(QComboBox) if each.accessibleName() == name)


@pytest.mark.parametrize("game", GAMES)
async def test_two_clicks_lead_to_the_first_question_without_any_socket(machine, monkeypatch, game):
    monkeypatch.setattr(socket, "socket", lambda *_, **__: pytest.fail("a socket was opened"))
    monkeypatch.setattr("lanternwood.ui.model.settings.BOT_PAUSE", {"normal": 0})
    window = machine()
    await lobby_of(window, game)
    await press(window, "Start the game")
    person = Person(await screen(window, GameScreen))
    await eventually(lambda: person.asked)
    assert window.navigator.session.client.game.name == game


async def test_everything_set_in_the_lobby_reaches_the_game_and_is_there_next_time(machine):
    window = machine()
    page = await lobby_of(window)
    await press(window, "Add a seat")
    type_in(page.cards[0].name, "  Zoë   🦊 ")
    type_in(page.cards[2].name, "<b>Ben</b>")
    await pick(page.cards[1].holder, "Hard bot")
    page.cards[0].figure.click()
    page.cards[0].findChild(QMenu).actions()[4].trigger()
    page.cards[0].findChild(QMenu).close()
    await give_help(window, 2, "Notebook")
    await press(window, "First game")
    await press(window, "Show the options")
    await pick(control(page, "Treasures to win"), control(page, "Treasures to win").itemText(1))
    await pick(page.first, "<b>Ben</b> begins")
    page.open_hands.click()
    await press(window, "Start the game")
    await screen(window, GameScreen)
    client = window.navigator.session.client
    played = client.lobby
    seats = [(place.name, place.colour, place.bot) for place in played.places]
    assert seats == [("Zoë 🦊", 4, None), ("Wren", 1, "hard"), ("<b>Ben</b>", 2, None)]
    assert (client.setup.first, played.open_hands) == (2, True)
    assert (client.setup.options["movement"], client.setup.options["treasures_to_win"]) == ("total", "2")
    assert [client.setup.option_for(seat, "notebook") for seat in range(3)] == ["off", "off", "on"]

    window.navigator.go_home()
    await lobby_of(window)
    again = window.navigator.session.client.lobby
    assert (again.places, again.options, again.open_hands) == (played.places, played.options, True)


@pytest.mark.parametrize("letter", ["x", "🦊"])
async def test_the_name_box_stops_at_the_limit(machine, letter):
    window = machine()
    page = await lobby_of(window)
    type_in(page.cards[0].name, letter * 40)
    await eventually(lambda: places(window)[0].name == letter * 32)
    assert dialog(window) is None


async def test_typing_replaces_a_default_name_but_not_a_chosen_one(machine):
    window = machine()
    field = (await lobby_of(window)).cards[0].name
    for typed, name in ("Zoe", "Zoe"), (" B", "Zoe B"):
        QTest.mouseClick(field, Qt.MouseButton.LeftButton, pos=field.rect().center() + QPoint(field.width() // 3, 0))
        QTest.keyClicks(field, typed)
        QTest.keyClick(field, Qt.Key.Key_Return)
        await eventually(lambda name=name: places(window)[0].name == name, 5)


async def test_a_double_click_on_start_begins_one_game(machine):
    window = machine()
    page = await lobby_of(window)
    page.start.click()
    page.start.click()
    await screen(window, GameScreen)
    assert len(window.env.store.files()) == 1


async def test_the_estimate_follows_what_is_set_up(machine):
    def minutes():
        return int(re.search(r"About (\d+) minutes", words_on(window))[1])

    window = machine()
    await lobby_of(window)
    for_two = minutes()
    for _ in range(4):
        await press(window, "Add a seat")
    for_six = minutes()
    await press(window, "First game")
    assert for_two < for_six > minutes()


async def test_a_name_counts_without_enter_and_an_empty_one_does_not(machine):
    window = machine()
    page = await lobby_of(window)
    type_in(page.cards[0].name, "   ")
    assert page.cards[0].name.text() == "Player 1"
    window.activateWindow()
    page.cards[0].name.setFocus()
    await eventually(page.cards[0].name.hasFocus)
    page.cards[0].name.selectAll()
    QTest.keyClicks(page.cards[0].name, "Mia")
    await press(window, "Start the game")
    await screen(window, GameScreen)
    assert places(window)[0].name == "Mia"


async def test_seats_come_and_go_within_the_games_limits(machine):
    window = machine()
    page = await lobby_of(window)
    assert button(page, "Remove seat 1") is None
    for _ in range(4):
        await press(window, "Add a seat")
    assert button(page, "Add a seat") is None
    assert control(page, "Treasures to win").count() == 3
    await press(window, "Remove seat 2")
    assert [place.name for place in places(window)] == [f"Player {number}" for number in range(1, 6)]


async def test_remembered_nonsense_is_left_out(machine):
    settings.seats = (
        Seated(9, "Mia"),
        Seated(1, "x" * 99),
        Seated(2, "Robo", "genius"),
        Seated(3, "Ada", None, {"a": ""}),
    )
    settings.options = {"forest": {"magic": "off", "movement": "hopping", "treasures_to_win": "5"}}
    window = machine()
    await lobby_of(window)
    lobby = window.navigator.session.client.lobby
    assert (lobby.options["magic"], lobby.options["movement"], lobby.options["treasures_to_win"]) == (
        "off",
        "printed",
        "3",
    )
    assert lobby.places[3].name == "Ada"
    assert not lobby.open_seats


@pytest.mark.parametrize("game", GAMES)
async def test_learn_is_one_click_from_the_coach(machine, game):
    window = machine()
    await press(window, f"Learn: {game_ui_of(game).title()}")
    table = (await screen(window, GameScreen)).table
    await eventually(table.coach.isVisible)
    assert table.client.setup.guided


async def test_tab_reaches_every_control_each_has_a_name_and_escape_goes_back(machine):
    window = machine()
    page = await lobby_of(window)
    await press(window, "Add a seat")
    await press(window, "Show the options")
    controls = {
        each
        for each in page.findChildren(QWidget)
        if isinstance(each, QAbstractButton | QComboBox | QLineEdit) and each.isVisible()
    }
    reached = set()
    for _ in range(len(controls) + 2):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        reached.add(window.focusWidget())
    assert reached == controls
    assert all(each.accessibleName() or each.text() for each in controls)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    await screen(window, Home)
    assert window.navigator.session is None


async def test_the_largest_text_takes_effect_at_once_and_still_fits(machine):
    window = machine()
    page = await lobby_of(window)
    seat_people(window.navigator.session.service.host, LONG_NAMES)
    before = page.start.height()
    await press(window, "Host on the network")
    await press(window, "Settings")
    await pick(control(window, "Text size"), "Largest")
    await press(window, "Done")
    page = await screen(window, LobbyPage)
    assert page.start.height() > before
    assert page.cards[5].name.text() == LONG_NAMES[5]
    assert clipped(window) == []


async def test_options_that_unfold_beyond_the_panel_are_scrolled_into_sight(machine):
    window = machine()
    window.resize(900, 470)
    panel = (await lobby_of(window)).game
    await press(window, "Show the options")
    await eventually(lambda: not panel._options[0].visibleRegion().isEmpty(), 5)
