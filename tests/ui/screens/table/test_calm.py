"""The hand, the lantern, the last round and the banners, in the window."""

import asyncio

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from lanternwood.net.host import seating
from tests.ui.driving import eventually
from tests.ui.screens.windows import dialog, play_on, skip_ahead


def cannot_read(host, seat):
    lobby = host.room.lobby
    places = [replace(place, listens=True) if number == seat else place for number, place in enumerate(lobby.places)]
    host.arrange(replace(lobby, places=tuple(places)))


async def test_the_hand_leads_through_a_whole_game(party, game):
    (screen,) = await party.begin(game, ["Mia"], bots=1)
    cannot_read(party.host, 0)
    table, presses = screen.table, 0
    while await eventually(lambda: table.hand.things or party.host.match.winners is not None, 60) is not True:
        button, presses = table.hand.target, presses + 1
        assert button.isVisible()
        if button is table.controller.prompter.peek.button:
            table.controller.prompter.peek.shut()
        else:
            button.click()
        await asyncio.sleep(0.002)
    assert presses > 5 and await eventually(lambda: screen.end)


async def test_on_a_shared_screen_the_hand_waits_until_a_notebooks_owner_asks(party):
    (screen,) = await party.begin("forest", ["Mia", "Ben"], options={"notebook": "on"})
    table, host = screen.table, party.host
    cannot_read(host, 0)
    play_on(
        host, lambda now: now.asked == 0 and now.state.phase == "first_leg" and any(0 in it for it in now.state.looked)
    )
    await eventually(lambda: table.hand.target is table.hint_button)
    table.hint_button.click()
    await eventually(lambda: table.hand.target in table.view.targets)
    assert table.hand.target is screen.focusWidget()


async def test_the_lantern_goes_out_and_a_bot_moves(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"])
    table, host = screen.table, party.host
    assert table.lantern.isHidden()
    host.arrange(seating.set_turn_timer(host.room.lobby, 3600))
    await eventually(lambda: table.lantern.isVisible() and table.controller.timer.lantern[1])
    table.controller.timer._go_out()
    assert not table.controller.prompter.answering and "A bot moves for Mia" in table.note.label.text()
    await eventually(lambda: host.match.table.asked == 1 and table.controller.prompter.answering)
    assert host.lobby.stood_in == (0,)


@pytest.mark.parametrize("size", [(900, 470), (1280, 720)])
async def test_the_host_calls_the_last_round_and_no_banner_or_note_covers_the_board(party, game, size):
    host, guest = await party.begin(game, ["Mia"], ["Ben"])
    host.resize(*size)
    host.table.menu.fill(online=True, may_pause=True)
    next(each for each in host.table.menu.actions() if each.text() == "Last round…").trigger()
    QTest.mouseClick(
        next(b for b in dialog(host).findChildren(QPushButton) if b.text() == "Last round!"), Qt.MouseButton.LeftButton
    )
    table = host.table
    table.note.post("This computer has no voice that reads your language aloud. " * 2)
    await eventually(lambda: guest.table.banner.label.text() == "Last round! Ben has the last turn.")
    await asyncio.sleep(0.05)
    board = (
        table.view.rect_of(QRectF(*table.game_ui.stage.board))
        .intersected(table.view.rect())
        .translated(table.view.pos())
    )
    assert all(each.isVisible() and not each.geometry().intersects(board) for each in (table.banner, table.note))
    skip_ahead(party.host)
    await eventually(lambda: guest.end)
    assert guest.end.result.outcome.cut_short
