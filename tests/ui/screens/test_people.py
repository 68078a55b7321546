"""The lobby remembers people, and says how each of them is at the table."""

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from lanternwood.net.client.client import Client
from lanternwood.net.host.admission import admit
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.storage.records import Phones
from lanternwood.net.transport import in_process
from lanternwood.ui.kit import speech
from lanternwood.ui.model.settings import Seated, settings
from lanternwood.ui.screens.common.chat import Chat
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.ui.driving import eventually
from tests.ui.screens.lan import hosted, joined, names, sees
from tests.ui.screens.test_lobby import give_help, lobby_of, places
from tests.ui.screens.windows import (
    LONG_NAMES,
    button,
    choose_from_popup,
    dialog,
    pick,
    press,
    screen,
    type_in,
    words_on,
)

NOTEBOOK = {"notebook": "on"}


async def play_and_leave(window):
    await press(window, "Start the game")
    await screen(window, GameScreen)
    window.navigator.go_home()


async def test_one_click_seats_a_person_with_their_character_and_help_and_another_takes_them_out(machine):
    window = machine()
    page = await lobby_of(window)
    type_in(page.cards[0].name, "Mia")
    page.cards[0].figure.click()
    await choose_from_popup(window, "Violet")
    await give_help(window, 0, "Notebook", "Cannot read yet")
    await play_and_leave(window)
    settings.seats = ()

    await lobby_of(window)
    await press(window, "Mia")
    mia = places(window)[0]
    assert (mia.name, mia.colour, mia.options, mia.listens) == ("Mia", 4, NOTEBOOK, True)
    await press(window, "Mia")
    nobody = places(window)[0]
    assert (nobody.name, nobody.options, nobody.listens) == ("Player 1", {}, False)


async def test_help_survives_a_change_of_game_and_an_evening_in_the_other_game(machine):
    window = machine()
    page = await lobby_of(window)
    await give_help(window, 0, "Notebook")
    await pick(page.game.game, "Forgotten Kingdom")
    assert places(window)[0].options == {}
    await pick(page.game.game, "Enchanted Forest")
    assert places(window)[0].options == NOTEBOOK
    await pick(page.game.game, "Forgotten Kingdom")
    await play_and_leave(window)
    await lobby_of(window)
    assert places(window)[0].options == NOTEBOOK


async def test_a_lesson_is_spoken_to_a_learner_who_cannot_read_and_a_missing_voice_is_explained(machine):
    window = machine()
    type_in((await lobby_of(window)).cards[0].name, "Mia")
    await press(window, "Extra help at seat 1")
    button(dialog(window), "Cannot read yet").click()
    await sees(window, speech.how_to_add_a_voice())
    await press(window, "Done")
    assert "no voice to read to Mia" in words_on(window)
    await play_and_leave(window)
    await press(window, "Learn: Enchanted Forest")
    await screen(window, GameScreen)
    assert places(window)[0].listens


async def test_the_people_of_released_settings_are_offered(machine):
    settings.seats = (Seated(2, "Mia", None, NOTEBOOK), Seated(1, "Wren", "normal"), Seated(0, "Spieler 3"))
    settings.hosted_seats, settings.name = (Seated(3, "Papa"), Seated(1)), "mia"
    window = machine()
    known = [(each.name, each.colour, each.help) for each in window.env.record.people]
    assert known == [("Mia", 2, {"forest": NOTEBOOK}), ("Papa", 3, {})]
    await lobby_of(window, "kingdom")
    await press(window, "Papa")
    assert [(place.name, place.colour) for place in places(window)] == [("Mia", 2), ("Wren", 1), ("Papa", 3)]


async def test_people_who_do_not_fit_the_line_are_in_its_menu(machine):
    settings.hosted_seats = tuple(Seated(colour, name) for colour, name in enumerate(LONG_NAMES))
    settings.seats = (Seated(0, "Aaron"), Seated(1, "Abel"))
    window = machine()
    await lobby_of(window)
    await press(window, "More people")
    await choose_from_popup(window, "Zoë")
    assert names(window)[2] == LONG_NAMES[3]


async def test_a_guest_picks_its_people_and_all_see_their_help(machine):
    owner = await hosted(machine)
    assert owner.env.record.people == []
    settings.seats = (Seated(0, "Mia"), Seated(5, "Ben", None, {"safe": "on"}))
    guest = await joined(machine("guest"), owner, "Mia")
    await press(guest, "Ben")
    await eventually(lambda: (places(owner)[2].colour, places(owner)[2].options) == (5, {"safe": "on"}), 5)
    assert places(owner)[1].colour == 1  # the host has hers
    await give_help(guest, 1, "Cannot read yet")
    await sees(owner, "Cannot read yet")
    await give_help(owner, 1, "Notebook")
    for game in ("Forgotten Kingdom", "Enchanted Forest"):
        await pick(owner.centralWidget().game.game, game)
    await eventually(lambda: [place.options for place in places(guest)] == [{}, NOTEBOOK, {"safe": "on"}, {}], 5)
    await press(guest, "Ben")
    await eventually(lambda: (places(owner)[2].open, places(owner)[2].options) == (True, {}), 5)


async def test_a_taken_character_is_not_offered_to_a_guest(machine):
    owner = await hosted(machine)
    card = (await joined(machine("guest"), owner, "Mia")).centralWidget().cards[1]
    card.figure.click()
    offered = [action.text() for action in card.findChild(QMenu).actions()]
    card.findChild(QMenu).close()
    assert offered == ["Blue", "Yellow", "Green", "Violet", "White"]


async def on_a_phone(host, name):
    client = Client(host.games)
    client.attach(in_process.connect(client, lambda link: Dispatcher(host, admit(host, link, name, phone_token=name))))
    await eventually(lambda: client.connected)
    client.sit(name)
    await eventually(lambda: client.seats)
    return client


async def test_a_table_with_phones_and_no_network_has_a_chat_and_open_seats_and_start_warns_of_a_sleeper(machine):
    window = machine()
    page = await lobby_of(window)
    host = window.navigator.session.service.host
    assert button(page, "Invite phones")
    assert not page.findChild(Chat).isVisible()
    host.keep(replace(host.room, phones=Phones(1, "invitation")))
    await press(window, "Add a seat")
    assert page.findChild(Chat).isVisible()
    assert "Room code" not in words_on(window)
    phone = await on_a_phone(host, "Mia")
    await eventually(lambda: page.cards[2].holder.currentText() == "On a phone")
    phone.leave()
    await eventually(lambda: page.cards[2].holder.currentText() == "Phone, asleep")
    await press(window, "Start the game")
    assert "The phone of Mia is asleep" in words_on(window)
    await press(window, "Let a bot stand in")
    await screen(window, GameScreen)
    assert (places(window)[2].name, places(window)[2].bot) == ("Mia", "normal")
    assert not window.navigator.session.networked


async def test_start_warns_of_a_guest_who_is_away_and_the_guest_is_told_only_while_it_lasts(machine):
    owner = await hosted(machine)
    guest = await joined(machine("guest"), owner, "Mia")
    await screen(guest, LobbyPage)
    host = owner.navigator.session.service.host
    connection = next(each for each in host.connections if each.guest == 1)
    host.lose(connection)
    owner.centralWidget().start.click()
    assert "Mia is away" in words_on(owner)
    await press(owner, "Keep waiting")
    assert host.match is None
    guest.navigator.session.client.lost()
    assert "out of reach" in words_on(guest)
    connection.link.close()
    await sees(guest, "The host will start the game")
    assert "out of reach" not in words_on(guest)
