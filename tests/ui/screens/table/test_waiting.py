"""Chatting, skipping and looking at one's hand: what people do beside their moves."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lanternwood.ui.model.settings import settings
from tests.ui.driving import Person, button_called, click, eventually, key, play_until
from tests.ui.games.kingdom.models import cards_drawn


def type_blindly(screen, text):
    for letter in text:
        key(screen, Qt.Key.Key_Return if letter == "\r" else letter)


async def in_front(screen):
    screen.activateWindow()
    await eventually(screen.isActiveWindow)
    return screen.table


async def test_opening_the_chat_and_typing_sends_a_line_and_plays_nothing(party, game):
    host, guest = await party.begin(game, ["Mia"], ["Ben"])
    table = await in_front(host)
    click(table, table.log_button)
    assert host.focusWidget() is table.chat.field
    type_blindly(host, "hi mum ")
    next(iter(table.controller.prompter.buttons.values())).setFocus()
    type_blindly(host, "can we eat\r\r")
    await eventually(guest.table.chat.lines.toPlainText)
    assert "hi mum can we eat" in guest.table.chat.lines.toPlainText()
    assert party.host.match.table.step == 0 and party.client.lobby.paused_by is None


async def test_a_draft_catches_the_keys_even_when_the_chat_is_folded_away(party, game):
    host, _ = await party.begin(game, ["Mia"], ["Ben"])
    table = await in_front(host)
    key(host, Qt.Key.Key_L)
    type_blindly(host, "he")
    key(host, Qt.Key.Key_Escape)
    assert table.side.isHidden()
    type_blindly(host, "lp ")
    assert table.chat.field.isVisible() and table.chat.field.text() == "help "
    assert not party.client.waiting


async def test_a_new_prompt_leaves_the_focus_in_the_chat(party, game):
    host, guest = await party.begin(game, ["Mia"], ["Ben"], first=1)
    table = await in_front(host)
    table.view.by_keyboard = True
    table.fold()
    QTest.keyClicks(table.chat.field, "wait")
    await play_until(lambda: table.controller.prompter.answering, Person(guest))
    assert host.focusWidget() is table.chat.field


async def test_skip_jumps_over_all_that_others_do_until_it_is_my_turn(party, game):
    host, guest = await party.begin(game, ["Mia"], ["Ben"], first=1)
    table, waiting = host.table, host.table.waiting
    settings.animation = "slow"
    table.controller.playback._clock = lambda: 0  # so that only skipping can end an animation
    guest.table.controller.changed.connect(guest.table.controller.playback.finish, Qt.ConnectionType.QueuedConnection)
    click(table, waiting.skip_button)
    await play_until(lambda: table.controller.prompter.answering, Person(guest))
    assert not waiting.skip_button.isEnabled()


async def test_a_hand_can_be_looked_at_and_covered_again_during_a_remote_turn(party):
    host, guest = await party.begin("kingdom", ["Mia", "Ada"], ["Ben"], first=2)
    table, waiting = host.table, host.table.waiting
    assert not guest.table.waiting.look_button.isVisible()
    click(table, button_called(table, "Show my cards"))
    assert table.controller.model.viewer is None
    waiting.menu.close()
    next(action for action in waiting.menu.actions() if "Ada" in action.text()).trigger()
    assert cards_drawn(table.view.stage) == party.host.match.table.state.hands[1]
    click(table, button_called(table, "Cover it again"))
    assert not any(cards_drawn(table.view.stage))
