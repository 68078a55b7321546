"""Whose game it is, when people share a name, change it or change screens."""

import pytest
from PySide6.QtWidgets import QComboBox

from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.net.protocol.lobby import OWNER
from lanternwood.ui.model.people import named
from lanternwood.ui.model.settings import Seated, settings
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from tests.app.test_record import games_by_person
from tests.ui.driving import eventually
from tests.ui.screens.lan import hosted, joined, names, sees
from tests.ui.screens.test_people import NOTEBOOK, on_a_phone
from tests.ui.screens.windows import (
    SHORT,
    button,
    dialog,
    pick,
    press,
    screen,
    seat_people,
    skip_ahead,
    type_in,
    words_on,
)

QUESTION = "Is that your Sam?"


@pytest.fixture(autouse=True)
def family():
    settings.seats = (Seated(0, "Papa"), Seated(4, "Sam", None, NOTEBOOK))


async def evening(machine, *on_phones, here=("Papa",)):
    window = machine()
    assert window.env.record.people
    window.navigator.open_table("forest", hosted=True)
    await screen(window, LobbyPage)
    host = window.navigator.session.service.host
    seat_people(host, [*here, *(f"Player {number}" for number in range(len(on_phones)))])
    host.arrange(seating.choose_game(host.room.lobby, GAMES["forest"], SHORT["forest"]))
    for seat, name in enumerate(on_phones, len(here)):
        host.arrange(seating.open_seat(host.room.lobby, seat))
        await on_a_phone(host, name)
    return window, host


async def play(window, meanwhile=lambda: None):
    host, record = window.navigator.session.service.host, window.env.record
    before = len(record.results)
    await press(window, "Start the game")
    await screen(window, GameScreen)
    meanwhile()
    skip_ahead(host)
    await eventually(lambda: len(record.results) > before)
    await window.leave()
    return games_by_person(record)


async def test_a_guest_with_one_of_our_names_gets_neither_their_help_nor_their_games(machine):
    window, host = await evening(machine, "Sam")
    assert host.lobby.places[1].options == {}
    assert await play(window) == [("Papa", True, 1), ("Sam", False, 1), ("Sam", True, 0)]


async def test_one_yes_makes_a_phone_one_of_ours_on_later_evenings_too(machine):
    window, host = await evening(machine, "sam")
    await sees(window, QUESTION)
    await press(window, "Yes")
    assert (host.lobby.places[1].colour, host.lobby.places[1].options) == (4, NOTEBOOK)
    assert QUESTION not in words_on(window)
    await play(window)
    window, host = await evening(machine, "Sam")
    assert (QUESTION in words_on(window), host.lobby.places[1].options) == (False, NOTEBOOK)
    assert await play(window) == [("Papa", True, 2), ("Sam", True, 2)]

    window, host = await evening(machine, "Sam")
    await press(window, "Sam")  # tonight it is a friend
    assert (button(window, "Sam").isChecked(), host.lobby.places[1].options) == (False, {})
    assert await play(window) == [("Papa", True, 3), ("Sam", False, 1), ("Sam", True, 2)]


async def test_after_a_no_both_play_and_ours_keeps_his_name(machine):
    window, host = await evening(machine, "Sam")
    await press(window, "No")
    assert QUESTION not in words_on(window)
    await press(window, "Sam")
    assert [(place.name, place.options) for place in host.lobby.places[1:]] == [("Sam", {}), ("Sam 2", NOTEBOOK)]
    assert await play(window) == [("Papa", True, 1), ("Sam", False, 1), ("Sam", True, 1)]
    assert [seat.name for seat in settings.hosted_seats] == ["Papa", "", "Sam"]


async def test_a_guest_who_later_sits_at_this_computer_is_asked_about(machine):
    window, _ = await evening(machine, "Oma")
    await play(window)
    window, _ = await evening(machine, here=("Papa", "Oma"))
    await sees(window, "Is this the Oma who has played with you")
    await press(window, "Yes")
    assert await play(window) == [("Oma", True, 2), ("Papa", True, 2), ("Sam", True, 0)]


@pytest.mark.parametrize("name", ["Sam", "Newcomer"])
async def test_a_seat_that_is_moved_to_a_phone_takes_its_person_along(machine, name):
    window, host = await evening(machine, "Oma", here=("Papa", name))
    host.arrange(seating.seat_person(host.room.lobby, 1, host.lobby.places[2].guest, name))
    await eventually(lambda: window.navigator.session.client.seats == (0,))
    assert "Is that your" not in words_on(window)
    assert [each for each in await play(window) if each[0] == name] == [(name, True, 1)]


async def test_a_guest_whose_phone_gives_out_stays_one_person(machine):
    window, host = await evening(machine, "Oma")
    await play(window, lambda: host.arrange(seating.seat_person(host.room.lobby, 1, OWNER, "Oma")))
    window, _ = await evening(machine, here=("Papa", "Oma"))
    assert await play(window) == [("Oma", True, 2), ("Papa", True, 2), ("Sam", True, 0)]


async def test_a_game_stays_with_those_who_began_it_whatever_they_are_called_by_its_end(machine):
    window, _ = await evening(machine, here=("Papa", "Sam"))
    record = window.env.record

    def pass_the_name_on():
        record.rename(named(record.people, "Sam"), "Big Sam")
        record.rename(named(record.people, "Papa"), "Sam")

    assert await play(window, pass_the_name_on) == [("Big Sam", True, 1), ("Sam", True, 1)]
    assert [(seat.name, seat.person) for seat in record.results[0].seats] == [
        ("Papa", "settings/papa"),
        ("Sam", "settings/sam"),
    ]


async def test_a_laptop_is_asked_about_like_a_phone(machine):
    owner = await hosted(machine)
    type_in(owner.centralWidget().cards[0].name, "Papa")
    await joined(machine("guest"), owner, "Sam")
    await sees(owner, QUESTION)
    await press(owner, "Yes")
    assert (names(owner)[:2], button(owner, "Sam").isChecked()) == (["Papa", "Sam"], True)


async def test_two_windows_of_one_computer_at_one_table_count_each_person_once(machine):
    owner = await hosted(machine)
    guest = machine("second window")
    guest.env.record.file.path = owner.env.record.file.path
    await joined(guest, owner, "Pia")
    await press(owner, "First game")
    await press(owner, "Start the game")
    await press(owner, "Start without them")
    await screen(guest, GameScreen)
    skip_ahead(owner.navigator.session.service.host)
    await eventually(lambda: guest.navigator.session.client.ending)
    for window in guest, owner:
        await window.leave()
        assert [each for each in games_by_person(window.env.record) if each[2]] == [("Papa", True, 1), ("Pia", True, 1)]


async def test_a_question_that_was_left_open_is_settled_by_a_merge(machine):
    window, _ = await evening(machine, "Sam")
    await play(window)
    window = machine()
    for name in "Family record", "Sam", "Merge":
        await press(window, name)
    await pick(dialog(window).findChild(QComboBox), "Sam (Played with us)")
    await press(window, "Merge")
    assert games_by_person(window.env.record) == [("Papa", True, 1), ("Sam", True, 1)]
